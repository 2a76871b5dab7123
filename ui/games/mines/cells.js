// What a cell can show, and the words for it.

/** @import { MinesCell, MinesEvent, MinesProof } from "../../../types/wire.js" */
import { formatPercent, t } from "../../text/index.js";

/** @typedef {MinesCell | "mine" | "exploded" | "wrong"} Face */
/** @typedef {Face | "question"} Look A face, or the question mark on a covered one. */
/** @typedef {MinesProof["verdict"] | "clue" | "other" | "shared" | "known"} Mark Its part in a proof. */

/** @typedef {Extract<MinesEvent, { type: (typeof DRAWN_EVENTS)[number] }>} DrawnEvent */

const DRAWN_EVENTS = /** @type {const} */ (["reveal", "flag", "question", "end"]);

/**
 * Whether an event changes what a cell shows.
 * @param {MinesEvent} event
 * @returns {event is DrawnEvent}
 */
export function isDrawn(event) {
  return DRAWN_EVENTS.some((type) => type === event.type);
}

/**
 * The event that a move is heard as. Where one mark replaces another, it is the one that was set.
 * @param {MinesEvent[]} events
 */
export function mainEvent(events) {
  const drawn = events.filter(isDrawn);
  const isRemoval = (/** @type {DrawnEvent} */ event) => "on" in event && !event.on;
  return drawn.filter((event) => !isRemoval(event)).at(-1) ?? drawn.at(-1);
}

/** @param {Look} face */
export function nameOfFace(face) {
  if (typeof face === "string") return t(`mines.cell.${face}`);
  return face === 0 ? t("mines.cell.zero") : String(face);
}

/**
 * Never rounds to 0 or 100, which are kept for certainty.
 * @param {number} chance
 */
export function wholePercent(chance) {
  const percent = Math.round(chance * 100);
  return chance > 0 && chance < 1 ? Math.max(1, Math.min(99, percent)) : percent;
}

/**
 * @param {number} chance
 * @param {boolean} exact
 */
export function describeRisk(chance, exact) {
  const percent = formatPercent(wholePercent(chance) / 100);
  return exact ? percent : t("mines.about", { percent });
}
