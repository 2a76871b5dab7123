/** @import { MapLevel } from "../../../../../../types/wire.js" */
import { el } from "../../../../../kit/dom.js";
import { t } from "../../../../../text/index.js";
import { MOST_STARS, star } from "../stars.js";

/** @param {MapLevel[]} levels */
export function starsIn(levels) {
  return levels.reduce((sum, { stars }) => sum + stars, 0);
}

/** @param {MapLevel[]} levels */
export function starCount(levels) {
  const counts = { count: starsIn(levels), total: levels.length * MOST_STARS };
  return el(
    "span",
    { class: "star-count", role: "img", "aria-label": t("map.stars", counts) },
    star(true),
    t("map.stars.short", counts),
  );
}
