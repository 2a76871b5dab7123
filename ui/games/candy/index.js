/** @import { CandyView } from "../../../types/wire.js" */
/** @import { Game, Tile } from "../game.js" */
import { formatNumber, t } from "../../text/index.js";
import { candyPicture } from "./board/pictures.js";
import { starsWon } from "./modes/journey/stars.js";

/** @type {Game} */
export const candy = {
  kind: "candy",
  describeDaily: () => t("daily.candy.text"),
  loadScreen: async () => (await import("./play/screen.js")).mountCandy,
  loadRecords: async () => (await import("./records.js")).candyRecords,
  loadReplay: async () => ({
    nameOf: (await import("./records.js")).candyRecords.nameOf,
    createView: (await import("./replay-view.js")).createCandyReplayView,
  }),
  loadHelp: async () => [
    (await import("./modes/classic/help.js")).candyHelp,
    (await import("./modes/journey/help.js")).journeyHelp,
  ],
  tile({ candy: view }, bests) {
    const [best, stars] = [bests["candy.classic"], starsWon(bests)];
    /** @type {Tile["bests"]} */
    const records = [];
    if (best !== undefined) records.push([t("best"), formatNumber(best)]);
    if (stars > 0) records.push([t("mode.journey"), t("journey.starsWon", { count: stars })]);
    return {
      art: candyPicture("gpborg bYYYpo rgoprb"),
      bests: records,
      progress: view?.stage === "underway" && progressOf(view),
    };
  },
};

/** @param {CandyView} view */
function progressOf({ level, daily, movesLeft }) {
  const moves = t("candy.movesLeft", { count: movesLeft });
  if (daily) return t("daily.progress", { progress: moves });
  return level ? t("journey.progress", { number: level.number, moves }) : moves;
}
