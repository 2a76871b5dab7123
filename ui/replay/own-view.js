/** @import { Grid } from "../board/grid.js" */
import { keepView, readView } from "../board/kept-view.js";
import { onAway } from "../shell/lifecycle.js";

/** Up to Expert's length, a whole board can be read on a phone. */
const LONGEST_WHOLE = 30;
/** On a shorter screen, in pixels, a wide board would be smaller upright than flat. */
const TALL_SCREEN = 760;

/**
 * A replay is watched and not tapped, so it starts with the whole board in view where that can be
 * read. The zoom that the player keeps for playing is put back afterwards.
 * @param {Grid["shape"]} shape
 * @param {AbortSignal} signal
 */
export function takeOwnView({ cols, rows }, signal) {
  const shape = `${cols}x${rows}`;
  const forPlay = readView(shape);
  const size = Math.max(cols, rows) <= LONGEST_WHOLE ? 0 : forPlay.size;
  keepView(shape, { size, flat: forPlay.flat || Math.max(innerWidth, innerHeight) < TALL_SCREEN });
  const giveBack = () => keepView(shape, forPlay);
  onAway(giveBack, signal);
  addEventListener("pagehide", giveBack, { signal });
  signal.addEventListener("abort", giveBack);
}
