// The service worker. It asks the host first, and answers from the kept copy if the host fails or stalls.

import { ASSET, Copy, Withdrawn } from "../keep/copy";

declare const self: ServiceWorkerGlobalScope;
/** The site's folders, which the build adds. Any other folder may hold someone else's site. */
declare const FOLDERS: string[];

const PATIENCE_MILLISECONDS = 3000;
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
    return !path.includes("/") || FOLDERS.some((folder) => path.startsWith(`${folder}/`)) ? path : undefined;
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
  if (!kept) return fetched;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fetched.catch(() => undefined), late]);
  if (response && response.status < 500) return response;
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

/** Runs after a page has come from the host. A failed update leaves the copy as it was, until the next page. */
function updateCopies({ ok }: Response): unknown {
  const update = async (copy: Copy) => {
    try {
      if (await copy.isWhole()) await copy.update(new AbortController().signal);
    } catch (error) {
      if (error instanceof Withdrawn) await copy.remove(self.registration);
    }
  };
  if (!ok) return undefined;
  updating ??= Copy.of(root)
    .then((copies) => Promise.all(copies.map(update)))
    .finally(() => {
      updating = undefined;
    });
  return updating;
}
