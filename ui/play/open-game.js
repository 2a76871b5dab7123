// Starting a game from outside its screen: a daily, a shared code, a board from a file.

/** @import { Views } from "../../types/tauri.js" */
/** @import { GameKind } from "../../types/wire.js" */
import { inOrder } from "../platform/bridge.js";
import { enter } from "../platform/history.js";

/** @typedef {{ game: GameKind, undoable: boolean }} OpenedGame */

/** @type {OpenedGame | undefined} */
let pending;

/** Sends a game's name once one has been dealt, for its screen if that was up already. */
export const openings = new EventTarget();

/**
 * Deals a game and goes to its screen, which offers Undo if one in progress made way for it.
 * @param {() => Promise<{ game: GameKind, view: Views[GameKind] }>} deal
 */
export async function openGame(deal) {
  const { game, view } = await inOrder(deal);
  pending = { game, undoable: view.undoable };
  await enter(`#/${game}`);
  openings.dispatchEvent(new Event(game));
}

/** @param {GameKind} game */
export function takeOpenedGame(game) {
  const opened = pending;
  pending = undefined;
  return opened?.game === game ? opened : undefined;
}
