// A proof, drawn on the board. Each part that a cell can play has a shape of its own.

/** @import { MinesProof } from "../../../../types/wire.js" */
/** @import { Mark } from "../cells.js" */
/** @import { MinesRenderer } from "./renderer.js" */
import { t } from "../../../text/index.js";
import { paintMark } from "./paint.js";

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
  #renderer;

  /** @param {MinesRenderer} renderer */
  constructor(renderer) {
    this.#renderer = renderer;
  }

  /** @param {MinesProof} proof */
  show(proof) {
    this.clear();
    for (const [at, mark] of marksOf(proof)) {
      this.#shapes.set(at, paintMark(this.#renderer.grid.cells[at], mark));
      this.#renderer.addToLabel("proof", at, t(`mines.mark.${mark}`));
    }
    this.#renderer.grid.element.classList.add("proving");
  }

  clear() {
    for (const [at, shape] of this.#shapes) {
      shape.remove();
      this.#renderer.grid.cells[at]?.classList.remove("marked");
      this.#renderer.addToLabel("proof", at);
    }
    this.#shapes.clear();
    this.#renderer.grid.element.classList.remove("proving");
  }
}
