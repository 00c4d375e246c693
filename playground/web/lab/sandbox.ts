// Starts a worker that has no network and no storage, for untrusted code.
//
// The worker runs in a sandboxed frame, and inherits its opaque origin and a security policy that forbids every
// request. A worker cannot navigate or create elements, which would be ways round that policy.

import { create } from "../lib/dom";

/** Safari before 15.5 reads `child-src` where the others read `worker-src`. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:; child-src blob:";

/**
 * The frame's only script. It makes the worker, and passes messages between it and the page.
 *
 * A frame also inherits its host's policy, which allows this script by its hash. Any change to this text therefore
 * breaks the lab on every host that follows docs/publishing.md.
 */
const RELAY = `document.currentScript.remove();
if (origin === "null" && location.href === "about:srcdoc") onmessage = ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  const fail = ({ message, lineno }) => port.postMessage({ error: { message, lineno } });
  try {
    const worker = new Worker(URL.createObjectURL(new Blob(data, { type: "text/javascript" })));
    worker.onerror = (event) => { event.preventDefault(); fail(event); };
    worker.onmessage = ({ data }) => port.postMessage({ data });
    port.onmessage = ({ data }) => worker.postMessage(data);
  } catch (error) { fail(error); }
};`;

/**
 * Runs first in the worker, on the first line of its source. Firefox 115 does not apply the policy to a worker's event
 * streams and fonts, and a nested worker would get both back. It uses `this` because code can redeclare `self`.
 */
const PRELUDE = "delete this.EventSource; delete this.FontFace; delete this.Worker; ";

export interface WorkerError {
  message?: string;
  lineno?: number;
}

/** What the worker posted, which its code may have forged, or an error that it did not catch. */
export type Report = { data: unknown } | { error: WorkerError };

export interface Sandbox {
  post(message: unknown): void;
  /** Replaces the listener. Reports are queued until the first one is set. */
  listen(listener: (report: Report) => void): void;
  /** Ends the worker, whatever it is doing. */
  close(): void;
}

/** The host's security policy does not allow the sandbox. */
export class SandboxRefused extends Error {}

/** Runs `source` in a new worker, which ends with `signal`. */
export async function openSandbox(source: BlobPart[], signal: AbortSignal): Promise<Sandbox> {
  signal.throwIfAborted();
  if (!isRelayAllowed()) throw new SandboxRefused();
  const srcdoc = `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;
  const frame = create("iframe", { sandbox: "allow-scripts", hidden: "", srcdoc });
  const { port1: port, port2 } = new MessageChannel();
  const close = () => {
    port.close();
    frame.remove();
  };
  signal.addEventListener("abort", close);
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  frame.contentWindow?.postMessage([PRELUDE, ...source], "*", [port2]);
  return {
    post: (message) => port.postMessage(message),
    listen(listener) {
      port.onmessage = ({ data }) => listener(data);
    },
    close,
  };
}

/** A frame cannot report that its script was blocked, so test the script in this page, where it only removes itself. */
function isRelayAllowed(): boolean {
  const script = document.head.appendChild(create("script", {}, RELAY));
  const hasRun = !script.isConnected;
  script.remove();
  return hasRun;
}
