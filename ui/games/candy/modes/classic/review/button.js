/** @import { ModeContext } from "../../types.js" */
import { button } from "../../../../../kit/controls.js";
import { isDialogOpen } from "../../../../../kit/dialog.js";
import { invoke } from "../../../../../platform/bridge.js";
import { t } from "../../../../../text/index.js";
import { openReview } from "./dialog.js";

/**
 * Opens the review of the game that has just ended.
 * @param {ModeContext} context
 */
export function reviewButton({ screen: { session }, signal }) {
  async function review() {
    if (session.busy) return;
    const found = await session.send(() => invoke("candy_review", {}));
    if (found && !signal.aborted && !isDialogOpen()) openReview(found);
  }
  return button(t("review"), review, { look: "quiet" });
}
