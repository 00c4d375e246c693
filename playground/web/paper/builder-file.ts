// The teacher's file in the builder. From disk, Firefox gives each page its own storage, so only the file links the two.

import { openRecords } from "../classes/records/records";
import { TeacherFile } from "../classes/teacher-file";
import { onPress, part } from "../lib/parts";
import type { Problems } from "../lib/problems";

/** Returns a function that brings the panel up to date. The large stores are opened only once `fold` is. */
export function wireFile(
  fold: HTMLElement,
  problems: Problems,
  onChange: (isErased: boolean) => void,
  signal: AbortSignal,
): () => void {
  let opening: Promise<TeacherFile> | undefined;
  const open = () => {
    opening ??= openRecords(problems.nameKey).then(
      (records) => new TeacherFile(part(fold, "teacher-file"), records, { onChange }, signal),
    );
    return opening;
  };
  const picker = part<HTMLInputElement>(fold, "files");
  const pick = async () => {
    const [chosen] = picker.files ?? [];
    picker.value = "";
    if (chosen) await (await open()).openChosen(chosen);
  };
  fold.addEventListener("toggle", open, { signal });
  picker.addEventListener("change", pick, { signal });
  onPress(part(fold, "pick"), () => picker.click(), signal);
  return () => void opening?.then((file) => file.draw());
}
