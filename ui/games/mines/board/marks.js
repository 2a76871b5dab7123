// A proof, drawn on the board. Each part that a cell can play has a shape of its own.

/** @import { MinesProof } from "../../../../types/wire.js" */
/** @import { MinesBoard } from "./board.js" */
import { el } from "../../../kit/dom.js";
import { prefersStillness } from "../../../kit/motion.js";
import { t } from "../../../text/index.js";

/** @typedef {MinesProof["verdict"] | "clue" | "other" | "shared" | "known"} Mark */

/**
 * Lays a mark's shape over a cell, and returns the shape.
 * @param {HTMLElement} cell
 * @param {Mark} mark
 */
export function paintMark(cell, mark) {
  cell.classList.add("marked");
  return cell.appendChild(el("span", { class: "mark", "data-mark": mark }));
}

/**
 * @param {MinesProof} proof
 * @returns {Map<number, Mark>}
 */
function marksOf({ verdict, cells, because, known, reason }) {
  const isPair = reason.type === "twoNumbers";
  /** @type {[number[], Mark][]} */
  const parts = [
    [known, "known"],
    [because, "clue"],
    [isPair ? [reason.fewer] : [], "other"],
    [isPair ? reason.shared : [], "shared"],
    [cells, verdict],
  ];
  return new Map(parts.flatMap(([places, mark]) => places.map((at) => [at, mark])));
}

export class ProofMarks {
  /** @type {Map<number, HTMLElement>} */
  #shapes = new Map();
  #board;
  #scroller;

  /**
   * @param {MinesBoard} board
   * @param {HTMLElement} scroller
   */
  constructor(board, scroller) {
    this.#board = board;
    this.#scroller = scroller;
  }

  /** @param {MinesProof} proof */
  show(proof) {
    this.clear();
    for (const [at, mark] of marksOf(proof)) {
      this.#shapes.set(at, paintMark(this.#board.grid.cells[at], mark));
      this.#board.remark("proof", at, t(`mines.mark.${mark}`));
    }
    this.#board.grid.element.classList.add("proving");
  }

  clear() {
    for (const [at, shape] of this.#shapes) {
      shape.remove();
      this.#board.grid.cells[at]?.classList.remove("marked");
      this.#board.remark("proof", at);
    }
    this.#shapes.clear();
    this.#board.grid.element.classList.remove("proving");
  }

  /**
   * Scrolls a proof into view, unless it is there already. If it is too large, its first cell.
   * @param {Pick<MinesProof, "cells" | "because">} proof
   */
  bringIntoView({ cells, because }) {
    const view = this.#scroller.getBoundingClientRect();
    const boxes = [...cells, ...because].map((at) =>
      this.#board.grid.cells[at].getBoundingClientRect(),
    );
    // A number's neighbours are part of the argument.
    const margin = boxes[0].width;
    /** @type {(near: "left" | "top", far: "right" | "bottom") => number} */
    const distance = (near, far) => {
      const from = Math.min(...boxes.map((box) => box[near]));
      const to = Math.max(...boxes.map((box) => box[far]));
      if (from - margin >= view[near] && to + margin <= view[far]) return 0;
      const fits = to - from <= view[far] - view[near];
      return ((fits ? from + to : boxes[0][near] + boxes[0][far]) - view[near] - view[far]) / 2;
    };
    this.#scroller.scrollBy({
      left: distance("left", "right"),
      top: distance("top", "bottom"),
      behavior: prefersStillness() ? "auto" : "smooth",
    });
  }
}
