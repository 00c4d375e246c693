// Tells the teacher what the builder has made, and what she might not expect of it.

import { t } from "../lib/strings";
import { copyLabel } from "./heads";
import type { Order } from "./order";
import type { StudentSheets } from "./student-sheets";

export function summary(order: Order, { pages, split, isHalved }: StudentSheets, keyPages: number): string {
  const { copies, everyCopy, layout } = order;
  const [first] = copies;
  const inWords = (count: number) => t("builder.pages", { count });
  // This is below the total if the problems have too few versions.
  const different = new Set(copies.map((copy) => copy.versions.join())).size;
  const sentences = [
    first &&
      copies.length < everyCopy.length &&
      t("builder.only", { copy: `${copyLabel(order, first)} ${first.name}`.trim() }),
    t("builder.made", { count: copies.length, pages: inWords(pages) }),
    t("builder.made_key", { pages: inWords(keyPages) }),
    layout === "half" && !isHalved && t("builder.not_halved"),
    split.length > 0 && t("builder.split", { numbers: split.join(", ") }),
    different < copies.length && (different === 1 ? t("builder.alike") : t("builder.repeated", { different })),
  ];
  return sentences.filter(Boolean).join(" ");
}
