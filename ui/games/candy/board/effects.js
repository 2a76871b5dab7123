// What flies over the board. None of it holds up the next move. Text is never scaled here:
// WebKit would keep its glyphs at one size for each frame, which fills 60 MB.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { el, setVars } from "../../../kit/dom.js";
import { animate, prefersReducedMotion, showBriefly } from "../../../kit/motion.js";
import { formatNumber, t } from "../../../text/index.js";
import { createPiece } from "./paint.js";
import { cellIcon } from "./pictures.js";
import { ms } from "./timing.js";

/** Each thing in flight is a layer to paint. Past this many, the small ones are left out. */
const MOST_IN_FLIGHT = 24;

const POP = [
  { opacity: 1 },
  { transform: "scale(1.3)", opacity: 1, offset: 0.3 },
  { transform: "scale(.1)", opacity: 0 },
];

/** @param {CandyRenderer} renderer */
function isCrowded(renderer) {
  return renderer.effects.childElementCount >= MOST_IN_FLIGHT;
}

/**
 * Shows an element over a cell for the length of one animation.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {HTMLElement} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
export function showOver(renderer, at, element, keyframes, timing) {
  element.classList.add("over");
  showBriefly(renderer.effects, setVars(element, renderer.grid.position(at)), keyframes, timing);
}

/**
 * Pops the candy of a cell into crumbs of its own shape.
 * @param {CandyRenderer} renderer
 * @param {number} at
 */
export function popMatched(renderer, at) {
  const piece = renderer.cells[at];
  showOver(renderer, at, createPiece(piece), POP, { duration: popMs() });
  scatter(renderer, at, 3, () => createPiece({ color: piece.color }));
}

/**
 * Pops the candy of a cell when a blast reaches it. A blast may take the whole board, so this
 * paints nothing new.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {number} delay
 */
export function popByBlast(renderer, at, delay) {
  renderer.remove(at, POP, { duration: popMs(), delay });
}

function popMs() {
  return (ms("clear") + ms("fall")) * 0.7;
}

/**
 * Throws small things outward from a cell.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {number} count
 * @param {() => HTMLElement} crumb
 * @param {number} [delay]
 * @param {number} [reach] In cells.
 */
export function scatter(renderer, at, count, crumb, delay = 0, reach = 0.95) {
  if (prefersReducedMotion() || isCrowded(renderer)) return;
  const duration = (ms("clear") + ms("fall") + 180) * Math.sqrt(reach);
  for (let n = 0; n < count; n++) {
    const turn = `rotate(${(n + Math.random()) / count}turn)`;
    /** @type {(along: number, size: number) => string} */
    const out = (along, size) => `${turn} translateY(${-100 * reach * along}%) scale(${size})`;
    const flight = [
      { transform: out(0, 0), opacity: 1 },
      { transform: out(0.1, 0.4), opacity: 1, offset: 0.08 },
      { transform: out(0.8, 0.3), opacity: 1, offset: 0.6 },
      { transform: out(1, 0.1), opacity: 0 },
    ];
    showOver(renderer, at, crumb(), flight, { duration, delay, easing: "ease-out" });
  }
}

export function spark() {
  return el("span", "spark");
}

/**
 * Draws the candy of a cell into the special that it helps to make.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {number} into
 */
export function mergeInto(renderer, at, into) {
  const keyframes = [
    { transform: "none", opacity: 1 },
    { transform: `${renderer.offset(at, into)} scale(.6)`, opacity: 0.9, offset: 0.9 },
    { transform: `${renderer.offset(at, into)} scale(.6)`, opacity: 0 },
  ];
  showOver(renderer, at, createPiece(renderer.cells[at]), keyframes, {
    duration: ms("make") * 0.7,
    easing: "ease-in",
  });
}

/**
 * Brings in the special that has just been put in a cell.
 * @param {CandyRenderer} renderer
 * @param {number} at
 */
export function growIn(renderer, at) {
  const keyframes = [
    { transform: "scale(.4)" },
    { transform: "scale(1.45)", offset: 0.6 },
    { transform: "none" },
  ];
  animate(renderer.pieces[at], keyframes, {
    duration: ms("make") + ms("clear"),
    easing: "ease-in-out",
  });
}

/**
 * Breaks a layer of jelly or frosting, or a cage, off a cell.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {Partial<CandyCell>} layer As it looked.
 */
export function breakLayer(renderer, at, layer) {
  if (isCrowded(renderer)) return;
  const away = layer.jelly
    ? "scale(1.45)"
    : `translateY(45%) rotate(${at % 2 ? 24 : -24}deg) scale(.7)`;
  const keyframes = [
    { transform: "none", opacity: 1 },
    { transform: "scale(1.14)", opacity: 0.9, offset: 0.25 },
    { transform: away, opacity: 0 },
  ];
  showOver(renderer, at, cellIcon(layer), keyframes, {
    duration: ms("fall") + 200,
    easing: "ease-out",
  });
}

/**
 * Lets the ingredient in a cell out through the bottom of the board.
 * @param {CandyRenderer} renderer
 * @param {number} at
 */
export function dropOut(renderer, at) {
  const keyframes = [
    { transform: "none", opacity: 1, easing: "ease-out" },
    { transform: "translateY(-35%) scale(1.5)", opacity: 1, offset: 0.45, easing: "ease-in" },
    { transform: "translateY(80%) scale(.5)", opacity: 0 },
  ];
  showOver(renderer, at, createPiece(renderer.cells[at]), keyframes, { duration: 700 });
  scatter(renderer, at, 7, spark, 150, 1.5);
}

/**
 * @param {CandyRenderer} renderer
 * @param {number[]} cells
 * @param {number} points
 * @param {number} depth
 */
export function risingPoints(renderer, cells, points, depth) {
  const { grid } = renderer;
  /** @type {(axis: "x" | "y", size: number) => number} */
  const middle = (axis, size) => {
    const mean = cells.reduce((sum, at) => sum + grid.position(at)[axis] + 0.5, 0) / cells.length;
    return Math.max(1.1, Math.min(size - 1.1, mean));
  };
  const label = el(
    "span",
    "points",
    `+${formatNumber(points)}`,
    depth > 1 && el("small", {}, t("candy.chain", { depth })),
  );
  const size = Math.min(1 + 0.1 * (depth - 1), 1.5);
  showBriefly(
    renderer.effects,
    setVars(label, { x: middle("x", grid.cols), y: middle("y", grid.rows), size }),
    [
      { transform: "translateY(.3em)", opacity: 0, easing: "ease-out" },
      { transform: "translateY(-.45em)", opacity: 1, offset: 0.15 },
      { transform: "translateY(-.8em)", opacity: 1, offset: 0.7, easing: "ease-in" },
      { transform: "translateY(-1.3em)", opacity: 0 },
    ],
    { duration: 950 },
  );
}

/**
 * @param {CandyRenderer} renderer
 * @param {string} text
 */
export function banner(renderer, text) {
  const keyframes = [
    { transform: "translateY(1em)", opacity: 0, easing: "ease-out" },
    { transform: "none", opacity: 1, offset: 0.12 },
    { transform: "none", opacity: 1, offset: 0.85 },
    { transform: "none", opacity: 0 },
  ];
  showBriefly(renderer.effects, el("span", "banner", text), keyframes, { duration: 1600 });
}

/**
 * Brings a new deal in as a wave from the top left.
 * @param {CandyRenderer} renderer
 */
export function dealIn(renderer) {
  renderer.pieces.forEach((pieceElement, at) => {
    const { x, y } = renderer.grid.position(at);
    const timing = { duration: 200, delay: (x + y) * 12, easing: "cubic-bezier(.3, 1.5, .6, 1)" };
    animate(pieceElement, [{ transform: "scale(0)" }, { transform: "none" }], {
      ...timing,
      fill: "backwards",
    });
  });
}
