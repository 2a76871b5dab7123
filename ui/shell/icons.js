import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  down: "M7 10l5 5 5-5",
  edit: "M5 19l1-4.5L16 4.5 19.5 8l-10 10zM13.5 7 17 10.5",
  flag: "M6 21V4l12 4.5L6 13",
  help: "M8.5 8.5a3.6 3.6 0 1 1 5.4 3.1C12.7 12.3 12 13 12 14.5M12 19v.1",
  hint: "M9.5 17.5v-2a6 6 0 1 1 5 0v2zM10 21h4",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  music:
    "M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M19 15a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  next: "M5 12h14M13 6l6 6-6 6",
  odds: "M18.5 5 5.5 19M9.5 7a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M19.5 17a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
  open: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 12l2.5 2.5 4.5-5",
  pause: "M9 5v14M15 5v14",
  play: "M8 5v14l11-7z",
  renew: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  swap: "M3 12h18M8 7l-5 5 5 5M16 7l5 5-5 5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  warning: "M12 4 2.5 20h19zM12 10v4.5M12 17.3v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const path = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}
