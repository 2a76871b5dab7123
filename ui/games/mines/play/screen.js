/** @import { MinesAction, MinesView, Refusal } from "../../../../types/wire.js" */
/** @import { Visit } from "../../../kit/screen.js" */
/** @import { Setup } from "../levels.js" */

import { dealDaily } from "../../../features/daily/attempts.js";
import { createDailyPicker } from "../../../features/daily/picker.js";
import { openCalendar } from "../../../features/daily/selection.js";
import { resultActionsOf } from "../../../features/share/result-actions.js";
import { button } from "../../../kit/controls.js";
import { el, fill } from "../../../kit/dom.js";
import { animate } from "../../../kit/motion.js";
import { markOverflow } from "../../../kit/overflow.js";
import { say } from "../../../kit/speech.js";
import { invoke } from "../../../platform/bridge.js";
import { MINES_LEVELS } from "../../../platform/constants.js";
import { GameScreen } from "../../../play/game-screen.js";
import { t } from "../../../text/index.js";
import { MinesBoardView } from "../board/view.js";
import { deal, lastSetup } from "../deal-level.js";
import { FIRST_GAME, nameOfBoard } from "../levels.js";
import { Advice } from "./advice.js";
import { minesHelp } from "./help.js";
import { leaveExercise, leaveForLesson, takeHintLeft } from "./lesson-visit.js";
import { createLevelPicker } from "./level-picker.js";
import { MINES_SONG } from "./music.js";
import { openNoneFound } from "./none-found-dialog.js";
import { createPanel } from "./panel.js";
import { announceMove, introduce, readingKeys } from "./reading.js";
import { presentResult } from "./result.js";
import { suggestNext } from "./suggestion.js";
import { createTips } from "./tips.js";
import { createToolSwitch } from "./tool-switch.js";

/**
 * @param {Visit} visit
 * @param {() => Promise<void>} openSettings
 */
export function mountMines(visit, openSettings) {
  const board = new MinesBoardView(visit.signal);
  const screen = new GameScreen(
    {
      kind: "mines",
      isTimed: () => true,
      board,
      song: () => MINES_SONG,
      help: minesHelp,
      deal: (last) => (last?.daily ? leaveDaily() : deal(last ?? FIRST_GAME)),
      show,
      openSettings,
      current: async (view) => (view.exercise ? leaveExercise() : view),
      takeBack,
    },
    visit,
  );
  const { session } = screen;
  screen.setKeys({
    h: () => advice.askForHint(),
    o: () => advice.toggleOdds(),
    1: () => startWith(MINES_LEVELS.beginner),
    2: () => startWith(MINES_LEVELS.intermediate),
    3: () => startWith(MINES_LEVELS.expert),
    ...readingKeys(board, session),
  });
  const panel = createPanel(visit.signal);
  const note = el("div", "note");
  const toolSwitch = createToolSwitch(session);
  board.enableInput({ isPlayable: () => session.playable, tool: toolSwitch.tool, onAction: play });
  /** @type {Advice} */
  const advice = new Advice(screen, board, showNote, openLesson);
  const tips = createTips(showNoteInPlay, () => board.grid.focus());
  const levels = createLevelPicker(startWith, (openDialog) => screen.whilePaused(openDialog));
  const exit = {
    name: t("daily.mines.leave"),
    text: t("daily.mines.leave.text"),
    choose: () => screen.newGame(leaveDaily),
  };
  const dailyPicker = createDailyPicker([exit], (openDialog) => screen.whilePaused(openDialog));
  const newGame = () => screen.newGame();
  const newGameButton = button(t("newGame"), newGame, { icon: "renew", look: "primary" });
  const calendarButton = button(t("daily.calendar"), calendar, { icon: "calendar" });
  const playingToolbar = el(
    "div",
    "dock playing",
    advice.hintButton,
    advice.oddsButton,
    toolSwitch.element,
    newGameButton,
    calendarButton,
  );
  const endedToolbar = el("div", "dock ended");
  for (const toolbar of [playingToolbar, endedToolbar]) markOverflow(toolbar, visit.signal);
  // A hint names its cells by row and column.
  board.onRotate(showNoteInPlay);

  async function leaveDaily() {
    const kept = await invoke("mines_switch", {});
    return kept && kept.stage !== "over" ? kept : deal(kept ?? FIRST_GAME);
  }

  function calendar() {
    if (session.view?.daily) openCalendar(session.view.daily);
  }

  /** @param {Partial<Setup>} change */
  function startWith(change) {
    return screen.newGame(async (last) => {
      const setup = last && !last.daily ? last : await lastSetup();
      return deal({ ...setup, ...change });
    });
  }

  /** @param {string} lesson */
  function openLesson(lesson) {
    if (session.view) leaveForLesson(lesson, session.view, board.faces, advice.hint);
  }

  /** Whether there is a loss is decided at the head of the queue, so two presses take back one. */
  async function takeBack() {
    const isTaken = await session.request(
      () => session.view?.status === "lost" && invoke("mines_take_back", {}),
    );
    if (!isTaken || visit.signal.aborted) return;
    board.grid.focus();
    say(t("mines.said.takenBack"));
  }

  /** Any other first cell might be a mine, so this opens the one that the board began with. */
  async function retry() {
    await screen.newGame((last) =>
      last?.daily ? dealDaily("mines", last.daily) : invoke("mines_retry", {}),
    );
    const cell = session.view?.start;
    if (typeof cell === "number") play({ type: "open", cell });
  }

  /** @param {MinesView} view */
  function show(view) {
    board.show(view);
    if (view.paused) board.cancelInput();
    toolSwitch.show(view.tool);
    levels.show(view);
    if (view.daily) dailyPicker.show(view.daily);
    screen.setPicker(view.daily ? dailyPicker.element : levels.element);
    newGameButton.hidden = Boolean(view.daily);
    calendarButton.hidden = !view.daily;
    advice.followView(view);
    const hintLeft = takeHintLeft(board.faces);
    if (hintLeft) advice.setHint(hintLeft);
    introduce(view);
    showState(view);
  }

  /** @param {MinesView} view */
  function showState(view) {
    const isOver = view.stage === "over";
    panel.show(view, board.flags);
    playingToolbar.classList.toggle("idle", isOver);
    fill(endedToolbar, ...(isOver ? endButtons(view) : []));
    endedToolbar.classList.toggle("idle", !isOver);
    endedToolbar.dataset.status = view.status;
    showNote();
    if (isOver) showResult(view);
  }

  /** Leaves a result alone. */
  function showNoteInPlay() {
    if (session.playable) showNote();
  }

  function showNote() {
    const { view } = session;
    const words = advice.note() || (view && tips.tipFor(view));
    fill(note, !view?.paused && words);
    // On a phone a hint or a result takes the figures' place.
    const hasCard = view?.stage === "over" || note.querySelector(".explanation") !== null;
    panel.element.classList.toggle("under-card", hasCard);
  }

  /** @param {MinesView} view */
  function endButtons(view) {
    const { status, daily } = view;
    const sameBoard = button(t("mines.retry"), retry, { icon: "repeat" });
    sameBoard.title = t("mines.retry.text");
    const back = button(t("mines.takeBack"), takeBack, { icon: "undo" });
    back.title = t("mines.takeBack.text");
    back.setAttribute("aria-keyshortcuts", "U");
    const label = t(status === "won" ? "playAgain" : "tryAgain");
    const onward = daily
      ? button(t("daily.calendar"), calendar, { icon: "calendar", look: "primary" })
      : button(label, newGame, { icon: "play", look: "primary" });
    return [
      ...resultActionsOf(view, { game: "mines", mode: nameOfBoard(view) }),
      status === "lost" && back,
      sameBoard,
      onward,
    ];
  }

  /** @param {MinesView} view */
  async function showResult(view) {
    // A fast player's next game may be ahead in the queue.
    const review = await session.send(
      async () => session.view === view && invoke("mines_review", {}),
    );
    const next =
      review && view.status === "won" && (await suggestNext(view, { startWith, openLesson }));
    if (!review || visit.signal.aborted || session.view !== view) return;
    presentResult(view, review, { board, note, next, openLesson });
  }

  /** @param {MinesAction} action */
  async function play(action) {
    if (missesDailyStart(action)) return pointToStart();
    const pointer = board.takePointerPath();
    const reply = await session.play(action, { noFairBoard: offerFewerMines }, { pointer });
    const { view } = session;
    if (!reply || !view) return;
    board.play(reply, action.cell);
    advice.followMove(view, action, reply.events);
    showState(view);
    screen.refresh();
    announceMove(reply.events, view.mines - board.flags);
  }

  /**
   * A daily has one try, which a slip of the finger must not turn into a guess. Once a move is on
   * its way, the board may no longer be untouched.
   * @param {MinesAction} action
   */
  function missesDailyStart({ type, cell }) {
    const { view, busy } = session;
    const start = view?.daily && view.status === "ready" && !busy ? view.start : null;
    return type === "open" && start !== null && cell !== start;
  }

  function pointToStart() {
    board.grid.focus(session.view?.start ?? undefined);
    animate(note, [{ opacity: 0.2 }, { opacity: 1 }], { duration: 500 });
    say(t("mines.tip.start"));
  }

  /** @param {Refusal} refusal */
  function offerFewerMines({ mines }) {
    if (session.view && mines) openNoneFound(session.view, mines, startWith);
  }

  const toolbars = el("div", "docks", playingToolbar, endedToolbar);
  return screen.open([panel.element, board.element, note, toolbars]);
}
