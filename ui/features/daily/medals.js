// The medals of Candy Match's daily, which only an unassisted first try earns.

/** @import { DailyTry } from "../../../types/wire.js" */
import { el } from "../../kit/dom.js";
import { invoke } from "../../platform/bridge.js";
import { t } from "../../text/index.js";

const MEDALS = /** @type {const} */ (["bronze", "silver", "gold"]);
export const MEDAL_EMOJI = { bronze: "🥉", silver: "🥈", gold: "🥇" };

/** @typedef {(typeof MEDALS)[number]} Medal */

/**
 * Outside the queue, since two bots play each date's deal.
 * @param {string[]} dates
 */
export const readMedalScores = (dates) => invoke("candy_medals", { dates });

/** @type {(score: number, scores: number[]) => Medal | undefined} */
const medalFor = (score, scores) => MEDALS[scores.filter((it) => score >= it).length - 1];

/**
 * @param {{ daily?: string | null, score?: number, assisted: boolean }[]} games
 * @returns {Promise<(Medal | undefined)[]>}
 */
export async function medalsOf(games) {
  const counting = games.filter(({ daily, score, assisted }) => daily && score && !assisted);
  const scores =
    counting.length > 0 ? await readMedalScores(counting.map((it) => String(it.daily))) : [];
  return games.map((game) =>
    counting.includes(game) ? medalFor(game.score ?? 0, scores[counting.indexOf(game)]) : undefined,
  );
}

/** @type {(score: number, scores: number[]) => string} */
export function describeMedalAim(score, scores) {
  const next = scores.findIndex((it) => score < it);
  return next < 0
    ? t("medal.gold")
    : t("medal.aim", { medal: t(`medal.${MEDALS[next]}`), points: scores[next] });
}

/**
 * A line for the result card, which fills in once the scores are known.
 * @type {(date: string, game: { score: number, assisted: boolean }) => HTMLElement}
 */
export function medalNote(date, { score, assisted }) {
  const line = el("p", { class: "medal-note", role: "status" });
  readMedalScores([date]).then(([scores]) => {
    const medal = assisted ? undefined : medalFor(score, scores);
    if (medal) line.append(el("span", `badge medal ${medal}`, t(`medal.${medal}`)), " ");
    if (!assisted && medal !== "gold")
      line.append(el("span", "soft", describeMedalAim(score, scores)));
  });
  return line;
}

/**
 * Marks each element with the medal of its day, once those are known.
 * @param {[HTMLElement, DailyTry | null][]} days
 * @param {(element: HTMLElement, medal: Medal) => void} mark
 */
export async function markMedals(days, mark) {
  const ended = days.flatMap(([element, first]) =>
    first && first !== "underway" ? { element, first } : [],
  );
  (await medalsOf(ended.map(({ first }) => first))).forEach((medal, place) => {
    if (medal) mark(ended[place].element, medal);
  });
}
