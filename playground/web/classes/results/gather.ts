// Groups the stored receipts by assignment, and sets aside those that cannot be marked.

import type { Problems } from "../../lib/problems";
import { type Assignment, identityOf } from "../assignment";
import { checksum, digest } from "../checksum";
import { isCurrent, type Marked, markReceipt } from "../marking";
import type { Fault, Receipt } from "../receipt";
import type { Kept } from "../records/receipts";

export type Whole = Kept & { receipt: Receipt };

/** One assignment, as one class was given it. */
export interface Work {
  key: string;
  assignment: Assignment;
  /** The key of the class that its receipts name. The teacher may have moved it to another. */
  setFor: string;
  /** In order of arrival, with any duplicates. */
  receipts: Whole[];
}

/** What one student handed in. Receipts that differ only in how a name or a code was typed are one. */
export interface Sent {
  /** Hand marks are stored under it, so it must never change. */
  id: string;
  name: string;
  nameKey: string;
  /** The key of the name that the student began with, if they have corrected it. */
  formerKey?: string | undefined;
  marks: Marked[];
}

export interface Rejected {
  fault: Fault | "changed";
  name: string;
  found: Kept;
}

/** It remembers its results, because the page is drawn again after each of the teacher's decisions. */
export class Gatherer {
  readonly #problems: Problems;
  /** By the stored receipt's id. Null if its problems have changed. */
  readonly #workKeys = new Map<string, string | null>();
  /** The same, by all that the key depends on. */
  readonly #knownWork = new Map<string, string | null>();
  readonly #sent = new Map<string, Sent>();

  constructor(problems: Problems) {
    this.#problems = problems;
  }

  /** The assignments are in the order of their first receipts. */
  gather(kept: Kept[]): { works: Work[]; rejected: Rejected[] } {
    const works = new Map<string, Work>();
    const rejected: Rejected[] = [];
    for (const found of kept) {
      if ("fault" in found) {
        rejected.push({ fault: found.fault, name: found.name, found });
        continue;
      }
      const { name, assignment } = found.receipt;
      const key = remembered(this.#workKeys, found.id, () => this.#workKey(found.receipt));
      if (key === null) rejected.push({ fault: "changed", name, found });
      else {
        const begin = (): Work => ({ key, assignment, setFor: this.#classOf(assignment), receipts: [] });
        remembered(works, key, begin).receipts.push(found);
      }
    }
    return { works: [...works.values()], rejected };
  }

  /** In order of arrival. */
  sentFor({ receipts }: Work): Sent[] {
    const distinct = new Map<string, Sent>();
    for (const { id, receipt } of receipts) {
      const sent = remembered(this.#sent, id, () => this.#mark(receipt));
      if (sent.marks.some(({ outcome }) => outcome === "running")) sent.marks = markReceipt(receipt, this.#problems);
      remembered(distinct, sent.id, () => sent);
    }
    return [...distinct.values()];
  }

  #classOf({ className }: Assignment): string {
    return this.#problems.classCode(className);
  }

  #workKey(receipt: Receipt): string | null {
    const { assignment, fingerprint } = receipt;
    return remembered(this.#knownWork, JSON.stringify([assignment, fingerprint]), () =>
      isCurrent(receipt, this.#problems) ? digest(this.#identity(assignment)) : null,
    );
  }

  /** A class that has its code for a name adds nothing, as in version 0.2. */
  #identity(assignment: Assignment): string {
    const setFor = this.#classOf(assignment);
    const suffix = setFor === this.#problems.classCode(assignment.code) ? "" : `/${setFor}`;
    return identityOf(assignment, this.#problems) + suffix;
  }

  #mark(receipt: Receipt): Sent {
    const { name, begunAs, assignment, fingerprint, answers } = receipt;
    const nameKey = this.#problems.nameKey(name);
    const content = [this.#identity(assignment), nameKey, fingerprint, answers, ...(begunAs ? [begunAs] : [])];
    const id = `${nameKey} ${checksum(JSON.stringify(content))}`;
    const formerKey = begunAs && this.#problems.nameKey(begunAs);
    return { id, name, nameKey, formerKey, marks: markReceipt(receipt, this.#problems) };
  }
}

function remembered<Value>(known: Map<string, Value>, key: string, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}
