// What each special and each pair looks like as it goes off. Every light swells and fades once,
// so nothing flashes.

/** @import { CandyBlast, CandyPower } from "../../../../types/wire.js" */
/** @import { CandyRenderer } from "./renderer.js" */
/** @import { Piece } from "./paint.js" */
import { el, setVars } from "../../../kit/dom.js";
import { animate } from "../../../kit/motion.js";
import { scatter, showOver, spark } from "./effects.js";
import { createPiece } from "./paint.js";
import { ms } from "./timing.js";

/** @typedef {(renderer: CandyRenderer, blast: CandyBlast) => void} BlastEffect */

/** The share of a blast's time in which its front travels to the farthest cell. */
const TRAVEL = 0.6;
/** A light outlasts its blast by this much, so that it is gentle even at the Fast speed. */
const AFTERGLOW_MS = 240;

/** @type {Record<CandyPower, BlastEffect[]>} */
const EFFECTS = {
  row: [beam("across", 1)],
  column: [beam("down", 1)],
  burst: [shockwave(3.6), sparks(6, 1.8)],
  color: [rays, shockwave(2.2)],
  cross: [beam("across", 1.3), beam("down", 1.3), shockwave(2.6), sparks(8, 2.4)],
  wideCross: [beam("across", 3.2), beam("down", 3.2), sparks(12, 4), quake],
  wideBurst: [shockwave(6.4), shockwave(4.4, 0.25), sparks(14, 3.4), quake],
  colorStriped: [rays, shockwave(3), sparks(8, 2)],
  colorWrapped: [rays, shockwave(3), shockwave(4.5, 0.25)],
  board: [shockwave(15), shockwave(11, 0.3, "red"), sparks(14, 5.5), quake],
};

/** @type {Partial<Record<CandyPower, number>>} How much longer the large ones take. */
const DURATION_FACTORS = {
  color: 1.3,
  cross: 1.2,
  wideCross: 1.6,
  wideBurst: 1.6,
  colorStriped: 1.3,
  colorWrapped: 1.3,
  board: 2.6,
};

/** @param {CandyPower} power */
export function durationOf(power) {
  return ms("blast") * (DURATION_FACTORS[power] ?? 1);
}

/** @type {BlastEffect} */
export function showBlast(renderer, blast) {
  for (const show of EFFECTS[blast.power]) show(renderer, blast);
}

/**
 * When a blast's front gets to each cell, in milliseconds.
 * @type {(renderer: CandyRenderer, blast: CandyBlast) => (cell: number) => number}
 */
export function arrivalTimes(renderer, { power, at, cells }) {
  const farthest = Math.max(1, ...cells.map((other) => renderer.gap(at, other).distance));
  return (cell) => (durationOf(power) * TRAVEL * renderer.gap(at, cell).distance) / farthest;
}

/**
 * Before a pair goes off, its two specials grow and circle each other.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {Piece[]} pair
 */
export function windUp(renderer, at, pair) {
  const duration = ms("windUp");
  pair.forEach((piece, side) => {
    /** @type {(turns: number, radius: number, size: number) => string} */
    const orbit = (turns, radius, size) => {
      const angle = turns + side / 2;
      return `rotate(${angle}turn) translateX(${radius}%) rotate(${-angle}turn) scale(${size})`;
    };
    const keyframes = [
      { transform: orbit(0, 30, 1), opacity: 1 },
      { transform: orbit(0.5, 75, 1.7), opacity: 1, offset: 0.55 },
      { transform: orbit(1.25, 0, 2.2), opacity: 1 },
    ];
    showOver(renderer, at, createPiece(piece), keyframes, { duration });
  });
  const closingIn = [
    { transform: "scale(1)", opacity: 0 },
    { transform: "scale(.25)", opacity: 0.9 },
  ];
  showOver(renderer, at, light("shockwave", null, { size: 6 }), closingIn, {
    duration,
    easing: "ease-in",
  });
}

/**
 * @param {string} look
 * @param {Piece["color"] | undefined} color
 * @param {Record<string, string | number>} measures
 */
function light(look, color, measures) {
  return setVars(el("span", { class: look, "data-color": color ?? "" }), measures);
}

/**
 * @param {CandyPower} power
 * @param {number} [late] A share of the blast's time.
 */
function glowing(power, late = 0) {
  return { duration: durationOf(power) + AFTERGLOW_MS, delay: durationOf(power) * late };
}

/**
 * @param {"across" | "down"} way
 * @param {number} thickness In cells.
 * @returns {BlastEffect}
 */
function beam(way, thickness) {
  return (renderer, { power, at, color }) => {
    const { x, y } = renderer.grid.position(at);
    const { cols, rows } = renderer.grid;
    const reaches = way === "across" ? [cols - x, x + 1] : [rows - y, y + 1];
    reaches.forEach((reach, side) => {
      const angle = `${side * 180 + (way === "across" ? 0 : 90)}deg`;
      const keyframes = [
        { transform: "scale(.05, .7)", opacity: 0.6, easing: "ease-out" },
        { transform: "scale(1, 1)", opacity: 1, offset: 0.4 },
        { transform: "scale(1, .15)", opacity: 0 },
      ];
      const length = reach - 0.5;
      showOver(
        renderer,
        at,
        light("beam", color, { length, thickness, angle }),
        keyframes,
        glowing(power),
      );
    });
  };
}

/**
 * @param {number} size Its last diameter, in cells.
 * @param {number} [late]
 * @param {Piece["color"]} [tint] In place of the blast's own colour.
 * @returns {BlastEffect}
 */
function shockwave(size, late, tint) {
  return (renderer, { power, at, color }) => {
    const keyframes = [
      { transform: "scale(.1)", opacity: 0 },
      { transform: "scale(.35)", opacity: 1, offset: 0.1, easing: "ease-out" },
      { transform: "scale(.92)", opacity: 0.85, offset: 0.55 },
      { transform: "scale(1)", opacity: 0 },
    ];
    showOver(
      renderer,
      at,
      light("shockwave", tint ?? color, { size }),
      keyframes,
      glowing(power, late),
    );
  };
}

/** @type {BlastEffect} */
function rays(renderer, { power, at, cells, color }) {
  for (const cell of cells.filter((other) => other !== at)) {
    const { dx, dy, distance: length } = renderer.gap(at, cell);
    const ray = light("beam", color, {
      length,
      thickness: 0.22,
      angle: `${Math.atan2(dy, dx)}rad`,
    });
    const keyframes = [
      { transform: "scaleX(0)", opacity: 0.6, easing: "ease-out" },
      { transform: "scaleX(1)", opacity: 1, offset: 0.3 },
      { transform: "scaleX(1)", opacity: 1, offset: 0.55 },
      { transform: "scaleX(1)", opacity: 0 },
    ];
    showOver(renderer, at, ray, keyframes, glowing(power));
  }
}

/** @type {(count: number, reach: number) => BlastEffect} */
function sparks(count, reach) {
  return (renderer, { at }) => scatter(renderer, at, count, spark, 0, reach);
}

/** @type {BlastEffect} */
function quake(renderer, { power }) {
  const jolts = [0, 1.2, -1, 0.7, -0.4, 0].map((jolt) => ({
    transform: `translate(${jolt / 2}%, ${jolt}%)`,
  }));
  animate(renderer.element, jolts, { duration: glowing(power).duration / 2 });
}
