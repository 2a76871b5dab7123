// What one group of records holds: its totals, its charts, its best games and its latest.

import { button } from "../../kit/controls.js";
import { el } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
/** @import { GamePage, Period, Progress, RecordGroup, Stats, Summary } from "../../../types/wire.js" */
/** @import { Child } from "../../kit/dom.js" */
/** @import { GameRecords, MoreProgress, Watch } from "./game.js" */
import { inOrder, invoke } from "../../platform/bridge.js";
import { formatNumber, formatPercent, t } from "../../text/index.js";
import { whenPlayed } from "./dates.js";
import { twoMonths } from "./period.js";
import { progressCards } from "./progress.js";
import { trendChart } from "./trend.js";

/** @typedef {{ shelf: RecordGroup, period: Period | undefined }} Selection */
/** @typedef {Stats & { recent: GamePage, progress: Progress }} Found */

/** As many as the top ten, beside which they stand. */
const FIRST_LISTED = 10;

/**
 * @param {Selection} selection
 * @param {number} skip
 */
function readPage(selection, skip) {
  return inOrder(() => invoke("history_games", { ...selection, skip }));
}

/**
 * @param {Selection} selection
 * @param {number} listed How many recent games were on show before.
 * @returns {Promise<Found>}
 */
export async function readGroup(selection, listed) {
  const stats = await inOrder(() => invoke("history_stats", selection));
  const compared = twoMonths();
  const progress = await inOrder(() => invoke("history_progress", { ...selection, compared }));
  const wanted = Math.max(listed, FIRST_LISTED);
  /** @type {GamePage} */
  let read = { games: [], more: true };
  while (read.more && read.games.length < wanted) {
    const { games, more } = await readPage(selection, read.games.length);
    read = { games: [...read.games, ...games], more };
  }
  const more = read.more || read.games.length > wanted;
  return { ...stats, progress, recent: { games: read.games.slice(0, wanted), more } };
}

/**
 * @param {GameRecords} game
 * @param {Selection} selection
 * @param {Found} found
 * @param {Watch} watch
 * @returns {{ parts: Child[], addMore: (more: MoreProgress) => void }}
 */
export function groupContent(game, selection, found, watch) {
  const group = selection.shelf;
  const withWins = !game.isNeverLost?.(group.category);
  const isRanked = !game.isUnranked?.(group.category);
  const cards = el("div", "progress-cards", ...progressCards(game, found.progress, withWins));
  const charts = game.measures.flatMap((measure) => trendChart(measure, found.trend) ?? []);
  const best = found.top.map((summary, place) => {
    const medal = el("b", `placing place-${place + 1}`, formatNumber(place + 1));
    return entry(game, summary, medal, watch);
  });
  const trends =
    charts.length > 0
      ? el("div", "charts", ...charts)
      : el("p", "soft waiting", t(`records.noChart.${group.game}`));
  /** @type {Child[]} */
  const parts = [
    group.imported &&
      el("p", "soft apart", el("span", "badge", t("records.imported")), t("records.imported.text")),
    group.assisted &&
      el("p", "soft apart", el("span", "badge", t("assisted")), t("records.assisted")),
    totals(game, found, { withWins, isRanked }),
    ...(isRanked ? [bestNote(game, found), trends, cards] : []),
    found.recent.games.length > 0 &&
      el(
        "div",
        "lists",
        isRanked && best.length > 0 && section("top", el("ol", {}, ...best)),
        recentGames(game, selection, found.recent, watch),
      ),
  ];
  return {
    parts,
    addMore({ card, section }) {
      if (card) cards.append(card);
      if (section) cards.after(section);
    },
  };
}

/**
 * A best is kept from the moment that it is set, even if its game is never finished unassisted.
 * @param {GameRecords} game
 * @param {Stats} stats
 */
function bestNote(game, { unlistedBest: best }) {
  if (best === undefined) return null;
  const figure = el("span", "badge", t("records.best", { best: game.formatBest(best) }));
  return el("p", "soft apart", figure, t("records.best.unlisted"));
}

/** @type {(game: GameRecords, stats: Stats, kind: { withWins: boolean, isRanked: boolean }) => HTMLElement} */
function totals(game, stats, { withWins, isRanked }) {
  const { played, won, streak, bestStreak, top, unlistedBest } = stats;
  const listedBest = top.length > 0 ? game.describe(top[0]).figure : "–";
  const best = unlistedBest === undefined ? listedBest : game.formatBest(unlistedBest);
  /** @type {(name: string, figure: string, note?: string) => HTMLElement} */
  const total = (name, figure, note) =>
    el(
      "div",
      "card",
      el("dt", "caption", name),
      el("dd", {}, figure, note && " ", note && el("small", {}, note)),
    );
  const others = withWins
    ? [
        total(
          t("records.won"),
          formatNumber(won),
          played > 0 ? formatPercent(won / played) : undefined,
        ),
        total(t("records.streak"), formatNumber(streak), t("records.best", { best: bestStreak })),
        isRanked && total(t("best"), best),
      ]
    : [total(t("records.topScore"), best)];
  return el("dl", "totals", total(t("records.played"), formatNumber(played)), ...others);
}

/** @type {(game: GameRecords, selection: Selection, first: GamePage, watch: Watch) => HTMLElement} */
function recentGames(game, selection, first, watch) {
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
    const [row] = add(await readPage(selection, list.childElementCount));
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
