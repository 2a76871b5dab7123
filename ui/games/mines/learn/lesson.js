// A lesson's boards, one after another, and where each lesson leads.

/** @import { Visit } from "../../../kit/screen.js" */
/** @import { ExerciseView } from "./exercise-screen.js" */
/** @import { LearnMap, LessonProgress } from "./lessons.js" */
import { playSound } from "../../../audio/player.js";
import { SOUNDS } from "../../../audio/sounds.js";
import { confetti } from "../../../kit/confetti.js";
import { button } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { invoke } from "../../../platform/bridge.js";
import { replaceScreen } from "../../../platform/history.js";
import { changeSettings, settings } from "../../../platform/profile.js";
import { formatNumber, t } from "../../../text/index.js";
import { ExerciseScreen, figure } from "./exercise-screen.js";
import { describeEnd, describeTask } from "./lesson-tasks.js";
import { findPattern, nameOfLesson, readMap } from "./lessons.js";
import { playWithoutGuessing } from "./play-level.js";
import { RIGHT_SOUND } from "./sounds.js";
import { createSteps } from "./steps.js";

/** @type {(label: string, onclick: () => unknown) => HTMLElement} */
const onward = (label, onclick) => button(label, onclick, { icon: "next", look: "primary" });

/** @param {Visit} visit */
export async function mountLesson(visit) {
  const map = await readMap();
  const lesson = map.lessons.find(({ id }) => id === visit.parameter);
  if (visit.signal.aborted) return;
  if (!lesson) return replaceScreen("#/learn");
  if (!settings.learnOffered) changeSettings({ learnOffered: true });
  await showLesson(map, lesson, visit);
}

/** @type {(map: LearnMap, lesson: LessonProgress, visit: Visit) => Promise<void>} */
function showLesson(map, lesson, visit) {
  const { id, group } = lesson;
  const course = map.lessons.filter((other) => other.group === "course");
  const steps = createSteps();
  const screen = new ExerciseScreen(
    {
      section: t(group === "course" ? "learn.stage.course" : "learn.lesson"),
      name: nameOfLesson(map, id),
      progress: steps.element,
      timed: false,
      task(view) {
        showSteps(view);
        screen.board.markOdds(null);
        return describeTask(view, screen.board);
      },
      figures,
      onEnd,
      onRefusal: showOdds,
    },
    visit,
  );

  /** @param {number} [board] */
  function deal(board) {
    return screen.deal(() => invoke("lesson_start", { lesson: id, board }));
  }

  /** The first course's lessons have one board each, and count as the steps of one. */
  function showSteps(/** @type {ExerciseView} */ { exercise, status }) {
    if (group === "course") steps.show(course.indexOf(lesson), course.length, status === "won");
    else steps.show(exercise.board, exercise.boards, status === "won");
  }

  /** @param {ExerciseView} view */
  function figures({ mines, exercise: { goal, clicks, mostClicks } }) {
    const needsCount = group !== "course" || goal === "clear";
    return [
      needsCount && figure(t("learn.minesLeft"), formatNumber(mines - screen.board.flags)),
      mostClicks !== null && figure(t("learn.clicks"), t("learn.ofMost", { clicks, mostClicks })),
    ];
  }

  /** After a guess that was not the safest, the odds show which is. */
  async function showOdds() {
    const { session, board, view } = screen;
    if (view.exercise.goal !== "safestGuess") return;
    const odds = await session.send(async () => session.playable && invoke("mines_odds", {}));
    if (odds) board.markOdds(odds);
  }

  /** @param {ExerciseView} view */
  function onEnd(view) {
    const { board, boards } = view.exercise;
    const isLast = group === "course" ? lesson === course.at(-1) : board === boards - 1;
    showSteps(view);
    if (view.status === "lost") {
      const retry = button(t("tryAgain"), () => deal(board), { icon: "renew", look: "primary" });
      return screen.showEnd(describeEnd(view), retry);
    }
    if (isLast) celebrate();
    else playSound(RIGHT_SOUND);
    const nextBoard = onward(t("learn.next"), () => deal(board + 1));
    screen.showEnd(describeEnd(view), ...(board + 1 < boards ? [nextBoard] : waysOnward()));
  }

  function celebrate() {
    const layer = el("div", { class: "effects", "aria-hidden": "true" });
    screen.board.addOverlay(layer);
    confetti(layer);
    playSound(SOUNDS.win);
  }

  function waysOnward() {
    const next = map.lessons[map.lessons.indexOf(lesson) + 1];
    const toPath = () => replaceScreen("#/learn");
    const toNext = () => replaceScreen(`#/lesson/${next.id}`);
    const toDrill = () => replaceScreen(`#/drill/${id}`);
    const path = button(t("learn.all"), toPath, { icon: "learn" });
    // The course has taught single numbers, so its first game needs nothing harder.
    if (lesson === course.at(-1))
      return [path, onward(t("learn.playBeginner"), () => playWithoutGuessing("beginner", "easy"))];
    if (group === "course") return [onward(t("learn.next"), toNext)];
    return [
      findPattern(map, id) ? button(t("learn.drill"), toDrill, { icon: "drill" }) : path,
      next
        ? onward(t("learn.nextLesson"), toNext)
        : onward(t("learn.playExpert"), () => playWithoutGuessing("expert")),
    ];
  }

  return deal();
}
