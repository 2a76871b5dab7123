import { enter } from "../../platform/history.js";
import { localDate } from "./dates.js";

/** Outlasts the calendar, so that a replay comes back to the day that it was opened from. */
export const selection = { date: localDate() };

/** @param {string} date */
export function openCalendar(date) {
  selection.date = date;
  return enter("#/daily");
}
