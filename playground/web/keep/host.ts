// How the service worker asks the host for a file that a copy also has.

const PATIENCE_MILLISECONDS = 3000;
/** A request that is never ended holds one of the browser's few connections to the host. */
const ABANDONED_MILLISECONDS = 15_000;
/** Request Timeout and Too Many Requests. */
const BUSY = [408, 429];

/** Resolves once the whole file has come, since a connection can also stall half-way through it. */
export async function fetchCurrent(request: Request | string): Promise<Response> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), ABANDONED_MILLISECONDS);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: controller.signal });
    await response.clone().arrayBuffer();
    return response;
  } finally {
    clearTimeout(timer);
  }
}

/** The host's answer, or undefined if the host fails or keeps the reader waiting. */
export async function inTime(fetched: Promise<Response>): Promise<Response | undefined> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fetched.catch(() => undefined), late]);
  return response && response.status < 500 && !BUSY.includes(response.status) ? response : undefined;
}
