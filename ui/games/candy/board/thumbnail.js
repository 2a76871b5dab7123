/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Shape } from "./outline.js" */
import { svg } from "../../../kit/dom.js";
import { boardOutline } from "./outline.js";

/**
 * A level in miniature: its outline, with a dot for what each cell holds.
 * @param {Shape} shape
 * @param {CandyCell[]} cells
 */
export function thumbnail(shape, cells) {
  /** @type {Map<string, string>} One path for each kind of dot. */
  const dots = new Map();
  cells.forEach((cell, at) => {
    if (cell.hole) return;
    const kinds = /** @type {const} */ (["ingredient", "frosting", "caged", "special", "jelly"]);
    const kind = kinds.find((name) => cell[name]) ?? "plain";
    const dot = `M${at % shape.cols}.5 ${Math.floor(at / shape.cols)}.5h.01`;
    dots.set(kind, (dots.get(kind) ?? "") + dot);
  });
  const drawing = boardOutline(shape, cells);
  for (const [kind, d] of dots) drawing.append(svg("path", { class: `dots ${kind}`, d }));
  return drawing;
}
