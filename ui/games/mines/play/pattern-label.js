/** @import { MinesPattern } from "../../../../types/wire.js" */
import { el } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../text/index.js";

/**
 * The name of a proof's pattern, as a link to its lesson if there is a way to open one.
 * @param {MinesPattern | null | undefined} pattern
 * @param {(pattern: MinesPattern) => unknown} [openLesson]
 */
export function patternLabel(pattern, openLesson) {
  if (!pattern) return null;
  const name = t(`mines.pattern.${pattern}`);
  if (!openLesson) return el("span", "soft pattern", name);
  const label = t("mines.lessonOn", { name });
  const link = { type: "button", class: "lesson-link", "aria-label": label, title: label };
  const onclick = () => openLesson(pattern);
  return el("button", { ...link, onclick }, el("span", {}, name, icon("learn")));
}
