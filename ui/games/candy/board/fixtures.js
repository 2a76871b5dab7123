// Draws what lies over the pieces and never moves: obstacles, cages and dispensers.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Pen, Point } from "./pen.js" */
import { artOf, obstacleIn } from "./obstacles.js";
import { suppliedPiece } from "./paint.js";

/** What lies on jelly is this much smaller if it would hide it. */
export const ON_JELLY = 0.8;

/** @type {(pen: Pen, cell: CandyCell, place: Point, dispenseIn?: number) => void} */
export function drawFixture(pen, cell, { x, y }, dispenseIn) {
  const { sprites } = pen;
  const { caged, jelly, part, dispenser } = cell;
  const size = jelly ? ON_JELLY : 1;
  const kind = obstacleIn(cell);
  if (kind) {
    const art = artOf(kind, cell[kind] ?? 1);
    if (!part) pen.copy(sprites.art(art, size), x, y, 1);
    else if (part === 1) pen.copy(sprites.art(art, 1 + size), x + 0.5, y + 0.5, 1);
  }
  if (caged) pen.copy(sprites.art("cage", size), x, y, 1);
  if (dispenser) {
    pen.copy(sprites.art("dispenser", 1.2), x, y - 0.1, 1);
    pen.copy(sprites.piece(suppliedPiece(dispenser), 0.66), x, y - 0.24, 1);
    if (dispenseIn) pen.copy(sprites.text(String(dispenseIn), 0.36, "#fff"), x + 0.33, y + 0.2, 1);
  }
}
