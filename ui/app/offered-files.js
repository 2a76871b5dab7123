// Replay files that were dropped on the window, or named on the command line.

import { inOrder, invoke, listen } from "../platform/bridge.js";
import { unlessRefused } from "../play/refusal.js";
import { withSheets } from "./preload.js";

export async function watchOfferedFiles() {
  await listen("filesOffered", takeFiles);
  await takeFiles();
}

async function takeFiles() {
  const paths = await inOrder(() => invoke("files_offered", {}));
  if (paths.length === 1) {
    const { openReplay } = await import("../features/share/replay-files.js");
    await unlessRefused(openReplay(paths[0]));
  } else if (paths.length > 1) {
    (await withSheets(import("../features/share/replay-import.js"))).offerImport(paths);
  }
}
