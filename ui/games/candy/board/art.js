// Draws the board's things into a square one unit wide. `pieces.css` does the same for pictures.

/** @import { Color } from "../../../../types/wire.js" */
/** @import { Context } from "../../../kit/canvas.js" */
/** @import { Piece } from "./paint.js" */
import { loadImage } from "../../../kit/canvas.js";
import { memoize } from "../../../kit/memoize.js";
import { BELT_ART } from "./belts.js";
import { OBSTACLE_ART } from "./obstacles.js";
import { COLORS, isUrgent } from "./paint.js";

const PLAIN_ART = [...COLORS, "spark"];
const ALL_ART = [
  ...[...PLAIN_ART, ...OBSTACLE_ART, ...BELT_ART],
  ...["stripes", "stripes-down", "darts", "darts-down", "wrapper", "wings", "clock"],
  ...["jelly-1", "jelly-2", "cage", "dispenser", "bomb", "cherries", "exit"],
];

export const PLUM = "#3a2153";
export const CASCADE_TINT = "#ff9de2";

/** @type {Record<Color, string>} */
const TINTS = {
  red: "#ff7d93",
  blue: "#6fc4ff",
  green: "#86e673",
  yellow: "#ffe25c",
  purple: "#d891ff",
  orange: "#ffb25c",
};

/** @param {Color | null | undefined} color */
export function tintOf(color) {
  return color ? TINTS[color] : "#ffb8f0";
}

/** @type {Record<string, HTMLImageElement>} */
const images = {};

/** @type {(name: string) => Promise<void>} */
const loadFile = memoize(async (name) => {
  images[name] = await loadImage(`/games/candy/art/${name}.svg`);
});

/**
 * WebKit keeps about 100 KB for each file, so a plain board goes without most of them.
 * @param {boolean} isPlain
 */
function filesFor(isPlain) {
  return isPlain ? PLAIN_ART : ALL_ART;
}

/** @param {boolean} isPlain */
export function loadArt(isPlain) {
  return Promise.all(filesFor(isPlain).map((name) => loadFile(name)));
}

/** @param {boolean} isPlain Nothing here may draw such a board until this is true. */
export function hasArt(isPlain) {
  return filesFor(isPlain).every((name) => name in images);
}

/**
 * @param {Context} context
 * @param {string} name A file's.
 * @param {number} [size] Its share of the square.
 */
export function drawArt(context, name, size = 1) {
  // WebKit rounds an SVG's rectangle to whole units, so it is given in pixels.
  const { a: pixels, e: left, f: top } = context.getTransform();
  const margin = (pixels * (1 - size)) / 2;
  context.save();
  context.resetTransform();
  context.drawImage(images[name], left + margin, top + margin, pixels * size, pixels * size);
  context.restore();
}

/**
 * @param {Context} context It must be blank, since stripes are cut to what is on it.
 * @param {Piece} piece
 */
export function drawPiece(context, { color, special, ingredient, countdown }) {
  if (ingredient) return drawArt(context, "cherries", 0.88);
  if (!color) return drawArt(context, "bomb", 0.98);
  if (special === "wrapped") return drawWrapped(context, color);
  if (special === "homing") return drawHoming(context, color);
  if (countdown !== undefined) return drawCountdown(context, color, countdown);
  drawArt(context, color, 0.88);
  if (special) drawStripes(context, special === "stripedColumn");
}

/** @type {(context: Context, color: Color) => void} */
function drawWrapped(context, color) {
  const disc = context.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
  disc.addColorStop(0.66, "#1c0c2b");
  disc.addColorStop(0.72, TINTS[color]);
  disc.addColorStop(0.77, `${TINTS[color]}00`);
  context.fillStyle = disc;
  context.fillRect(0, 0, 1, 1);
  drawArt(context, color, 0.68);
  drawArt(context, "wrapper");
}

/** @type {(context: Context, color: Color) => void} */
function drawHoming(context, color) {
  drawArt(context, "wings");
  drawArt(context, color, 0.64);
}

/** @type {(context: Context, color: Color, moves: number) => void} */
function drawCountdown(context, color, moves) {
  drawArt(context, "clock");
  drawArt(context, color, 0.66);
  if (!Number.isFinite(moves)) return;
  const [paper, ink] = isUrgent(moves) ? ["#c8102e", "#fff"] : ["#fff", "#1c0c2b"];
  context.beginPath();
  context.arc(0.75, 0.75, 0.23, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: paper, strokeStyle: ink, lineWidth: 0.03 });
  context.fill();
  context.stroke();
  // A font less than a unit high would be rounded, so the number is written in pixels.
  const pixels = context.getTransform().a;
  const font = `900 ${Math.round(pixels * 0.34)}px ${getComputedStyle(document.body).fontFamily}`;
  context.resetTransform();
  Object.assign(context, { font, fillStyle: ink, textAlign: "center" });
  context.fillText(String(moves), pixels * 0.75, pixels * 0.875, pixels * 0.38);
}

/** @type {(context: Context, upright: boolean) => void} */
function drawStripes(context, upright) {
  context.globalCompositeOperation = "source-atop";
  drawArt(context, upright ? "stripes-down" : "stripes", 0.88);
  context.globalCompositeOperation = "source-over";
  drawArt(context, upright ? "darts-down" : "darts");
}

/**
 * A cell's rounded square, as the current path.
 * @param {Context} context
 * @param {number} [inset]
 */
export function traceCell(context, inset = 0) {
  const [near, far, radius] = [inset, 1 - inset, 0.22 - inset];
  context.beginPath();
  context.moveTo(0.5, near);
  context.arcTo(far, near, far, far, radius);
  context.arcTo(far, far, near, far, radius);
  context.arcTo(near, far, near, near, radius);
  context.arcTo(near, near, far, near, radius);
  context.closePath();
}
