// <hanoi-builder>: keeps the form, the URL, the stored set-up and the sheets in sync.

import { fragmentOf as homeworkValues } from "../classes/assignment";
import { store as classStore, forgetLists, lists, namedClasses } from "../classes/records/classes";
import { nameLists } from "../classes/records/inventory";
import { adoptReleasedLists } from "../classes/records/released";
import { find, nextTask, setText } from "../lib/dom";
import { copyText } from "../lib/export";
import { type FragmentValues, onFragment, readFragment, stateOf, withFragment, writeFragment } from "../lib/fragment";
import { onPress, optionalPart, part } from "../lib/parts";
import { loadBank, type Problems } from "../lib/problems";
import { confirmErase } from "../lib/storage/page";
import { t } from "../lib/strings";
import { Widget } from "../lib/widget";
import { ClassLists } from "./builder-class-lists";
import { drawEarlier } from "./builder-earlier";
import { wireFile } from "./builder-file";
import { Form } from "./builder-form";
import { allSaved, lastLink, OpenSetup, questionsOf, store } from "./builder-memory";
import { Catalogue } from "./catalogue";
import { showChecker } from "./checker";
import { type Order, readOrder } from "./order";
import { Output } from "./output";
import { project } from "./projector";
import { Selection } from "./selection";
import { linkValues, readSetup, type Setup } from "./setup";
import { summary } from "./summary";

/** Milliseconds from a keystroke to new sheets. */
const TYPING_PAUSE = 300;
/** Leaves out the letters and digits that are easily misread. */
const CODE_LETTERS = "ACDEFHJKMNPRTUVWXY34679";

export class BuilderElement extends Widget<Builder> {
  protected override async load(signal: AbortSignal): Promise<Builder> {
    const builder = new Builder(this, await loadBank(), signal);
    // Yield, because listing the bank and filling in the form in one task would block a slow computer.
    await nextTask();
    return builder;
  }

  protected start(signal: AbortSignal, builder: Builder): void {
    builder.start(signal);
  }
}

class Builder {
  readonly #root: HTMLElement;
  readonly #problems: Problems;
  readonly #form: Form;
  readonly #selection: Selection;
  readonly #catalogue: Catalogue;
  readonly #output: Output;
  readonly #lists: ClassLists;
  readonly #drawFile: () => void;
  #order: Order | undefined;
  #setup!: OpenSetup;

  constructor(root: HTMLElement, problems: Problems, signal: AbortSignal) {
    this.#root = root;
    this.#problems = problems;
    adoptReleasedLists(problems.nameKey);
    this.#lists = new ClassLists(problems);
    this.#form = new Form(root, (list) => this.#lists.edit(this.#form.className, list), signal);
    this.#drawFile = wireFile(part(root, "file-fold"), problems, (isErased) => this.#fileChanged(isErased), signal);
    this.#selection = new Selection(root, problems, () => this.#edited(0), signal);
    this.#catalogue = new Catalogue(part(root, "catalogue"), problems, (key, isWanted) => {
      this.#selection.toggle(key, isWanted);
    });
    this.#output = new Output(root, problems, signal);

    this.#form.element.addEventListener("input", (event) => this.#typed(event), { signal });
    this.#form.element.addEventListener("change", (event) => this.#settled(event), { signal });
    for (const mode of this.#form.modes) mode.addEventListener("input", () => this.#edited(0), { signal });
    this.#form.element.addEventListener("submit", (event) => event.preventDefault(), { signal });
    onPress(part(root, "project"), () => this.#order && project(find(root, "dialog"), this.#order, problems), signal);
    onPress(part(root, "copy"), () => this.#copyLink(), signal);
    onPress(part(root, "forget"), () => this.#forget(), signal);
    this.#output.element.addEventListener("sheets-wanted", () => this.#handOver(), { signal });
  }

  start(signal: AbortSignal): void {
    this.#open(readFragment());
    onFragment((values) => this.#open(values), signal);
    store.follow((isErased) => (isErased && this.#setup.isStored ? this.#startAgain() : this.#catchUp()), signal);
    classStore.follow(() => this.#catchUp(), signal);
    addEventListener("pagehide", () => this.#lists.settle(this.#form.className), { signal });
  }

  /** Opens the link's set-up, or else the last one. Storage does not change until the teacher edits something. */
  #open(linked: URLSearchParams): void {
    const remembered = lastLink();
    const isLink = linked.toString() !== "";
    const link = isLink ? linked.toString() : remembered || `seed=${newCode()}&class=`;
    const setup = readSetup(new URLSearchParams(link));
    this.#setup = new OpenSetup(link);
    this.#drawEarlier();
    const unknown = setup.items.filter((item) => typeof item === "string" && !this.#problems.find(item));
    find<HTMLDialogElement>(this.#root, "dialog").close();
    this.#form.write(setup);
    this.#lists.open(setup.className);
    this.#showList();
    this.#selection.show(
      setup.items.filter((item) => !unknown.includes(item)),
      this.#setup,
    );
    this.#notify(unknown.length > 0 ? t("builder.unknown", { keys: unknown.join(", ") }) : "");
    const readyMade = optionalPart(this.#root, "ready-made");
    readyMade?.toggleAttribute("open", setup.items.length === 0);
    if (setup.items.length === 0) part(this.#root, "catalogue").toggleAttribute("open", !readyMade);
    const shown = this.#follow(0);
    if (!isLink && remembered) writeFragment(linkValues(shown));
  }

  /** Loads another tab's edit of the class list. Each tab keeps its own set-up. */
  #catchUp(): void {
    const before = this.#form.list.names.join("\n");
    this.#drawEarlier();
    this.#showList();
    if (this.#form.list.names.join("\n") !== before) this.#follow(TYPING_PAUSE);
  }

  /** A set-up that the teacher has not begun gives way to the last one in her file. */
  #fileChanged(isErased: boolean): void {
    if (isErased || this.#selection.items.length === 0) this.#startAgain();
    else this.#catchUp();
  }

  #showList(): void {
    this.#form.list.show(this.#lists.read(this.#form.className));
    this.#showClasses();
  }

  #showClasses(): void {
    const classes = [...namedClasses()].sort();
    this.#form.offerClasses(classes.map(([, name]) => name));
    this.#form.showKept(classes.flatMap(([key, name]) => (lists.get(key) ? [name] : [])));
  }

  #settled({ target }: Event): void {
    if (!["class", "names"].includes((target as HTMLInputElement).name)) return;
    this.#lists.settle(this.#form.className);
    this.#showClasses();
    this.#drawFile();
  }

  /** The sheets are about to be printed or saved. */
  #handOver(): void {
    this.#output.finish();
    if (this.#order?.use === "paper") this.#lists.pin(this.#form.className, this.#form.names);
    this.#drawFile();
  }

  #typed({ target }: Event): void {
    const { name } = target as HTMLInputElement;
    if (name === "class") this.#showList();
    if (name === "seed") this.#form.leaveOriginal();
    this.#edited(TYPING_PAUSE);
  }

  #edited(pause: number): void {
    const setup = this.#follow(pause);
    this.#notify("");
    writeFragment(linkValues(setup));
    this.#setup.save(fragmentOf(linkValues(setup)));
    this.#drawEarlier();
    this.#drawFile();
  }

  #drawEarlier(): void {
    drawEarlier(part(this.#root, "earlier"), this.#setup.earlier);
  }

  /** Updates everything that depends on the set-up. */
  #follow(pause: number): Setup {
    this.#form.arrange();
    const setup = this.#form.read(this.#selection.items);
    const order = this.#readOrder(setup);
    this.#order = typeof order === "string" ? undefined : order;
    this.#root.dataset.use = setup.use;
    this.#root.toggleAttribute("data-empty", !this.#order);
    this.#catalogue.tick(setup.items);
    this.#make(order, pause);
    // Defer the checker. It unpacks problems and draws pictures, which would delay a slow computer's response.
    nextTask().then(() => showChecker(part(this.#root, "checker"), this.#order, this.#problems));
    setText(part(this.#root, "copied"), "");
    const handout = this.#root.querySelector("hanoi-handout");
    if (this.#order) handout?.setAttribute("data-selection", homeworkFragment(this.#order, setup));
    else handout?.removeAttribute("data-selection");
    return setup;
  }

  /** A field that is hidden for this use must not stop it. */
  #readOrder(setup: Setup): Order | string {
    if (setup.use === "paper")
      return readOrder(setup, this.#lists.students(setup.className, this.#form.names), this.#problems);
    const seed = setup.use === "projector" && !this.#problems.classCode(setup.seed) ? "A" : setup.seed;
    return readOrder({ ...setup, audience: "one", seed }, [], this.#problems);
  }

  #make(order: Order | string, pause: number): void {
    const say = (text: string) => setText(part(this.#root, "made"), text);
    if (typeof order === "string" || order.use !== "paper") {
      this.#output.refuse(typeof order === "string" ? order : t("builder.fault.not_paper"));
      say(typeof order === "string" ? order : "");
      return;
    }
    this.#form.offerCopies(order);
    this.#output.make(order, pause, (students, keyPages) => say(summary(order, students, keyPages)));
  }

  /** The link goes with a warning, so that it stands out in any chat that it is pasted into. */
  async #copyLink(): Promise<void> {
    const link = withFragment(location.href, linkValues(this.#form.read(this.#selection.items)));
    const isCopied = await copyText(`${t("builder.teachers_only")}\n${link}`);
    setText(part(this.#root, "copied"), isCopied ? t("builder.copied") : link);
  }

  #forget(): void {
    const count = new Set(allSaved().flatMap(questionsOf)).size;
    const items = [...nameLists([...lists.all().keys()]), count > 0 && t("classes.erases.questions", { count })];
    if (!confirmErase(t("builder.forget_confirm"), items)) return;
    store.erase();
    forgetLists();
    this.#startAgain();
  }

  #startAgain(): void {
    writeFragment({});
    this.#open(new URLSearchParams());
    this.#drawFile();
  }

  #notify(text: string): void {
    setText(part(this.#root, "notice"), text);
  }
}

function fragmentOf(values: FragmentValues): string {
  return stateOf(withFragment("", values)).toString();
}

/** The title is the one that was typed, since homework has default titles of its own. */
function homeworkFragment({ items }: Order, { seed, className, title, isQuiz }: Setup): string {
  const assigned = items.map((item) => (typeof item === "string" ? { key: item } : item));
  return fragmentOf(
    homeworkValues({ items: assigned, code: seed, className, title, mode: isQuiz ? "quiz" : "practice" }),
  );
}

/** A code that students cannot guess, for a teacher who does not choose one. */
function newCode(): string {
  const letter = () => CODE_LETTERS.charAt(Math.floor(Math.random() * CODE_LETTERS.length));
  return Array.from({ length: 4 }, letter).join("");
}
