// Walks the road with the keyboard. Only one level is a tab stop, so Tab leaves in one step.

import { shortcutOf } from "../../../../../platform/keys.js";
import { LANDS, LEVELS_PER_LAND } from "../lands.js";
import { stopOf } from "./stop.js";

const LAST_LEVEL = LANDS.length * LEVELS_PER_LAND;

/** @type {Partial<Record<string, number>>} */
const STEPS = {
  arrowdown: 1,
  arrowright: 1,
  arrowup: -1,
  arrowleft: -1,
  pagedown: LEVELS_PER_LAND,
  pageup: -LEVELS_PER_LAND,
  end: LAST_LEVEL,
  home: -LAST_LEVEL,
};

/** @param {Event} event */
function levelOfTarget({ target }) {
  return target instanceof HTMLElement ? Number(target.dataset.level) : Number.NaN;
}

/** @param {HTMLElement} world */
export function walkWithKeys(world) {
  world.addEventListener("focusin", (event) => {
    const level = levelOfTarget(event);
    if (!level) return;
    world.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    stopOf(world, level).tabIndex = 0;
  });
  world.addEventListener("keydown", (event) => {
    const [level, step] = [levelOfTarget(event), STEPS[shortcutOf(event)]];
    if (!level || !step) return;
    event.preventDefault();
    const stop = stopOf(world, Math.max(1, Math.min(LAST_LEVEL, level + step)));
    stop.focus({ preventScroll: true });
    stop.scrollIntoView({ block: Math.abs(step) > 1 ? "center" : "nearest" });
  });
}
