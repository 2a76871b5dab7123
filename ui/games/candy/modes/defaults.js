// What a mode does unless it says otherwise: it is played for a score, on Classic's board.

/** @import { ModeDetails, ModeEntry } from "./types.js" */
import { button } from "../../../kit/controls.js";
import { t } from "../../../text/index.js";
import { basicHelp } from "../play/help.js";
import { CANDY_SONG } from "../play/music.js";
import { createReplayPanel, createScorePanel } from "../play/panel.js";
import { scoreResult } from "../play/result.js";

/**
 * @param {ModeEntry} entry
 * @returns {Omit<ModeDetails, "deal">}
 */
export function defaultsFor({ name }) {
  return {
    position: ({ cols, rows, cells }) => ({ cols, rows, cells, isPlain: true, ringsFalls: true }),
    scene: () => "shop",
    song: () => CANDY_SONG,
    takesEarlySwaps: false,
    isTimed: false,
    isNeverLost: false,
    isScored: true,
    help: () => basicHelp(),
    freeHints: false,
    createPanel: () => createScorePanel(),
    createButtons: ({ screen }) => [
      button(t("newGame"), () => screen.newGame(), { icon: "renew" }),
    ],
    createKeys: () => ({}),
    tip: () => undefined,
    introduce: ({ movesLeft }) => [name(), t("candy.movesLeft", { count: movesLeft })],
    describeAim: () => [],
    result: (view, { screen }) => scoreResult(view, () => screen.newGame()),
    gameName: name,
    categoryName: name,
    categoryRank: () => 0,
    listedUnder: (category) => category,
    recordDetails({ elapsedMs }) {
      const seconds = Math.floor(elapsedMs / 1000);
      return [t("records.duration", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 })];
    },
    createReplayPanel,
  };
}
