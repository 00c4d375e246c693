// The parts of a board that its first move does not need. board/extras.ts asks for them.

import { wireCelebration } from "../board/later/celebration";
import { wireDrawer } from "../board/later/drawer";
import { wireOnward } from "../board/later/onward";
import { wireResult } from "../board/later/result";
import { wireSharing } from "../board/later/sharing";
import { wireTimeline } from "../board/later/timeline";
import { t } from "../lib/strings";

globalThis.wireBoardLater = (board, games, records) => {
  const { model } = games;
  wireTimeline(board, model);
  wireResult(board, games, records);
  wireDrawer(board, games, records);
  wireSharing(board, model);
  wireCelebration(board, model);
  wireOnward(board, model);
  if (model.message?.text.endsWith(t("board.not_loaded"))) model.message = undefined;
  // The game may be under way, or even won, by now.
  model.emit("status");
};
