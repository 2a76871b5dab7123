/** @import { CandyMode } from "../../../../types/wire.js" */
/** @import { ModeDetails } from "../modes/types.js" */
import { invoke } from "../../../platform/bridge.js";

/**
 * The game that a mode has kept, or failing that its next one.
 * @param {CandyMode} mode
 * @param {ModeDetails["deal"]} deal
 */
export async function enterMode(mode, deal) {
  const kept = await invoke("candy_switch", { mode });
  return kept && (kept.inProgress || kept.stage === "fresh") ? kept : deal(kept);
}
