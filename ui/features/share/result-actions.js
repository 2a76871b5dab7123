// Share and Replay, which every finished game offers.

/** @import { Views } from "../../../types/tauri.js" */
/** @import { GameKind } from "../../../types/wire.js" */
/** @import { Result } from "./share-game.js" */
import { button } from "../../kit/controls.js";
import { enter } from "../../platform/history.js";
import { t } from "../../text/index.js";
import { shareGame } from "./share-game.js";

/**
 * @param {Result} result
 * @param {(() => Promise<string | null | undefined>) | null} getCode Null if the game has no code.
 */
export function resultActions(result, getCode) {
  const share = async () => {
    const code = await getCode?.();
    if (code) await shareGame(result, code);
  };
  const buttons = [
    button(t("share.replay"), () => enter(`#/replay/${result.id}`), {
      icon: "replay",
      look: "result-action",
    }),
  ];
  if (getCode) buttons.unshift(button(t("share"), share, { icon: "share", look: "result-action" }));
  // Where there is no room, only the icon shows.
  for (const control of buttons) control.title = control.textContent;
  return buttons;
}

/**
 * @param {Views[GameKind]} view
 * @param {Pick<Result, "game" | "mode" | "score" | "stars">} details
 */
export function resultActionsOf({ id, code, daily, assisted, status, elapsedMs }, details) {
  if (id === null) return [];
  const outcome = status === "won" ? "won" : "lost";
  return resultActions(
    { id, daily: daily ?? undefined, assisted, outcome, elapsedMs, ...details },
    code === null ? null : async () => code,
  );
}
