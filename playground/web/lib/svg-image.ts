// An inline SVG as an image that a canvas can draw.

import { create, findAll } from "./dom";

/** What the stylesheets set. A picture that has left the page must carry these itself. */
const PROPERTIES = [
  "display",
  "transform",
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
];

/** The picture gets the styles that it would have as a child of `host`. */
export async function toImage(svg: SVGSVGElement, host: Element): Promise<HTMLImageElement> {
  const copy = host.appendChild(svg.cloneNode(true) as SVGSVGElement);
  for (const element of findAll<SVGElement>(copy, "*")) {
    const style = getComputedStyle(element);
    for (const name of PROPERTIES) {
      const value = style.getPropertyValue(name);
      if (name !== "transform" || value !== "none") element.setAttribute(name, value);
    }
  }
  copy.remove();
  // Firefox draws only an SVG that states its size.
  const { width, height } = copy.viewBox.baseVal ?? {};
  if (width && !copy.hasAttribute("width")) {
    copy.setAttribute("width", String(width));
    copy.setAttribute("height", String(height));
  }
  const image = create("img", {
    src: `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`,
  });
  await image.decode();
  return image;
}
