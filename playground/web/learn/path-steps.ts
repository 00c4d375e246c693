// Splits a page into steps. The blocks are not moved, since moving a widget would restart it.

/** The widgets that count as tasks. What follows a task is hidden until it is done. */
const TASKS = [
  "[data-task]:not(hanoi-findings)",
  "hanoi-problems",
  "hanoi-induction",
  "hanoi-practice",
  "hanoi-board:not([data-mode=display], [data-mode=player])",
].join();

export interface StepTask {
  /** The key under which its outcome is stored. */
  id: string;
  block: HTMLElement;
}

export interface Step {
  id: string;
  title: string;
  chapter: string;
  heading: HTMLElement;
  /** Every block shown in this step, including the heading. */
  blocks: HTMLElement[];
  tasks: StepTask[];
}

export function blocksAfter(path: Element): HTMLElement[] {
  const blocks = [...(path.parentElement?.children ?? [])] as HTMLElement[];
  return blocks.slice(blocks.indexOf(path as HTMLElement) + 1);
}

/** `###` starts a step and `##` a chapter; on a page with no `###`, `##` starts a step. */
export function readSteps(blocks: HTMLElement[]): Step[] {
  const stepTag = blocks.some((block) => block.matches("h3")) ? "h3" : "h2";
  const steps: Step[] = [];
  let chapter = "";
  // The introduction of the page or of a chapter, which becomes part of the next step.
  let opening: HTMLElement[] | undefined = [];
  for (const block of blocks) {
    if (block.matches(stepTag)) {
      const title = block.textContent ?? "";
      steps.push({ id: block.id, title, chapter, heading: block, blocks: [...(opening ?? []), block], tasks: [] });
      opening = undefined;
    } else if (block.matches("h2")) {
      chapter = block.textContent ?? "";
      opening = [...(opening ?? []), block];
    } else {
      (opening ?? steps[steps.length - 1]?.blocks)?.push(block);
    }
  }
  // A final chapter with no steps becomes part of the last step.
  steps[steps.length - 1]?.blocks.push(...(opening ?? []));
  for (const step of steps) {
    const tasks = step.blocks.filter((block) => block.matches(TASKS) || block.querySelector(TASKS));
    step.tasks = tasks.map((block, index) => ({ id: `${step.id}/${index}`, block }));
  }
  return steps;
}
