// A swap on a small board, for a review.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
import { el } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";
import { describeSwap, swapPicture } from "../board/swap-picture.js";

/**
 * @param {{ cols: number, rows: number, cells: CandyCell[] }} position
 * @param {{ from: number, to: number, cells?: number[] }} swap
 * @param {"played" | "better"} role
 * @param {Child[]} remarks
 */
export function swapDiagram(position, swap, role, ...remarks) {
  const board = swapPicture(position, swap, role === "better" ? "hinted" : "selected");
  return el(
    "figure",
    role,
    el("div", { role: "img", "aria-label": describeSwap(position, swap) }, board),
    el("figcaption", {}, el("b", {}, t(`review.${role}`)), ...remarks),
  );
}
