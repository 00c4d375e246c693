// Registers the site's service worker, and tells it from any other.

import type { Copy } from "./copy";

/** Must match `WORKER` in src/render/keep/mod.rs. */
const WORKER = "hanoi-worker.js";

/** The site cannot be kept here, however good the connection. */
export class Refused extends Error {
  constructor(readonly by: "browser" | "host") {
    super(`the ${by} does not let the site be kept`);
  }
}

/** Marks `copy` as wanted, and resolves once the worker is ready to serve it. */
export async function install(copy: Copy): Promise<void> {
  let present: ServiceWorkerRegistration | undefined;
  try {
    // These are missing or throw on plain http, in some private windows and in the browsers inside apps.
    present = await registrationAt(copy.root);
    await copy.begin();
  } catch {
    throw new Refused("browser");
  }
  try {
    // Registering would replace the worker of whoever else has one here.
    if (present && !isOurs(present)) throw new Refused("host");
    await activated(await navigator.serviceWorker.register(copy.root + WORKER));
  } catch (error) {
    if (!(await copy.isWhole())) await copy.remove(undefined);
    // A failed request gives a `TypeError`. A Content Security Policy gives another kind.
    throw error instanceof TypeError ? error : new Refused("host");
  }
  // Without this, a phone that is short of space may erase the copy.
  navigator.storage?.persist?.();
}

/** The site's own worker, if it is registered. */
export async function installed(root: string): Promise<ServiceWorkerRegistration | undefined> {
  const present = await registrationAt(root);
  return present && isOurs(present) ? present : undefined;
}

async function registrationAt(root: string): Promise<ServiceWorkerRegistration | undefined> {
  const nearest = await navigator.serviceWorker.getRegistration(root);
  return nearest?.scope === root ? nearest : undefined;
}

function workerOf({ active, waiting, installing }: ServiceWorkerRegistration): ServiceWorker | null {
  return active ?? waiting ?? installing;
}

function isOurs(registration: ServiceWorkerRegistration): boolean {
  return workerOf(registration)?.scriptURL === registration.scope + WORKER;
}

async function activated(registration: ServiceWorkerRegistration): Promise<void> {
  const worker = workerOf(registration);
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new TypeError("the worker did not start");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}
