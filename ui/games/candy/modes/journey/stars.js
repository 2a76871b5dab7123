import { el, svg } from "../../../../kit/dom.js";
import { t } from "../../../../text/index.js";

export const MOST_STARS = 3;

/** @param {boolean} won One that is not won is hollow, so that colour is not all that tells. */
export function star(won) {
  const path = svg("path", {
    d: "M12 2.5l2.9 6.2 6.7.8-5 4.6 1.4 6.7-6-3.4-6 3.4 1.4-6.7-5-4.6 6.7-.8z",
  });
  return svg(
    "svg",
    { class: won ? "star won" : "star", viewBox: "0 0 24 24", "aria-hidden": "true" },
    path,
  );
}

/** @param {number} count */
export function starRow(count) {
  const stars = Array.from({ length: MOST_STARS }, (_, place) => star(place < count));
  return el(
    "span",
    { class: "stars", role: "img", "aria-label": t("journey.stars", { count }) },
    ...stars,
  );
}
