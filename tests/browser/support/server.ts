// A plain static server on loopback, as a school's web host would be.

import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { setTimeout } from "node:timers/promises";
import { DIST } from "./site";

const STALL_MILLISECONDS = 1000;

export const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

export interface ServerOptions {
  /** Where the site is mounted, such as `/` or `/a/b/`. */
  prefix?: string;
  folder?: string;
  headers?: Record<string, string>;
  /** A file that has this text stalls for a moment just before it, as on a slow connection. */
  stallAt?: string;
  /** Sees each request first, with its path below the prefix. If it returns true, the server does not answer. */
  intercept?: (path: string, response: ServerResponse) => boolean;
}

export interface Server {
  /** The address of the site's top folder, ending in a slash. */
  url: string;
  close(): void;
}

export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { prefix = "/", folder = DIST, headers, stallAt, intercept } = options;
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname).replace(
      /\/$/,
      "/index.html",
    );
    if (intercept?.(path.slice(prefix.length), response)) return;
    const file = join(folder, normalize(path.slice(prefix.length - 1)));
    const body = path.startsWith(prefix) ? await readFile(file).catch(() => undefined) : undefined;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers });
    const cut = stallAt ? (body?.indexOf(stallAt) ?? -1) : -1;
    if (cut > 0) {
      response.write(body?.subarray(0, cut));
      await setTimeout(STALL_MILLISECONDS);
    }
    response.end(body?.subarray(Math.max(cut, 0)));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    close: () => server.close().closeAllConnections(),
  };
}
