// The buttons and keys that do what a pinch does.

/** @import { Viewport } from "./viewport.js" */
import { iconButton } from "../shell/controls.js";
import { isDialogOpen } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { t } from "../text/index.js";

const STEP = 1.3;

/** @param {Viewport} viewport */
export function createZoomControls(viewport) {
  const zoomOut = iconButton("minus", t("zoom.out"), () => viewport.zoomBy(1 / STEP));
  const zoomIn = iconButton("plus", t("zoom.in"), () => viewport.zoomBy(STEP));
  const fit = iconButton("fit", t("zoom.fit"), () => viewport.toggleFit(), "fit");
  const turn = iconButton("turn", t("zoom.upright"), () => viewport.turn());
  const group = { class: "zoom", role: "group", "aria-label": t("zoom") };
  const element = el("div", group, zoomOut, zoomIn, fit, turn);
  return {
    element,
    /** @param {{ showsAll: boolean, canTurn: boolean, upright: boolean }} state */
    show({ showsAll, canTurn, upright }) {
      element.classList.toggle("needless", showsAll);
      fit.setAttribute("aria-pressed", String(showsAll));
      turn.setAttribute("aria-pressed", String(upright));
      turn.hidden = !canTurn;
    },
  };
}

/**
 * With or without Ctrl, since either is a habit.
 * @param {Viewport} viewport
 * @param {AbortSignal} signal
 */
export function takeZoomKeys(viewport, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.altKey || isDialogOpen()) return;
    if (event.key === "+" || event.key === "=") viewport.zoomAtCursor(STEP);
    else if (event.key === "-") viewport.zoomAtCursor(1 / STEP);
    else if (event.key === "0" && !event.repeat) viewport.toggleFit();
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
}
