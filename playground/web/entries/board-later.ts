// The parts of a board that its first move does not need. board/extras.ts asks for them.

import { wireCelebration } from "../board/celebration";
import { wireDrawer } from "../board/drawer";
import { wireOnward } from "../board/onward";
import { wireResult } from "../board/result";
import { wireSharing } from "../board/sharing";
import { wireTimeline } from "../board/timeline";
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
