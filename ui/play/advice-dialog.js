import { button, toggle } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { el } from "../kit/dom.js";
import { changeSettings } from "../platform/profile.js";
import { t } from "../text/index.js";

/**
 * @param {boolean} isDaily
 * @returns {Promise<boolean>} Whether the player wants advice at the price of this game's best.
 */
export async function confirmAdvice(isDaily) {
  let wanted = false;
  let askAgain = true;
  await openDialog("advice", (close) => {
    const never = toggle(!askAgain, (on) => {
      askAgain = !on;
    });
    const accept = () => {
      wanted = true;
      if (!askAgain) changeSettings({ askBeforeAdvice: false });
      close();
    };
    return {
      title: t("advice.title"),
      body: [
        el("p", {}, t("advice.body")),
        isDaily && el("p", {}, el("b", {}, t("daily.advice"))),
        el("div", "card rows", el("label", "row", el("span", {}, t("advice.never")), never)),
        el(
          "div",
          "actions",
          button(t("advice.decline"), close),
          button(t("advice.accept"), accept, { look: "primary" }),
        ),
      ],
    };
  });
  return wanted;
}
