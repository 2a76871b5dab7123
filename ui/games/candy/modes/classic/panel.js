/** @import { ModeContext, Panel } from "../types.js" */
import { el, write } from "../../../../kit/dom.js";
import { icon } from "../../../../kit/icons.js";
import { settings } from "../../../../platform/profile.js";
import { t } from "../../../../text/index.js";
import { createScorePanel } from "../../play/panel.js";
import { openTargetDialog } from "./target-dialog.js";

/**
 * The score against the target, which is a button that changes it.
 * @param {ModeContext} context
 * @returns {Panel}
 */
export function createPanel(context) {
  const label = el("span");
  const attributes = { type: "button", class: "target", onclick: () => changeTarget(context) };
  const footer = el("button", attributes, label, icon("edit"));
  const panel = createScorePanel({ footer, progressOf: ({ score, target }) => score / target });
  return {
    elements: panel.elements,
    show(view) {
      panel.show(view);
      write(label, t("target.is", { target: view.target }));
      footer.setAttribute("aria-label", t("target.change", { target: view.target }));
    },
  };
}

/** @param {ModeContext} context */
async function changeTarget({ screen, signal }) {
  const before = settings.target;
  const asked = await openTargetDialog();
  const costsNothing = screen.session.view?.stage === "fresh" && settings.target !== before;
  if (!signal.aborted && (asked || costsNothing)) screen.newGame();
}
