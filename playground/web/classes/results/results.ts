// <hanoi-results>: takes in receipts and the teacher's file, and shows one class at a time.

import { create, setText } from "../../lib/dom";
import { onFragment, readFragment, writeFragment } from "../../lib/fragment";
import { onPress, part } from "../../lib/parts";
import { loadBank, type Problems } from "../../lib/problems";
import { t } from "../../lib/strings";
import { Widget } from "../../lib/widget";
import type { Found } from "../receipt";
import { homes, lists, namedClasses, UNNAMED } from "../records/classes";
import { MOST_KEPT, NoRoom } from "../records/receipts";
import { openRecords, type Records } from "../records/records";
import { TeacherFile } from "../teacher-file";
import { ClassPanel } from "./class-panel";
import { ClassView, lastToReceive } from "./class-view";
import type { Desk } from "./desk";
import { eraseDevice, eraseRejected, eraseWorks } from "./erasing";
import { Gatherer, type Rejected, type Work } from "./gather";
import { Inbox } from "./inbox";

export class ResultsElement extends Widget<[Problems, Records]> {
  #page: ResultsPage | undefined;

  protected override async load(signal: AbortSignal): Promise<[Problems, Records]> {
    const drop = async (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      // Read the files now, because the browser hides them once the event is over.
      const files = [...(event.dataTransfer?.files ?? [])];
      if (await this.whenReady()) await this.#page?.inbox.takeFiles(files);
    };
    // Listen on the whole window before loading ends, since the browser navigates to a file whose drop is unhandled.
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
    addEventListener("drop", drop, { signal });
    const problems = await loadBank();
    return [problems, await openRecords(problems.nameKey)];
  }

  protected start(signal: AbortSignal, [problems, records]: [Problems, Records]): void {
    this.#page = new ResultsPage(this, problems, records, signal);
  }
}

class ResultsPage {
  readonly inbox: Inbox;
  readonly #desk: Desk;
  readonly #gatherer: Gatherer;
  readonly #file: TeacherFile;
  readonly #panel: ClassPanel;
  readonly #view: ClassView;
  /** The class that is shown. */
  #classKey: string | undefined;
  #works: Work[] = [];
  #rejected: Rejected[] = [];

  constructor(root: HTMLElement, problems: Problems, records: Records, signal: AbortSignal) {
    const desk = { root, problems, records, signal, redraw: () => this.#draw() };
    this.#desk = desk;
    this.#gatherer = new Gatherer(problems);
    const onChange = (isErased: boolean) => (isErased ? this.#erased() : this.#drawAndCount());
    this.#file = new TeacherFile(part(root, "teacher-file"), records, { onChange }, signal);
    this.inbox = new Inbox(root, { receive: (...given) => this.#receive(...given), file: this.#file }, signal);
    this.#panel = new ClassPanel(desk, (key) => this.#open(key));
    const erase = (works: Work[], key?: string) => this.#erase(eraseWorks(works, key, records, this.#gatherer));
    this.#view = new ClassView(desk, this.#gatherer, (work) => erase([work]));

    const rejected = () => this.#rejected.map(({ found }) => found);
    onPress(part(root, "erase"), () => this.#erase(eraseDevice(records)), signal);
    onPress(part(root, "erase-rejected"), () => this.#erase(eraseRejected(rejected(), records)), signal);
    onPress(part(root, "erase-class"), () => erase(this.#worksOf(this.#classKey), this.#classKey), signal);
    const follow = (values: URLSearchParams) => {
      const name = values.get("class");
      if (name !== null) this.#classKey = problems.classCode(name);
      this.#drawAndCount();
    };
    records.follow(() => this.#drawAndCount(), signal);
    onFragment(follow, signal);
    follow(readFragment());
  }

  /** Returns false if there was no room. */
  async #receive(chats: Found[][], status: string | undefined): Promise<boolean> {
    const { receipts } = this.#desk.records;
    const found = chats.flat();
    let added: Found[];
    try {
      added = await receipts.add(found);
      await receipts.noteOrder(chats);
    } catch (error) {
      if (!(error instanceof NoRoom)) throw error;
      this.#say(t("classes.file.no_room", MOST_KEPT));
      return false;
    }
    // With no class chosen, the page shows the one that last got a receipt.
    if (added.length > 0) this.#open(undefined);
    else if (found.length > 0) this.#draw();
    const count = added.length;
    const news = t(count > 0 ? "homework.results.added" : "homework.results.nothing_new", { count });
    this.#say(status ?? (found.some((one) => "receipt" in one) ? news : ""));
    return true;
  }

  #open(classKey: string | undefined): void {
    this.#classKey = classKey;
    writeFragment({ class: classKey });
    this.#draw();
  }

  #worksOf(classKey: string | undefined): Work[] {
    const homeOf = readHomes();
    return this.#works.filter((work) => homeOf(work) === classKey);
  }

  #draw(): void {
    const { root, records } = this.#desk;
    ({ works: this.#works, rejected: this.#rejected } = this.#gatherer.gather(records.receipts.kept()));
    part(root, "rejected").hidden = this.#rejected.length === 0;
    part(root, "rejections").replaceChildren(...this.#rejected.map(rejection));

    const homeOf = readHomes();
    const names = classNames(this.#works, homeOf);
    const latest = lastToReceive(this.#works);
    const wanted = [this.#classKey, latest && homeOf(latest), ...names.keys()];
    const key = wanted.find((one) => one !== undefined && names.has(one));
    this.#classKey = key;
    const labels = new Map([...names].map(([own, name]) => [own, name || t("classes.unnamed")]));
    const classes = { key: key ?? UNNAMED, name: names.get(key ?? UNNAMED) ?? "", labels };
    const works = this.#worksOf(key);
    part(root, "for-class").hidden = key === undefined;
    this.#panel.show(classes, works);
    this.#view.show(classes, works);
    this.#file.draw();
  }

  #drawAndCount(): void {
    this.#draw();
    this.#say("");
  }

  /** Adds how many receipts there are in all. */
  #say(news: string): void {
    const count = this.#works.reduce((sum, { receipts }) => sum + receipts.length, 0);
    const tally = count > 0 ? t("homework.results.found", { count }) : "";
    setText(part(this.#desk.root, "status"), `${news} ${tally}`.trim());
  }

  async #erase(erasure: Promise<boolean>): Promise<void> {
    if (!(await erasure)) return;
    this.#erased();
    part(this.#desk.root, "pick").focus();
  }

  #erased(): void {
    this.inbox.clear();
    this.#draw();
    writeFragment({});
    setText(part(this.#desk.root, "status"), t("homework.results.erased"));
  }
}

/** Returns a function that gives the key of the class that an assignment now belongs to. */
function readHomes(): (work: Work) => string {
  const moved = homes.all();
  return ({ key, setFor }) => moved.get(key) ?? setFor;
}

/** The name of every class that has a list or an assignment, by its key, in alphabetical order. */
function classNames(works: Work[], homeOf: (work: Work) => string): Map<string, string> {
  const names = namedClasses();
  if (lists.get(UNNAMED)) names.set(UNNAMED, "");
  for (const work of works) {
    const key = homeOf(work);
    if (!names.has(key)) names.set(key, key && key === work.setFor ? work.assignment.className : key);
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return new Map([...names].sort(([one], [other]) => compare(one, other)));
}

function hasFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

function rejection({ fault, name }: Rejected): HTMLElement {
  const who = create("b", {}, name || t("homework.results.nameless"));
  return create("li", { "data-fault": fault }, who, `: ${t(`homework.rejected.${fault}`)}`);
}
