// Choosing which level to play.

/** @import { CandyView } from "../../../../../types/wire.js" */
/** @import { ModeContext, ModeDetails } from "../types.js" */
import { isDialogOpen } from "../../../../kit/dialog.js";
import { invoke } from "../../../../platform/bridge.js";
import { levelOf } from "./level.js";
import { openMap } from "./map.js";

/**
 * The level in progress that the map last replaced, and the turn at which the new one was dealt.
 * @type {{ level: number, turn: number } | undefined}
 */
let replaced;

/** @param {number} level */
function dealLevel(level) {
  return invoke("candy_new", { setup: { mode: "journey", level } });
}

/**
 * A look at other levels costs nothing: until a move is made, the replaced one can be chosen again.
 * @type {(level: number, last: CandyView | null) => Promise<CandyView>}
 */
async function enterLevel(level, last) {
  const waiting = replaced?.turn === last?.turn ? replaced?.level : undefined;
  replaced = undefined;
  if (level === waiting)
    return /** @type {CandyView} */ (await invoke("undo_new", { game: "candy" }));
  const view = await dealLevel(level);
  const left = view.undoable ? levelOf(last).number : waiting;
  if (left) replaced = { level: left, turn: view.turn };
  return view;
}

/**
 * Moves on from a level only once it has been won.
 * @type {ModeDetails["deal"]}
 */
export async function dealNext(last) {
  if (!last) return dealLevel((await invoke("candy_map", {})).suggested);
  const { number, next } = levelOf(last);
  return dealLevel(last.status === "won" ? (next ?? number) : number);
}

/** @param {ModeContext} context */
export function restart({ screen }) {
  const { number } = levelOf(screen.session.view);
  return screen.newGame(() => dealLevel(number));
}

/**
 * After a win: the map, where the marker moves on.
 * @type {(view: CandyView, context: ModeContext) => Promise<void>}
 */
export function returnToMap({ newBest, stars = 0 }, context) {
  const before = context.beforeLastMove();
  return chooseOnMap(context, { gained: newBest && before ? stars - (before.best ?? 0) : 0 });
}

/**
 * @param {ModeContext} context
 * @param {{ gained: number }} [win] The new stars of a level that has just been won.
 */
export async function chooseOnMap({ screen, signal, focusBoard }, win) {
  const { session } = screen;
  const map = await session.send(() => invoke("candy_map", {}));
  // A change of mode may have been ahead in the queue.
  if (!map || session.view?.mode !== "journey" || signal.aborted || isDialogOpen()) return;
  const current = levelOf(session.view).number;
  const chosen = await openMap(map, session.view, win);
  if (!chosen || signal.aborted) return;
  if (chosen === current && session.view.stage !== "over") focusBoard();
  else screen.newGame((last) => enterLevel(chosen, last));
}
