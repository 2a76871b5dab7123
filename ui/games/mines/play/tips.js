// What is said beside the board when there is no hint and no result.

/** @import { MinesView } from "../../../../types/wire.js" */
import { el } from "../../../kit/dom.js";
import { inOrder, invoke } from "../../../platform/bridge.js";
import { readBests } from "../../../platform/profile.js";
import { t } from "../../../text/index.js";

/** After this many games a player knows what a number means, with or without a best time. */
const GAMES_WHILE_NEW = 10;

/** @param {() => void} onChange Called when the tip may have changed. */
export function createTips(onChange) {
  let isNew = false;
  isNewPlayer().then((answer) => {
    isNew = answer;
    if (isNew) onChange();
  });
  return {
    /** @param {MinesView} view */
    tipFor(view) {
      if (view.newBest) isNew = false;
      if (view.stage === "fresh") return firstTip(view);
      return view.stage === "underway" && isNew && el("p", "soft tip", t("mines.tip.number"));
    },
  };
}

async function isNewPlayer() {
  if (Object.keys(await readBests()).some((key) => key.startsWith("mines."))) return false;
  const groups = await inOrder(() => invoke("history_shelves", {}));
  const own = groups.filter(({ shelf }) => shelf.game === "mines");
  return own.reduce((sum, { played }) => sum + played, 0) < GAMES_WHILE_NEW;
}

/** @param {MinesView} view */
function firstTip({ start, safeStart }) {
  if (safeStart) return el("p", "soft tip", t("mines.tip.first"));
  return el("p", "caution", t(start === null ? "mines.tip.asIs" : "mines.tip.start"));
}
