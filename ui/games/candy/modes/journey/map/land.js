// One land: its sign, its stretch of road, and what stands beside that.

/** @import { MapLevel } from "../../../../../../types/wire.js" */
/** @import { Land } from "./landmarks.js" */
import { el, setVars } from "../../../../../kit/dom.js";
import { t } from "../../../../../text/index.js";
import { LANDS } from "../lands.js";
import { landmarksOf } from "./landmarks.js";
import { beside, roadThrough } from "./road.js";
import { starCount, starsIn } from "./star-count.js";

/** Places that the road leaves free: how many bends down, how far across, and which prop. */
const PROPS = [
  [-0.02, 0.88, 1],
  [0.08, 0.13, 0],
  [0.8, 0.08, 3],
  [1.04, 0.88, 0],
  [1.0, 0.17, 2],
  [1.8, 0.92, 2],
  [1.98, 0.12, 1],
  [2.0, 0.84, 3],
  [2.84, 0.14, 0],
];
/** Those that are free only where the road is stretched wide. */
const WIDE_PROPS = [
  [-0.22, 0.77, 2],
  [0.46, 0.11, 2],
  [0.52, 0.6, 3],
  [1.42, 0.9, 3],
  [1.54, 0.4, 0],
  [2.42, 0.1, 2],
  [2.52, 0.6, 1],
];

/** @type {(places: number[][], className: string) => HTMLElement[]} */
function props(places, className) {
  return places.map(([bends, x, prop]) =>
    setVars(el("i", className), { ...beside(bends, x), prop }),
  );
}

/**
 * @param {Land} land
 * @param {MapLevel[]} levels Its own.
 * @param {HTMLElement[]} stops
 */
export function landSection(land, levels, stops) {
  return el(
    "section",
    `map-land map-${land}`,
    el(
      "div",
      "map-trail",
      ...props(PROPS, "map-prop"),
      ...props(WIDE_PROPS, "map-prop map-wide"),
      roadThrough(LANDS.indexOf(land)),
      el("div", "map-sign", el("h3", {}, t(`land.${land}`)), starCount(levels)),
      el("ol", { start: levels[0].number }, ...stops),
      ...landmarksOf(land, starsIn(levels)),
    ),
  );
}
