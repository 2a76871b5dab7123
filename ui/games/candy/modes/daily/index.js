// The daily puzzle: Classic's board and moves, played for the best score, with no target.

/** @import { ModeEntry } from "../types.js" */
import { CLASSIC } from "../../../../platform/constants.js";
import { t } from "../../../../text/index.js";

/** @type {ModeEntry} It has no description, since it is started from a date and not the picker. */
export const daily = {
  name: () => t("records.daily"),
  homeProgress: (_, movesLeft) => t("daily.progress", { progress: movesLeft }),
  load: async () => (await import("./details.js")).details,
};

export function describeDaily() {
  return t("daily.candy.text", { moves: CLASSIC.moves });
}
