// Decodes the maths font early. Otherwise the browser would first lay out the formulas without it.

/** Resolves when the font is ready, or at once on a page that has none. It never fails. */
export function decodeMathsFont(): Promise<unknown> {
  return document.fonts.load('1em "Hanoi Maths"').catch(() => undefined);
}
