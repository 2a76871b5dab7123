// The road's course. In each land it swerves past the sign, and then takes three full bends.
//
// A distance along it is counted in bends from the top of the first land. A point is a share of
// one land's width and height, so the style sheet may stretch the land to suit the screen.

import { svg } from "../../../../../kit/dom.js";
import { LANDS, LEVELS_PER_LAND } from "../lands.js";

/** @typedef {{ x: number, y: number }} Point */

const SWERVE = 0.45;
const LAND_LENGTH = SWERVE + 3;
/** How far a bend reaches from the middle. */
const REACH = 0.31;
/** Where a bend's levels are. They keep off its tip, where one would be right above another. */
const STOPS = [0.075, 0.3, 0.7, 0.925];
/** How much a bend's tip is flattened. A plain sine wave looks sharp once it is stretched wide. */
const BLUNTNESS = 0.075;
const SEGMENTS = 120;

/**
 * @param {number} bends From the end of a land's swerve.
 * @param {number} x
 * @returns {Point}
 */
export function beside(bends, x) {
  return { x, y: (SWERVE + bends) / LAND_LENGTH };
}

/**
 * @param {number} distance
 * @returns {Point} Its `y` counts lands from the top of the first.
 */
export function pointAt(distance) {
  const bends = (distance % LAND_LENGTH) - SWERVE;
  const scale = bends < 0 ? SWERVE : 1;
  const angle = (Math.PI * bends) / scale;
  const swing = (Math.sin(angle) + BLUNTNESS * Math.sin(3 * angle)) / (1 - BLUNTNESS);
  return { x: 0.5 + REACH * scale * swing, y: distance / LAND_LENGTH };
}

/** @param {number} level From 1. */
export function distanceOf(level) {
  const land = Math.floor((level - 1) / LEVELS_PER_LAND);
  const place = (level - 1) % LEVELS_PER_LAND;
  const bend = Math.floor(place / STOPS.length);
  return land * LAND_LENGTH + SWERVE + bend + STOPS[place % STOPS.length];
}

/** @param {number} land From 0. */
export function roadThrough(land) {
  const from = Math.max(land * LAND_LENGTH, distanceOf(1));
  const to = Math.min((land + 1) * LAND_LENGTH, distanceOf(LANDS.length * LEVELS_PER_LAND));
  const points = Array.from({ length: SEGMENTS + 1 }, (_, step) => {
    const { x, y } = pointAt(from + ((to - from) * step) / SEGMENTS);
    return `${(x * 1000).toFixed(2)} ${((y - land) * 1000).toFixed(2)}`;
  });
  const d = `M${points.join("L")}`;
  return svg(
    "svg",
    {
      class: "map-road",
      viewBox: "0 0 1000 1000",
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    ...["bank", "kerb", "stripes", "paving", "sprinkles"].map((part) =>
      svg("path", { class: `map-${part}`, d }),
    ),
  );
}
