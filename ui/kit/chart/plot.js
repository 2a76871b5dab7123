// What every chart is made of. The drawing stretches to its box; words stay outside it, unstretched.

import { el, svg } from "../dom.js";

/** @typedef {[x: number, y: number]} Point Both from 0 to 1, from the bottom left. */

const SIDE = 1000;

/** @param {Point} point */
function place([x, y]) {
  return `${(x * SIDE).toFixed(1)} ${((1 - y) * SIDE).toFixed(1)}`;
}

/** @param {Point[]} points */
function joined(points) {
  return `M${points.map(place).join("L")}`;
}

/** @param {SVGElement[]} shapes */
export function plot(...shapes) {
  const viewBox = `0 0 ${SIDE} ${SIDE}`;
  return svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, ...shapes);
}

/** @type {(points: Point[], look: string) => SVGElement} */
export function line(points, look) {
  return svg("path", { class: look, d: joined(points) });
}

/** @param {Point[]} points A line, which this shades under. */
export function area(points) {
  return svg("path", { class: "area", d: `${joined(points)}V${SIDE}H${points[0][0] * SIDE}z` });
}

/** @param {Point[]} points Drawn as the round ends of strokes, since circles would stretch. */
export function dots(points) {
  const d = points.map((point) => `M${place(point)}h.01`).join("");
  return svg("path", { class: "dots", d });
}

/** @param {string[]} labels Spread from one end to the other. */
export function axis(labels) {
  return el("div", "axis", ...labels.map((label) => el("small", {}, label)));
}

/** @param {[look: string, name: string][]} keys */
export function legend(keys) {
  return el("figcaption", {}, ...keys.map(([look, name]) => el("span", look, name)));
}
