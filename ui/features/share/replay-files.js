// Other Minesweeper programs' replay files: opening one, and saving a game as one.

import { openDialog } from "../../kit/dialog.js";
import { el } from "../../kit/dom.js";
import { toast } from "../../kit/toast.js";
import { inOrder, invoke } from "../../platform/bridge.js";
import { enter } from "../../platform/history.js";
import { unlessRefused } from "../../play/refusal.js";
import { t } from "../../text/index.js";
import { askToOpen, saveFile } from "./files.js";
import { saveMbf } from "./mbf.js";

/**
 * Shows a file's replay. Rejects if Rust refuses the file.
 * @param {string} path
 */
export async function openReplay(path) {
  const { id } = await inOrder(() => invoke("replay_open", { path }));
  await enter(`#/replay/${id}`);
}

/** The same, for the file that the player chooses. */
export async function chooseReplay() {
  const path = await askToOpen("replay");
  if (path) await openReplay(path);
}

/** @type {(id: string, format: "evf" | "rawvf") => Promise<void>} */
async function saveReplay(id, format) {
  const saved = await unlessRefused(
    saveFile(format, id, (path) => inOrder(() => invoke("replay_save", { path, id, format }))),
  );
  if (saved) toast(t(saved.written.pointer ? "replay.saved" : "replay.saved.noPointer"));
}

/** @param {string} id A finished Minesweeper game's. */
export function chooseHowToSave(id) {
  return openDialog("save-as", (close) => {
    /** @param {"evf" | "rawvf" | "mbf"} format */
    const option = (format) => {
      const onclick = () => {
        close();
        return format === "mbf" ? saveMbf(id) : saveReplay(id, format);
      };
      const words = el(
        "span",
        {},
        t(`file.${format}`),
        " ",
        el("small", {}, t(`replay.save.${format}`)),
      );
      return el("button", { type: "button", onclick }, words);
    };
    const options = el("div", "option-list", option("evf"), option("rawvf"), option("mbf"));
    return {
      title: t("replay.save.title"),
      body: [options, el("p", "soft", t("replay.save.text"))],
    };
  });
}
