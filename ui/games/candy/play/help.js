/** @import { Help } from "../../../play/help-dialog.js" */
import { el } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../text/index.js";
import { annotated, candyPicture } from "../board/pictures.js";

/**
 * How to swap, match and chain.
 * @param {string} [aim] A last sentence, on what the mode is played for.
 * @returns {Help}
 */
export function basicHelp(aim) {
  return {
    steps: [
      {
        picture: annotated(
          candyPicture("gboy rrbR pygo", "selected"),
          el("span", "swipe", icon("back")),
          3,
          1.5,
        ),
        title: t("candy.help.swap"),
        text: t("candy.help.swap.text"),
      },
      {
        picture: annotated(candyPicture("gboy RRRb pygo"), el("span", "points", "+60"), 1.5, 0.75),
        title: t("candy.help.match"),
        text: t("candy.help.match.text"),
      },
      {
        picture: annotated(candyPicture("rpGy obGb pyGo"), el("span", "points", "×2"), 1.3, 1.5),
        title: t("candy.help.chain"),
        text: [t("candy.help.chain.text"), aim].filter(Boolean).join(t("space")),
      },
    ],
    keys: candyKeys(),
  };
}

/** @returns {Help["keys"]} */
export function candyKeys() {
  return [
    [[t("key.enter"), t("key.space")], t("candy.keys.choose")],
    [["H"], t("hint")],
    [["J", "K"], t("keys.jumpSwaps")],
    [["L"], t("keys.swaps")],
  ];
}
