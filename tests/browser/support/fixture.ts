// The `test` that every spec uses. It fails on a console error, an uncaught exception or a request to another host.

import { test as base, expect } from "@playwright/test";
import { type Server, type ServerOptions, startServer } from "./server";

interface Fixtures {
  /** Console errors that this test provokes on purpose: `allowedErrors.push(/pattern/)`. */
  allowedErrors: RegExp[];
  /** Serves the site until the test ends, and gives the address of its top folder. */
  serve(options?: ServerOptions): Promise<string>;
}

function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return !protocol.startsWith("http") || hostname === "127.0.0.1" || hostname === "localhost";
}

export const test = base.extend<Fixtures>({
  allowedErrors: [
    async ({ context }, use) => {
      const allowed: RegExp[] = [];
      const faults: string[] = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error().stack ?? error.error())));
      context.on("request", (request) => isLocal(request.url()) || faults.push(`request to ${request.url()}`));
      await use(allowed);
      expect(faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  serve: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (options) => {
      const server = await startServer(options);
      servers.push(server);
      return server.url;
    });
    for (const server of servers) server.close();
  },
});
