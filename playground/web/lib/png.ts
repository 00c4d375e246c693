// Draws the page's diagrams, with their captions, as one PNG that is sharp on a slide.

import { create } from "./dom";
import { toImage } from "./svg-image";

export interface Picture {
  svg: SVGSVGElement;
  caption: string;
}

const WIDTH_IN_PIXELS = 1920;
/** In the diagrams' own units. */
const MARGIN = 16;
const FONT_SIZE = 16;
const LINE_HEIGHT = 21;

/** The pictures must have one size. They get the styles that they would have as children of `host`. */
export async function toPng(pictures: Picture[], host: Element): Promise<Blob> {
  const images = await Promise.all(pictures.map(({ svg }) => toImage(svg, host)));
  const { width = 0, height = 0 } = images[0] ?? {};
  const canvas = create("canvas");
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const page = getComputedStyle(host);
  const font = `${FONT_SIZE}px ${page.getPropertyValue("--font-ui")}`;
  pen.font = font;
  const captions = pictures.map(({ caption }) => wrap(caption, (line) => pen.measureText(line).width <= width));

  const columns = pictures.length <= 3 ? pictures.length : Math.ceil(Math.sqrt(pictures.length));
  const across = width + 2 * MARGIN;
  const down = height + 2 * MARGIN + LINE_HEIGHT * Math.max(...captions.map((lines) => lines.length));
  const scale = WIDTH_IN_PIXELS / (columns * across);
  Object.assign(canvas, { width: WIDTH_IN_PIXELS, height: scale * down * Math.ceil(pictures.length / columns) });
  pen.fillStyle = page.getPropertyValue("--surface");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { font, fillStyle: page.getPropertyValue("--ink"), textAlign: "center" });
  pen.scale(scale, scale);
  for (const [index, image] of images.entries()) {
    const [left, top] = [(index % columns) * across + MARGIN, Math.floor(index / columns) * down + MARGIN];
    pen.drawImage(image, left, top, width, height);
    for (const [row, line] of captions[index]?.entries() ?? []) {
      pen.fillText(line, left + width / 2, top + height + (row + 1) * LINE_HEIGHT);
    }
  }
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of text.match(/[^ \n]+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}
