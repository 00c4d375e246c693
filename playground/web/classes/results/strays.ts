// The names on receipts that are not on the class's list. The teacher says once whose each is.

import { create, findAll } from "../../lib/dom";
import { part } from "../../lib/parts";
import { t } from "../../lib/strings";
import { digest } from "../checksum";
import { addToList, type Join, joins } from "../records/classes";
import { keyIn } from "../records/ledger";
import type { Desk } from "./desk";
import { likelyOwners, type Student } from "./roll";

/** The values of the choices that are not a student. A student's is `=` and the name. */
const CHOICES = { undecided: "", add: "add", shared: "shared", out: "=" };

export class Strays {
  readonly #desk: Desk;
  #classKey = "";
  #drawn = "";

  constructor(desk: Desk) {
    this.#desk = desk;
    for (const name of ["strays", "joined"]) {
      const decide = ({ target }: Event) => this.#decide(target as HTMLSelectElement);
      part(desk.root, name).addEventListener("change", decide, { signal: desk.signal });
    }
  }

  show(classKey: string, students: Student[]): void {
    const { root, problems } = this.#desk;
    const joined = [...joins.of(classKey).values()];
    const drawn = JSON.stringify([classKey, students, joined]);
    if (drawn === this.#drawn) return;
    [this.#classKey, this.#drawn] = [classKey, drawn];

    const listed = students.filter(({ isListed, namesake }) => isListed && namesake <= 1);
    const strays = listed.length > 0 ? students.filter(({ isListed }) => !isListed) : [];
    const likely = (name: string) => likelyOwners(problems.nameKey(name), students);
    const rows = strays.map(({ name }) => row(name, undefined, likely(name), listed));
    part(root, "strays").replaceChildren(...rows);
    part(root, "for-strays").hidden = rows.length === 0;
    part(root, "joined").replaceChildren(...joined.map((join) => row(join.from, join, likely(join.from), listed)));
    part(root, "for-joined").hidden = joined.length === 0;
  }

  #decide({ name, value }: HTMLSelectElement): void {
    const { root, problems, redraw } = this.#desk;
    const place = findAll(part(root, "strays"), "select").indexOf(document.activeElement as HTMLElement);
    const shared = value === CHOICES.shared ? { from: name, to: "", isShared: true } : undefined;
    const join = value.startsWith("=") ? { from: name, to: value.slice(1) } : shared;
    joins.set(keyIn(this.#classKey, digest(problems.nameKey(name))), join);
    if (value === CHOICES.add) addToList(this.#classKey, [name], problems.nameKey);
    redraw();
    const others = findAll(part(root, "strays"), "select");
    (others[place] ?? others.at(-1) ?? part(root, "class-picker")).focus({ preventScroll: true });
  }
}

function row(name: string, join: Join | undefined, likely: Student[], students: Student[]): HTMLElement {
  const sharing = likely.length > 1 || join?.isShared ? [new Option(t("results.stray.shared"), CHOICES.shared)] : [];
  const names = new Set([...[...likely, ...students].map((student) => student.name), ...(join?.to ? [join.to] : [])]);
  const picker = create(
    "select",
    { name },
    new Option(t("results.stray.undecided"), CHOICES.undecided),
    ...sharing,
    ...[...names].map((student) => new Option(student, `=${student}`)),
    new Option(t("results.stray.add"), CHOICES.add),
    new Option(t("results.stray.out"), CHOICES.out),
  );
  picker.value = join?.isShared ? CHOICES.shared : join ? `=${join.to}` : CHOICES.undecided;
  return create("li", {}, create("label", {}, t("results.stray.who", { name }), picker));
}
