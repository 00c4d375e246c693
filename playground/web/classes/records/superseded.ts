// Tells when a cut or damaged receipt has been sent again, so that the teacher is no longer told to ask for it.

import { strToU8 } from "fflate";
import type { Found, Receipt } from "../receipt";

type Arrival = Found & { since: number };

/** A chat's own words, such as `Read more`, may be joined to the end of a cut receipt. */
const STRAY_LETTERS = 30;

/** A test for each of `all`. */
export function isSuperseded(all: Arrival[]): (one: Arrival) => boolean {
  const whole = all.flatMap((one) => ("receipt" in one ? [one] : []));
  const endings = new Set(whole.map(({ text }) => endingOf(text)));
  return (broken) => {
    if ("receipt" in broken) return false;
    if (endings.has(endingOf(broken.text))) return true;
    const [stub = ""] = broken.text.split("…");
    return whole.some(({ text, receipt, since }) => {
      if (stub && text.startsWith(stub)) return true;
      if (receipt.name !== broken.name || since < broken.since) return false;
      const heading = text.slice(0, text.indexOf("[") + headingLength(receipt));
      return stub.startsWith(heading) || stub.length < heading.length + STRAY_LETTERS;
    });
  };
}

/** The checksum, with the signs around it. */
function endingOf(text: string): string {
  return text.slice(-"-00000000]".length);
}

/** How many characters of a receipt hold only its name, code and title. */
function headingLength({ name, assignment: { code, title } }: Receipt): number {
  const bytes = strToU8(JSON.stringify([name, code, title])).length - 1;
  return Math.floor(bytes / 3) * 4;
}
