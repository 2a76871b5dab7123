/** @import { ErrorCode } from "../../types/wire.js" */

import { toast } from "../kit/toast.js";
import { isRefusal } from "../platform/bridge.js";
import { CLASSIC } from "../platform/constants.js";
import { t } from "../text/index.js";

/** @param {Exclude<ErrorCode, "staleTurn" | "paused">} code */
export function describeRefusal(code) {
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
    const { code } = error;
    // Only a move meets the others, and a move goes through the session.
    if (code === "staleTurn" || code === "paused") throw error;
    report(describeRefusal(code), code);
    return undefined;
  }
}
