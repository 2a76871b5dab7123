// The bar of chocolate. `faces` changes at once; a huge flood takes a few frames to paint, and
// animation only decorates what is painted.

import { BatchPainter } from "../../../board/batch-painter.js";
/** @import { MinesView } from "../../../../types/wire.js" */
/** @import { DrawnEvent, Face, Look } from "../cells.js" */
import { Grid } from "../../../board/grid.js";
import { prefersReducedMotion } from "../../../kit/motion.js";
import { settings } from "../../../platform/profile.js";
import { t } from "../../../text/index.js";
import { nameOfFace } from "../cells.js";
import { paintFace } from "./paint.js";

/**
 * @typedef {Pick<MinesView, "cols" | "rows" | "cells" | "start" | "end" | "status"> &
 *   Partial<Pick<MinesView, "questions" | "exercise">>} Position
 */

/** Each rippling cell is a layer to composite, so a larger change goes without. */
const MOST_RIPPLES = 100;
/** A board of more cells than this has no ripples. */
const MOST_CELLS_FOR_RIPPLES = 1600;

/** @param {Element} cell */
function endRipple(cell) {
  cell.classList.remove("arriving");
  cell.removeAttribute("style");
}

export class MinesRenderer {
  grid = new Grid(t("mines.board"), "chocolate");
  /** @type {Face[]} */
  faces = [];
  /** @type {Set<number>} To the rest of the page, a cell with a question mark is a covered one. */
  #questions = new Set();
  /** Whether the position is a lesson's or a drill's, which has no ending on the board. */
  isExercise = false;
  /** @type {Set<number>} The cells that an exercise asks for. */
  #targets = new Set();
  #painter = new BatchPainter(this.grid.element, (at) => this.#paint(at));
  /** @type {number | null} The cell that is marked to be opened first. */
  #start = null;
  /** @type {number[]} */
  #pressed = [];
  /** @type {Record<"proof" | "odds", (string | undefined)[]>} */
  #labelNotes = { proof: [], odds: [] };

  constructor() {
    this.grid.element.addEventListener("animationend", ({ target }) => {
      if (target instanceof HTMLElement) endRipple(target);
    });
  }

  /** The cell that is marked to be opened first, if any. */
  get start() {
    return this.#start;
  }

  /**
   * @param {number} at
   * @returns {Look}
   */
  lookOf(at) {
    const face = this.faces[at];
    return face === "covered" && this.#questions.has(at) ? "question" : face;
  }

  /**
   * Shows a position. Tells whether the board's shape changed.
   * @param {Position} position
   */
  draw({ cols, rows, cells, questions, start, end, exercise }) {
    this.#painter.finish();
    const reshaped = this.grid.reshape(cols, rows);
    if (reshaped) {
      this.faces = [];
      this.#start = null;
      this.#targets.clear();
      this.#labelNotes = { proof: [], odds: [] };
    }
    this.isExercise = Boolean(exercise);
    this.press();
    for (const cell of this.grid.element.querySelectorAll(".arriving")) endRipple(cell);
    const questionsBefore = this.#questions;
    this.#questions = new Set(questions);
    cells.forEach((face, at) => {
      if (face === this.faces[at] && questionsBefore.has(at) === this.#questions.has(at)) return;
      this.faces[at] = face;
      this.#paint(at);
    });
    if (end?.type === "end" && !exercise) this.apply(end);
    this.#markStart(start);
    return reshaped;
  }

  /**
   * @param {DrawnEvent} event
   * @param {number} [origin] The cell acted on, which changes ripple out from.
   */
  apply(event, origin) {
    if (event.type === "question") {
      if (event.on) this.#questions.add(event.at);
      else this.#questions.delete(event.at);
      this.#paint(event.at);
      return;
    }
    const changed = this.#changeFaces(event);
    this.#painter.add(changed);
    if (event.type !== "flag") this.#markStart(null);
    if (origin === undefined || settings.plainLook || prefersReducedMotion()) return;
    if (changed.length > MOST_RIPPLES || this.faces.length > MOST_CELLS_FOR_RIPPLES) return;
    const from = this.grid.position(origin);
    // A flood must keep up with the player, but the end can take its time.
    const [msPerCell, longest] = event.type === "end" ? [35, 900] : [16, 220];
    for (const at of changed) {
      // The cell under the pointer was pushed in already, and shows its number without delay.
      if (at === origin && event.type === "reveal") continue;
      const { x, y } = this.grid.position(at);
      const delay = Math.min(Math.hypot(x - from.x, y - from.y) * msPerCell, longest);
      this.grid.cells[at].style.animationDelay = `${Math.round(delay)}ms`;
      this.grid.cells[at].classList.add("arriving");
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

  /** @param {number[]} cells In place of any others. Each is marked for as long as it is covered. */
  markTargets(cells) {
    const before = this.#targets;
    this.#targets = new Set(cells);
    for (const at of [...before, ...cells]) {
      this.grid.cells[at].classList.toggle("target", this.#targets.has(at));
      this.#describe(at);
    }
  }

  /**
   * Adds to a cell's label what an overlay shows there. With no text, takes that off again.
   * @param {"proof" | "odds"} overlay
   * @param {number} at
   * @param {string} [text]
   */
  addToLabel(overlay, at, text) {
    if (this.#labelNotes[overlay][at] === text) return;
    this.#labelNotes[overlay][at] = text;
    this.#describe(at);
  }

  /**
   * @param {Exclude<DrawnEvent, { type: "question" }>} event
   * @returns {number[]} The cells that it changed.
   */
  #changeFaces(event) {
    /** @type {(at: number, face: Face) => number} */
    const set = (at, face) => {
      this.faces[at] = face;
      return at;
    };
    if (event.type === "reveal") return event.cells.map(({ at, count }) => set(at, count));
    if (event.type === "flag") return [set(event.at, event.on ? "flag" : "covered")];
    const mines = new Set(event.mines);
    return this.faces.flatMap((face, at) => {
      if (face === "flag") return mines.has(at) ? [] : set(at, "wrong");
      if (!mines.has(at)) return [];
      if (event.won) return set(at, "flag");
      return set(at, event.exploded.includes(at) ? "exploded" : "mine");
    });
  }

  /** @param {number | null} start */
  #markStart(start) {
    const before = this.#start;
    if (start === before) return;
    this.#start = start;
    for (const at of [before, start].filter((cell) => cell !== null)) {
      this.grid.cells[at].classList.toggle("start", at === start);
      this.#describe(at);
    }
    if (start !== null) this.grid.startAt(start);
  }

  /** @param {number} at */
  #paint(at) {
    paintFace(this.grid.cells[at], this.lookOf(at));
    this.#describe(at);
  }

  /** @param {number} at */
  #describe(at) {
    const { proof, odds } = this.#labelNotes;
    const start = at === this.#start && t("mines.cell.start");
    const target = this.#targets.has(at) && this.faces[at] === "covered" && t("mines.cell.target");
    const parts = [nameOfFace(this.lookOf(at)), start, target, proof[at], odds[at]];
    this.grid.setLabel(at, parts.filter(Boolean).join(t("mines.betweenRemarks")));
  }
}
