/** @import { ModeOverrides } from "../types.js" */
import { button, iconButton } from "../../../../kit/controls.js";
import { t } from "../../../../text/index.js";
import { describeGoalProgress } from "../../play/goals.js";
import { chooseOnMap, dealNext, restart } from "./actions.js";
import { journeyHelp } from "./help.js";
import { introduce, tip } from "./introduction.js";
import { landOf } from "./lands.js";
import { levelNumberIn, levelOf } from "./level.js";
import { levelCard } from "./level-card.js";
import { createJourneyPanel, createJourneyReplayPanel } from "./panel.js";
import { result } from "./result.js";
import { openReview } from "./review.js";
import { starRow } from "./stars.js";
import { LAND_SONGS } from "./tunes/index.js";

/** @param {number | null} number Null for all of Journey. */
function nameOfLevel(number) {
  return number ? t("journey.level", { number }) : t("mode.journey");
}

/** @type {ModeOverrides} */
export const details = {
  deal: dealNext,
  position: ({ cols, rows, cells, dispenseIn }) => ({ cols, rows, cells, dispenseIn }),
  scene: (view) => landOf(levelOf(view).number),
  song: (view) => LAND_SONGS[landOf(levelOf(view).number)],
  takesEarlySwaps: true,
  openingCard: levelCard,
  help: journeyHelp,
  freeHints: true,
  createPanel: createJourneyPanel,
  createButtons: (context) => [
    button(t("journey.map"), () => chooseOnMap(context), { icon: "map" }),
    iconButton("renew", t("journey.restart"), () => restart(context)),
  ],
  createKeys: (context) => ({ m: () => chooseOnMap(context) }),
  tip,
  introduce,
  describeAim: ({ goals = [] }) => goals.map(describeGoalProgress),
  result,
  gameName: (view) => nameOfLevel(levelOf(view).number),
  categoryName: (category) => nameOfLevel(levelNumberIn(category)),
  categoryRank: (category) => levelNumberIn(category) ?? 0,
  listedUnder: () => ({ journey: null }),
  recordDetails: ({ category, stars = 0 }) => [
    nameOfLevel(levelNumberIn(category)),
    starRow(stars),
  ],
  createReplayPanel: createJourneyReplayPanel,
  openReview,
};
