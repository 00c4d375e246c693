// Links to the other set-ups that have a teacher's own questions, so that editing a different one does not lose them.

import { create, find } from "../lib/dom";
import { withFragment } from "../lib/fragment";
import { questionsOf, type Saved } from "./builder-memory";

const LONGEST_LABEL = 80;

export function drawEarlier(fold: HTMLElement, setups: Saved[]): void {
  const item = (saved: Saved) => {
    const values = Object.fromEntries(new URLSearchParams(saved.link));
    const words = [...[values.title, questionsOf(saved)[0]].filter(Boolean).join(" · ")];
    const label = words.slice(0, LONGEST_LABEL).join("") + (words.length > LONGEST_LABEL ? "…" : "");
    return create("li", {}, create("a", { href: withFragment(location.hash, values) }, label));
  };
  find(fold, "ul").replaceChildren(...setups.map(item));
  fold.hidden = setups.length === 0;
}
