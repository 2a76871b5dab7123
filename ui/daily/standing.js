/** @import { GameKind, Summary } from "../../types/wire.js" */
import { el } from "../shell/dom.js";
import { t } from "../text/index.js";
import { readCalendar, stateOf, tryOn, wordStreak } from "./tries.js";

/**
 * A line for a daily's result card, which fills in once the calendar has been read: the streak,
 * or why this try adds nothing to it.
 * @param {GameKind} game
 * @param {string} date
 * @param {Summary["id"] | null} id
 */
export function dailyStanding(game, date, id) {
  const line = el("p", "soft standing");
  readCalendar().then((calendar) => {
    const first = tryOn(calendar, game, date);
    if (first && first !== "underway" && first.id !== id) line.textContent = t("daily.secondTry");
    else if (stateOf(first) === "helped") line.textContent = t("daily.helped.why");
    else if (calendar.streak > 0) line.textContent = wordStreak(calendar.streak);
  });
  return line;
}
