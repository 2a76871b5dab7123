// Each day's first attempts, in words and as icons, and starting one.

import { svg } from "../../kit/dom.js";
/** @import { Views } from "../../../types/tauri.js" */
/** @import { DailyTry, GameKind } from "../../../types/wire.js" */
import { inOrder, invoke } from "../../platform/bridge.js";
import { openGame } from "../../play/open-game.js";
import { unlessRefused } from "../../play/refusal.js";
import { formatSeconds, t } from "../../text/index.js";
import { localDate } from "./dates.js";

/** @typedef {DailyTry | null} Attempt */
/** @typedef {"open" | "underway" | "solved" | "helped" | "lost"} State */
/** @typedef {Awaited<ReturnType<typeof readCalendar>>} Calendar */

export const GAMES = /** @type {const} */ (["candy", "mines"]);

const SHAPES = {
  candy: "M12 20.5S3 15 3 8.8a4.7 4.7 0 0 1 9-1.9 4.7 4.7 0 0 1 9 1.9c0 6.2-9 11.7-9 11.7z",
  mines: "M6 21V3.5L20 9.5 6 15.5",
  helped: "M9.5 17v-1.5a6.3 6.3 0 1 1 5 0V17zM10 21.5h4",
  lost: "M6 6l12 12M18 6 6 18",
};

export async function readCalendar() {
  const today = localDate();
  const { days, streak, bestStreak } = await inOrder(() => invoke("daily_calendar", { today }));
  return { today, streak, bestStreak, days: new Map(days.map((day) => [day.date, day])) };
}

/** @type {(calendar: Calendar, game: GameKind, date: string) => Attempt} */
export function attemptOn({ days }, game, date) {
  return days.get(date)?.[game] ?? null;
}

/**
 * @template {GameKind} Kind
 * @param {Kind} game
 * @param {string} date
 */
export function dealDaily(game, date) {
  return /** @type {Promise<Views[Kind]>} */ (invoke("daily_start", { game, date }));
}

/** @type {(game: GameKind, date: string) => Promise<void>} */
export function playDaily(game, date) {
  return unlessRefused(openGame(async () => ({ game, view: await dealDaily(game, date) })));
}

/** @type {(first: Attempt) => State} */
export function stateOf(first) {
  if (first === null) return "open";
  if (first === "underway") return first;
  if (first.outcome !== "won") return "lost";
  return first.assisted ? "helped" : "solved";
}

/**
 * A solved puzzle's score or time, and otherwise its state.
 * @param {Attempt} first
 */
export function describeAttempt(first) {
  if (first === null || first === "underway" || first.outcome !== "won")
    return t(`daily.${stateOf(first)}`);
  return first.game === "candy"
    ? t("daily.points", { points: first.score ?? 0 })
    : t("seconds", { seconds: formatSeconds(first.elapsedMs) });
}

/** @param {number} days */
export function describeStreak(days) {
  return days > 0 ? t("daily.streak.is", { count: days }) : t("daily.streak.none");
}

/**
 * A heart or a flag: filled once solved, and hollow until then. A win with help, which adds nothing
 * to a streak, is a bulb, and a loss is a cross.
 * @type {(game: GameKind, state: State) => SVGElement}
 */
export function dailyIcon(game, state) {
  return svg(
    "svg",
    { class: `icon daily-mark of-${game} ${state}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SHAPES[state === "lost" || state === "helped" ? state : game] }),
  );
}
