// What a cell can show, and the words for it.

/** @import { MinesCell, MinesProof } from "../../../types/wire.js" */
import { formatPercent, t } from "../../text/index.js";

/** @typedef {MinesCell | "mine" | "exploded" | "wrong"} Face */
/** @typedef {MinesProof["verdict"] | "clue" | "other" | "shared" | "known"} Mark Its part in a proof. */

/** @param {Face} face */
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
