/** @import { Origin } from "../../types/wire.js" */

/**
 * Whether the records list a game as assisted: it has had advice, or its deal came from someone.
 * @param {{ assisted: boolean, origin: Origin }} game
 */
export function countsAsAssisted({ assisted, origin }) {
  return assisted || origin === "code" || origin === "file";
}
