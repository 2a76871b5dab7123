// Covers an exercise, and stops its clock, while the player is away.

/** @import { Session } from "../../../play/session.js" */
/** @import { MinesBoardView } from "../board/view.js" */
import { button } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { onAway } from "../../../platform/lifecycle.js";
import { t } from "../../../text/index.js";

/**
 * @param {MinesBoardView} board
 * @param {Session<"mines">} session
 * @param {boolean} timed Whether the clock counts, so that any distraction must pause it.
 * @param {AbortSignal} signal
 */
export function createPauseCover(board, session, timed, signal) {
  const resume = button(t("resume"), () => session.resume(), { icon: "play", look: "primary" });
  const cover = el("div", { class: "cover", hidden: true }, el("h2", {}, t("paused")), resume);
  board.addOverlay(cover);

  let isAway = false;
  const leave = () => {
    isAway = true;
    session.pause();
  };
  const comeBack = () => {
    isAway = false;
  };
  onAway(leave, signal);
  // A window that is covered by another, or a locked screen, is not reported as hidden.
  if (timed) addEventListener("blur", leave, { signal });
  for (const type of ["click", "keydown"])
    addEventListener(type, comeBack, { capture: true, signal });
  signal.addEventListener("abort", () => session.pause());

  return {
    /** @param {boolean} paused */
    show(paused) {
      if (cover.hidden !== paused) return;
      cover.hidden = !paused;
      board.setCovered(paused);
      board.cancelInput();
      if (paused) resume.focus();
      else board.grid.focus();
    },
    /** A drill may be dealt after the player has gone, and a kept lesson comes back paused. */
    async followDeal() {
      if (isAway) await session.pause();
      else if (session.view?.paused) await session.resume();
    },
    toggle: () => (session.view?.paused ? session.resume() : session.pause()),
  };
}
