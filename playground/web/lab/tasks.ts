// The tasks on the page. Each is a `task` block, with the heading above it and all that lies between the two.

import { findAll } from "../lib/dom";
import type { Rules } from "../lib/lab";

export interface Task extends Rules {
  /** Its heading's id, which names it in links and in storage. */
  id: string;
  title: string;
  statement: Element[];
  /** Its hints, and then its solution. */
  help: Element[];
}

/** Reads the tasks, and hides them on screen, where the lab shows one at a time. They still print. */
export function gatherTasks(page: ParentNode): Task[] {
  return findAll(page, ".lab-task").map((block, index) => {
    const parts: Element[] = [];
    let heading = block.previousElementSibling;
    while (heading && !heading.matches("h1, h2, h3, h4, h5, h6, .lab-task, [data-lab]")) {
      parts.unshift(heading);
      heading = heading.previousElementSibling;
    }
    if (heading?.matches(".lab-task, [data-lab]")) heading = null;
    for (const part of [heading, ...parts, block]) part?.classList.add("lab-source");

    const rules: Rules = JSON.parse(block.dataset.task ?? "");
    return {
      ...rules,
      id: heading?.id || String(index + 1),
      title: heading?.textContent?.trim() ?? "",
      statement: parts.filter((part) => !part.matches("details")),
      help: [...parts.filter((part) => part.matches("details")), ...findAll(block, "details")],
    };
  });
}

/** Copies a part of a task for the lab to show, unhidden and without its ids. */
export function copyOf(part: Element): Element {
  const copy = part.cloneNode(true) as Element;
  copy.classList.remove("lab-source");
  for (const element of [copy, ...findAll(copy, "[id]")]) element.removeAttribute("id");
  return copy;
}
