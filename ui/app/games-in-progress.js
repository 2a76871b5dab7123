// The games in progress, on the home screen: each is one tap from being continued.

/** @import { GameInProgress } from "../../types/wire.js" */
/** @import { Game } from "../games/game.js" */
import { shortDay } from "../features/daily/dates.js";
import { openDialog } from "../kit/dialog.js";
import { el } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { invoke } from "../platform/bridge.js";
import { openGame } from "../play/open-game.js";
import { unlessRefused } from "../play/refusal.js";
import { t } from "../text/index.js";

/** @param {GameInProgress} kept */
export function continueGame({ game, key }) {
  const bringBack = async () => ({ game, view: await invoke("continue_game", { game, key }) });
  return unlessRefused(openGame(bringBack));
}

/**
 * @param {Game} game
 * @param {GameInProgress[]} games
 * @param {(kept: GameInProgress) => unknown} onChoose
 */
export function gameList(game, games, onChoose) {
  const rows = games.map((kept) => {
    const { progress, detail } = game.describeGame(kept.view);
    const { daily } = kept.view;
    const small = daily ? [shortDay(daily), detail].join(t("comma")) : detail;
    const words = el("span", {}, el("b", {}, progress), " ", el("small", {}, small));
    return el("button", { type: "button", onclick: () => onChoose(kept) }, words, icon("play"));
  });
  const label = t("inProgress.of", { game: t(`${game.kind}.name`) });
  return el(
    "div",
    { class: "option-list in-progress", role: "group", "aria-label": label },
    ...rows,
  );
}

/**
 * The list as a sheet, for where a tile has no room for it.
 * @param {Game} game
 * @param {GameInProgress[]} games
 */
export async function chooseGame(game, games) {
  /** @type {GameInProgress | undefined} */
  let chosen;
  await openDialog("games-in-progress", (close) => {
    const list = gameList(game, games, (kept) => {
      chosen = kept;
      close();
    });
    return { title: t("inProgress"), body: [list] };
  });
  if (chosen) await continueGame(chosen);
}
