/** @import { ModeOverrides } from "../types.js" */
import { invoke } from "../../../../platform/bridge.js";
import { CLASSIC } from "../../../../platform/constants.js";
import { settings } from "../../../../platform/profile.js";
import { t } from "../../../../text/index.js";
import { basicHelp } from "../../play/help.js";
import { createPanel } from "./panel.js";
import { result } from "./result.js";
import { openReview } from "./review/dialog.js";

/** @type {ModeOverrides} */
export const details = {
  deal: () => invoke("candy_new", { setup: { mode: "classic", target: settings.target } }),
  help: () => basicHelp(t("candy.help.target", { moves: CLASSIC.moves })),
  createPanel,
  introduce: ({ target, movesLeft }) => [t("candy.said.new", { target, moves: movesLeft })],
  describeAim: ({ target }) => [t("candy.said.target", { target })],
  result,
  openReview,
};
