// A finished game's board, cleared in as many clicks as its ZiNi.

/** @import { Visit } from "../../../kit/screen.js" */
import { header, readReplay, showReplay } from "../../../features/replay/screen.js";
import { invoke } from "../../../platform/bridge.js";
import { t } from "../../../text/index.js";
import { minesRecords } from "../records.js";
import { createPlainView } from "../replay.js";

/** @param {Visit} visit */
export async function mountZini(visit) {
  const replay = await readReplay(visit, async () =>
    invoke("history_replay", await invoke("mines_zini", { id: visit.parameter })),
  );
  if (!replay) return;
  const title = t("analysis.zini.title", { count: replay.steps.length });
  const bar = header(title, minesRecords.nameOf(replay.summary.category));
  await showReplay(visit, replay, createPlainView(replay, visit.signal, { isPlayed: false }), bar);
}
