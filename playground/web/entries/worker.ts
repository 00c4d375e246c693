// The service worker. It asks the host first, and answers from the kept copy if the host fails or stalls.

import { ASSET, Copy, Unlisted } from "../keep/copy";

declare const self: ServiceWorkerGlobalScope;
/** The build adds the site's folders, since any other may hold someone else's site, and the list of each language. */
declare const SITE: { folders: string[]; lists: string[] };

const PATIENCE_MILLISECONDS = 3000;
/** Request Timeout and Too Many Requests. */
const BUSY = [408, 429];
const root = self.registration.scope;
/** The open pages that came from a copy. Their pictures come from it too, so that the two match. */
const keptPages = new Set<string>();
let updating: Promise<unknown> | undefined;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const path = ownPath(event.request);
  if (path !== undefined) event.respondWith(answer(event, path));
});

/** The request's path below the root, if a copy may have it. */
function ownPath({ url, method, headers, mode, cache }: Request): string | undefined {
  const isForCopy = mode === "cors" && cache === "no-cache";
  if (isForCopy || method !== "GET" || headers.has("range") || !url.startsWith(root)) return undefined;
  const [encoded = ""] = url.slice(root.length).split(/[?#]/);
  try {
    const path = decodeURIComponent(encoded);
    return !path.includes("/") || SITE.folders.some((folder) => path.startsWith(`${folder}/`)) ? path : undefined;
  } catch {
    return undefined;
  }
}

async function answer(event: FetchEvent, path: string): Promise<Response> {
  const { request, clientId, resultingClientId } = event;
  const isPage = request.mode === "navigate";
  // If the device's storage fails, the site must still open.
  const kept = await findKept(path).catch(() => undefined);
  if (kept && !isPage && (ASSET.test(path) || keptPages.has(clientId))) return kept;

  const fetched = kept ? fetchCurrent(request) : fetch(request);
  if (isPage) event.waitUntil(fetched.then(updateCopies, () => undefined));
  if (!kept) return isPage ? fetched.catch(explainMissing) : fetched;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fetched.catch(() => undefined), late]);
  if (response && response.status < 500 && !BUSY.includes(response.status)) return response;
  if (isPage) keptPages.add(resultingClientId);
  return kept;
}

/** Resolves once the whole file has come, since a connection can also stall half-way through it. */
async function fetchCurrent(request: Request): Promise<Response> {
  const response = await fetch(request, { cache: "no-cache" });
  await response.clone().arrayBuffer();
  return response;
}

/** Finds a page under any address that a host may give it: `en/`, `en`, `formula` or `formula.html`. */
async function findKept(path: string): Promise<Response | undefined> {
  const isFolder = path === "" || path.endsWith("/");
  for (const copy of await Copy.of(root)) {
    const kept = isFolder
      ? await copy.match(`${path}index.html`)
      : ((await copy.match(path)) ?? (await copy.match(`${path}.html`)));
    if (kept) return kept;
    if (!isFolder && (await copy.match(`${path}/index.html`))) return Response.redirect(`${root}${path}/`);
  }
  return undefined;
}

async function explainMissing(error: unknown): Promise<Response> {
  for (const copy of await Copy.of(root)) {
    const page = await copy.notKept();
    if (page) return page;
  }
  throw error;
}

/** Runs after a page has come from the host. A failed update leaves the copy as it was, until the next page. */
function updateCopies(page: Response): unknown {
  if (updating || !page.ok || !page.headers.get("content-type")?.includes("html")) return updating;
  const text = page.clone().text();
  updating = Promise.all([Copy.of(root), text])
    .then(([copies, text]) => Promise.all(copies.map((copy) => update(copy, text.includes("hanoi-keep")))))
    .finally(() => {
      updating = undefined;
    });
  return updating;
}

/** A list may be missing for a moment during an upload. So a copy goes only if the site no longer offers it either. */
async function update(copy: Copy, siteOffersKeeping: boolean): Promise<void> {
  const isOffered = siteOffersKeeping && SITE.lists.some((list) => root + list === copy.listUrl);
  try {
    if (!isOffered || (await copy.isWhole())) await copy.update(new AbortController().signal);
  } catch (error) {
    if (error instanceof Unlisted && !isOffered) await copy.remove(self.registration);
  }
}
