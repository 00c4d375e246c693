// One language of the site, kept on this device. Both a page and the service worker use this.
//
// A copy is one cache. It holds each file under its path and revision, and the list of files under the list's own URL.
// The list is written last, and only the files in it are served. So a copy is replaced whole or not at all, and a
// download that was cut goes on from where it stopped.

/** As src/render/keep/mod.rs writes it. */
interface Entry {
  path: string;
  revision: string;
  bytes: number;
  stamped: boolean;
}

interface List {
  version: number;
  files: Entry[];
  /** A page that says that something is not kept. */
  notKept: string;
}

const LIST_VERSION = 1;
const CACHE_PREFIX = "hanoi.kept ";
/** A hash leaves these out. */
const CARRIAGE_RETURN = 13;
const FILES_AT_A_TIME = 4;
const STALLED_MILLISECONDS = 120_000;
/** A script or a stylesheet with a hash in its name, which never changes. */
export const ASSET = /^assets\/[\w-]+\.[0-9a-f]{8}\.(js|css)$/;

/** The host's files are not those of one build, as happens while a site is being published. */
export class Unsettled extends Error {}
/** The host has no list for this language. */
export class Unlisted extends Unsettled {}

export class Copy {
  /** The URL of the site's top folder. */
  readonly root: string;
  readonly #name: string;

  constructor(readonly listUrl: string) {
    this.root = new URL("..", listUrl).href;
    this.#name = CACHE_PREFIX + listUrl;
  }

  /** The copies of the site at `root`, finished or not. */
  static async of(root: string): Promise<Copy[]> {
    const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX + root));
    return names.map((name) => new Copy(name.slice(CACHE_PREFIX.length))).filter((copy) => copy.root === root);
  }

  /** Records that the reader wants it. */
  async begin(): Promise<void> {
    await caches.open(this.#name);
  }

  isBegun(): Promise<boolean> {
    return caches.has(this.#name);
  }

  async isWhole(): Promise<boolean> {
    return (await this.#files()).length > 0;
  }

  /** Removes it, and the site's service worker too if this was its last copy. */
  async remove(worker: ServiceWorkerRegistration | undefined): Promise<void> {
    await caches.delete(this.#name);
    if ((await Copy.of(this.root)).length === 0) await worker?.unregister();
  }

  /** The kept file at `path`, which is below the root and not percent-encoded. */
  async match(path: string): Promise<Response | undefined> {
    const entry = ASSET.test(path) ? { path, revision: "" } : (await this.#files()).find((file) => file.path === path);
    return entry && caches.match(this.#key(entry), { cacheName: this.#name });
  }

  async notKept(): Promise<Response | undefined> {
    const page = (await this.#list())?.notKept.replace("ROOT/", () => this.root);
    return page ? new Response(page, { status: 503, headers: { "content-type": "text/html" } }) : undefined;
  }

  /** Fetches what the copy lacks of the published site. `report` gets the share that it has, from 0 to 1. */
  update(signal: AbortSignal, report?: (share: number) => void): Promise<void> {
    // Another tab, or the worker, may be doing the same.
    return navigator.locks.request(this.#name, { signal }, () => this.#update(signal, report));
  }

  async #update(signal: AbortSignal, report?: (share: number) => void): Promise<void> {
    const [before, list] = await Promise.all([this.#list(), this.#published(signal)]);
    if (JSON.stringify(before) === JSON.stringify(list) || !(await this.isBegun())) return;
    const cache = await caches.open(this.#name);
    const held = new Set((await cache.keys()).map(({ url }) => url));
    const missing = list.files.filter((entry) => !held.has(this.#key(entry)));
    const total = sizeOf(list.files);
    let done = total - sizeOf(missing);

    const fetchMissing = async () => {
      // Another tab may cancel it at any time.
      for (let entry = missing.pop(); entry && (await this.isBegun()); entry = missing.pop()) {
        const file = await this.#fetchFile(entry, signal);
        if (file) await cache.put(this.#key(entry), file);
        done += entry.bytes;
        report?.(done / total);
      }
    };
    // After one failure, the other lanes find nothing left.
    await Promise.all(Array.from({ length: FILES_AT_A_TIME }, fetchMissing)).finally(() => missing.splice(0));
    if (JSON.stringify(await this.#published(signal)) !== JSON.stringify(list)) throw new Unsettled();
    await cache.put(this.listUrl, new Response(JSON.stringify(list)));

    // A page that is still open may yet ask for a script of the build before.
    const wanted = [...list.files, ...(before?.files ?? []).filter(({ path }) => ASSET.test(path))];
    const keys = new Set([this.listUrl, ...wanted.map((entry) => this.#key(entry))]);
    await Promise.all([...held].filter((key) => !keys.has(key)).map((key) => cache.delete(key)));
  }

  async #files(): Promise<Entry[]> {
    return (await this.#list())?.files ?? [];
  }

  async #list(): Promise<List | undefined> {
    return (await caches.match(this.listUrl, { cacheName: this.#name }))?.json();
  }

  async #published(signal: AbortSignal): Promise<List> {
    const response = await fetchWhole(this.listUrl, signal);
    if ([404, 410].includes(response.status)) throw new Unlisted();
    const list: Partial<List> | undefined = await response.json().catch(() => undefined);
    if (list?.version !== LIST_VERSION) throw new Unsettled();
    return list as List;
  }

  /** Undefined for an attachment that the host refuses to everyone, as some do with a `.py` file. */
  async #fetchFile(entry: Entry, signal: AbortSignal): Promise<Response | undefined> {
    const response = await fetchWhole(this.#url(entry.path), signal);
    if (response.status === 403 && !entry.stamped && !ASSET.test(entry.path)) return undefined;
    if (!response.ok || !(await hasRevision(response.clone(), entry))) throw new Unsettled();
    return response;
  }

  #url(path: string): string {
    return this.root + path.split("/").map(encodeURIComponent).join("/");
  }

  #key({ path, revision }: Pick<Entry, "path" | "revision">): string {
    return ASSET.test(path) ? this.#url(path) : `${this.#url(path)}?${revision}`;
  }
}

/** Some hosts rewrite HTML. So a page is known by the revision inside it, and an author's own HTML is not checked. */
async function hasRevision(response: Response, { path, revision, stamped }: Entry): Promise<boolean> {
  if (/\.html?$/i.test(path)) return !stamped || (await response.text()).includes(revision);
  const bytes = new Uint8Array(await response.arrayBuffer()).filter((byte) => byte !== CARRIAGE_RETURN);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(revision);
}

function sizeOf(files: Entry[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}

/** The host's current file, as a new response: a browser refuses to open a page from one that was redirected. */
async function fetchWhole(url: string, signal: AbortSignal): Promise<Response> {
  signal.throwIfAborted();
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, STALLED_MILLISECONDS);
  signal.addEventListener("abort", abort);
  try {
    const response = await fetch(url, { cache: "no-cache", signal: request.signal });
    const whole = new Response(await response.blob(), response);
    // Otherwise a browser may show a kept page again from its memory, without asking the worker for a newer one.
    whole.headers.set("cache-control", "no-cache");
    return whole;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}
