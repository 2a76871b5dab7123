// The light of matches and blasts. Each swells and fades once, so nothing flashes.

/** @import { Timing } from "./animations.js" */
/** @import { Pen, Point } from "./pen.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { prefersReducedMotion } from "../../../kit/motion.js";
import { during, easeIn, easeOut, mix, swell } from "./easing.js";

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
 * A streak with a bright head, from one place to another.
 * @param {CandyRenderer} renderer
 * @param {{ from: Point, to: Point, width: number, tint: string }} look
 * @param {Timing} travel
 */
export function beam(renderer, { from, to, width, tint }, travel) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  addLight(renderer, travel, (pen, front, left) => {
    const head = length * front;
    /** @type {(color: string, alpha: number, share: number) => void} */
    const streak = (color, alpha, share) =>
      pen.light(color, alpha * left, (context) => {
        const radius = (width / 2) * share * mix(0.4, 1, left);
        context.translate(from.x, from.y);
        context.rotate(angle);
        context.arc(0, 0, radius * 0.3, Math.PI / 2, -Math.PI / 2);
        context.arc(head, 0, radius, -Math.PI / 2, Math.PI / 2);
        context.fill();
      });
    streak(tint, 0.7, 1);
    streak("#fff", 0.95, 0.42);
    const tip = { x: mix(from.x, to.x, front), y: mix(from.y, to.y, front) };
    if (front < 1) pen.draw(pen.sprites.art("spark", width < 0.5 ? 0.5 : 1), tip);
  });
}

/**
 * A ring that grows from a place.
 * @param {CandyRenderer} renderer
 * @param {{ from: Point, radius: number, tint: string }} look
 * @param {Timing} travel
 */
export function shockwave(renderer, { from, radius, tint }, travel) {
  const width = Math.min(0.55, radius * 0.3);
  addLight(renderer, travel, (pen, front, left) => {
    const reached = radius * front + 0.3 * easeOut(1 - left);
    ring(pen, from, Math.max(0, reached - width / 2), width * left, tint, 0.6 * left);
    ring(pen, from, reached, 0.25 * width * left, "#fff", 0.95 * left);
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
  pen.light(color, alpha, (context) => {
    context.lineWidth = width;
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.stroke();
  });
}
