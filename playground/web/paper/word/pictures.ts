// Turns a sheet's diagrams and images into PNG files of their printed size, each with its description.

import { create, findAll } from "../../lib/dom";
import { toImage } from "../../lib/svg-image";

/** About 240 dots to the inch. */
const SCALE = 2.5;
/** A picture is a little smaller than on our page, to leave room for the padding of a table's cell. */
const SHRINK = 0.94;

export class Pictures {
  hasGaps = false;
  /** Each PNG as a `data:` URL, by its picture's size and markup. Many copies have the same pictures. */
  readonly #made = new Map<string, string | undefined>();

  /** `paper` must be laid out at its printed width. Each row of frames gets `data-across`, its number of pictures. */
  async replaceAll(paper: HTMLElement): Promise<void> {
    for (const image of findAll<HTMLImageElement>(paper, "img")) {
      image.loading = "eager";
      await image.decode().catch(() => undefined);
    }
    const pictures = findAll<Element>(paper, "svg:not(svg *), img");
    const boxes = pictures.map((picture) => picture.getBoundingClientRect());
    for (const row of findAll(paper, ".pictures > ol, .question-pair")) {
      const tops = findAll(row, ":scope > *").map((frame) => frame.offsetTop);
      row.dataset.across = String(tops.filter((top) => top === tops[0]).length);
    }
    for (const [index, picture] of pictures.entries()) {
      const { width = 0, height = 0 } = boxes[index] ?? {};
      if (width === 0) picture.remove();
      else picture.replaceWith(await this.#standIn(picture, Math.round(width * SHRINK), Math.round(height * SHRINK)));
    }
  }

  async #standIn(picture: Element, width: number, height: number): Promise<Node | string> {
    const id = `${width} ${picture.outerHTML}`;
    if (!this.#made.has(id)) this.#made.set(id, await toPng(picture, width, height).catch(() => undefined));
    const [src, alt] = [this.#made.get(id), picture.getAttribute("alt") ?? picture.getAttribute("aria-label") ?? ""];
    if (src) return create("img", { src, alt, width: String(width), height: String(height) });
    this.hasGaps = true;
    return alt && `[${alt}]`;
  }
}

/** It fails for an image that the page may show but not read: one from another site, or any in a folder on disk. */
async function toPng(picture: Element, width: number, height: number): Promise<string> {
  const image = picture instanceof SVGSVGElement ? await toImage(picture, picture.parentElement as Element) : picture;
  const canvas = create("canvas", { width: String(width * SCALE), height: String(height * SCALE) });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image as HTMLImageElement, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
