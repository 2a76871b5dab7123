// Starting a game from outside its screen: a daily, a shared code, a board from a file.

/** @import { Views } from "../../types/tauri.js" */
/** @import { GameKind } from "../../types/wire.js" */
import { inOrder } from "../platform/bridge.js";
import { enter } from "../platform/history.js";

/** @typedef {{ game: GameKind, undoable: boolean }} Handover */

/** @type {Handover | undefined} */
let pending;

/**
 * Deals a game and goes to its screen, which offers Undo if one in progress made way for it.
 * @param {() => Promise<{ game: GameKind, view: Views[GameKind] }>} deal
 */
export async function handOver(deal) {
  const { game, view } = await inOrder(deal);
  pending = { game, undoable: view.undoable };
  await enter(`#/${game}`);
}

/** @param {GameKind} game */
export function takeHandover(game) {
  const handover = pending;
  pending = undefined;
  return handover?.game === game ? handover : undefined;
}
