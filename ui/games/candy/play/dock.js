// The buttons by the board.

/** @import { CandyView } from "../../../../types/wire.js" */
import { button, iconButton } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";

/** @param {Record<"hint" | "next" | "map" | "restart" | "calendar", () => void>} actions */
export function createDock(actions) {
  const hint = button(t("hint"), actions.hint, { icon: "hint" });
  const newGame = button(t("newGame"), actions.next, { icon: "renew", look: "primary" });
  const map = button(t("journey.map"), actions.map, { icon: "map", look: "primary" });
  const restart = iconButton("renew", t("journey.restart"), actions.restart);
  const calendar = button(t("daily.calendar"), actions.calendar, { icon: "calendar" });

  return {
    element: el("div", "dock", hint, newGame, map, restart, calendar),
    /** @param {CandyView} view */
    show({ level, daily, stage, paused }) {
      hint.disabled = paused || stage === "over";
      newGame.hidden = Boolean(level || daily);
      calendar.hidden = !daily;
      map.hidden = restart.hidden = !level;
    },
  };
}
