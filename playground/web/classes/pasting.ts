// Opens an assignment from the teacher's message, pasted or as a file. A link cannot open the site when that is a file.

import { setText } from "../lib/dom";
import type { FragmentValues } from "../lib/fragment";
import { onPress, part } from "../lib/parts";
import { t } from "../lib/strings";
import { readContents } from "./inbox-files";
import { findLink } from "./link";

export function wirePasting(root: HTMLElement, enter: (fragment: FragmentValues) => void, signal: AbortSignal): void {
  const picker = part<HTMLInputElement>(root, "file");

  function open(text: string, fault: string): void {
    const link = findLink(text);
    if (link) enter(Object.fromEntries(link));
    else setText(part(root, "fault"), fault);
  }

  function openPasted(event: Event): void {
    event.preventDefault();
    open(part<HTMLTextAreaElement>(root, "pasted").value, t("homework.fault.incomplete"));
  }

  async function openFile(): Promise<void> {
    const [file] = picker.files ?? [];
    if (!file) return;
    // So that choosing the same file again is a change too.
    picker.value = "";
    const { texts: messages } = await readContents(file).catch(() => ({ texts: [] }));
    if (!signal.aborted) open(messages.join("\n"), t("homework.fault.not_in_file", { name: file.name }));
  }

  part(root, "paste").addEventListener("submit", openPasted, { signal });
  onPress(part(root, "pick"), () => picker.click(), signal);
  picker.addEventListener("change", openFile, { signal });
}
