// The buttons and keys that do what a pinch does.

import { iconButton } from "../kit/controls.js";
import { isDialogOpen } from "../kit/dialog.js";
import { el } from "../kit/dom.js";
import { keyOf } from "../platform/keys.js";
import { t } from "../text/index.js";

/**
 * @typedef {object} Zoomable
 * @property {(factor: number) => void} zoomBy
 * @property {(factor: number) => void} zoomAtCursor
 * @property {() => void} toggleFit
 * @property {() => void} fitOrZoomBack
 * @property {() => void} turn
 */

const STEP = 1.3;
/** A button and its margin, as `viewport.css` places them. */
const FLOATING_REM = 3.5;

/** How far in from the stage's bottom right corner Fit floats, in pixels. */
export function floatingReach() {
  return FLOATING_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** @param {Zoomable} viewport */
export function createZoomControls(viewport) {
  const zoomOut = iconButton("minus", t("zoom.out"), () => viewport.zoomBy(1 / STEP), "repeats");
  const zoomIn = iconButton("plus", t("zoom.in"), () => viewport.zoomBy(STEP), "repeats");
  const fit = iconButton("fit", t("zoom.fit"), () => viewport.toggleFit(), "fit");
  const turn = iconButton("turn", t("zoom.upright"), () => viewport.turn());
  const group = { class: "zoom", role: "group", "aria-label": t("zoom") };
  const element = el("div", group, zoomOut, zoomIn, fit, turn);
  return {
    element,
    /** @param {Record<"isZoomedOut" | "clearsButton" | "canTurn" | "upright", boolean>} state */
    show({ isZoomedOut, clearsButton, canTurn, upright }) {
      element.classList.toggle("needless", isZoomedOut || !clearsButton);
      fit.setAttribute("aria-pressed", String(isZoomedOut));
      turn.setAttribute("aria-pressed", String(upright));
      turn.hidden = !canTurn;
    },
  };
}

/**
 * With or without Ctrl, since either is a habit.
 * @param {Zoomable} viewport
 * @param {AbortSignal} signal
 */
export function bindZoomKeys(viewport, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.altKey || isDialogOpen()) return;
    const key = keyOf(event);
    if (key === "+" || key === "=") viewport.zoomAtCursor(STEP);
    else if (key === "-") viewport.zoomAtCursor(1 / STEP);
    else if (key === "0" && !event.repeat) viewport.fitOrZoomBack();
    else return;
    event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
}
