// An endless run of positions, each decided by its first move.

/** @import { Visit } from "../../../kit/screen.js" */
/** @import { ExerciseView, Task } from "./exercise-screen.js" */
/** @import { Message } from "./message-card.js" */
import { playSound } from "../../../audio/player.js";
import { button } from "../../../kit/controls.js";
import { el, write } from "../../../kit/dom.js";
import { wait } from "../../../kit/motion.js";
import { invoke } from "../../../platform/bridge.js";
import { replaceScreen } from "../../../platform/history.js";
import { formatNumber, t } from "../../../text/index.js";
import { ExerciseScreen, figure } from "./exercise-screen.js";
import { describeTime, findPattern, nameOfPattern, readMap } from "./lessons.js";
import { explainProof } from "./replies.js";
import { RIGHT_SOUND } from "./sounds.js";

/** How long a right answer stays on show. */
const RIGHT_MS = 750;

/** @param {Visit} visit */
export async function mountDrill(visit) {
  const pattern = findPattern(await readMap(), visit.parameter)?.id;
  if (visit.signal.aborted) return;
  if (!pattern && visit.parameter !== "mixed") return replaceScreen("#/learn");

  const run = { answered: 0, right: 0, streak: 0, lastMs: 0 };
  let isHinted = false;
  const tally = el("p", "tally");
  const screen = new ExerciseScreen(
    {
      section: t("learn.drill"),
      name: pattern ? nameOfPattern(pattern) : t("learn.mixed"),
      progress: tally,
      timed: true,
      task,
      figures,
      onEnd,
      onHint() {
        isHinted = true;
      },
    },
    visit,
  );

  /** @type {(view: ExerciseView) => Task} */
  function task({ exercise }) {
    const text = t(pattern ? `learn.rule.${pattern}` : "learn.mixed.task");
    const title = t(exercise.goal === "targets" ? "learn.drill.own" : "learn.drill.task");
    return { message: { tone: "task", title, text }, move: "any" };
  }

  /** @param {ExerciseView} view */
  function figures({ mines }) {
    return [
      figure(t("learn.minesLeft"), formatNumber(mines - screen.board.flags)),
      figure(t("learn.streak"), formatNumber(run.streak)),
      run.lastMs > 0 && figure(t("mines.time"), describeTime(run.lastMs)),
    ];
  }

  /** @param {string} [preface] */
  function deal(preface) {
    write(tally, t("learn.tally", run));
    return screen.deal(async () => {
      isHinted = false;
      const view = await invoke("drill_new", pattern ? { pattern } : {});
      // The switch stays where the player put it, or a quick hand would open what it meant to flag.
      const tool = screen.tool();
      if (!screen.view || tool === view.tool) return view;
      await invoke("mines_tool", { tool });
      return { ...view, tool };
    }, preface);
  }

  /**
   * @param {ExerciseView} view
   * @param {Message | null} refusal
   */
  function onEnd(view, refusal) {
    const counts = !refusal && !isHinted;
    run.answered++;
    run.right += counts ? 1 : 0;
    run.streak = counts ? run.streak + 1 : 0;
    if (counts) run.lastMs = view.elapsedMs;
    write(tally, t("learn.tally", run));
    if (refusal) showWrong(view, refusal);
    else showRight(view);
  }

  /** @param {ExerciseView} view */
  async function showRight({ exercise, elapsedMs }) {
    const title = t(isHinted ? "learn.drill.hinted" : "learn.right");
    const name = exercise.pattern ? nameOfPattern(exercise.pattern) : "";
    const text = t("learn.drill.right", { name, time: describeTime(elapsedMs) });
    playSound(RIGHT_SOUND);
    screen.showEnd({ tone: "right", title, text });
    await wait(RIGHT_MS);
    await deal(t("mines.said.explained", { title, text }));
  }

  /**
   * @param {ExerciseView} view
   * @param {Message} refusal
   */
  function showWrong({ exercise }, { title }) {
    const missed = exercise.pattern;
    const text = missed ? t("learn.drill.wrong", { name: nameOfPattern(missed) }) : "";
    const toLesson = () => replaceScreen(`#/lesson/${missed}`);
    screen.showEnd(
      { tone: "wrong", title, text, explanation: explainProof(exercise.proof, screen.board) },
      button(t("learn.lesson"), toLesson, { icon: "learn" }),
      button(t("learn.next"), () => deal(), { icon: "next", look: "primary" }),
    );
  }

  await deal();
}
