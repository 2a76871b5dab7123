// The marks on a cell, under its candy.

/** @import { Context } from "../../../kit/canvas.js" */
import { traceCell } from "./art.js";

/**
 * In the order that they are drawn. A width is in CSS pixels.
 * @satisfies {Record<string, { fill?: string, line?: string, width?: number, glow?: string }>}
 */
const LOOKS = {
  lit: { fill: "#5ff5d433" },
  hinted: { fill: "#5ff5d44d", line: "#5ff5d4", width: 3 },
  fresh: { line: "#fffd", width: 2 },
  moving: { fill: "#ff8fb640" },
  selected: { fill: "#ff8fb655", line: "#ff8fb6", width: 3 },
  marked: { fill: "#ffc93c38", line: "#ffc93c", width: 3, glow: "#ffc93c99" },
  left: { line: "#fff", width: 3, glow: "#ff6b9f" },
};

/** @typedef {keyof typeof LOOKS} Ring */

export const RINGS = /** @type {Ring[]} */ (Object.keys(LOOKS));

/** @param {Ring} ring @returns {number} How many cells wide its bitmap must be. */
export function spanOf(ring) {
  return "glow" in LOOKS[ring] ? 1.5 : 1;
}

/**
 * @param {Context} context One unit is a cell.
 * @param {Ring} ring
 */
export function drawRing(context, ring) {
  const look = LOOKS[ring];
  const pixels = context.getTransform().a;
  if ("fill" in look) {
    traceCell(context);
    context.fillStyle = look.fill;
    context.fill();
  }
  if (!("line" in look)) return;
  if ("glow" in look) Object.assign(context, { shadowColor: look.glow, shadowBlur: pixels * 0.2 });
  context.lineWidth = Math.min(0.12, (look.width * devicePixelRatio) / pixels);
  context.strokeStyle = look.line;
  traceCell(context, context.lineWidth / 2);
  context.stroke();
}
