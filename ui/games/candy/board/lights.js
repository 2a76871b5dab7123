// The light of matches and blasts. Each swells and fades once, so nothing flashes.

/** @import { Timing } from "./animations.js" */
/** @import { Pen, Point } from "./pen.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { prefersReducedMotion } from "../../../kit/motion.js";
import { during, easeIn, mix, swell } from "./easing.js";
import { SPARK } from "./sprites.js";

/** A light outlasts its front by this much, so that it is gentle even at the Fast speed. */
const AFTERGLOW_MS = 300;

/**
 * @param {CandyRenderer} renderer
 * @param {Timing} travel The time in which its front gets to the end.
 * @param {(pen: Pen, front: number, left: number) => void} draw `front` runs from 0 to 1, and then
 *   the light that is `left` from 1 to 0.
 */
function addLight(renderer, travel, draw) {
  const duration = travel.duration + AFTERGLOW_MS;
  const arrival = travel.duration / duration;
  const isStill = prefersReducedMotion();
  renderer.animations.add(
    { ...travel, duration },
    {
      layer: "light",
      draw(pen, t) {
        if (t < 0) return;
        if (isStill) draw(pen, 1, 0.6 * swell(t));
        else draw(pen, during(t, 0, arrival), 1 - during(t, arrival, 1));
      },
    },
  );
}

/**
 * A band of light along a row or a column, behind a bright head.
 * @param {CandyRenderer} renderer
 * @param {{ from: Point, to: Point, tint: string }} look
 * @param {Timing} travel
 */
export function beam(renderer, { from, to, tint }, travel) {
  addLight(renderer, travel, (pen, front, left) => {
    const head = between(from, to, front);
    const middle = between(from, head, 0.5);
    const across = Math.abs(head.x - from.x);
    const down = Math.abs(head.y - from.y);
    /** @type {(color: string, alpha: number, width: number) => void} */
    const band = (color, alpha, width) =>
      pen.fill(color, alpha, middle, across || width * left, down || width * left);
    if (front === 0) return;
    band(tint, 0.35 * left, 0.9);
    band(tint, 0.9, 0.52);
    band("#fff", 1, 0.24);
    if (front < 1) pen.draw(pen.sprites.art("spark", SPARK.head), head);
  });
}

/**
 * A thin streak to one cell.
 * @type {typeof beam}
 */
export function ray(renderer, { from, to, tint }, travel) {
  const reach = Math.hypot(to.x - from.x, to.y - from.y) / 2 + 0.2;
  const middle = between(from, to, 0.5);
  addLight(renderer, travel, (pen, front, left) => {
    const tail = between(from, to, 1 - left);
    const head = between(from, to, front);
    /** @type {(color: string, width: number) => void} */
    const streak = (color, width) =>
      pen.line(color, left, middle, reach, (context) => {
        context.lineWidth = width;
        context.moveTo(tail.x, tail.y);
        context.lineTo(head.x, head.y);
        context.stroke();
      });
    streak(tint, 0.18);
    streak("#fff", 0.07);
    pen.copy(pen.sprites.art("spark", SPARK.large), head.x, head.y, left);
  });
}

/** @type {(from: Point, to: Point, share: number) => Point} */
function between(from, to, share) {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/**
 * A ring that grows from a cell, and lights the cells that it passes.
 * @param {CandyRenderer} renderer
 * @param {{ at: number, radius: number, tint: string, strength?: number }} look
 * @param {Timing} travel
 */
export function shockwave(renderer, { at, radius, tint, strength = 1 }, travel) {
  const { grid, cells } = renderer;
  const lit = [...cells.keys()]
    .map((cell) => ({ cell, place: grid.position(cell), ...renderer.gap(at, cell) }))
    .filter(({ cell, distance }) => distance <= radius && !cells[cell].hole);
  addLight(renderer, travel, (pen, front, left) => {
    const reached = radius * front + 1.2 * (1 - left);
    for (const { place, distance } of lit) {
      const glow = swell(during(reached - distance, -0.4, 1.1));
      if (glow > 0.1) pen.copy(pen.sprites.glow(tint), place.x, place.y, strength * glow * left);
    }
    if (front < 1) ring(pen, grid.position(at), reached, 0.1, "#fff", 1 - front ** 3);
  });
}

/**
 * A ring that closes in on a place, as a special gathers itself.
 * @param {CandyRenderer} renderer
 * @param {{ from: Point, radius: number, tint: string }} look
 * @param {Timing} timing
 */
export function closingRing(renderer, { from, radius, tint }, timing) {
  if (prefersReducedMotion()) return;
  /** @type {(pen: Pen, t: number) => void} */
  const draw = (pen, t) => ring(pen, from, mix(radius, 0.4, easeIn(t)), 0.1, tint, t);
  renderer.animations.add(timing, { layer: "light", draw });
}

/** @type {(pen: Pen, middle: Point, radius: number, width: number, color: string, alpha: number) => void} */
function ring(pen, { x, y }, radius, width, color, alpha) {
  pen.line(color, alpha, { x, y }, radius + width, (context) => {
    context.lineWidth = width;
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.stroke();
  });
}
