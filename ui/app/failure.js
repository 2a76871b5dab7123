// The last resort: whatever breaks is logged, and the player gets a way on.

import { button } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { el } from "../kit/dom.js";
import { invoke } from "../platform/bridge.js";
import { popDialogEntry } from "../platform/history.js";
import { ensureLanguage, t } from "../text/index.js";

let showing = false;

export function watchForFailures() {
  addEventListener("error", (event) => {
    // Without an `error` this is only a warning, such as a resize that took two frames.
    if (event.error) fail(event.error);
  });
  addEventListener("unhandledrejection", (event) => fail(event.reason));
}

/** @param {unknown} error */
async function fail(error) {
  if (showing) return;
  showing = true;
  const message =
    error instanceof Error ? `${error}\n${error.stack}` : JSON.stringify(error ?? null);
  // Outside the queue and never awaited: the queue may be the very thing that broke.
  for (const sent of [
    invoke("log_failure", { message }),
    invoke("pause", { game: "candy" }),
    invoke("pause", { game: "mines" }),
  ]) {
    sent.catch(() => {});
  }
  // If no catalogue can be read, the dialog shows its keys and can still reload.
  await ensureLanguage().catch(() => {});
  await openDialog("failure", (close) => ({
    title: t("failure.title"),
    body: [el("p", {}, t("failure.body")), button(t("failure.reload"), close, { look: "primary" })],
  }));
  await popDialogEntry();
  location.reload();
}
