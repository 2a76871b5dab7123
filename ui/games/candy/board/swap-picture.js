// One swap on its board, as a picture and in words.

/** @import { CandyCell } from "../../../../types/wire.js" */
import { picture } from "../../../board/picture.js";
import { setVars } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";
import { beltAt } from "./belts.js";
import { createPiece, describeCell, paintGround, swapArrow } from "./paint.js";

/** @type {(position: { cols: number, cells: CandyCell[] }, swap: { from: number, to: number }) => string} */
export function describeSwap({ cols, cells }, { from, to }) {
  const [one, other] = [from, to].map((at) =>
    t("cell", {
      content: describeCell(cells[at]),
      row: Math.floor(at / cols) + 1,
      column: (at % cols) + 1,
    }),
  );
  return t("hint.said", { one, other });
}

/**
 * A position with an arrow on one swap.
 * @param {{ cols: number, rows: number, cells: CandyCell[] }} position
 * @param {{ from: number, to: number, cells?: number[] }} swap `cells` are those that it clears.
 * @param {"hinted" | "selected"} ring For the two swapped cells.
 */
export function swapPicture({ cols, rows, cells }, swap, ring) {
  const blank = Array(rows).fill(".".repeat(cols)).join(" ");
  const board = picture("sweets", blank, (element, _, at) => {
    paintGround(element, cells[at]).append(createPiece(cells[at]));
    const belt = beltAt(cells, cols, at);
    if (belt)
      setVars(element, {
        belt: `url("/games/candy/art/${belt.art}.svg")`,
        "belt-axes": belt.axes.join(),
      });
    element.classList.toggle(ring, at === swap.from || at === swap.to);
    element.classList.toggle("hole", Boolean(cells[at].hole && !cells[at].dispenser));
    element.classList.toggle("lit", swap.cells?.includes(at) ?? false);
  });
  board.append(swapArrow(swap, cols));
  return board;
}
