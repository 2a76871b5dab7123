// A swap on a small board, for a review.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
import { el } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";
import { describeCell } from "../board/paint.js";
import { swapPicture } from "../board/pictures.js";

/**
 * @param {{ cols: number, rows: number, cells: CandyCell[] }} position
 * @param {{ from: number, to: number, cells?: number[] }} swap
 * @param {"played" | "better"} role
 * @param {Child[]} remarks
 */
export function swapDiagram(position, swap, role, ...remarks) {
  const { cols, cells } = position;
  const board = swapPicture(position, swap, role === "better" ? "hinted" : "selected");
  const [one, other] = [swap.from, swap.to].map((at) =>
    t("cell", { content: describeCell(cells[at]), row: Math.floor(at / cols) + 1, column: (at % cols) + 1 }),
  );
  return el(
    "figure",
    role,
    el("div", { role: "img", "aria-label": t("hint.said", { one, other }) }, board),
    el("figcaption", {}, el("b", {}, t(`review.${role}`)), ...remarks),
  );
}
