// What one group of records holds: its totals, its charts, its best games and its latest.

import { button } from "../../kit/controls.js";
import { el } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
/** @import { GamePage, RecordGroup, Stats, Summary } from "../../../types/wire.js" */
/** @import { Child } from "../../kit/dom.js" */
/** @import { GameRecords } from "./game.js" */
import { inOrder, invoke } from "../../platform/bridge.js";
import { formatNumber, formatPercent, t } from "../../text/index.js";
import { whenPlayed } from "./dates.js";
import { trendChart } from "./trend.js";

/** @typedef {(id: string, row: HTMLElement) => void} Watch */

/** As many as the top ten, beside which they stand. */
const FIRST_LISTED = 10;

/**
 * @param {RecordGroup} group
 * @param {number} skip
 */
function readPage(group, skip) {
  return inOrder(() => invoke("history_games", { shelf: group, skip }));
}

/**
 * @param {RecordGroup} group
 * @param {number} listed How many recent games were on show before.
 * @returns {Promise<Stats & { recent: GamePage }>}
 */
export async function readGroup(group, listed) {
  const stats = await inOrder(() => invoke("history_stats", { shelf: group }));
  const wanted = Math.max(listed, FIRST_LISTED);
  /** @type {GamePage} */
  let read = { games: [], more: true };
  while (read.more && read.games.length < wanted) {
    const { games, more } = await readPage(group, read.games.length);
    read = { games: [...read.games, ...games], more };
  }
  const more = read.more || read.games.length > wanted;
  return { ...stats, recent: { games: read.games.slice(0, wanted), more } };
}

/**
 * @param {GameRecords} game
 * @param {RecordGroup} group
 * @param {Stats & { recent: GamePage }} found
 * @param {Watch} watch
 * @returns {Child[]}
 */
export function groupContent(game, group, found, watch) {
  const charts = game.measures.flatMap((measure) => trendChart(measure, found.trend) ?? []);
  const best = found.top.map((summary, place) => {
    const medal = el("b", `placing place-${place + 1}`, formatNumber(place + 1));
    return entry(game, summary, medal, watch);
  });
  return [
    group.assisted &&
      el("p", "soft apart", el("span", "badge", t("assisted")), t("records.assisted")),
    totals(found),
    bestNote(game, found),
    charts.length > 0
      ? el("div", "charts", ...charts)
      : el("p", "soft waiting", t(`records.noChart.${group.game}`)),
    found.recent.games.length > 0 &&
      el(
        "div",
        "lists",
        best.length > 0 && section("top", el("ol", {}, ...best)),
        recentGames(game, group, found.recent, watch),
      ),
  ];
}

/**
 * A best is kept from the moment that it is set, even if its game is never finished unassisted.
 * @param {GameRecords} game
 * @param {Stats} stats
 */
function bestNote(game, { unlistedBest: best }) {
  if (best === undefined) return false;
  const figure = el("span", "badge", t("records.best", { best: game.formatBest(best) }));
  return el("p", "soft apart", figure, t("records.best.unlisted"));
}

/** @param {Stats} stats */
function totals({ played, won, streak, bestStreak }) {
  /** @type {(name: string, value: number, note?: string) => HTMLElement} */
  const total = (name, value, note) =>
    el(
      "div",
      "card",
      el("dt", "caption", name),
      el("dd", {}, formatNumber(value), note && " ", note && el("small", {}, note)),
    );
  return el(
    "dl",
    "totals",
    total(t("records.played"), played),
    total(t("records.won"), won, formatPercent(won / played)),
    total(t("records.streak"), streak),
    total(t("records.bestStreak"), bestStreak),
  );
}

/** @type {(game: GameRecords, group: RecordGroup, first: GamePage, watch: Watch) => HTMLElement} */
function recentGames(game, group, first, watch) {
  const list = el("ul");
  const moreButton = button(t("records.more"), showMore, { icon: "down", look: "quiet more" });
  let reading = false;

  /** @param {GamePage} page */
  function add({ games, more }) {
    const rows = games.map((summary) => {
      const won = summary.outcome === "won";
      const mark = el(
        "span",
        {
          class: `placing ${summary.outcome}`,
          role: "img",
          "aria-label": t(won ? "records.win" : "records.loss"),
        },
        icon(won ? "check" : "close"),
      );
      return entry(game, summary, mark, watch);
    });
    list.append(...rows);
    moreButton.hidden = !more;
    return rows;
  }

  async function showMore() {
    if (reading) return;
    reading = true;
    const [row] = add(await readPage(group, list.childElementCount));
    row?.querySelector("button")?.focus();
    reading = false;
  }

  add(first);
  return section("recent", list, moreButton);
}

/** @type {(name: "top" | "recent", ...content: Child[]) => HTMLElement} */
function section(name, ...content) {
  return el("section", `card ${name}`, el("h3", "caption", t(`records.${name}`)), ...content);
}

/** @type {(game: GameRecords, summary: Summary, mark: Element, watch: Watch) => HTMLElement} */
function entry(game, summary, mark, watch) {
  const { figure, details } = game.describe(summary);
  /** @type {HTMLElement} */
  const row = el(
    "button",
    { type: "button", class: "entry", onclick: () => watch(summary.id, row) },
    mark,
    el("span", "what", el("b", {}, figure), el("small", {}, ...details)),
    el("span", "when", ...whenPlayed(summary).map((line) => el("small", {}, line))),
    icon("play"),
    el("span", "unseen", t("records.watch")),
  );
  return el("li", {}, row);
}
