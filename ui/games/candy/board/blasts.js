// What each special and each pair looks like as it winds up and goes off.

/** @import { CandyBlast, CandyPower } from "../../../../types/wire.js" */
/** @import { Pen } from "./pen.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { asAllowed } from "./animations.js";
import { tintOf } from "./art.js";
import { easeIn, easeOut, mix, swell } from "./easing.js";
import { beam, closingRing, ray, shockwave } from "./lights.js";
import { NO_PIECE } from "./paint.js";
import { sparks } from "./particles.js";
import { WOUND_UP } from "./sprites.js";
import { ms } from "./timing.js";

/** @typedef {(renderer: CandyRenderer, blast: CandyBlast) => void} BlastEffect */

/** The share of a blast's time in which its front travels to the farthest cell. */
const TRAVEL = 0.65;

/**
 * `time` is against a striped candy's, and `kick` is how many cells it knocks the board.
 * @type {Record<CandyPower, { time: number, kick: number, effects: BlastEffect[] }>}
 */
const POWERS = {
  row: { time: 1, kick: 0.05, effects: [beams(1, 0)] },
  column: { time: 1, kick: 0.05, effects: [beams(0, 1)] },
  burst: { time: 0.9, kick: 0.08, effects: [wave(), sparkle(8, 1.8)] },
  color: { time: 1.4, kick: 0.07, effects: [rays, sparkle(8, 1.4)] },
  cross: { time: 1.2, kick: 0.09, effects: [beams(1, 0), beams(0, 1), sparkle(10, 2.4)] },
  wideCross: { time: 1.6, kick: 0.13, effects: [beams(1, 0, 1), beams(0, 1, 1), sparkle(14, 4)] },
  wideBurst: { time: 1.5, kick: 0.14, effects: [wave(), wave(0.3), sparkle(18, 3.4)] },
  colorStriped: { time: 1.4, kick: 0.07, effects: [rays, sparkle(10, 2)] },
  colorWrapped: { time: 1.4, kick: 0.07, effects: [rays, sparkle(10, 2)] },
  board: { time: 2.8, kick: 0.15, effects: [wave(), sparkle(22, 5)] },
  homing: { time: 0.4, kick: 0.03, effects: [sparkle(8, 1.1)] },
  flock: { time: 0.4, kick: 0.06, effects: [sparkle(8, 1.1)] },
  homingRow: { time: 1, kick: 0.07, effects: [beams(1, 0)] },
  homingColumn: { time: 1, kick: 0.07, effects: [beams(0, 1)] },
  homingBurst: { time: 0.9, kick: 0.1, effects: [wave(), sparkle(8, 1.8)] },
  colorHoming: { time: 1.4, kick: 0.07, effects: [rays, sparkle(10, 2)] },
};

/** @param {CandyPower} power */
export function durationOf(power) {
  return ms("blast") * POWERS[power].time;
}

/** @param {CandyPower} power */
export function kickOf(power) {
  return POWERS[power].kick;
}

/** @type {BlastEffect} */
export function showBlast(renderer, blast) {
  for (const show of POWERS[blast.power].effects) show(renderer, blast);
}

/** @type {(renderer: CandyRenderer, blast: CandyBlast) => number} In cells. */
function reachOf(renderer, { at, cells }) {
  return Math.max(1, ...cells.map((other) => renderer.gap(at, other).distance));
}

/**
 * How long a blast's front takes to go a distance, in milliseconds.
 * @type {(renderer: CandyRenderer, blast: CandyBlast) => (distance: number) => number}
 */
export function travelTimes(renderer, blast) {
  const msACell = (durationOf(blast.power) * TRAVEL) / reachOf(renderer, blast);
  return (distance) => distance * msACell;
}

/**
 * Before a special goes off, it swells and trembles.
 * @type {BlastEffect}
 */
export function charge(renderer, { at, color }) {
  const timing = { duration: ms("charge") };
  renderer.animations.move(at, timing, (t) => ({
    scale: mix(1, 1.4, easeIn(t)),
    dx: 0.04 * t * swell(6 * t),
  }));
  const look = { from: renderer.grid.position(at), radius: 1.1, tint: tintOf(color) };
  closingRing(renderer, look, timing);
}

/**
 * Before a pair goes off, its two specials leave their cells, grow and circle each other.
 * @type {(renderer: CandyRenderer, at: number, partner: number) => void}
 */
export function windUp(renderer, at, partner) {
  const timing = { duration: ms("windUp") };
  const [here, { dx, dy }] = [renderer.grid.position(at), renderer.gap(at, partner)];
  [partner, at].forEach((cell, side) => {
    const [piece, start] = [renderer.cells[cell], renderer.grid.position(cell)];
    const path = asAllowed((t) => {
      const angle = Math.atan2(dy, dx) + Math.PI * (side + 2.5 * easeIn(t));
      const radius = 0.5 * (1 - easeIn(t)) + 0.25 * swell(t);
      return {
        dx: here.x - start.x + (dx / 2) * (1 - t) + Math.cos(angle) * radius,
        dy: here.y - start.y + (dy / 2) * (1 - t) + Math.sin(angle) * radius,
        scale: mix(1, WOUND_UP, easeOut(t)),
      };
    });
    /** @type {(pen: Pen, t: number) => void} From a larger bitmap, to stay sharp. */
    const draw = (pen, t) => {
      const { scale = 1, ...pose } = path(t);
      pen.draw(pen.sprites.piece(piece, WOUND_UP), start, { ...pose, scale: scale / WOUND_UP });
    };
    renderer.put(cell, NO_PIECE);
    renderer.animations.add(timing, { layer: "front", draw });
  });
  closingRing(renderer, { from: here, radius: 2.2, tint: "#fff" }, timing);
}

/**
 * Streaks to both edges of the board.
 * @param {number} across 1 along a row.
 * @param {number} down 1 along a column.
 * @param {number} [spread] How many more lines it has on each side.
 * @returns {BlastEffect}
 */
function beams(across, down, spread = 0) {
  return (renderer, blast) => {
    const { grid } = renderer;
    const timeTo = travelTimes(renderer, blast);
    for (let line = -spread; line <= spread; line++) {
      const start = grid.beside(blast.at, down * line, across * line);
      if (start === undefined) continue;
      const from = grid.position(start);
      for (const edge of [-0.5, (across ? grid.cols : grid.rows) - 0.5]) {
        const to = across ? { ...from, x: edge } : { ...from, y: edge };
        const duration = timeTo(Math.abs(edge - (across ? from.x : from.y)));
        beam(renderer, { from, to, tint: tintOf(blast.color) }, { duration });
      }
    }
  };
}

/**
 * A ring out to the blast's farthest cell.
 * @param {number} [late] A share of the blast's time.
 * @returns {BlastEffect}
 */
function wave(late = 0) {
  return (renderer, blast) => {
    const { power, at, color } = blast;
    const look = { at, radius: reachOf(renderer, blast), tint: tintOf(color) };
    const timing = { duration: durationOf(power) * TRAVEL, delay: durationOf(power) * late };
    shockwave(renderer, look, timing);
  };
}

/** @type {BlastEffect} */
function rays(renderer, blast) {
  const { grid } = renderer;
  const timeTo = travelTimes(renderer, blast);
  const look = { from: grid.position(blast.at), tint: tintOf(blast.color) };
  for (const cell of blast.cells.filter((other) => other !== blast.at)) {
    const duration = timeTo(renderer.gap(blast.at, cell).distance);
    ray(renderer, { ...look, to: grid.position(cell) }, { duration });
  }
}

/** @type {(count: number, reach: number) => BlastEffect} */
function sparkle(count, reach) {
  return (renderer, { at }) => sparks(renderer, at, { count, reach });
}
