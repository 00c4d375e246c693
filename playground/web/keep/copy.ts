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
}

const LIST_VERSION = 1;
const CACHE_PREFIX = "hanoi.kept ";
const FILES_AT_A_TIME = 4;
const STALLED_MILLISECONDS = 120_000;
/** A script or a stylesheet with a hash in its name, which never changes. */
export const ASSET = /^assets\/[\w-]+\.[0-9a-f]{8}\.(js|css)$/;

/** The host's files are not those of one build, as happens while a site is being published. */
export class Unsettled extends Error {}
/** The host no longer offers this language. */
export class Withdrawn extends Error {}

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

  /** Fetches what the copy lacks of the published site. `report` gets the share that it has, from 0 to 1. */
  update(signal: AbortSignal, report?: (share: number) => void): Promise<void> {
    // Another tab, or the worker, may be doing the same.
    return navigator.locks.request(this.#name, { signal }, () => this.#update(signal, report));
  }

  async #update(signal: AbortSignal, report?: (share: number) => void): Promise<void> {
    const [before, list] = await Promise.all([this.#files(), this.#published(signal)]);
    if (JSON.stringify(before) === JSON.stringify(list.files) || !(await this.isBegun())) return;
    const cache = await caches.open(this.#name);
    const held = new Set((await cache.keys()).map(({ url }) => url));
    const missing = list.files.filter((entry) => !held.has(this.#key(entry)));
    const total = sizeOf(list.files);
    let done = total - sizeOf(missing);

    const fetchMissing = async () => {
      for (let entry = missing.pop(); entry; entry = missing.pop()) {
        await cache.put(this.#key(entry), await this.#fetchFile(entry, signal));
        done += entry.bytes;
        report?.(done / total);
      }
    };
    // After one failure, the other lanes find nothing left.
    await Promise.all(Array.from({ length: FILES_AT_A_TIME }, fetchMissing)).finally(() => missing.splice(0));
    if (JSON.stringify(await this.#published(signal)) !== JSON.stringify(list)) throw new Unsettled();
    await cache.put(this.listUrl, new Response(JSON.stringify(list)));

    // A page that is still open may yet ask for a script of the build before.
    const wanted = [...list.files, ...before.filter(({ path }) => ASSET.test(path))];
    const keys = new Set([this.listUrl, ...wanted.map((entry) => this.#key(entry))]);
    await Promise.all([...held].filter((key) => !keys.has(key)).map((key) => cache.delete(key)));
  }

  async #files(): Promise<Entry[]> {
    const stored = await caches.match(this.listUrl, { cacheName: this.#name });
    return stored ? ((await stored.json()) as List).files : [];
  }

  async #published(signal: AbortSignal): Promise<List> {
    const response = await fetchWhole(this.listUrl, signal);
    if ([404, 410].includes(response.status)) throw new Withdrawn();
    const list: Partial<List> | undefined = await response.json().catch(() => undefined);
    if (list?.version !== LIST_VERSION) throw new Unsettled();
    return list as List;
  }

  async #fetchFile(entry: Entry, signal: AbortSignal): Promise<Response> {
    const response = await fetchWhole(this.#url(entry.path), signal);
    // A page is checked by the revision inside it, and not by its hash, because some hosts rewrite HTML.
    const isRight = response.ok && (!entry.stamped || (await response.clone().text()).includes(entry.revision));
    if (!isRight) throw new Unsettled();
    return response;
  }

  #url(path: string): string {
    return this.root + path.split("/").map(encodeURIComponent).join("/");
  }

  #key({ path, revision }: Pick<Entry, "path" | "revision">): string {
    return ASSET.test(path) ? this.#url(path) : `${this.#url(path)}?${revision}`;
  }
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
