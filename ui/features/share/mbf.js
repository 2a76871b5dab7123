// MBF, the board file that Minesweeper programs exchange.

import { toast } from "../../kit/toast.js";
/** @import { Summary } from "../../../types/wire.js" */
import { inOrder, invoke } from "../../platform/bridge.js";
import { openGame } from "../../play/open-game.js";
import { unlessRefused } from "../../play/refusal.js";
import { t } from "../../text/index.js";
import { askToOpen, saveFile } from "./files.js";

/**
 * Saves a finished Minesweeper game's board where the player chooses, and says how that went.
 * @param {Summary["id"]} id
 */
export async function saveMbf(id) {
  const saving = saveFile("mbf", id, (path) => inOrder(() => invoke("mbf_save", { path, id })));
  if (await unlessRefused(saving)) toast(t("mbf.saved"));
}

/** Plays the board that the player chooses. Rejects if Rust refuses the file. */
export async function openMbf() {
  const path = await askToOpen("mbf");
  if (!path) return;
  await openGame(async () => ({ game: "mines", view: await invoke("mbf_open", { path }) }));
}
