// Banners about the player's saves. Each stays until it is dismissed or no longer true.

import { iconButton } from "../kit/controls.js";
import { el, fill, region } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { toast } from "../kit/toast.js";
import { inOrder, invoke, listen } from "../platform/bridge.js";
/** @import { Notice } from "../../types/wire.js" */
import { onLanguageChange, t } from "../text/index.js";

/** @type {Notice["code"][]} */
let active = [];
/** @type {Set<Notice["code"]>} */
const dismissed = new Set();

export async function watchNotices() {
  onLanguageChange(draw);
  await listen("notices", adopt);
  adopt((await inOrder(() => invoke("load", {}))).notices);
}

/** @param {Notice[]} notices */
function adopt(notices) {
  const wasFailing = active.includes("saveFailing");
  active = notices.map(({ code }) => code);
  if (wasFailing && !active.includes("saveFailing")) {
    dismissed.delete("saveFailing");
    toast(t("notice.saveWorks"));
  }
  draw();
}

function draw() {
  fill(region("notices"), ...active.filter((code) => !dismissed.has(code)).map(banner));
}

/** @param {Notice["code"]} code */
function banner(code) {
  const dismiss = iconButton("close", t("close"), () => {
    dismissed.add(code);
    draw();
  });
  return el("div", "notice", icon("warning"), el("p", {}, t(`notice.${code}`)), dismiss);
}
