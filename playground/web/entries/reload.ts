// Added to each page by `hanoi serve`: reloads after a build, and shows the errors of one that failed.

import { create } from "../lib/dom";

const RETRY_MILLISECONDS = 1000;
const { version = "", errors = "" } = document.currentScript?.dataset ?? {};

function showErrors(): void {
  const close = create("button", { style: "float:right;min-height:44px;padding:0 1em" }, "Hide");
  const panel = create(
    "div",
    {
      role: "alert",
      lang: "en",
      style:
        "position:fixed;inset:auto 0 0;z-index:999;max-height:70vh;overflow:auto;padding:1rem;" +
        "border-top:6px solid #e5484d;background:#1c1713;color:#fff;font:15px/1.5 system-ui",
    },
    close,
    create("strong", {}, "The site could not be built. Fix this and save, and the page will reload."),
    create("pre", { style: "border:0;background:none;padding:0;white-space:pre-wrap" }, errors),
  );
  close.onclick = () => panel.remove();
  document.body.append(panel);
}

let waiting: AbortController | undefined;

/** Waits for a new build. Browsers allow few connections to one host, so only a visible tab keeps one open. */
async function watch(): Promise<void> {
  waiting?.abort();
  waiting = new AbortController();
  const { signal } = waiting;
  while (!signal.aborted && !document.hidden) {
    try {
      const answer = await fetch(`/.hanoi/version?${version}`, { signal });
      if ((await answer.text()) !== version) return location.reload();
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
    }
  }
}

// A frame is reloaded with the page around it.
if (self === top) {
  if (errors) showErrors();
  document.addEventListener("visibilitychange", watch);
  addEventListener("load", watch);
}
