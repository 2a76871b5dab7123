/** @import { CandyMode, CandyReply, CandyView } from "../../../../types/wire.js" */
/** @import { Help } from "../../../play/help-dialog.js" */
/** @import { Visit } from "../../../kit/screen.js" */
/** @import { Progress } from "../board/view.js" */

import { dealDaily } from "../../../features/daily/attempts.js";
import { createDailyPicker } from "../../../features/daily/picker.js";
import { openCalendar } from "../../../features/daily/selection.js";
import { isDialogOpen } from "../../../kit/dialog.js";
import { say } from "../../../kit/speech.js";
import { invoke } from "../../../platform/bridge.js";
import { settings } from "../../../platform/profile.js";
import { GameScreen } from "../../../play/game-screen.js";
import { t } from "../../../text/index.js";
import { CandyBoardView } from "../board/view.js";
import { candyHelp } from "../modes/classic/help.js";
import { openReview } from "../modes/classic/review/dialog.js";
import { openTargetDialog } from "../modes/classic/target-dialog.js";
import { GoalFlights } from "../modes/journey/goal-flights.js";
import { describeGoalProgress } from "../modes/journey/goals.js";
import { journeyHelp } from "../modes/journey/help.js";
import { openMap } from "../modes/journey/map.js";
import { positionOf } from "../position.js";
import { dealAfter, dealLevel, enterMode } from "./dealing.js";
import { createDock } from "./dock.js";
import { createModePicker, describeModes } from "./mode-picker.js";
import { CANDY_SONG } from "./music.js";
import { createPanel } from "./panel.js";
import { addProgress } from "./progress.js";
import { readingKeys } from "./reading.js";
import { resultOverlay } from "./result.js";
import { TipLine } from "./tip-line.js";

/**
 * @param {Visit} visit
 * @param {() => Promise<void>} openSettings
 */
export function mountCandy(visit, openSettings) {
  const board = new CandyBoardView(visit.signal);
  const { grid } = board;
  const panel = createPanel(changeTarget);
  const tipLine = new TipLine(board);
  const flights = new GoalFlights();
  const screen = new GameScreen(
    {
      kind: "candy",
      timed: false,
      board,
      song: CANDY_SONG,
      help,
      deal: dealAfter,
      show,
      openSettings,
      keys: { h: hint, m: map },
    },
    visit,
  );
  const { session } = screen;
  const actions = { hint, playOn, review, restart, map, calendar, next: () => screen.newGame() };
  const dock = createDock(actions);
  const modes = createModePicker(switchMode);
  const exits = describeModes().map((exit) => ({
    ...exit,
    choose: () => screen.newGame(() => enterMode(exit.mode)),
  }));
  const dailyPicker = createDailyPicker(exits, (openDialog) => screen.whilePaused(openDialog));
  /** @type {AbortController | undefined} The move being shown. */
  let showing;
  /** @type {HTMLElement | undefined} */
  let result;
  const isReady = () => session.playable && !session.busy && !showing;
  board.enableInput(isReady, swap);
  screen.addKeys(readingKeys(grid, session, isReady));

  /** @returns {Help} */
  function help() {
    return session.view?.level ? journeyHelp() : candyHelp();
  }

  /** @param {CandyView} view */
  function show(view) {
    setShowing(undefined);
    modes.show(view.level ? "journey" : "classic");
    if (view.daily) dailyPicker.show(view.daily);
    screen.setPicker(view.daily ? dailyPicker.element : modes.element);
    board.show(positionOf(view));
    flights.clear();
    tipLine.introduce(view);
    showState(view);
    if (view.stage === "fresh" && !view.paused) board.playDeal();
  }

  /** @param {AbortController | undefined} next */
  function setShowing(next) {
    showing?.abort();
    showing = next;
    board.setBusy(next !== undefined);
  }

  /** @param {CandyView} view */
  function showState(view) {
    panel.show(view);
    dock.show(view);
    result?.remove();
    result = view.stage === "over" ? resultOverlay(view, actions) : undefined;
    if (result) board.addOverlay(result);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  async function swap(from, to) {
    const { view } = session;
    if (!view) return;
    const move = new AbortController();
    setShowing(move);
    // The figures catch up wave by wave, so that they do not give the cascade away.
    const shown = { ...view };
    const scoreBefore = view.score;
    const reply = await session.play({ type: "swap", from, to });
    if (reply && !move.signal.aborted) {
      // A hint outlives a swap that slides back, since the board is still the one it was for.
      if (reply.turn !== shown.turn) tipLine.dropHint();
      shown.movesLeft = reply.movesLeft;
      panel.show(shown);
      await board.play(reply.events, move.signal, (progress) => showProgress(shown, progress));
    }
    if (move.signal.aborted) return;
    setShowing(undefined);
    showState(view);
    screen.refresh();
    if (reply) conclude(reply, reply.score - scoreBefore);
  }

  /**
   * @param {CandyView} shown The figures on screen, which this brings forward.
   * @param {Progress} progress
   */
  function showProgress(shown, progress) {
    addProgress(shown, progress, (goal, cleared, place) =>
      flights.launch(goal, cleared, board, panel.goalIconAt(place)),
    );
    panel.show(shown);
  }

  /**
   * @param {CandyReply} reply
   * @param {number} points
   */
  function conclude({ events, score, movesLeft: moves, status, goals = [] }, points) {
    const shuffled = events.some(({ type }) => type === "shuffle");
    say(
      points > 0 ? t("candy.said.move", { points, score, moves }) : t("candy.said.refused"),
      ...(points > 0 ? goals.map(describeGoalProgress) : []),
      shuffled && t("candy.shuffled"),
    );
    if (!result) return;
    // Not a button: the key that made the last move may be pressed once more.
    result.focus();
    board.playEnding(status === "won");
  }

  async function playOn() {
    if (session.busy || !(await session.play({ type: "playOn" })) || !session.view) return;
    showState(session.view);
    screen.refresh();
    grid.focus();
  }

  async function hint() {
    if (!isReady()) return;
    const free = Boolean(session.view?.level);
    const advice = await screen.advise(() => invoke("candy_hint", {}), { free });
    if (!advice || advice.turn !== session.view?.turn || !session.playable) return;
    board.cancelInput();
    tipLine.showHint(advice);
  }

  async function review() {
    if (session.busy) return;
    const found = await session.send(() => invoke("candy_review", {}));
    if (found && !visit.signal.aborted && !isDialogOpen()) openReview(found);
  }

  function restart() {
    const { level, daily: date } = session.view ?? {};
    if (level) screen.newGame(() => dealLevel(level.number));
    else if (date) screen.newGame(() => dealDaily("candy", date));
  }

  function calendar() {
    if (session.view?.daily) openCalendar(session.view.daily);
  }

  async function map() {
    if (!session.view?.level) return;
    const found = await session.send(() => invoke("candy_map", {}));
    const current = session.view?.level?.number;
    if (!found || !current || visit.signal.aborted || isDialogOpen()) return;
    const chosen = await openMap(found, current);
    if (!chosen || visit.signal.aborted) return;
    if (chosen === current && session.view?.stage !== "over") grid.focus();
    else screen.newGame(() => dealLevel(chosen));
  }

  /** @param {CandyMode} mode */
  async function switchMode(mode) {
    if (await session.request(() => enterMode(mode))) grid.focus();
  }

  async function changeTarget() {
    const before = settings.target;
    const asked = await openTargetDialog();
    const costsNothing = session.view?.stage === "fresh" && settings.target !== before;
    if (!visit.signal.aborted && (asked || costsNothing)) screen.newGame();
  }

  visit.signal.addEventListener("abort", () => setShowing(undefined));
  return screen.open([
    board.element,
    ...panel.elements,
    dock.element,
    tipLine.element,
    flights.element,
  ]);
}
