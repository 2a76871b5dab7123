// The points that a wave scores, the praise of a cascade, and banners.

/** @import { Grid } from "../../../board/grid.js" */
/** @import { Animations, Path } from "./animations.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Sprites } from "./sprites.js" */
import { clamp } from "../../../board/camera.js";
import { el } from "../../../kit/dom.js";
import { showBriefly } from "../../../kit/motion.js";
import { formatNumber, t } from "../../../text/index.js";
import { asAllowed } from "./animations.js";
import { during, easeIn, easeOut, mix, overshoot } from "./easing.js";
import { TEXT_MARGIN } from "./sprites.js";

/** @typedef {{ grid: Grid, animations: Animations }} Board */

/** In cells. */
const [POINTS_SIZE, CHAIN_SIZE] = [0.58, 0.4];
const CHAIN_COLOR = "#ffe38a";
const FIRST_PRAISED_DEPTH = 3;
const PRAISE = /** @type {const} */ ([
  { word: "praise.good", size: 0.8, color: "#fff" },
  { word: "praise.better", size: 0.9, color: "#fff" },
  { word: "praise.great", size: 1, color: "#fffbe0" },
  { word: "praise.best", size: 1.1, color: "#fff3b8" },
]);

/** @param {Sprites} sprites Bakes the words that most moves need, one at a time. */
export function* bakeWords(sprites) {
  for (const letter of `+${formatNumber(1_234_567_890)}`)
    yield sprites.text(letter, POINTS_SIZE, "#fff");
  for (let depth = 2; depth < FIRST_PRAISED_DEPTH + PRAISE.length; depth++)
    yield sprites.text(t("candy.chain", { depth }), CHAIN_SIZE, CHAIN_COLOR);
  for (const { word, size, color } of PRAISE) yield sprites.text(t(word), size, color);
}

/** @type {Path} */
const RISE = (t) => ({
  dy: 0.15 - 0.45 * easeOut(during(t, 0, 0.4)) - 0.25 * easeIn(during(t, 0.6, 1)),
  alpha: Math.min(during(t, 0, 0.08), 1 - during(t, 0.7, 1)),
});

/**
 * @param {Board} board
 * @param {number[]} cells
 * @param {number} points
 * @param {number} depth
 */
export function risingPoints({ grid, animations }, cells, points, depth) {
  /** @param {"x" | "y"} axis */
  const mean = (axis) => cells.reduce((sum, at) => sum + grid.position(at)[axis], 0) / cells.length;
  const middle = {
    x: clamp(mean("x"), 0.7, grid.cols - 1.7),
    y: clamp(mean("y"), 0.3, grid.rows - 1.3),
  };
  const [letters, chain] = [[...`+${formatNumber(points)}`], t("candy.chain", { depth })];
  const path = asAllowed(RISE);
  /** @type {(pen: Pen, t: number) => void} Letter by letter, so that no number is baked anew. */
  const draw = (pen, t) => {
    const { sprites } = pen;
    const { dy = 0, alpha = 1 } = path(t);
    const y = middle.y + dy;
    let x = middle.x;
    for (const letter of letters) x -= widthOf(sprites, letter) / 2;
    for (const letter of letters) {
      const width = widthOf(sprites, letter);
      pen.copy(sprites.text(letter, POINTS_SIZE, "#fff"), x + width / 2, y, alpha);
      x += width;
    }
    if (depth > 1)
      pen.copy(sprites.text(chain, CHAIN_SIZE, CHAIN_COLOR), middle.x, y + 0.56, alpha);
  };
  // A cascade's waves often fall in one place, where two figures could not be read.
  const name = cells.length > 1 ? "points" : undefined;
  animations.add({ duration: 850 }, { layer: "front", name, draw });
}

/** @type {(sprites: Sprites, letter: string) => number} Of a letter of the points, in cells. */
function widthOf(sprites, letter) {
  const { width } = sprites.text(letter, POINTS_SIZE, "#fff");
  return width / sprites.cell - 1.6 * TEXT_MARGIN * POINTS_SIZE;
}

/**
 * A word for a cascade, larger as that goes deeper.
 * @param {Board} board
 * @param {number} depth
 * @param {number[]} cells The wave's, which it keeps clear of.
 */
export function praise({ grid, animations }, depth, cells) {
  if (depth < FIRST_PRAISED_DEPTH) return;
  const { word, size, color } = PRAISE[Math.min(depth - FIRST_PRAISED_DEPTH, PRAISE.length - 1)];
  const text = t(word);
  const upper = cells.filter((at) => grid.position(at).y < grid.rows / 2);
  const height = upper.length > cells.length / 2 ? 0.75 : 0.22;
  const place = { x: (grid.cols - 1) / 2, y: (grid.rows - 1) * height };
  const path = asAllowed((t) => ({
    scale: mix(0.5, 1, overshoot(during(t, 0, 0.22))),
    alpha: Math.min(during(t, 0, 0.08), 1 - during(t, 0.78, 1)),
  }));
  /** @type {(pen: Pen, t: number) => void} */
  const draw = (pen, t) => {
    const bitmap = pen.sprites.text(text, size, color);
    const fit = Math.min(1, (grid.cols * pen.sprites.cell) / bitmap.width);
    const { scale = 1, alpha } = path(t);
    pen.draw(bitmap, place, { scale: scale * fit, alpha });
  };
  animations.add({ duration: 950 }, { layer: "front", name: "praise", draw });
}

/**
 * @param {HTMLElement} layer
 * @param {string} text
 */
export function banner(layer, text) {
  const keyframes = [
    { transform: "translateY(1em)", opacity: 0, easing: "ease-out" },
    { transform: "none", opacity: 1, offset: 0.12 },
    { transform: "none", opacity: 1, offset: 0.85 },
    { transform: "none", opacity: 0 },
  ];
  showBriefly(layer, el("span", "banner", text), keyframes, { duration: 1600 });
}
