// Starting a game from outside its screen: a daily, a shared code, a board from a file.

/** @import { Views } from "../../types/tauri.js" */
/** @import { GameKind } from "../../types/wire.js" */
import { inOrder, invoke } from "./bridge.js";
import { enter } from "./history.js";

/** @typedef {{ game: GameKind, undoable: boolean }} Handover */

/** @type {Handover | undefined} */
let pending;

/**
 * Deals a game and goes to its screen, which offers Undo if one in progress made way for it.
 * @param {() => Promise<{ game: GameKind, view: Views[GameKind] }>} deal
 */
export async function handOver(deal) {
  pending = await inOrder(async () => {
    const before = await invoke("load", {});
    const { game, view } = await deal();
    return { game, undoable: mayHaveDropped(before[game], view) };
  });
  await enter(`#/${pending.game}`);
}

/** @param {GameKind} game */
export function takeHandover(game) {
  const handover = pending;
  pending = undefined;
  return handover?.game === game ? handover : undefined;
}

/**
 * @param {Views[GameKind] | null} last
 * @param {Views[GameKind]} dealt
 */
function mayHaveDropped(last, dealt) {
  if (!last || dealt.daily) return false;
  // Only the game last played can be seen. Another mode's may have been in progress too.
  const sameMode = !last.daily && "level" in last === "level" in dealt;
  return !sameMode || last.stage === "underway";
}
