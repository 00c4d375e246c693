// A result to send to friends. It holds no position and no move, so it spoils nothing.

import { t } from "../lib/strings";
import { formatDay } from "./daily-days";

const SQUARES = 10;

interface Solved {
  day: number;
  moves: number;
  optimum: number;
  helped: boolean;
  streak: number;
}

export function verdict({ moves, optimum, helped }: Solved): string {
  return t(`daily.${helped ? "solved_helped" : moves === optimum ? "solved_best" : "solved"}`, { moves, optimum });
}

export function shareText(solved: Solved): string {
  const { day, moves, optimum, helped, streak } = solved;
  // Rounded down, so that only a shortest solution fills the row.
  const filled = Math.max(1, Math.floor((SQUARES * optimum) / moves));
  const lines = [
    t("daily.share_title", { date: formatDay(day, { dateStyle: "long" }) }),
    (helped ? "🟨" : "🟩").repeat(filled) + "⬜".repeat(Math.max(0, SQUARES - filled)),
    verdict(solved),
    streak > 0 ? t("daily.share_streak", { count: streak }) : "",
    publicAddress(),
  ];
  return lines.filter(Boolean).join("\n");
}

/** The URL to share. A local file path is useless to others, so a page on disk shares its canonical URL. */
function publicAddress(): string {
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href;
  return location.protocol.startsWith("http") ? location.href : (canonical ?? "");
}
