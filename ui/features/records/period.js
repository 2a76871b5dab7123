// The dates that the records cover.

/** @import { Period } from "../../../types/wire.js" */
import { el } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { t } from "../../text/index.js";
import { addDays, localDate } from "../daily/dates.js";

const DAYS = { week: 7, month: 30, year: 365 };
const NAMES = /** @type {const} */ (["all", "week", "month", "year", "custom"]);

/** @typedef {{ name: (typeof NAMES)[number], first: string, last: string }} Dates An empty day is open. */

/** @type {Dates} */
export const ALL_TIME = { name: "all", first: "", last: "" };

/**
 * When a day began, or one that is so many days later, by the device's clock.
 * @param {string} day
 */
function startOf(day, later = 0) {
  const [year, month, date] = day.split("-").map(Number);
  return Math.max(0, new Date(year, month - 1, date + later).getTime()) || 0;
}

/** @type {(dates: Dates) => Period | undefined} */
export function periodOf({ name, first, last }) {
  if (name === "all") return undefined;
  if (name !== "custom") return { from: startOf(localDate(), 1 - DAYS[name]) };
  return { from: first ? startOf(first) : undefined, to: last ? startOf(last, 1) : undefined };
}

/** This calendar month, and the last. */
export function twoMonths() {
  const now = new Date();
  const [next, present, last] = [1, 0, -1].map((by) =>
    new Date(now.getFullYear(), now.getMonth() + by).getTime(),
  );
  return [
    { from: present, to: next },
    { from: last, to: present },
  ];
}

/** @type {(dates: Dates, onChange: (dates: Dates) => void) => HTMLElement} */
export function periodPicker(dates, onChange) {
  const options = NAMES.map((name) =>
    el("option", { selected: name === dates.name }, t(`records.period.${name}`)),
  );
  const menu = el("select", { class: "button", "aria-label": t("records.period") }, ...options);
  /** @type {(end: "first" | "last", usual: string) => HTMLInputElement} */
  const day = (end, usual) =>
    el("input", {
      type: "date",
      class: "button",
      value: dates[end] || usual,
      "aria-label": t(`records.period.${end}`),
    });
  const [first, last] = [day("first", addDays(localDate(), -DAYS.month)), day("last", localDate())];
  const range = el("div", { class: "range", hidden: dates.name !== "custom" }, first, "–", last);
  const element = el("div", "period", el("div", "parts", menu, icon("down")), range);
  element.addEventListener("change", () => {
    const name = NAMES[menu.selectedIndex];
    range.hidden = name !== "custom";
    onChange({ name, first: first.value, last: last.value });
  });
  return element;
}
