/** @import { MinesAction, MinesEvent, MinesView } from "../../types/wire.js" */
/** @import { Visit } from "../shell/router.js" */
/** @import { Shape } from "./levels.js" */
import { playSound } from "../audio/player.js";
import { SOUNDS } from "../audio/sounds.js";
import { fitBoard } from "../board/fit.js";
import { invoke } from "../shell/bridge.js";
import { confetti } from "../shell/confetti.js";
import { button } from "../shell/controls.js";
import { el, fill } from "../shell/dom.js";
import { GameScreen } from "../shell/game-screen.js";
import { animate } from "../shell/motion.js";
import { say } from "../shell/speech.js";
import { t } from "../text/index.js";
import { MinesBoard, nameOf } from "./board.js";
import { minesHelp } from "./help.js";
import { takeInput } from "./input.js";
import { createLevelPicker } from "./level-picker.js";
import { LEVELS } from "./levels.js";
import { MINES_SONG } from "./music.js";
import { createPanel } from "./panel.js";
import { resultStrip, wordResult } from "./result.js";
import { MINES_SOUNDS } from "./sounds.js";

/** Cells are not squeezed below these sizes in pixels: the board scrolls, with `roomy` ones. */
const CELL = { leastForMouse: 20, leastForFinger: 26, roomy: 32 };
/** From this many cells, an open sounds like a flood. */
const FLOOD = 6;

/** @param {Visit} visit */
export function mountMines(visit) {
  const board = new MinesBoard();
  const { grid } = board;
  const screen = new GameScreen(
    {
      kind: "mines",
      timed: true,
      grid,
      song: MINES_SONG,
      help: minesHelp,
      deal: (last) => deal(last ?? LEVELS.beginner),
      show,
    },
    visit,
  );
  const { session } = screen;
  const panel = createPanel(visit.signal);
  const scroller = el("div", "scroller", grid.element);
  const note = el("div", "note");
  const effects = el("div", { class: "effects", "aria-hidden": "true" });
  const input = takeInput(board, () => session.playable, play, visit.signal);
  const levels = createLevelPicker(
    (shape) => screen.newGame(() => deal(shape)),
    (openDialog) => screen.aside(openDialog),
  );
  const refit = fitBoard(screen.stage, grid, visit.signal, (fitting) => {
    const least = matchMedia("(pointer: coarse)").matches
      ? CELL.leastForFinger
      : CELL.leastForMouse;
    const isSmallBoard = Math.max(grid.cols, grid.rows) <= LEVELS.beginner.cols;
    const scrolls = scroller.classList.toggle("scrolls", fitting < least && !isSmallBoard);
    return scrolls ? CELL.roomy : fitting;
  });

  /** @param {Shape} shape */
  function deal({ cols, rows, mines }) {
    return invoke("mines_new", { setup: { cols, rows, mines } });
  }

  /** @param {MinesView} view */
  function show(view) {
    effects.replaceChildren();
    const reshaped = board.draw(view);
    if (reshaped) refit();
    // Otherwise a press is kept: a fast player's lands before the reply to their F2.
    if (reshaped || view.paused) input.abandon();
    if (view.stage === "fresh") input.resetTool();
    levels.show(view);
    settle(view);
  }

  /** @param {MinesView} view */
  function settle(view) {
    panel.show(view, board.flags);
    grid.element.dataset.status = view.status;
    note.classList.toggle("over", view.stage === "over");
    fill(
      note,
      view.stage === "over" && resultStrip(view, board.opened, () => screen.newGame()),
      view.stage === "fresh" && view.start === null && el("p", "soft tip", t("mines.tip.first")),
    );
  }

  /** @param {MinesAction} action */
  async function play(action) {
    const reply = await session.play(action);
    const { view } = session;
    if (!reply || !view) return;
    for (const event of reply.events) board.apply(event, action.cell);
    settle(view);
    screen.refresh();
    const last = reply.events.at(-1);
    if (last) tell(last, view);
  }

  /**
   * One sound and one spoken summary for a move.
   * @param {MinesEvent} event The last of its events.
   * @param {MinesView} view
   */
  function tell(event, view) {
    if (event.type === "reveal") {
      const { length: count, 0: first } = event.cells;
      playSound(count >= FLOOD ? MINES_SOUNDS.flood : MINES_SOUNDS.open);
      say(
        count > 1
          ? t("mines.said.flood", { count })
          : t("mines.said.opened", { content: nameOf(first.count) }),
      );
    } else if (event.type === "flag") {
      playSound(event.on ? MINES_SOUNDS.flag : MINES_SOUNDS.unflag);
      say(
        t(event.on ? "mines.said.flagged" : "mines.said.unflagged", {
          left: view.mines - board.flags,
        }),
      );
    } else {
      playSound(event.won ? SOUNDS.win : [...MINES_SOUNDS.mine, ...SOUNDS.loss]);
      say(...Object.values(wordResult(view, board.opened)));
      if (event.won) confetti(effects);
      else
        animate(
          screen.frame,
          [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px)` })),
          { duration: 320 },
        );
    }
  }

  screen.frame.prepend(scroller, effects);
  const newGame = button(t("newGame"), () => screen.newGame(), {
    icon: "renew",
    look: "primary renew",
  });
  return screen.open(
    [panel.element, screen.stage, note, el("div", "dock", input.toolSwitch, newGame)],
    levels.element,
  );
}
