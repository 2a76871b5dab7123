// What flies over the board. None of it holds up the next move.

/** @import { CandyBoard } from "./board.js" */
import { el, setVars } from "../shell/dom.js";
import { animate, flourish, prefersStillness } from "../shell/motion.js";
import { formatNumber, t } from "../text/index.js";

const CRUMBS = 3;

/**
 * Pops the candy of a cell into crumbs of its own shape.
 * @param {CandyBoard} board
 * @param {number} at
 * @param {number} duration
 */
export function burst(board, at, duration) {
  const copy = () =>
    setVars(
      el("span", { class: "sweet", "data-color": board.cells[at].color ?? "" }),
      board.grid.position(at),
    );
  const pop = [
    { opacity: 1 },
    { transform: "scale(1.3)", opacity: 1, offset: 0.3 },
    { transform: "scale(.1)", opacity: 0 },
  ];
  flourish(board.effects, copy(), pop, { duration: duration * 0.7 });
  if (prefersStillness()) return;
  for (let crumb = 0; crumb < CRUMBS; crumb++) {
    const turn = `rotate(${(crumb + Math.random()) / CRUMBS}turn)`;
    const flight = [
      { transform: `${turn} translateY(0) scale(.4)`, opacity: 1 },
      { transform: `${turn} translateY(-75%) scale(.28)`, opacity: 1, offset: 0.6 },
      { transform: `${turn} translateY(-95%) scale(.1)`, opacity: 0 },
    ];
    flourish(board.effects, copy(), flight, { duration: duration + 180, easing: "ease-out" });
  }
}

/**
 * @param {CandyBoard} board
 * @param {number[]} cells
 * @param {number} points
 * @param {number} depth
 */
export function risingPoints(board, cells, points, depth) {
  const { grid } = board;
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
  flourish(
    board.effects,
    setVars(label, { x: middle("x", grid.cols), y: middle("y", grid.rows) }),
    [
      { transform: "scale(.4)", opacity: 0 },
      { transform: `translateY(-.3em) scale(${size * 1.15})`, opacity: 1, offset: 0.15 },
      { transform: `translateY(-.9em) scale(${size})`, opacity: 1, offset: 0.7 },
      { transform: `translateY(-1.5em) scale(${size})`, opacity: 0 },
    ],
    { duration: 950 },
  );
}

/**
 * @param {CandyBoard} board
 * @param {string} text
 */
export function banner(board, text) {
  const keyframes = [
    { transform: "scale(.7)", opacity: 0 },
    { transform: "none", opacity: 1, offset: 0.12 },
    { transform: "none", opacity: 1, offset: 0.85 },
    { transform: "none", opacity: 0 },
  ];
  flourish(board.effects, el("span", "banner", text), keyframes, { duration: 1600 });
}

/**
 * Brings a new deal in as a wave from the top left.
 * @param {CandyBoard} board
 */
export function dealIn(board) {
  board.sweets.forEach((sweet, at) => {
    const { x, y } = board.grid.position(at);
    const timing = { duration: 200, delay: (x + y) * 12, easing: "cubic-bezier(.3, 1.5, .6, 1)" };
    animate(sweet, [{ transform: "scale(0)" }, { transform: "none" }], {
      ...timing,
      fill: "backwards",
    });
  });
}
