// A proof, drawn on the board. Each part that a cell can play has a shape of its own.

/** @import { MinesProof } from "../../../../types/wire.js" */
/** @import { Mark } from "../cells.js" */
/** @import { MinesRenderer } from "./renderer.js" */
import { el, setVars } from "../../../kit/dom.js";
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
  /** Goes round the neighbours of a proof's one number, from inside that number's cell. */
  #outline = el("span", "neighbourhood");
  /** @type {number | undefined} */
  #outlined;
  #renderer;

  /** @param {MinesRenderer} renderer */
  constructor(renderer) {
    this.#renderer = renderer;
    renderer.grid.element.addEventListener("boardturn", () => this.#fitOutline());
  }

  /** @param {MinesProof} proof */
  show(proof) {
    this.clear();
    for (const [at, mark] of marksOf(proof)) {
      this.#shapes.set(at, paintMark(this.#renderer.grid.cells[at], mark));
      this.#renderer.addToLabel("proof", at, t(`mines.mark.${mark}`));
    }
    this.#renderer.grid.element.classList.add("proving");
    if (proof.reason.type !== "oneNumber") return;
    this.#outlined = proof.because[0];
    this.#renderer.grid.cells[this.#outlined].append(this.#outline);
    this.#outline.parentElement?.classList.add("surrounded");
    this.#fitOutline();
  }

  clear() {
    for (const [at, shape] of this.#shapes) {
      shape.remove();
      this.#renderer.grid.cells[at]?.classList.remove("marked");
      this.#renderer.addToLabel("proof", at);
    }
    this.#shapes.clear();
    this.#renderer.grid.element.classList.remove("proving");
    this.#outline.parentElement?.classList.remove("surrounded");
    this.#outline.remove();
    this.#outlined = undefined;
  }

  /** Stops the outline at the board's edges. */
  #fitOutline() {
    const at = this.#outlined;
    if (at === undefined) return;
    /** @type {(dx: number, dy: number) => number} */
    const reach = (dx, dy) => (this.#renderer.grid.beside(at, dx, dy) === undefined ? 0 : 1);
    setVars(this.#outline, {
      up: reach(0, -1),
      right: reach(1, 0),
      down: reach(0, 1),
      left: reach(-1, 0),
    });
  }
}
