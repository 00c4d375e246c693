// What the service worker reads in a page's HTML. A worker has no DOM.

/** The tag that holds the page's revision, and names its language's manifest. */
export function stampOf(html: string): string | undefined {
  return html.match(/<meta\s[^<>]*\bhanoi-keep\b[^<>]*>/)?.[0];
}

/** The paths below the site's top of the scripts and stylesheets that the page loads at once. */
export function assetsOf(html: string): string[] {
  const tags = html.matchAll(/<(?:script|link)\b[^<>]*\s(?:src|href)="?(?:\.\.\/)*(assets\/[^\s">]+)/g);
  return Array.from(tags, ([, path]) => path as string);
}
