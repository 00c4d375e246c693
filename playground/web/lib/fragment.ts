// State in the address fragment: `#n=5&help=off`. A fragment with no `=` is an anchor, and holds none.
//
// The single-file edition keeps its own place there too, as `page` and `at`. Those are kept and never reported.

/** A key that is `undefined` is left out. */
export type FragmentValues = Record<string, string | number | undefined>;

const ROUTE_KEYS = ["page", "at"];

function parse(hash: string): URLSearchParams {
  return new URLSearchParams(hash.includes("=") ? hash.slice(1) : "");
}

export function readFragment(): URLSearchParams {
  const values = parse(location.hash);
  for (const key of ROUTE_KEYS) values.delete(key);
  return values;
}

/** `address`, such as a link's href, with `values` in place of the state that it held. */
export function withFragment(address: string, values: FragmentValues): string {
  const [path = "", hash = ""] = address.split("#");
  const pairs = new URLSearchParams([...parse(`#${hash}`)].filter(([key]) => ROUTE_KEYS.includes(key)));
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined) pairs.set(key, String(value));
  }
  // Slashes are legal in a fragment, and two-colour positions read better with them.
  const text = pairs.toString().replaceAll("%2F", "/");
  return text ? `${path}#${text}` : path;
}

/** Replaces this page's state, with no history entry, no scrolling and no `hashchange`. */
export function writeFragment(values: FragmentValues): void {
  try {
    history.replaceState(history.state, "", withFragment(location.href, values));
  } catch {
    // A sandboxed frame may refuse, and the page works as well with the old address.
  }
}

/** Calls `listener` whenever the reader changes the fragment to one that holds state. */
export function onFragment(listener: (values: URLSearchParams) => void, signal: AbortSignal): void {
  const report = () => {
    const values = readFragment();
    if (values.toString()) listener(values);
  };
  addEventListener("hashchange", report, { signal });
}
