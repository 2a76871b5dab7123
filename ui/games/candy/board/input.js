// Mouse, touch and keyboard all end in one step: choose this cell.

/** @import { CandyRenderer } from "./renderer.js" */
import { playSound } from "../../../audio/player.js";
import { holdsPiece } from "./paint.js";
import { CANDY_SOUNDS } from "./sounds.js";

/** A drag becomes a swap once it has gone this share of a cell. */
const SWIPE = 0.33;

/**
 * @param {CandyRenderer} renderer
 * @param {() => boolean} isReady Whether a move can be made now.
 * @param {(from: number, to: number) => void} swap
 * @returns {() => void} Forgets the selection and any drag.
 */
export function bindInput(renderer, isReady, swap) {
  const { grid } = renderer;
  /** @type {number | undefined} */
  let selected;
  /** @type {{ pointer: number, cell: number, x: number, y: number, reach: number } | undefined} */
  let drag;

  /** @param {number | undefined} cell */
  const select = (cell) => {
    selected = cell;
    renderer.ring("selected", cell === undefined ? [] : [cell]);
  };

  /** @param {number} cell */
  const choose = (cell) => {
    if (!isReady()) return;
    grid.focus(cell);
    if (!holdsPiece(renderer.cells[cell])) return select(undefined);
    const from = selected;
    if (from !== undefined && areAdjacent(grid.position(from), grid.position(cell))) {
      select(undefined);
      swap(from, cell);
    } else {
      select(cell === from ? undefined : cell);
      playSound(CANDY_SOUNDS.select);
    }
  };

  grid.onActivate(choose);
  grid.element.addEventListener("pointerdown", (event) => {
    const cell = grid.cellAt(event);
    drag = undefined;
    if (cell === undefined || event.button !== 0 || !event.isPrimary || !isReady()) return;
    grid.element.setPointerCapture(event.pointerId);
    const reach = grid.cells[cell].offsetWidth * SWIPE;
    drag = { pointer: event.pointerId, cell, x: event.clientX, y: event.clientY, reach };
  });
  grid.element.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    if (Math.max(Math.abs(dx), Math.abs(dy)) < drag.reach) return;
    const { cell } = drag;
    const toward =
      Math.abs(dx) > Math.abs(dy)
        ? grid.beside(cell, Math.sign(dx), 0)
        : grid.beside(cell, 0, Math.sign(dy));
    drag = undefined;
    if (toward === undefined || !isReady() || !holdsPiece(renderer.cells[cell])) return;
    select(cell);
    choose(toward);
  });
  grid.element.addEventListener("pointerup", (event) => {
    if (drag?.pointer === event.pointerId) choose(drag.cell);
    drag = undefined;
  });
  grid.element.addEventListener("pointercancel", () => {
    drag = undefined;
  });

  return () => {
    drag = undefined;
    select(undefined);
  };
}

/** @type {(a: { x: number, y: number }, b: { x: number, y: number }) => boolean} */
const areAdjacent = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
