// The Candy Match screen. It names no mode: whatever differs between them comes from `modes/`.

import { button } from "../../../kit/controls.js";
import { el, fill } from "../../../kit/dom.js";
/** @import { CandyAction, CandyView } from "../../../../types/wire.js" */
/** @import { Visit } from "../../../kit/screen.js" */
/** @import { ListedMode, Mode, ModeContext, Modes, Panel, Picker } from "../modes/types.js" */
import { markOverflow } from "../../../kit/overflow.js";
import { say } from "../../../kit/speech.js";
import { invoke } from "../../../platform/bridge.js";
import { GameScreen } from "../../../play/game-screen.js";
import { t } from "../../../text/index.js";
import { CandyBoardView } from "../board/view.js";
import { enterMode } from "./dealing.js";
import { GoalFlights } from "./goal-flights.js";
import { isWantedBy } from "./goals.js";
import { createModePicker } from "./mode-picker.js";
import { playMove } from "./move.js";
import { OpeningCard } from "./opening-card.js";
import { announceMove, readingKeys } from "./reading.js";
import { ignoreLatePresses, resultOverlay } from "./result.js";
import { Scenery } from "./scenery.js";
import { TipLine } from "./tip-line.js";

/**
 * @param {Modes} modes
 * @param {Visit} visit
 * @param {() => Promise<void>} openSettings
 */
export function mountCandy(modes, visit, openSettings) {
  const [firstMode] = Object.values(modes);
  /** @param {CandyView | null} view */
  const modeOf = (view) => (view ? modes[view.mode] : firstMode);
  const board = new CandyBoardView(visit.signal);
  /** @type {GameScreen<"candy">} */
  const screen = new GameScreen(
    {
      kind: "candy",
      isTimed: (view) => modeOf(view).isTimed,
      board,
      song: (view) => modeOf(view).song(view),
      help: () => modeOf(session.view).help(),
      deal: (last) => modeOf(last).deal(last),
      show,
      openSettings,
    },
    visit,
  );
  const { session } = screen;
  /** @type {ModeContext} */
  const context = {
    screen,
    signal: visit.signal,
    listedModes: listModes(modes),
    beforeLastMove: () => beforeLastMove,
    focusBoard: () => board.grid.focus(),
    refresh,
    isShowingMove: () => showing !== undefined,
    act(action) {
      if (isReady()) play(action);
    },
  };
  const modePicker = createModePicker(context.listedModes, switchMode, (openDialog) =>
    screen.whilePaused(openDialog),
  );
  const hintButton = button(t("hint"), hint, { icon: "hint", look: "needs-play" });
  const plaque = el("div", "plaque");
  const toolbar = el("div", "dock");
  markOverflow(toolbar, visit.signal);
  const lossSlot = el("div", "loss-slot");
  const scenery = new Scenery(visit.signal);
  const opening = new OpeningCard(board, ({ lessonMove }) => {
    if (lessonMove) tipLine.showLessonMove(lessonMove);
  });
  const tipLine = new TipLine(board);
  const flights = new GoalFlights(board);
  /** @type {{ mode: Mode, panel: Panel, picker: Picker } | undefined} The mode on screen. */
  let current;
  /** @type {AbortController | undefined} The move being shown. */
  let showing;
  /** @type {HTMLElement | undefined} */
  let result;
  /** @type {CandyView | undefined} */
  let beforeLastMove;
  const isReady = () => session.playable && !session.busy && !showing;
  const isEarly = () => session.playable && Boolean(showing && current?.mode.takesEarlySwaps);
  const sharedKeys = { h: hint, ...readingKeys(board.grid, session, modes, isReady) };
  board.enableInput({
    mayChoose: () => !opening.isOpen && (isReady() || isEarly()),
    onSwap: (from, to) => (showing ? board.holdSwap(from, to) : play({ type: "swap", from, to })),
  });

  /** @param {CandyView} view */
  function show(view) {
    const mode = modeOf(view);
    setShowing(undefined);
    if (mode !== current?.mode) setMode(mode);
    current?.picker.show(view);
    flights.reset(view.goals);
    tipLine.showTip(mode.tip(view));
    scenery.show(mode.scene(view));
    board.show(mode.position(view));
    showState(view);
    if (view.stage === "fresh" && !view.paused) {
      say(...mode.introduce(view));
      board.playDeal();
    }
    opening.show(mode, view);
  }

  /** @param {Mode} mode */
  function setMode(mode) {
    const panel = mode.createPanel(context);
    const picker = mode.createPicker?.(context) ?? modePicker;
    fill(plaque, ...panel.elements);
    fill(toolbar, hintButton, ...mode.createButtons(context));
    screen.setPicker(picker.element);
    screen.setKeys({ ...sharedKeys, ...mode.createKeys(context) });
    board.setFixedSpeed(mode.isTimed ? "fast" : undefined);
    current?.panel.stop?.();
    current = { mode, panel, picker };
  }

  /** @param {AbortController | undefined} next */
  function setShowing(next) {
    showing?.abort();
    showing = next;
    board.setBusy(next !== undefined);
  }

  /**
   * Shows all but the pieces.
   * @param {CandyView} view
   */
  function showState(view) {
    current?.panel.show(view);
    for (const control of toolbar.querySelectorAll(".needs-play"))
      control.toggleAttribute("disabled", view.paused || view.stage === "over");
    result?.remove();
    result = view.stage === "over" ? resultOverlay(modeOf(view), view, context) : undefined;
    if (!result) return;
    tipLine.showTip(undefined);
    if (view.status === "won") return board.addOverlay(result);
    // A loss stands beside the board, which shows what was left.
    lossSlot.append(result);
    board.pointAt(
      (cell) => cell.countdown === 0,
      (cell) => view.goals?.some((goal) => isWantedBy(cell, goal)) ?? false,
    );
  }

  function refresh() {
    const { view } = session;
    if (view) {
      // A move may lead to another scene, or to a dead end.
      scenery.show(modeOf(view).scene(view));
      if (modeOf(view).tipFollowsMoves) tipLine.setTip(modeOf(view).tip(view));
      showState(view);
    }
    screen.refresh();
  }

  /**
   * @param {CandyAction} action
   * @returns {Promise<void>}
   */
  async function play(action) {
    if (!session.view || !current) return;
    const before = { ...session.view };
    beforeLastMove = before;
    const { mode, panel } = current;
    const move = new AbortController();
    setShowing(move);
    const reply = await session.play(action);
    if (reply && !move.signal.aborted) {
      // A hint outlives a swap that slides back, since the board is still the one it was for.
      if (reply.turn !== before.turn) tipLine.dropHint();
      await playMove({ ...before }, reply, { board, panel, flights }, move.signal);
    }
    if (mode.isTimed && !move.signal.aborted) await restartClock();
    if (move.signal.aborted) return;
    setShowing(undefined);
    refresh();
    const next = board.takeHeldSwap();
    if (!reply) return board.cancelInput();
    announceMove(reply, before, mode, board.grid);
    if (next && isReady()) return play({ type: "swap", ...next });
    if (next || result) board.cancelInput();
    if (!result) return;
    // Not a button: the key that made the last move may be pressed once more.
    result.focus();
    if (mode.isTimed) ignoreLatePresses(result);
    board.playEnding(reply.status === "won");
  }

  /** Rust's clock has waited for the move to be shown. */
  function restartClock() {
    return session.send(async () => {
      const { view } = session;
      if (view) view.elapsedMs = await invoke("candy_shown", { turn: view.turn });
    });
  }

  async function hint() {
    if (!isReady()) return;
    opening.dismiss();
    const free = modeOf(session.view).freeHints;
    const advice = await screen.advise(() => invoke("candy_hint", {}), { free });
    if (!advice || advice.turn !== session.view?.turn || !session.playable) return;
    board.cancelInput();
    tipLine.showHint(advice);
    // The game is now assisted.
    current?.panel.show(session.view);
  }

  /** @param {ListedMode} mode */
  async function switchMode(mode) {
    const entered = await session.request(mode.enter);
    if (entered) board.grid.focus();
  }

  visit.signal.addEventListener("abort", () => {
    setShowing(undefined);
    current?.panel.stop?.();
  });
  const content = [board.element, plaque, lossSlot, toolbar, tipLine.element, flights.element];
  return screen.open([scenery.element, ...content]);
}

/** @type {(modes: Modes) => ListedMode[]} */
function listModes(modes) {
  return Object.values(modes).flatMap(({ id, name, description, deal }) =>
    description ? { id, name: name(), text: description(), enter: () => enterMode(id, deal) } : [],
  );
}
