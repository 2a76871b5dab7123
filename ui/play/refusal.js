/** @import { ErrorCode, Refusal } from "../../types/wire.js" */

import { toast } from "../kit/toast.js";
import { isRefusal } from "../platform/bridge.js";
import { CLASSIC } from "../platform/constants.js";
import { t } from "../text/index.js";

/**
 * @param {Exclude<ErrorCode, "staleTurn" | "paused">} code
 * @param {Refusal["cause"]} [cause]
 */
export function describeRefusal(code, cause) {
  if (cause?.type === "notUtf8") return t("error.notBackup.notUtf8");
  if (cause?.type === "gameTooLong")
    return t("error.backupTooLarge.game", { most: cause.mostActions });
  if (cause?.type === "replay") return t(`error.badReplay.${cause.fault}`);
  if (cause?.type === "replayVersion") return t("error.badReplay.version", cause);
  if (cause?.type === "replayTooLarge")
    return t("error.badReplay.tooLarge", { ...cause, megabytes: cause.mostBytes / 1e6 });
  return t(`error.${code}`, code === "targetOutOfRange" ? CLASSIC.target : {});
}

/**
 * Waits for a request that Rust may refuse, and tells the player if it does.
 * @template T
 * @param {Promise<T>} request
 * @param {(words: string, code: ErrorCode) => void} [report] In place of a toast, which a dialog hides.
 * @returns {Promise<T | undefined>} Nothing after a refusal.
 */
export async function unlessRefused(request, report = (words) => toast(words)) {
  try {
    return await request;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const { code, cause } = error;
    // Only a move meets the others, and a move goes through the session.
    if (code === "staleTurn" || code === "paused") throw error;
    report(describeRefusal(code, cause), code);
    return undefined;
  }
}
