import { el, fill } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";

/** A row of dots that tells which of some boards is being played. */
export function createSteps() {
  const element = el("div", { class: "step-dots", role: "img" });
  return {
    element,
    /**
     * @param {number} current From 0.
     * @param {number} total
     * @param {boolean} isDone Whether the current one is.
     */
    show(current, total, isDone) {
      const dots = Array.from({ length: total }, (_, step) => {
        const isFilled = step < current || (step === current && isDone);
        return el("i", isFilled ? "done" : step === current ? "current" : "");
      });
      fill(element, ...dots);
      element.setAttribute("aria-label", t("learn.step", { step: current + 1, total }));
    },
  };
}
