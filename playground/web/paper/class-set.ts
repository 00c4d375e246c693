// <hanoi-class-set>: replaces a worksheet with numbered copies, once its form or the URL asks: `#copies=30&seed=7B`.

import { find, findAll, setText } from "../lib/dom";
import { followFields } from "../lib/fields";
import { type FragmentValues, readFragment, stateOf, withFragment, writeFragment } from "../lib/fragment";
import { decodeMathsFont } from "../lib/maths";
import { onPress, optionalPart, part } from "../lib/parts";
import { loadProblems, type Problems } from "../lib/problems";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";
import { exactCode, LONGEST_CODE, type Order, readOrder } from "./order";
import { Output } from "./output";
import { readSetup } from "./setup";

const FIELDS = ["copies", "seed"];
/** Sixty sheets are too many to make again at every keystroke. */
const TYPING_PAUSE = 300;

export class ClassSetElement extends Widget<Problems> {
  #problems!: Problems;
  #output!: Output;

  protected override async load(): Promise<Problems> {
    // The questions are measured, and a late font would change their heights.
    const [problems] = await Promise.all([loadProblems(), decodeMathsFont()]);
    return problems;
  }

  protected start(signal: AbortSignal, problems: Problems): void {
    this.#problems = problems;
    this.#output = new Output(this.#worksheet, problems, signal);
    const form = find<HTMLFormElement>(this, "form");
    // Add this listener before `followFields` adds its own, so that the update sees the request for a set.
    form.addEventListener("input", () => this.#askForSet(true), { signal });
    const update = () => this.#update();
    const settle = followFields(form, { output: this.#output.element, update, pause: TYPING_PAUSE, signal });

    const submit = (event: Event) => {
      event.preventDefault();
      this.#askForSet(true);
      settle();
    };
    const show = (values: URLSearchParams) => {
      for (const name of FIELDS) this.#field(name).value = values.get(name) ?? this.#field(name).defaultValue;
      this.#askForSet(FIELDS.some((name) => values.has(name)));
      settle();
    };
    const leaveSet = () => {
      show(new URLSearchParams());
      writeFragment({});
      this.#field("seed").focus();
    };
    const finish = () => settle() && this.#output.finish();
    form.addEventListener("submit", submit, { signal });
    onPress(part(this, "leave-set"), leaveSet, signal);
    addEventListener("hashchange", () => show(readFragment()), { signal });
    this.#output.element.addEventListener("sheets-wanted", finish, { signal });
    show(readFragment());
  }

  get #worksheet(): HTMLElement {
    return this.closest(".worksheet") as HTMLElement;
  }

  /** It holds the single sheet during a set. It is a template, so that "Save page" keeps it. */
  get #shelf(): DocumentFragment {
    return part<HTMLTemplateElement>(this, "shelf").content;
  }

  #askForSet(isAsked: boolean): void {
    this.#field("set").value = isAsked ? "asked" : "";
  }

  /** There is always something to print: the sheets, or the reason why there are none. */
  #update(): true {
    const sheets = this.#output.element;
    if (!this.#field("set").value) {
      if (this.#shelf.childElementCount > 0) this.#output.show(this.#shelf);
      sheets.dataset.title = this.dataset.title;
      sheets.dispatchEvent(new Event("sheets-made"));
      this.#offer({});
      this.#say(t("classroom.single"));
      return true;
    }

    if (this.#shelf.childElementCount === 0) this.#shelf.append(...part(sheets, "sheets").children);
    const [copies, seed] = [this.#field("copies").value.trim(), this.#field("seed").value];
    const order = this.#readOrder(copies, seed);
    const state = typeof order === "string" ? { copies, seed } : { copies: order.copies.length, seed: order.code };
    writeFragment(state);
    this.#offer(state);
    if (typeof order === "string") {
      this.#output.refuse(order);
      this.#say(order);
    } else this.#output.make(order, 0, (_, keys) => this.#sayMade(order, keys));
    return true;
  }

  /** Returns the order, or an error message. */
  #readOrder(copies: string, seed: string): Order | string {
    const [count, most] = [/^\d+$/.test(copies) ? Number(copies) : 0, Number(this.#field("copies").max)];
    if (count < 1 || count > most) return t("classroom.bad_copies", { most });
    const { length } = [...exactCode(seed)];
    if (length === 0 || length > LONGEST_CODE) return t("classroom.bad_code", { most: LONGEST_CODE });
    const { problems = "", title = "" } = this.dataset;
    return readOrder(readSetup(new URLSearchParams({ problems, title, copies, seed })), [], this.#problems);
  }

  #sayMade({ copies, code }: Order, keys: number): void {
    const made = t("classroom.made", { count: copies.length, code, keys });
    const isEasilyMistyped = /[^\p{Lu}\p{Nd}]/u.test(code);
    this.#say(isEasilyMistyped ? `${made} ${t("classroom.exact_code")}` : made);
  }

  /** Gives the links to other levels and to the builder the same class set, and shows the button that leaves a set. */
  #offer({ copies, seed }: FragmentValues): void {
    const toBuilder = optionalPart(this.#output.element, "to-builder");
    for (const link of [...findAll(this.#worksheet, "a[data-level]"), ...(toBuilder ? [toBuilder] : [])]) {
      const href = link.getAttribute("href") ?? "";
      link.setAttribute("href", withFragment(href, { ...Object.fromEntries(stateOf(href)), copies, seed }));
    }
    part(this, "leave-set").hidden = copies === undefined;
    // The ready-made PDFs are of the single sheet, and their key would not match a set.
    for (const links of findAll(document, "[data-pdfs]")) links.hidden = copies !== undefined;
  }

  #field(name: string): HTMLInputElement {
    return find(this, `input[name="${name}"]`);
  }

  #say(text: string): void {
    setText(part(this, "made"), text);
  }
}
