// The cards along Learn's path.

/** @import { Bests } from "../../../platform/profile.js" */
/** @import { LevelName } from "../levels.js" */
/** @import { LearnMap, LessonProgress, PatternProgress } from "./lessons.js" */
import { el } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { enter } from "../../../platform/history.js";
import { formatPercent, formatSeconds, t } from "../../../text/index.js";
import { bestKey, GRADES } from "../levels.js";
import { describeTime, findPattern, isDone, nameOfLesson, nameOfPattern } from "./lessons.js";
import { lessonPicture } from "./pictures.js";
import { playWithoutGuessing } from "./play-level.js";

/**
 * @param {LearnMap} map
 * @param {LessonProgress} lesson
 */
export function lessonCard(map, lesson) {
  const { id } = lesson;
  const pattern = findPattern(map, id);
  const isSuggested = id === map.suggested;
  const open = el(
    "button",
    { type: "button", class: "open-lesson", onclick: () => enter(`#/lesson/${id}`) },
    lessonPicture(id),
    el("span", {}, el("b", {}, nameOfLesson(map, id)), " ", lessonState(lesson, isSuggested)),
  );
  const look = isSuggested ? "card lesson-card suggested" : "card lesson-card";
  return el("li", look, open, pattern && drillButton(pattern));
}

/** @type {(lesson: LessonProgress, isSuggested: boolean) => HTMLElement | false} */
function lessonState(lesson, isSuggested) {
  const { done, boards } = lesson;
  if (isDone(lesson)) return el("small", "done", icon("check"), t("learn.done"));
  if (done > 0) return el("small", "soft", t("learn.boardsDone", { done, boards }));
  return isSuggested && el("small", "badge", t("learn.upNext"));
}

/** @param {PatternProgress} pattern */
function drillButton({ id, recent, right, medianMs }) {
  const figures = [
    recent > 0 && t("learn.accuracy", { percent: formatPercent(right / recent) }),
    medianMs !== null && describeTime(medianMs),
  ].filter(Boolean);
  return el(
    "button",
    { type: "button", class: "open-drill", onclick: () => enter(`#/drill/${id}`) },
    icon("drill"),
    el("b", {}, t("learn.drill"), el("span", "unseen", ` ${nameOfPattern(id)}`)),
    " ",
    el("small", "soft", figures.join(t("comma"))),
  );
}

/**
 * A level's best time without guessing. Failing an ungraded one, it is that of the hardest grade.
 * @param {LevelName} level
 * @param {Bests} bests
 */
function bestWithoutGuessing(level, bests) {
  const grades = [null, ...[...GRADES].reverse()];
  return grades.map((grade) => bests[bestKey(level, true, grade)]).find(Boolean);
}

/**
 * @param {LevelName} level
 * @param {Bests} bests
 */
export function levelCard(level, bests) {
  const ms = bestWithoutGuessing(level, bests);
  const best = ms && t("home.best", { best: t("seconds", { seconds: formatSeconds(ms) }) });
  // The first course leads here, and teaches nothing harder than single numbers.
  const grade = level === "beginner" && !ms ? "easy" : undefined;
  return el(
    "button",
    { type: "button", class: "card level-card", onclick: () => playWithoutGuessing(level, grade) },
    icon(ms ? "trophy" : "play"),
    el(
      "span",
      {},
      el("b", {}, t("mines.noGuess.level", { level: t(`mines.${level}`) })),
      " ",
      el("small", "soft", best || t(`learn.level.${level}`)),
    ),
    icon("next"),
  );
}
