// Reads a page as steps. The blocks stay where they are, since moving a widget would start it again.

/** The widgets that hold back what follows them until they are done. */
const TASKS = [
  "[data-task]:not(hanoi-findings)",
  "hanoi-problems",
  "hanoi-induction",
  "hanoi-practice",
  "hanoi-board:not([data-mode=display], [data-mode=player])",
].join();

export interface StepTask {
  /** The name under which its outcome is kept. */
  id: string;
  block: HTMLElement;
}

export interface Step {
  id: string;
  title: string;
  chapter: string;
  heading: HTMLElement;
  /** Everything on its screen, the heading included. */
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
  // The page's or a chapter's own opening, which joins the step that follows.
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
  // A last chapter with no steps has nothing else to join.
  steps[steps.length - 1]?.blocks.push(...(opening ?? []));
  for (const step of steps) {
    const tasks = step.blocks.filter((block) => block.matches(TASKS) || block.querySelector(TASKS));
    step.tasks = tasks.map((block, index) => ({ id: `${step.id}/${index}`, block }));
  }
  return steps;
}
