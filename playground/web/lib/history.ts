// What a page notes on its own entry of the tab's history, to find again after Back or a reload.

interface Notes {
  /** How far down the single file's page the reader was. */
  scrolled?: number;
  /** Whose homework is open. */
  student?: string;
}

export function historyNotes(): Notes {
  return history.state ?? {};
}

/** Keeps the other notes, since several scripts write to one entry. */
export function noteInHistory(notes: Notes): void {
  try {
    history.replaceState({ ...historyNotes(), ...notes }, "");
  } catch {
    // Some viewers of downloaded files forbid it, and then the page opens as on a first visit.
  }
}
