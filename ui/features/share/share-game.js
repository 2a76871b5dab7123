// A finished game as a line of result and its code, for a phone's share sheet or the clipboard.

/** @import { Summary } from "../../../types/wire.js" */
import { button } from "../../kit/controls.js";
import { openDialog } from "../../kit/dialog.js";
import { el } from "../../kit/dom.js";
import { toast } from "../../kit/toast.js";
import { system } from "../../platform/system.js";
import { formatSeconds, t } from "../../text/index.js";
import { MEDAL_EMOJI, medalsOf } from "../daily/medals.js";
import { saveMbf } from "./mbf.js";

/**
 * @typedef {Pick<Summary, "id" | "game" | "daily" | "assisted" | "outcome" |
 *   "elapsedMs" | "score" | "stars"> & { mode?: string }} Result A daily needs no `mode`.
 */

/**
 * @param {Result} result
 * @param {string} code
 */
export async function shareGame(result, code) {
  const [medal] = await medalsOf([result]);
  const award = medal ? ` ${MEDAL_EMOJI[medal]} ${t(`medal.${medal}`)}` : "";
  const text = `${resultLine(result)}${award}\n${code}`;
  if (!(await openShareSheet(text))) await copy(text, result);
}

/**
 * Tells whether there was one to open.
 * @param {string} text
 */
async function openShareSheet(text) {
  // Android's webview has no `navigator.share`.
  if (window.android) {
    window.android.share(text);
    return true;
  }
  if (system() !== "ios" || !navigator.share) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player has closed the sheet.
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** @type {(text: string, result: Result) => Promise<void>} */
async function copy(text, result) {
  try {
    await window.__TAURI__.clipboardManager.writeText(text);
  } catch {
    return showForCopying(text);
  }
  const asFile = result.game === "mines" && button(t("mbf.save"), () => saveMbf(result.id));
  toast(t("share.copied"), asFile);
}

/** @param {Result} result */
function resultLine(result) {
  const line = t("share.line", {
    game: t(`${result.game}.name`),
    mode: result.daily ? t("share.daily", { date: result.daily }) : (result.mode ?? ""),
    result: outcomeOf(result),
  });
  return result.assisted ? t("share.assisted", { line }) : line;
}

/** @param {Result} result */
function outcomeOf({ game, outcome, elapsedMs, score, stars }) {
  if (game === "mines") {
    const seconds = formatSeconds(elapsedMs);
    return t(outcome === "won" ? "share.cleared" : "share.blownUp", { seconds });
  }
  if (score === undefined) return t(outcome === "won" ? "daily.solved" : "daily.lost");
  if (outcome === "lost") return t("share.outOfMoves", { points: score });
  return `${t("share.points", { points: score })} ${"★".repeat(stars ?? 0)}`.trim();
}

/**
 * Another program may be holding the clipboard, or the system may have none.
 * @param {string} text
 */
function showForCopying(text) {
  return openDialog("share", () => {
    const field = el("textarea", { readonly: true, rows: 4 }, text);
    field.addEventListener("focus", () => field.select());
    return {
      title: t("share"),
      body: [el("label", "field", el("span", {}, t("share.byHand")), field)],
    };
  });
}
