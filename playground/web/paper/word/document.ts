// Writes sheets as a Word file. The `docx` library turns their HTML into text, lists, tables and equations.

import { AlignmentType, Document, Footer, Packer, PageNumber, Paragraph, SectionType, TextRun } from "docx";
import { htmlToContent } from "docx/html";
import { create, findAll, nextTask } from "../../lib/dom";
import type { Written } from "../word-files";
import { repairFormulas } from "./formulas";
import LARGE_STYLES from "./large.css";
import { Pictures } from "./pictures";
import { simplify } from "./simplify";
import STYLES from "./word.css";

/** 12 mm, in twentieths of a point. */
const MARGIN = 680;
/** The width of a question's text, in pixels. */
const WIDEST_PICTURE = 660;
const POINTS: Record<string, number> = { normal: 10.5, half: 9.5, large: 18 };

export async function writeWord(sheets: HTMLElement[], ruler: HTMLElement): Promise<Written> {
  const layout =
    (sheets[0]?.dataset.layout ?? sheets[0]?.querySelector(".paper")?.getAttribute("data-layout")) || "normal";
  const pictures = new Pictures();
  const sections = [];
  for (const pages of leaves(sheets)) {
    const paper = ruler.appendChild(
      create("div", { class: "paper", "data-layout": layout }, ...pages.flatMap(blocksOf)),
    );
    const heading = findAll(paper, '[data-part="title"]:is(h2), [data-part="label"]').map(
      ({ textContent }) => textContent,
    );
    try {
      await pictures.replaceAll(paper);
      repairFormulas(paper);
      simplify(paper);
    } finally {
      paper.remove();
    }
    const children = htmlToContent(paper.innerHTML, {
      stylesheet: layout === "large" ? STYLES + LARGE_STYLES : STYLES,
      maxImageWidth: WIDEST_PICTURE,
    });
    const margin = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, footer: MARGIN / 2 };
    // A copy of several pages starts on a new leaf, so that printing on both sides never puts two students on one.
    const isLong = pages.filter((page) => !page.matches(".paper-bottom")).length > 1;
    const type = isLong ? SectionType.ODD_PAGE : SectionType.NEXT_PAGE;
    // The first page needs no footer, but on a new leaf LibreOffice would then drop the even pages' too.
    const properties = { type, page: { margin, pageNumbers: { start: 1 } }, titlePage: !isLong };
    sections.push({ properties, footers: { default: footer(heading) }, children });
    await nextTask();
  }
  const run = { font: "Arial", size: 2 * (POINTS[layout] ?? 10.5), language: { value: document.documentElement.lang } };
  const heading = (scale: number) => ({ run: { bold: true, color: "000000", size: Math.round(run.size * scale) } });
  const styles = { default: { document: { run }, heading2: heading(1.45), heading3: heading(1.1) } };
  const title = sheets[0]?.querySelector("h2")?.textContent ?? "";
  const file = await Packer.toBlob(new Document({ title, creator: "", lastModifiedBy: "", styles, sections }));
  return { file, hasGaps: pictures.hasGaps };
}

/** Lets a loose page be matched to its sheet. */
function footer(heading: string[]): Footer {
  const words = [...heading.filter(Boolean), ""].join(" · ");
  const line = new TextRun({ children: [words, PageNumber.CURRENT], size: "9pt" });
  return new Footer({ children: [new Paragraph({ alignment: AlignmentType.RIGHT, children: [line] })] });
}

/** The groups of pages that each start on a new page: the whole key, a student's sheet, or two half sheets. */
function leaves(sheets: HTMLElement[]): HTMLElement[][] {
  const groups: HTMLElement[][] = [];
  for (const sheet of sheets) {
    const pages = sheet.matches(".paper") ? [sheet] : findAll(sheet, ".paper");
    const last = groups.at(-1);
    if (last && (sheet.dataset.sheet === "key" || pages[0]?.matches(".paper-bottom"))) last.push(...pages);
    else groups.push(pages);
  }
  return groups;
}

/** Word breaks the pages itself, so what belongs to our page breaks is left out. */
function blocksOf(page: HTMLElement): Node[] {
  const blocks = findAll(page, ":scope > :not(.paper-running, .paper-spare)").map((block) => block.cloneNode(true));
  return page.matches(".paper-bottom") ? [create("hr"), ...blocks] : blocks;
}
