// Bringing in many replay files as the player's own past games.

/** @import { Refusal } from "../../../types/wire.js" */
import { button } from "../../kit/controls.js";
import { openDialog } from "../../kit/dialog.js";
import { el, fill } from "../../kit/dom.js";
import { toast } from "../../kit/toast.js";
import { inOrder, invoke } from "../../platform/bridge.js";
import { describeRefusal, unlessRefused } from "../../play/refusal.js";
import { formatNumber, t } from "../../text/index.js";
import { askToOpenMany } from "./files.js";

/** Progress shows, and Cancel takes effect, after each batch. */
const BATCH = 20;
const MOST_LISTED = 20;

/** Sends `change` once an import has added games. */
export const imports = new EventTarget();

export async function chooseReplaysToImport() {
  const paths = await askToOpenMany("replay");
  if (paths?.length) await offerImport(paths);
}

/**
 * Asks first, since the games stay in history for good.
 * @param {string[]} paths
 */
export async function offerImport(paths) {
  const body = el("div", "replay-import");
  const cancelled = new AbortController();
  await openDialog("replay-import", (close) => {
    const start = async () => {
      const counts = await importAll(paths, body, cancelled);
      if (counts.added > 0) imports.dispatchEvent(new Event("change"));
      if (body.isConnected) showCounts(body, counts, close);
      else toast(t("import.stopped", { count: counts.added }));
    };
    if (!body.hasChildNodes())
      fill(
        body,
        el("p", {}, t("import.ask", { count: paths.length })),
        el("p", "soft", t("import.text")),
        button(t("import.start"), start, { look: "primary" }),
      );
    return { title: t("import.title"), body: [body] };
  });
  cancelled.abort();
}

/** @typedef {{ added: number, known: number, left: number, refused: string[], problem?: string }} Counts */

/** @type {(paths: string[], body: HTMLElement, cancelled: AbortController) => Promise<Counts>} */
async function importAll(paths, body, cancelled) {
  const bar = el("progress", { max: paths.length, value: 0, "aria-label": t("import.title") });
  const readout = el("p", "soft");
  const cancel = button(t("import.cancel"), () => cancelled.abort());
  fill(body, bar, readout, cancel);
  cancel.focus();
  /** @type {Counts} */
  const counts = { added: 0, known: 0, left: paths.length, refused: [] };
  while (counts.left > 0 && !cancelled.signal.aborted) {
    bar.value = paths.length - counts.left;
    readout.textContent = t("replay.count", { position: bar.value, length: paths.length });
    const batch = paths.slice(bar.value, bar.value + BATCH);
    const done = await unlessRefused(
      inOrder(() => invoke("replay_import", { paths: batch })),
      (_, code) => {
        counts.problem = t(code === "cannotWrite" ? "import.cannotSave" : "error.cannotRead");
      },
    );
    if (!done) break;
    counts.added += done.added;
    counts.known += done.known;
    counts.left -= batch.length;
    counts.refused.push(
      ...done.refused.map(({ index, refusal }) => describeFile(batch[index], refusal)),
    );
  }
  return counts;
}

/** @type {(path: string, refusal: Refusal) => string} */
function describeFile(path, { code, cause }) {
  const name = path.split(/[/\\]|%2F/).pop() ?? path;
  return t("import.refusedFile", {
    name,
    cause: describeRefusal(code === "badReplay" ? code : "cannotRead", cause),
  });
}

/** @type {(body: HTMLElement, counts: Counts, close: () => void) => void} */
function showCounts(body, { added, known, left, refused, problem }, close) {
  const figures = /** @type {const} */ ([
    ["added", added],
    ["known", known],
    ["refused", refused.length],
    ["left", left],
  ]);
  const rows = figures
    .filter(([name, count]) => count > 0 || name === "added")
    .map(([name, count]) =>
      el("div", "row", el("dt", {}, t(`import.${name}`)), el("dd", {}, formatNumber(count))),
    );
  const done = button(t("data.done"), close, { look: "primary" });
  const result = el(
    "div",
    { tabindex: -1 },
    el("dl", "card rows", ...rows),
    problem && el("p", "problem", problem),
    refused.length > 0 &&
      el("ul", "soft", ...refused.slice(0, MOST_LISTED).map((line) => el("li", {}, line))),
  );
  fill(body, result, done);
  result.focus();
}
