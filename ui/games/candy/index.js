/** @import { CandyMode, CandyView } from "../../../types/wire.js" */
/** @import { Bests } from "../../platform/profile.js" */
/** @import { Game, Way } from "../game.js" */
import { t } from "../../text/index.js";
import { candyPicture, cellIcon } from "./board/pictures.js";
import { describeDaily } from "./modes/daily/index.js";
import { MODES } from "./modes/index.js";

const loadModes = async () => (await import("./modes/load.js")).loadModes();

/** @type {Game} */
export const candy = {
  kind: "candy",
  tile: (bests) => ({ art: candyPicture("bYYYpo rgoprb"), ways: listWays(bests) }),
  describeGame: (view) => describeGame(/** @type {CandyView} */ (view)),
  describeDaily,
  async loadHelp() {
    const listed = Object.values(await loadModes()).filter((mode) => mode.description);
    return listed.map((mode) => () => ({ ...mode.help(), name: mode.name() }));
  },
  async loadScreen() {
    const [{ mountCandy }, modes] = await Promise.all([import("./play/screen.js"), loadModes()]);
    return mountCandy.bind(null, modes);
  },
  async loadRecords() {
    const [{ candyRecords }, modes] = await Promise.all([import("./records.js"), loadModes()]);
    return candyRecords(modes);
  },
  async loadReplay() {
    const [{ candyReplay }, modes] = await Promise.all([import("./replay.js"), loadModes()]);
    return candyReplay(modes);
  },
};

/** @type {(bests: Bests) => Way[]} */
function listWays(bests) {
  const listed = Object.entries(MODES).filter(([, mode]) => mode.description);
  return listed.map(([id, { name, homeSummary, load }]) => ({
    ...(homeSummary?.(bests) ?? { picture: cellIcon({ color: "blue" }) }),
    name: name(),
    owns: (view) => /** @type {CandyView} */ (view).mode === id,
    async start() {
      const [{ enterMode }, { deal }] = await Promise.all([import("./play/dealing.js"), load()]);
      return enterMode(/** @type {CandyMode} */ (id), deal);
    },
  }));
}

/** @param {CandyView} view */
function describeGame(view) {
  const moves = t("candy.movesLeft", { count: view.movesLeft });
  const { name, homeProgress, homeDetail } = MODES[view.mode];
  return {
    progress: homeProgress?.(view, moves) ?? t("candy.progress", { mode: name(), moves }),
    detail: homeDetail?.(view) ?? t("daily.points", { points: view.score }),
  };
}
