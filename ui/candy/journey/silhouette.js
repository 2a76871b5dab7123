/** @import { CandyCell } from "../../../types/wire.js" */
import { svg } from "../../shell/dom.js";

/** @typedef {{ cols: number, rows: number }} Shape */

const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/**
 * A curve across an inner corner, which a round stroke would leave sharp.
 * @type {(x: number, y: number, dx: number, dy: number) => string}
 */
const fillet = (x, y, dx, dy) => `M${x - 0.6 * dx} ${y}Q${x} ${y} ${x} ${y - 0.6 * dy}`;

/**
 * The outline of a shaped board, drawn in cells. Each cell is a small square joined to its
 * neighbours; a thick round stroke then swells the whole into one tray with soft corners.
 * @param {Shape} shape
 * @param {CandyCell[]} cells
 */
export function silhouette({ cols, rows }, cells) {
  /** @type {(x: number, y: number) => boolean} */
  const isOpen = (x, y) => x >= 0 && x < cols && y >= 0 && y < rows && !cells[y * cols + x].hole;
  const pieces = cells.map(({ hole }, at) => {
    const [x, y] = [at % cols, Math.floor(at / cols)];
    if (hole) {
      const inner = CORNERS.filter(
        ([dx, dy]) => isOpen(x + dx, y) && isOpen(x, y + dy) && isOpen(x + dx, y + dy),
      );
      return inner
        .map(([dx, dy]) => fillet(x + 0.5 + 0.7 * dx, y + 0.5 + 0.7 * dy, dx, dy))
        .join("");
    }
    /** @type {(width: number, height: number) => string} */
    const box = (width, height) => `M${x}.2 ${y}.2h${width}v${height}h${-width}z`;
    return box(isOpen(x + 1, y) ? 1.6 : 0.6, 0.6) + box(0.6, isOpen(x, y + 1) ? 1.6 : 0.6);
  });
  return svg(
    "svg",
    { class: "silhouette", viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": "true" },
    ...["shade", "icing", "base"].map((name) => svg("path", { class: name, d: pieces.join("") })),
  );
}

/**
 * A level in miniature: its outline, with a dot for what each cell holds.
 * @param {Shape} shape
 * @param {CandyCell[]} cells
 */
export function miniature(shape, cells) {
  /** @type {Map<string, string>} One path for each kind of dot. */
  const dots = new Map();
  cells.forEach((cell, at) => {
    if (cell.hole) return;
    const kinds = /** @type {const} */ (["ingredient", "frosting", "caged", "special", "jelly"]);
    const kind = kinds.find((name) => cell[name]) ?? "plain";
    const dot = `M${at % shape.cols}.5 ${Math.floor(at / shape.cols)}.5h.01`;
    dots.set(kind, (dots.get(kind) ?? "") + dot);
  });
  const drawing = silhouette(shape, cells);
  for (const [kind, d] of dots) drawing.append(svg("path", { class: `dots ${kind}`, d }));
  return drawing;
}
