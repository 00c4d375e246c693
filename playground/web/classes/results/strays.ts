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
const CHOICES = { undecided: "", add: "add", out: "=" };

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
    const { root } = this.#desk;
    const joined = [...joins.of(classKey).values()];
    const drawn = JSON.stringify([classKey, students, joined]);
    if (drawn === this.#drawn) return;
    [this.#classKey, this.#drawn] = [classKey, drawn];

    const listed = students.filter(({ isListed, namesake }) => isListed && namesake <= 1);
    const strays = listed.length > 0 ? students.filter(({ isListed }) => !isListed) : [];
    const rows = strays.map((stray) => row(stray.name, undefined, [...likelyOwners(stray, listed), ...listed]));
    part(root, "strays").replaceChildren(...rows);
    part(root, "for-strays").hidden = rows.length === 0;
    part(root, "joined").replaceChildren(...joined.map((join) => row(join.from, join, listed)));
    part(root, "for-joined").hidden = joined.length === 0;
  }

  #decide({ name, value }: HTMLSelectElement): void {
    const { root, problems, redraw } = this.#desk;
    const place = findAll(part(root, "strays"), "select").indexOf(document.activeElement as HTMLElement);
    const join = value.startsWith("=") ? { from: name, to: value.slice(1) } : undefined;
    joins.set(keyIn(this.#classKey, digest(problems.nameKey(name))), join);
    if (value === CHOICES.add) addToList(this.#classKey, [name], problems.nameKey);
    redraw();
    const others = findAll(part(root, "strays"), "select");
    (others[place] ?? others.at(-1) ?? part(root, "class-picker")).focus({ preventScroll: true });
  }
}

function row(name: string, join: Join | undefined, students: Student[]): HTMLElement {
  const names = new Set([...students.map((student) => student.name), ...(join?.to ? [join.to] : [])]);
  const picker = create(
    "select",
    { name },
    new Option(t("results.stray.undecided"), CHOICES.undecided),
    ...[...names].map((student) => new Option(student, `=${student}`)),
    new Option(t("results.stray.add"), CHOICES.add),
    new Option(t("results.stray.out"), CHOICES.out),
  );
  picker.value = join ? `=${join.to}` : CHOICES.undecided;
  return create("li", {}, create("label", {}, t("results.stray.who", { name }), picker));
}
