// The Open/Flag switch. Rust keeps its position with the game.

import { choices } from "../../../kit/controls.js";
import { icon } from "../../../kit/icons.js";
/** @import { MinesTool } from "../../../../types/wire.js" */
/** @import { Session } from "../../../play/session.js" */
import { invoke } from "../../../platform/bridge.js";
import { t } from "../../../text/index.js";

/** @type {MinesTool[]} */
const TOOLS = ["open", "flag"];

/** @param {Session<"mines">} session */
export function createToolSwitch(session) {
  /** @type {MinesTool} */
  let tool = "open";
  let unanswered = 0;

  /** @param {MinesTool} chosen */
  async function choose(chosen) {
    tool = chosen;
    row.show(tool);
    unanswered++;
    await session.send(() => invoke("mines_tool", { tool: chosen }));
    unanswered--;
  }

  const options = TOOLS.map((value) => ({
    value,
    content: [icon(value), t(`mines.tool.${value}`)],
  }));
  const row = choices(t("mines.tool"), options, choose, "segmented tool");
  return {
    element: row.element,
    /**
     * The compact layout has no switch, so there a click opens whatever Rust has kept.
     * @returns {MinesTool}
     */
    tool: () => (document.documentElement.dataset.layout === "compact" ? "open" : tool),
    /** @param {MinesTool} kept */
    show(kept) {
      // A view that was asked for before the player's choice does not know of it.
      if (unanswered === 0) tool = kept;
      row.show(tool);
    },
  };
}
