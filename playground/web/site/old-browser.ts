// A browser older than the site supports gets the static version of the page, with a notice that says why.

/** `Object.hasOwn` came with Safari 15.4, the oldest browser that the other scripts are written for. */
const isTooOld = !("hasOwn" in Object);

export function explainOldBrowser(): void {
  // src/render/marks.rs adds this to every page that has a game or a tool.
  const noScript = document.querySelector<HTMLElement>("noscript[data-too-old]");
  if (!isTooOld || !noScript) return;

  // While scripts are on, a `<noscript>` holds its markup as text.
  document.head.insertAdjacentHTML("beforeend", noScript.textContent);
  const notice = document.createElement("p");
  notice.className = "old-browser no-print";
  notice.textContent = noScript.dataset.tooOld ?? "";
  document.querySelector("[data-content]")?.before(notice);
}
