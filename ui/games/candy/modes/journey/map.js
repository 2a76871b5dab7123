// Every level, along a road that winds through ten lands.

/** @import { CandyMap, CandyView } from "../../../../../types/wire.js" */
import { onDisplayChange } from "../../../../kit/canvas.js";
import { button } from "../../../../kit/controls.js";
import { openDialog } from "../../../../kit/dialog.js";
import { el } from "../../../../kit/dom.js";
import { t } from "../../../../text/index.js";
import { LANDS, landOf } from "./lands.js";
import { levelOf } from "./level.js";
import { walkWithKeys } from "./map/keys.js";
import { landSection } from "./map/land.js";
import { paintScenery } from "./map/scenery.js";
import { starCount } from "./map/star-count.js";
import { levelStop, stopOf } from "./map/stop.js";
import { showWin } from "./map/win.js";

/**
 * @param {CandyMap} map
 * @param {CandyView} view The level on the board.
 * @param {{ gained: number }} [win] If that has just been won: how many of its stars are new.
 * @returns {Promise<number | undefined>} The level chosen, if any.
 */
export async function openMap({ levels, suggested }, view, win) {
  const current = levelOf(view).number;
  const isUnderway = view.stage === "underway";
  const advances = view.status === "won" && current < levels.length;
  const here = advances ? current + 1 : current;
  const next = advances || isUnderway || !levels[current - 1].stars ? here : suggested;
  const news = el("p", { class: "map-news", role: "status" });
  const world = el("div", "map-world");
  /** @type {number | undefined} */
  let chosen;

  const closed = openDialog("map", (close) => {
    /** @param {number} number */
    const choose = (number) => {
      chosen = number;
      close();
    };
    const lands = LANDS.map((land) => {
      const own = levels.filter(({ number }) => landOf(number) === land);
      const stops = own.map((level) => levelStop(level, { here, next }, choose));
      return landSection(land, own, stops);
    });
    const end = el("div", "map-end", el("p", {}, t("map.note")));
    world.replaceChildren(el("div", "map-horizon"), ...lands, end);
    const offer = t(isUnderway ? "map.continue" : "map.play", { number: next });
    const play = button(offer, () => choose(next), { icon: "next", look: "primary" });
    return {
      title: t("mode.journey"),
      body: [world, news, el("footer", {}, starCount(levels), play)],
    };
  });

  const open = new AbortController();
  paintScenery(world);
  onDisplayChange(() => paintScenery(world), open.signal);
  walkWithKeys(world);
  const stop = stopOf(world, here);
  stop.scrollIntoView({ block: "center" });
  if (win) {
    /** @type {HTMLElement | null} */ (document.querySelector(".map footer .primary"))?.focus();
    showWin({ world, news }, levels, { won: current, gained: win.gained, here });
  } else stop.focus({ preventScroll: true });
  await closed;
  open.abort();
  return chosen;
}
