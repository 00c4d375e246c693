// Static hosts on loopback: small servers that follow each host's documented rules, and the real `serve` from npm.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { type Server, TYPES } from "./server";

type Answer = { file: string } | { redirect: string } | undefined;
/** Answers a path below the site's top. `has` says whether the site has a file. */
type Rules = (path: string, has: (file: string) => boolean) => Answer;

/** A page answers with and without `.html`, and a folder gets its slash. */
const githubPages: Rules = (path, has) => {
  const file = [path.replace(/\/$/, "/index.html"), `${path}.html`].find(has);
  if (file) return { file };
  return has(`${path}/index.html`) ? { redirect: `${path}/` } : undefined;
};

/** With Pretty URLs, its default, a slash after a page is dropped too. */
const netlify: Rules = (path, has) => {
  const bare = path.replace(/\/$/, "");
  return githubPages(path, has) ?? (has(`${bare}.html`) ? { redirect: bare } : undefined);
};

/** Besides that, `/about.html` redirects to `/about`, and `/about/index.html` to `/about/`. */
const cloudflarePages: Rules = (path, has) => {
  if (!path.endsWith(".html") || !has(path)) return netlify(path, has);
  return { redirect: path.replace(/\/index\.html$/, "/").replace(/\.html$/, "") };
};

async function imitate(rules: Rules, prefix: string, folder: string): Promise<Server> {
  const has = (file: string) => statSync(join(folder, file), { throwIfNoEntry: false })?.isFile() === true;
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url ?? "", "http://localhost");
    const path = decodeURIComponent(pathname).slice(prefix.length);
    const answer = pathname.startsWith(prefix) ? rules(path, has) : undefined;
    if (answer && "redirect" in answer) {
      response.writeHead(301, { location: encodeURI(prefix + answer.redirect) + search }).end();
      return;
    }
    const file = answer?.file ?? "404.html";
    response.writeHead(answer ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(readFileSync(join(folder, file)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}/`;
  return { url, close: () => server.close().closeAllConnections() };
}

async function npmServe(folder: string): Promise<Server> {
  const options = ["--listen", "tcp://127.0.0.1:0", "--no-clipboard", "--no-request-logging", folder];
  const env = { ...process.env, NO_UPDATE_CHECK: "1" };
  const child = spawn(process.execPath, [resolve("node_modules/serve/build/main.js"), ...options], { env });
  // On SIGTERM, `serve` goes on answering the connections that are already open.
  const close = () => child.kill("SIGKILL");
  let said = "";
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    said += chunk;
    const address = said.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (address) return { url: `${address}/`, close };
  }
  throw new Error(`serve did not start: ${said}`);
}

export const HOSTS: Record<string, (folder: string) => Promise<Server>> = {
  "GitHub Pages": (folder) => imitate(githubPages, "/hanoi", folder),
  "Cloudflare Pages": (folder) => imitate(cloudflarePages, "", folder),
  Netlify: (folder) => imitate(netlify, "", folder),
  "npm's serve": npmServe,
};
