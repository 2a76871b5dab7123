// What the records say of Minesweeper alone: more bests, and the time that each pattern takes.

/** @import { MinesProgress, Summary } from "../../../types/wire.js" */
/** @import { GameRecords, Watch } from "../../features/records/game.js" */
/** @import { Point } from "../../kit/chart/plot.js" */
import { dayOf } from "../../features/records/dates.js";
import { dots, line, plot } from "../../kit/chart/plot.js";
import { iconButton } from "../../kit/controls.js";
import { el } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { invoke } from "../../platform/bridge.js";
import { enter } from "../../platform/history.js";
import { formatHundredths, formatPercent, formatSeconds, t } from "../../text/index.js";
import { nameOfPattern } from "./learn/lessons.js";
import { drillOf } from "./review/words.js";

/** A week begins on Monday in UTC. Its noon is on that Monday nearly everywhere. */
const HALF_A_DAY_MS = 12 * 60 * 60 * 1000;

/** @param {number} ms */
const formatTime = (ms) => t("seconds", { seconds: formatSeconds(ms) });

/** @type {NonNullable<GameRecords["moreProgress"]>} */
export async function minesProgress(shelf, period, watch) {
  // Outside the queue, since it reviews many games.
  const progress = await invoke("mines_progress", { shelf, period });
  return { card: bests(progress, watch), section: patterns(progress) };
}

/** @type {(progress: MinesProgress, watch: Watch) => HTMLElement | null} */
function bests({ bestPace, bestEfficiency, bestWithoutFlags }, watch) {
  if (!bestPace) return null;
  /** @type {(name: string, game: Summary | null, figure: (game: Summary) => string) => HTMLElement | null} */
  const row = (name, game, figure) => {
    if (!game) return null;
    /** @type {HTMLElement} */
    const entry = el(
      "button",
      { type: "button", class: "entry", onclick: () => watch(game.id, entry) },
      el("span", "what", el("b", {}, figure(game)), el("small", {}, name)),
      el("span", "when", el("small", {}, dayOf(game.playedAt ?? game.dealtAt))),
      icon("play"),
      el("span", "unseen", t("records.watch")),
    );
    return el("li", {}, entry);
  };
  const rows = [
    row(t("mines.result.pace"), bestPace, ({ threeBv = 0, elapsedMs }) =>
      formatHundredths((threeBv * 1000) / elapsedMs),
    ),
    row(t("mines.result.efficiency"), bestEfficiency, ({ threeBv = 0, actions }) =>
      formatPercent(threeBv / actions),
    ),
    row(t("records.withoutFlags"), bestWithoutFlags, ({ elapsedMs }) => formatTime(elapsedMs)),
  ];
  return el(
    "section",
    "card progress",
    el("h3", "caption", t("records.bests")),
    el("ul", {}, ...rows),
  );
}

/** @param {MinesProgress} progress */
function patterns({ weeks, patterns: all }) {
  if (all.length === 0) return null;
  const days = weeks.map((at) => dayOf(at + HALF_A_DAY_MS));
  const rows = all.map(({ id, count, medianMs, weeklyMs }) => {
    const known = weeklyMs.flatMap((ms, week) => (ms === null ? [] : { ms, week }));
    const highest = Math.max(1, ...known.map(({ ms }) => ms));
    const points = known.map(
      ({ ms, week }) => /** @type {Point} */ ([week / (weeks.length - 1), ms / highest]),
    );
    const spoken = known
      .map(({ ms, week }) => t("records.pair", { one: days[week], other: formatTime(ms) }))
      .join("; ");
    const { label, route } = drillOf(id);
    return el(
      "li",
      {},
      el(
        "span",
        "what",
        el("b", {}, nameOfPattern(id)),
        " ",
        el("small", "soft", t("records.cases", { count })),
      ),
      known.length > 1 &&
        el(
          "span",
          { class: "chart", role: "img", "aria-label": spoken, title: spoken },
          plot(line(points, "course"), dots(points)),
        ),
      el("b", "time", formatTime(medianMs)),
      iconButton("drill", label, () => enter(route), "quiet"),
    );
  });
  return el(
    "section",
    "card pattern-times",
    el("h3", "caption", t("records.patterns")),
    el("p", "soft", t("records.patterns.text", { day: days[0] })),
    el("ul", {}, ...rows),
  );
}
