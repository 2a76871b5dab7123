// The calendar screen: what was solved, the streak, and a way into any past day.

/** @import { DailyGame } from "./day.js" */
/** @import { Visit } from "../../kit/screen.js" */
import { button, iconButton, stat } from "../../kit/controls.js";
import { el, fill } from "../../kit/dom.js";
import { goHome } from "../../platform/history.js";
import { formatNumber, t } from "../../text/index.js";
import { readCalendar } from "./attempts.js";
import { isClockOutOfRange, onNewDay } from "./dates.js";
import { dayDetails } from "./day.js";
import { createMonth } from "./month.js";
import { selection } from "./selection.js";

/**
 * @param {DailyGame[]} games
 * @param {Visit} visit
 */
export async function mountCalendar(games, { root, signal }) {
  let calendar = await readCalendar();
  if (signal.aborted) return;
  const details = el("section", { class: "details", "aria-labelledby": "day-title" });
  const month = createMonth(select, reveal, () => details.querySelector("button")?.focus());
  const streak = stat(t("daily.streak"), "card");
  const bestStreak = stat(t("daily.streak.best"), "card");
  const note = el("p");

  /** @param {string} date */
  function select(date) {
    selection.date = date;
    month.show(calendar, date);
    fill(details, ...dayDetails(games, calendar, date));
  }

  /**
   * On a small phone, a day's puzzles lie below the edge of the screen.
   * @param {string} date
   */
  function reveal(date) {
    select(date);
    details.scrollIntoView({ block: "nearest" });
  }

  function show() {
    streak.value.textContent = formatNumber(calendar.streak);
    bestStreak.value.textContent = formatNumber(calendar.bestStreak);
    note.textContent = t(isClockOutOfRange() ? "daily.clockAstray" : "daily.rules");
    note.className = isClockOutOfRange() ? "rules problem" : "rules soft";
    select(selection.date);
  }

  onNewDay(async () => {
    const wasOnToday = selection.date === calendar.today;
    calendar = await readCalendar();
    if (signal.aborted) return;
    if (wasOnToday) selection.date = calendar.today;
    show();
  }, signal);

  const header = el(
    "header",
    "bar",
    iconButton("back", t("home"), goHome),
    el("h1", {}, t("daily.title")),
    button(t("daily.today"), () => select(calendar.today)),
  );
  const streaks = el("div", "streaks", streak.element, bestStreak.element);
  const main = el("main", {}, streaks, month.element, details, note);
  show();
  fill(root, el("div", "screen calendar", header, main));
  month.focus();
}
