// The service worker. It asks the host first, and answers from the kept copy if the host fails or stalls.

import { ASSET, Copy, Unlisted } from "../keep/copy";
import { fetchCurrent, inTime } from "../keep/host";
import { assetsOf, stampOf } from "../keep/page-text";

declare const self: ServiceWorkerGlobalScope;
/** The build adds the site's folders, since any other may hold someone else's site, and the list of each language. */
declare const SITE: { folders: string[]; lists: string[] };

const root = self.registration.scope;
/** The open pages that came from a copy. Their pictures come from it too, so that the two match. */
const keptPages = new Set<string>();
/** The open pages that came from the host. */
const hostPages = new Map<string, { path: string; stamp: string | undefined }>();
/** Scripts and styles that no copy has, from when they arrive until their page asks for them. */
const newAssets = new Map<string, Response>();
let updating: Promise<unknown> | undefined;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const path = ownPath(event.request);
  const answer = event.request.mode === "navigate" ? answerPage : answerFile;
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

async function answerPage(event: FetchEvent, path: string): Promise<Response> {
  const kept = await findKept(path);
  const fetched = kept ? fetchCurrent(event.request) : fetch(event.request);
  event.waitUntil(fetched.then(updateCopies, () => undefined));
  if (!kept) {
    hostPages.set(event.resultingClientId, { path, stamp: "" });
    return fetched.catch(explainMissing);
  }
  const page = await inTime(fetched);
  const html = page?.ok && isHtml(page) ? await page.clone().text() : "";
  if (page && (await fetchNewAssets(html))) {
    hostPages.set(event.resultingClientId, { path, stamp: stampOf(html) });
    return page;
  }
  keptPages.add(event.resultingClientId);
  return kept;
}

/** A newer page is of no use without its scripts and styles. Resolves to whether they all came in time. */
async function fetchNewAssets(html: string): Promise<boolean> {
  const fetchIfNew = async (path: string) => {
    if (await findKept(path)) return true;
    const asset = await inTime(fetchCurrent(root + path));
    if (asset?.ok) newAssets.set(path, asset);
    return asset?.ok;
  };
  const paths = assetsOf(html).filter((path) => ASSET.test(path));
  return (await Promise.all(paths.map(fetchIfNew))).every(Boolean);
}

async function answerFile({ request, clientId }: FetchEvent, path: string): Promise<Response> {
  const newAsset = newAssets.get(path);
  newAssets.delete(path);
  const kept = newAsset ?? (await findKept(path));
  if (kept && (ASSET.test(path) || keptPages.has(clientId))) return kept;
  if (!kept || (await differsFromCopy(clientId))) return fetch(request, kept && { cache: "no-cache" });
  return (await inTime(fetchCurrent(request))) ?? kept;
}

/** Such a page waits for its own pictures, since the kept ones may be older. */
async function differsFromCopy(clientId: string): Promise<boolean> {
  const page = hostPages.get(clientId);
  if (!page) return false;
  const kept = await findKept(page.path);
  return !kept || stampOf(await kept.text()) !== page.stamp;
}

function isHtml({ headers }: Response): boolean {
  return headers.get("content-type")?.includes("html") ?? false;
}

/** If the device's storage fails, the site must still open. */
function findKept(path: string): Promise<Response | undefined> {
  return searchCopies(path).catch(() => undefined);
}

/** Finds a page under any address that a host may give it: `en/`, `en`, `formula` or `formula.html`. */
async function searchCopies(path: string): Promise<Response | undefined> {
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
  if (updating || !page.ok || !isHtml(page)) return updating;
  const text = page.clone().text();
  updating = Promise.all([Copy.of(root), text])
    .then(([copies, text]) => Promise.all(copies.map((copy) => update(copy, stampOf(text)))))
    .finally(() => {
      updating = undefined;
    });
  return updating;
}

/** A list may be missing for a moment during an upload. So a copy goes only if the site no longer offers it either. */
async function update(copy: Copy, stamp: string | undefined): Promise<void> {
  const list = copy.listUrl.slice(root.length);
  const isOffered = stamp !== undefined && SITE.lists.includes(list);
  // A page goes on with its own language's first download, and shows the progress.
  const isThePages = isOffered && stamp.includes(list.replace(/json$/, "webmanifest"));
  try {
    if (!isThePages || (await copy.isWhole())) await copy.update(new AbortController().signal);
  } catch (error) {
    if (error instanceof Unlisted && !isOffered) await copy.remove(self.registration);
  }
}
