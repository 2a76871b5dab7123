// Which game comes next.

/** @import { CandyMode, CandyView } from "../../../../types/wire.js" */
import { invoke } from "../../../platform/bridge.js";
import { settings } from "../../../platform/profile.js";

/** @param {number} level */
export function dealLevel(level) {
  return invoke("candy_new", { setup: { mode: "journey", level } });
}

/**
 * Another game of the same mode. Journey moves on from a level only once it has been won, and
 * a daily gives way to Classic.
 * @param {CandyView | null} last
 * @returns {Promise<CandyView>}
 */
export function dealAfter(last) {
  if (last?.daily) return enterMode("classic");
  if (!last?.level)
    return invoke("candy_new", { setup: { mode: "classic", target: settings.target } });
  const { number, next } = last.level;
  return dealLevel(last.status === "won" ? (next ?? number) : number);
}

/**
 * The game that a mode has kept, or failing that its next one.
 * @param {CandyMode} mode
 */
export async function enterMode(mode) {
  const kept = await invoke("candy_switch", { mode });
  if (kept && kept.stage !== "over") return kept;
  if (kept || mode === "classic") return dealAfter(kept);
  return dealLevel((await invoke("candy_map", {})).suggested);
}
