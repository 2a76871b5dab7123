/** @import { CandyCell } from "../../../../types/wire.js" */

/** @typedef {{ cols: number, rows: number }} Shape */

/** Clockwise, from heading right. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** In cells: how far inside the cells' edge the line runs, and where an inner corner's curve starts. */
const [INSET, FILLET] = [0.2, 0.6];

/**
 * A path in cells, which a thick round stroke swells into one tray with soft corners. It walks
 * round each island and each hole, with the open cells on its right hand.
 * @param {Shape} shape
 * @param {CandyCell[]} cells
 */
export function outlineOf({ cols, rows }, cells) {
  /** @type {(x: number, y: number) => boolean} */
  const isOpen = (x, y) => x >= 0 && x < cols && y >= 0 && y < rows && !cells[y * cols + x].hole;
  const walked = new Set();

  /** @type {(x: number, y: number, heading: number) => string} */
  const loop = (x, y, heading) => {
    let path = "";
    while (!walked.has(`${x} ${y} ${heading}`)) {
      walked.add(`${x} ${y} ${heading}`);
      const [dx, dy] = HEADINGS[heading];
      const [outX, outY] = [dy, -dx];
      /** @type {(ahead: number, out: number) => string} From the middle of the cell. */
      const point = (ahead, out) =>
        `${(x + 0.5 + ahead * dx + out * outX).toFixed(1)} ${(y + 0.5 + ahead * dy + out * outY).toFixed(1)}`;
      const [near, far] = [0.5 - INSET, 0.5 + INSET];
      if (!isOpen(x + dx, y + dy)) {
        path += `L${point(near, near)}`;
        heading = (heading + 1) % 4;
      } else if (isOpen(x + dx + outX, y + dy + outY)) {
        // A round stroke would leave an inner corner sharp.
        path += `L${point(far - FILLET, near)}Q${point(far, near)} ${point(far, near + FILLET)}`;
        [x, y, heading] = [x + dx + outX, y + dy + outY, (heading + 3) % 4];
      } else [x, y] = [x + dx, y + dy];
    }
    return path && `M${path.slice(1)}z`;
  };

  // Every loop has a stretch along the top of some cell.
  const loops = cells.map((_, at) => {
    const [x, y] = [at % cols, Math.floor(at / cols)];
    return isOpen(x, y) && !isOpen(x, y - 1) ? loop(x, y, 0) : "";
  });
  return new Path2D(loops.join(""));
}

/** How far an ingredient's exit reaches below its cell, in cells. */
const EXIT_DEPTH = 0.22;

/**
 * Where the tray's top and bottom edges end on the right, as the holes between them and the board's corners.
 * @param {Shape & { cells: CandyCell[] }} position
 */
export function rightCorners({ cols, rows, cells }) {
  const onTray = [...cells.keys()].filter((at) => !cells[at].hole);
  const topRow = Math.floor(onTray[0] / cols);
  const top = Math.max(...onTray.filter((at) => at < (topRow + 1) * cols));
  const bottom = Math.max(...onTray);
  return {
    "holes-above": topRow,
    "holes-right-of-top": cols - 1 - (top % cols),
    "holes-below": rows - 1 - Math.floor(bottom / cols),
    "holes-right-of-bottom": cols - 1 - (bottom % cols),
    "exit-below": cells[bottom].exit || cells[bottom - 1].exit ? EXIT_DEPTH : 0,
  };
}
