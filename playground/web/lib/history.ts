// Data that a page stores in its own history entry, to read again after Back or a reload.

interface Notes {
  /** The scroll position of a page in the single file. */
  scrolled?: number;
  /** Whose homework is open. */
  student?: string;
}

export function historyNotes(): Notes {
  return history.state ?? {};
}

/** Merges `notes` into the existing ones, since several scripts write to one entry. */
export function noteInHistory(notes: Notes): void {
  try {
    history.replaceState({ ...historyNotes(), ...notes }, "");
  } catch {
    // Some viewers of downloaded files forbid it, and then the page opens as on a first visit.
  }
}
