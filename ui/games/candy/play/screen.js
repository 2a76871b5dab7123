// The Candy Match screen. It names no mode: whatever differs between them comes from `modes/`.

/** @import { CandyView } from "../../../../types/wire.js" */
/** @import { Visit } from "../../../kit/screen.js" */
/** @import { ListedMode, Mode, ModeContext, Modes, Panel, Picker } from "../modes/types.js" */
import { button } from "../../../kit/controls.js";
import { el, fill } from "../../../kit/dom.js";
import { say } from "../../../kit/speech.js";
import { invoke } from "../../../platform/bridge.js";
import { GameScreen } from "../../../play/game-screen.js";
import { t } from "../../../text/index.js";
import { CandyBoardView } from "../board/view.js";
import { enterMode } from "./dealing.js";
import { GoalFlights } from "./goal-flights.js";
import { createModePicker } from "./mode-picker.js";
import { playMove } from "./move.js";
import { CANDY_SONG } from "./music.js";
import { announceMove, readingKeys } from "./reading.js";
import { resultOverlay } from "./result.js";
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
      timed: false,
      board,
      song: CANDY_SONG,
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
    focusBoard: () => board.grid.focus(),
    refresh,
  };
  const modePicker = createModePicker(context.listedModes, switchMode);
  const hintButton = button(t("hint"), hint, { icon: "hint" });
  const toolbar = el("div", "dock");
  const tipLine = new TipLine(board);
  const flights = new GoalFlights();
  /** @type {{ mode: Mode, panel: Panel, picker: Picker } | undefined} The mode on screen. */
  let current;
  /** @type {AbortController | undefined} The move being shown. */
  let showing;
  /** @type {HTMLElement | undefined} */
  let result;
  const isReady = () => session.playable && !session.busy && !showing;
  const sharedKeys = { h: hint, ...readingKeys(board.grid, session, modes, isReady) };
  board.enableInput(isReady, swap);

  /** @param {CandyView} view */
  function show(view) {
    const mode = modeOf(view);
    setShowing(undefined);
    if (mode !== current?.mode) setMode(mode);
    current?.picker.show(view);
    flights.clear();
    tipLine.showTip(mode.tip(view));
    showState(view);
    board.show(mode.position(view));
    if (view.stage !== "fresh" || view.paused) return;
    say(...mode.introduce(view));
    board.playDeal();
  }

  /** @param {Mode} mode */
  function setMode(mode) {
    const panel = mode.createPanel(context);
    const picker = mode.createPicker?.(context) ?? modePicker;
    for (const card of current?.panel.elements ?? []) card.remove();
    toolbar.before(...panel.elements);
    fill(toolbar, hintButton, ...mode.createButtons(context));
    screen.setPicker(picker.element);
    screen.setKeys({ ...sharedKeys, ...mode.createKeys(context) });
    current = { mode, panel, picker };
  }

  /** @param {AbortController | undefined} next */
  function setShowing(next) {
    showing?.abort();
    showing = next;
    board.setBusy(next !== undefined);
  }

  /**
   * Shows all but the board.
   * @param {CandyView} view
   */
  function showState(view) {
    current?.panel.show(view);
    hintButton.disabled = view.paused || view.stage === "over";
    result?.remove();
    result = view.stage === "over" ? resultOverlay(modeOf(view), view, context) : undefined;
    if (result) board.addOverlay(result);
  }

  function refresh() {
    if (session.view) showState(session.view);
    screen.refresh();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  async function swap(from, to) {
    if (!session.view || !current) return;
    const before = { ...session.view };
    const { panel } = current;
    const move = new AbortController();
    setShowing(move);
    const reply = await session.play({ type: "swap", from, to });
    if (reply && !move.signal.aborted) {
      // A hint outlives a swap that slides back, since the board is still the one it was for.
      if (reply.turn !== before.turn) tipLine.dropHint();
      await playMove({ ...before }, reply, { board, panel, flights }, move.signal);
    }
    if (move.signal.aborted) return;
    setShowing(undefined);
    refresh();
    if (!reply) return;
    announceMove(reply, reply.score - before.score);
    if (!result) return;
    // Not a button: the key that made the last move may be pressed once more.
    result.focus();
    board.playEnding(reply.status === "won");
  }

  async function hint() {
    if (!isReady()) return;
    const free = modeOf(session.view).freeHints;
    const advice = await screen.advise(() => invoke("candy_hint", {}), { free });
    if (!advice || advice.turn !== session.view?.turn || !session.playable) return;
    board.cancelInput();
    tipLine.showHint(advice);
  }

  /** @param {ListedMode} mode */
  async function switchMode(mode) {
    const entered = await session.request(mode.enter);
    if (entered) board.grid.focus();
  }

  visit.signal.addEventListener("abort", () => setShowing(undefined));
  return screen.open([board.element, toolbar, tipLine.element, flights.element]);
}

/** @type {(modes: Modes) => ListedMode[]} */
function listModes(modes) {
  return Object.values(modes).flatMap(({ id, name, description, deal }) =>
    description ? { id, name: name(), text: description(), enter: () => enterMode(id, deal) } : [],
  );
}
