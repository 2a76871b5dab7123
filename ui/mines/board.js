// The bar of chocolate. Every change is made at once; animation only decorates it afterwards.

/** @import { MinesCell, MinesEvent, MinesView } from "../../types/wire.js" */
import { Grid } from "../board/grid.js";
import { setVars } from "../shell/dom.js";
import { prefersStillness } from "../shell/motion.js";
import { t } from "../text/index.js";

/** @typedef {MinesCell | "mine" | "exploded" | "wrong"} Face */

/** Each rippling cell is a layer to composite, so a larger flood opens its far part at once. */
const MOST_RIPPLES = 220;

/**
 * @param {HTMLElement} cell
 * @param {Face} face
 */
export function paintFace(cell, face) {
  cell.dataset.face = String(face);
  cell.textContent = typeof face === "number" && face > 0 ? String(face) : "";
}

/** @param {Face} face */
export function nameOf(face) {
  if (typeof face === "string") return t(`mines.cell.${face}`);
  return face === 0 ? t("mines.cell.zero") : String(face);
}

export class MinesBoard {
  grid = new Grid(t("mines.board"), "chocolate");
  /** @type {Face[]} */
  faces = [];
  /** @type {number[]} */
  #pressed = [];
  /** @type {Record<"proof" | "odds", (string | undefined)[]>} */
  #remarks = { proof: [], odds: [] };

  constructor() {
    this.grid.element.addEventListener("animationend", ({ target }) => {
      if (target instanceof HTMLElement) target.classList.remove("arriving");
    });
  }

  /** The flags that the player has set, right or wrong. */
  get flags() {
    return this.faces.filter((face) => face === "flag" || face === "wrong").length;
  }

  get opened() {
    return this.faces.filter((face) => typeof face === "number").length;
  }

  /**
   * Shows a whole view. Tells whether the board's shape changed.
   * @param {MinesView} view
   */
  draw({ cols, rows, cells, start, end }) {
    const reshaped = this.grid.reshape(cols, rows);
    if (reshaped) {
      this.faces = [];
      this.#remarks = { proof: [], odds: [] };
    }
    cells.forEach((face, at) => {
      this.grid.cells[at].classList.remove("arriving", "pressed");
      if (face !== this.faces[at]) this.#put(at, face);
      this.grid.cells[at].classList.toggle("start", at === start);
    });
    if (end) this.apply(end);
    return reshaped;
  }

  /**
   * @param {MinesEvent} event
   * @param {number} [origin] The cell acted on, which changes ripple out from.
   */
  apply(event, origin) {
    const changes = this.#changesOf(event);
    for (const [at, face] of changes) this.#put(at, face);
    if (origin === undefined || prefersStillness()) return;
    const from = this.grid.position(origin);
    // A flood must keep up with the player, but the end can take its time.
    const [msPerCell, longest] = event.type === "end" ? [35, 900] : [16, 220];
    for (const [at] of changes.slice(0, MOST_RIPPLES)) {
      const { x, y } = this.grid.position(at);
      const delay = Math.min(Math.hypot(x - from.x, y - from.y) * msPerCell, longest);
      setVars(this.grid.cells[at], { delay: `${Math.round(delay)}ms` }).classList.add("arriving");
    }
  }

  /**
   * Shows a cell, and for a chord those round it, pushed in. With no cell, lets them all up.
   * @param {number} [cell]
   * @param {boolean} [withNeighbours]
   */
  press(cell, withNeighbours = false) {
    for (const at of this.#pressed) this.grid.cells[at]?.classList.remove("pressed");
    this.#pressed = cell === undefined ? [] : withNeighbours ? this.around(cell) : [cell];
    for (const at of this.#pressed) this.grid.cells[at].classList.add("pressed");
  }

  /**
   * A cell and those that touch it.
   * @param {number} cell
   */
  around(cell) {
    const steps = [-1, 0, 1];
    return steps.flatMap((dy) => steps.flatMap((dx) => this.grid.beside(cell, dx, dy) ?? []));
  }

  /**
   * Adds to a cell's label what an overlay shows there. With no text, takes that off again.
   * @param {"proof" | "odds"} overlay
   * @param {number} at
   * @param {string} [text]
   */
  remark(overlay, at, text) {
    if (this.#remarks[overlay][at] === text) return;
    this.#remarks[overlay][at] = text;
    this.#describe(at);
  }

  /**
   * @param {MinesEvent} event
   * @returns {[number, Face][]}
   */
  #changesOf(event) {
    if (event.type === "reveal") return event.cells.map(({ at, count }) => [at, count]);
    if (event.type === "flag") return [[event.at, event.on ? "flag" : "covered"]];
    const mines = new Set(event.mines);
    return this.faces.flatMap((face, at) => {
      /** @type {(next: Face) => [number, Face][]} */
      const to = (next) => [[at, next]];
      if (face === "flag") return mines.has(at) ? [] : to("wrong");
      if (!mines.has(at)) return [];
      if (event.won) return to("flag");
      return to(event.exploded.includes(at) ? "exploded" : "mine");
    });
  }

  /**
   * @param {number} at
   * @param {Face} face
   */
  #put(at, face) {
    this.faces[at] = face;
    paintFace(this.grid.cells[at], face);
    this.#describe(at);
  }

  /** @param {number} at */
  #describe(at) {
    const parts = [nameOf(this.faces[at]), this.#remarks.proof[at], this.#remarks.odds[at]];
    this.grid.describe(at, parts.filter(Boolean).join(t("mines.betweenRemarks")));
  }
}
