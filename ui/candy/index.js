/** @import { Game } from "../shell/home.js" */
import { formatNumber, t } from "../text/index.js";
import { candyHelp, candyPicture } from "./help.js";
import { mountCandy } from "./screen.js";

/** @type {Game} */
export const candy = {
  kind: "candy",
  mount: mountCandy,
  help: candyHelp,
  tile({ candy: view }, bests) {
    const best = bests["candy.classic"];
    return {
      art: candyPicture("gpborg bYYYpo rgoprb"),
      bests: best === undefined ? [] : [[t("best"), formatNumber(best)]],
      progress: view?.stage === "underway" && t("candy.movesLeft", { count: view.movesLeft }),
    };
  },
};
