// The buttons by the board, and their keys.

/** @import { CandyView } from "../../types/wire.js" */
import { button, iconButton } from "../shell/controls.js";
import { isDialogOpen } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { t } from "../text/index.js";

/**
 * @param {Record<"hint" | "next" | "map" | "restart", () => void>} actions
 * @param {AbortSignal} signal
 */
export function createDock(actions, signal) {
  const hint = button(t("hint"), actions.hint, { icon: "hint" });
  const newGame = button(t("newGame"), actions.next, { icon: "renew", look: "primary" });
  const map = button(t("journey.map"), actions.map, { icon: "map", look: "primary" });
  const restart = iconButton("renew", t("journey.restart"), actions.restart);

  /** @type {Partial<Record<string, HTMLButtonElement>>} */
  const shortcuts = { h: hint, m: map };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.repeat || event.altKey || event.ctrlKey || event.metaKey || isDialogOpen()) return;
    const pressed = shortcuts[event.key.toLowerCase()];
    if (pressed && !pressed.hidden) pressed.click();
  };
  addEventListener("keydown", onKey, { signal });

  return {
    element: el("div", "dock", hint, newGame, map, restart),
    /** @param {CandyView} view */
    show({ level, stage, paused }) {
      hint.disabled = paused || stage === "over";
      newGame.hidden = Boolean(level);
      map.hidden = restart.hidden = !level;
    },
  };
}
