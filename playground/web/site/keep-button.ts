// Shows the button that keeps the site on this device, and fetches its script only when that is needed.

export function offerKeeping(): void {
  const { app, script: src } = document.querySelector<HTMLElement>("[name=hanoi-keep]")?.dataset ?? {};
  // A page from disk or in a sandboxed frame has no origin. There, even a link to a manifest would be an error.
  if (!src || !origin.startsWith("http")) return;
  const add = (tag: string, values: object) => document.head.append(Object.assign(document.createElement(tag), values));
  add("link", { rel: "manifest", href: app });

  const panel = document.querySelector<HTMLElement>(".keep");
  if (!panel) return;
  const [button, status] = Array.from(panel.children) as [HTMLElement, HTMLElement];
  let isFetched = false;
  const onerror = () => {
    isFetched = false;
    status.textContent = status.dataset.failed ?? "";
  };
  const fetchScript = () => {
    if (!isFetched) add("script", { src, onerror });
    isFetched = true;
  };
  panel.hidden = false;
  button.onclick = () => {
    panel.dataset.pressed = "";
    fetchScript();
  };
  if (navigator.serviceWorker?.controller) fetchScript();
}
