// The streak, on a daily's game screen.

/** @import { Views } from "../../../types/tauri.js" */
/** @import { GameKind, Summary } from "../../../types/wire.js" */
import { stat } from "../../kit/controls.js";
import { el, write } from "../../kit/dom.js";
import { formatNumber, t } from "../../text/index.js";
import { attemptOn, describeStreak, readCalendar, stateOf } from "./attempts.js";

/**
 * A line for a daily's result card, which fills in once the calendar has been read: the streak,
 * or why this attempt adds nothing to it.
 * @param {GameKind} game
 * @param {string} date
 * @param {Summary["id"] | null} id
 * @param {{ isReplay?: boolean }} [options] Today's streak has nothing to do with a replay.
 */
export function dailyResultNote(game, date, id, { isReplay = false } = {}) {
  const line = el("p", { class: "soft streak-note", role: "status" });
  readCalendar().then((calendar) => {
    const first = attemptOn(calendar, game, date);
    if (first && first !== "underway" && first.id !== id) line.textContent = t("daily.secondTry");
    else if (stateOf(first) === "helped") line.textContent = t("daily.helped.why");
    else if (calendar.streak > 0 && !isReplay) line.textContent = describeStreak(calendar.streak);
  });
  return line;
}

/**
 * The card for a game's best. A daily sets none, so there it shows the streak.
 * @param {(best: number) => string} format
 */
export function bestOrStreak(format) {
  const { element, caption, value } = stat(t("best"), "card best");
  /** What the streak on show was read for, since it is not read again for every move. */
  let readFor = "";
  return {
    element,
    /** @param {Views[GameKind]} view */
    async show({ daily, id, best }) {
      const occasion = daily ? `${daily} ${id}` : "";
      if (daily && occasion === readFor) return;
      readFor = occasion;
      write(caption, t(daily ? "daily.streak" : "best"));
      if (!daily) {
        write(value, best === null ? "–" : format(best));
        return;
      }
      value.textContent = "–";
      const { streak } = await readCalendar();
      if (readFor === occasion) value.textContent = formatNumber(streak);
    },
  };
}
