// The overlay at the end of a game.

/** @import { CandyLevel, CandyView } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
import { dailyResultNote } from "../../../features/daily/streak.js";
import { resultActionsOf } from "../../../features/share/result-actions.js";
import { button } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { formatNumber, t } from "../../../text/index.js";
import { candyPicture } from "../board/pictures.js";
import { goalChip } from "../modes/journey/goals.js";
import { starRow } from "../modes/journey/stars.js";

/** @typedef {Record<"playOn" | "review" | "next" | "restart" | "map" | "calendar", () => void>} Actions */

/**
 * @param {CandyView} view
 * @param {Actions} actions
 */
export function resultOverlay(view, actions) {
  const { level, status, score, stars } = view;
  const mode = level ? t("journey.level", { number: level.number }) : t("mode.classic");
  const resultActions = resultActionsOf(view, { game: "candy", mode, score, stars });
  return el(
    "div",
    { class: `result ${status}`, role: "dialog", "aria-labelledby": "result-title", tabindex: -1 },
    el("div", "card", ...contentOf(view, actions), el("div", "keepsakes", ...resultActions)),
  );
}

/** @type {(view: CandyView, actions: Actions) => Child[]} */
function contentOf(view, actions) {
  if (view.daily) return dailyEnd(view, actions, view.daily);
  if (!view.level) return classicEnd(view, actions);
  return view.status === "won" ? levelWon(view, actions, view.level) : levelLost(view, actions);
}

/** @type {(view: CandyView, actions: Actions, date: string) => Child[]} */
function dailyEnd({ id, score }, { calendar, restart, review }, date) {
  return [
    crest("ryb"),
    title(t("daily.candy.won")),
    el("p", "total", formatNumber(score)),
    dailyResultNote("candy", date, id),
    el(
      "div",
      "actions",
      button(t("daily.calendar"), calendar, { look: "primary" }),
      button(t("playAgain"), restart, { look: "quiet" }),
      button(t("review"), review, { look: "quiet" }),
    ),
  ];
}

/** @type {(view: CandyView, actions: Actions) => Child[]} */
function classicEnd({ status, score, target, movesLeft, best, newBest }, { playOn, review, next }) {
  const won = status === "won";
  const canPlayOn = won && movesLeft > 0;
  const winTitle = canPlayOn ? "candy.won" : "candy.finished";
  return [
    crest(won ? "ryb" : "p"),
    title(t(won ? winTitle : "candy.lost")),
    el("p", "total", formatNumber(score)),
    newBest
      ? el("p", "badge", t("newBest"))
      : best !== null && el("p", "soft", t("candy.bestIs", { score: best })),
    canPlayOn && el("p", "soft", t("candy.playOn.why", { count: movesLeft })),
    !won && el("p", "soft", t("candy.short", { points: target - score })),
    el(
      "div",
      "actions",
      canPlayOn && button(t("candy.playOn"), playOn, { look: "primary" }),
      button(t(won ? "playAgain" : "tryAgain"), next, { look: canPlayOn ? "quiet" : "primary" }),
      button(t("review"), review, { look: "quiet" }),
    ),
  ];
}

/** @type {(view: CandyView, actions: Actions, level: CandyLevel) => Child[]} */
function levelWon({ score, stars = 0, movesLeft }, { next, restart, map }, level) {
  // The first star is for the win, so the next one's score is at the place of the stars beyond it.
  const nextStar = level.starScores.at(stars - 1);
  return [
    el("div", "crest", starRow(stars)),
    title(t("journey.won", { number: level.number })),
    el("p", "total", formatNumber(score)),
    movesLeft > 0 && el("p", "soft", t("journey.spare", { count: movesLeft })),
    nextStar !== undefined && el("p", "soft", t("journey.nextStar", { points: nextStar - score })),
    el(
      "div",
      "actions",
      level.next
        ? button(t("journey.next"), next, { look: "primary" })
        : button(t("journey.map"), map, { look: "primary" }),
      button(t("playAgain"), restart, { look: "quiet" }),
    ),
  ];
}

/** @type {(view: CandyView, actions: Actions) => Child[]} */
function levelLost({ goals = [] }, { restart, map }) {
  const unmet = goals.filter(({ done, total }) => done < total);
  return [
    crest("p"),
    title(t("candy.lost")),
    el("p", "soft", t("journey.unmet")),
    el("ul", "goals", ...unmet.map(goalChip)),
    el(
      "div",
      "actions",
      button(t("tryAgain"), restart, { look: "primary" }),
      button(t("journey.map"), map, { look: "quiet" }),
    ),
  ];
}

/** @param {string} candies */
function crest(candies) {
  return el("div", { class: "crest", "aria-hidden": "true" }, candyPicture(candies));
}

/** @param {string} text */
function title(text) {
  return el("h2", { id: "result-title" }, text);
}
