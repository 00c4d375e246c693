// The daily challenge: puts the day's position on the board, and records the result.

import init, { dailyPosition } from "wasm:daily";
import { type BoardElement, type BoardState, startedBoard } from "../lib/boards";
import { setText } from "../lib/dom";
import { copyText } from "../lib/export";
import { onPress, part } from "../lib/parts";
import { confirmErase } from "../lib/storage/page";
import { formatNumber, t } from "../lib/strings";
import { startEngine } from "../lib/wasm";
import { Widget } from "../lib/widget";
import { wireCalendar } from "./daily-calendar";
import { formatDay, isoDate, localStart, MINUTE, minutesLeft, today } from "./daily-days";
import { longestStreak, readResults, record, store, streak } from "./daily-history";
import { shareText, verdict } from "./daily-share";

export class DailyElement extends Widget<BoardElement> {
  protected override async load(): Promise<BoardElement> {
    await startEngine(init);
    return startedBoard(this);
  }

  protected start(signal: AbortSignal, board: BoardElement): void {
    wireDaily(this, board, signal);
  }
}

function wireDaily(root: HTMLElement, board: BoardElement, signal: AbortSignal): void {
  const drawCalendar = wireCalendar(root, signal);
  /** The day whose puzzle is on the board, which is yesterday for a game that runs past midnight. */
  let day = today();
  let lastSeen = day;
  /** An earlier day whose game is unfinished. */
  let unfinished: number | undefined;
  let timer = 0;

  const draw = () => {
    const results = readResults();
    const { moves, helped = false } = results[isoDate(day)] ?? {};
    const solved = moves && { day, moves, helped, optimum: board.state.optimum, streak: streak(results, day) };
    // A day that can still be finished has not broken the streak.
    const streakDay = unfinished !== undefined && !results[isoDate(today())] ? unfinished : today();
    setText(part(root, "date"), formatDay(day, { dateStyle: "full" }));
    setText(part(root, "status"), solved ? verdict(solved) : t(helped ? "daily.helped" : "daily.open"));
    setText(part(root, "streak"), formatNumber(streak(results, streakDay)));
    setText(part(root, "longest"), formatNumber(longestStreak(results)));
    setText(part(root, "change"), t("daily.change", { time: localStart(today() + 1) }));
    setText(part(root, "result"), solved ? shareText(solved) : "");
    part(root, "sharing").hidden = !solved;
    part(root, "fresh").hidden = day === today();
    part(root, "unfinished").hidden = unfinished === undefined || unfinished === day;
    drawCalendar();
  };

  const deal = (dealt: number) => {
    day = dealt;
    board.resume({ from: dailyPosition(day) });
    setText(part(root, "notice"), "");
    draw();
  };

  /** A game that was restarted counts too, since Undo brings it back. */
  const isUnderWay = () => {
    const { length, won, canUndo } = board.state;
    return !won && (length > 0 || (canUndo && !readResults()[isoDate(day)]?.moves));
  };

  /** Opens yesterday's game if it was left unsolved, unless today's has been begun. */
  const open = () => {
    const hasMoves = (tried: number) => {
      deal(tried);
      return isUnderWay();
    };
    const results = readResults();
    const yesterday = today() - 1;
    unfinished = !results[isoDate(yesterday)]?.moves && hasMoves(yesterday) ? yesterday : undefined;
    if (!hasMoves(today()) && !results[isoDate(today())] && unfinished !== undefined) deal(unfinished);
  };

  /** Runs as each minute begins, and when the page is shown again, since timers stand still while a device sleeps. */
  const watchClock = () => {
    clearTimeout(timer);
    timer = setTimeout(watchClock, MINUTE - (Date.now() % MINUTE));
    const [hours, minutes] = [Math.floor(minutesLeft() / 60), minutesLeft() % 60];
    setText(part(root, "left"), t(hours > 0 ? "daily.hours_left" : "daily.minutes_left", { hours, minutes }));
    if (lastSeen === today()) return;
    lastSeen = today();
    // Do not replace a game in progress. It still counts for its own day.
    unfinished = isUnderWay() ? day : undefined;
    if (unfinished === undefined) deal(today());
    else draw();
  };

  /** Help applies to the whole day, so mark a restarted game as helped too. The card and the heading then agree. */
  const followHelp = ({ helped, length }: BoardState) => {
    const known = readResults()[isoDate(day)];
    if (helped && !known) {
      record(day, true);
      draw();
    } else if (!helped && known?.helped && length > 0) {
      board.markHelped();
    }
  };

  const noteWin = () => {
    const { helped, moves } = board.state;
    record(day, helped, moves);
    if (day === unfinished) unfinished = undefined;
    draw();
  };

  /** Confirms before giving help, unless the day already has a result, which help would not change. */
  const askFirst = (event: Event) => {
    if (!readResults()[isoDate(day)] && !confirm(t("daily.confirm_help"))) event.preventDefault();
  };

  const share = async () => {
    const copied = await copyText(part(root, "result").textContent ?? "");
    setText(part(root, "notice"), t(copied ? "daily.copied" : "daily.not_copied"));
  };
  const erase = () => {
    const count = Object.keys(readResults()).length;
    if (!confirmErase(t("daily.confirm_erase"), [count > 0 && t("daily.erases", { count })])) return;
    board.forget();
    store.erase();
    open();
  };
  onPress(part(root, "fresh"), () => deal(today()), signal);
  onPress(part(root, "unfinished"), () => deal(unfinished ?? day), signal);
  onPress(part(root, "share"), share, signal);
  onPress(part(root, "erase"), erase, signal);
  board.addEventListener("board-help", askFirst, { signal });
  board.addEventListener("board-change", ({ detail }) => followHelp(detail), { signal });
  board.addEventListener("board-win", noteWin, { signal });
  store.follow(draw, signal);
  document.addEventListener("visibilitychange", watchClock, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  open();
  watchClock();
}
