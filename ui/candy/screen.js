/** @import { CandyReply, CandyView } from "../../types/wire.js" */
/** @import { Visit } from "../shell/router.js" */
import { playSound } from "../audio/player.js";
import { SOUNDS } from "../audio/sounds.js";
import { fitBoard } from "../board/fit.js";
import { invoke } from "../shell/bridge.js";
import { confetti } from "../shell/confetti.js";
import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { GameScreen } from "../shell/game-screen.js";
import { settings } from "../shell/profile.js";
import { say } from "../shell/speech.js";
import { t } from "../text/index.js";
import { CandyBoard } from "./board.js";
import { dealIn } from "./effects.js";
import { candyHelp } from "./help.js";
import { takeInput } from "./input.js";
import { CANDY_SONG } from "./music.js";
import { createPanel } from "./panel.js";
import { Playback } from "./playback.js";
import { resultOverlay } from "./result.js";
import { openTargetDialog } from "./target-dialog.js";

/** @param {Visit} visit */
export function mountCandy(visit) {
  const board = new CandyBoard();
  const { grid } = board;
  const panel = createPanel(changeTarget);
  const screen = new GameScreen(
    { kind: "candy", timed: false, grid, song: CANDY_SONG, help: candyHelp, deal, show },
    visit,
  );
  const { session } = screen;
  /** @type {AbortController | undefined} The move being shown. */
  let showing;
  /** @type {HTMLElement | undefined} */
  let result;
  const dropSelection = takeInput(board, () => session.playable && !session.busy && !showing, swap);

  function deal() {
    return invoke("candy_new", { setup: { mode: "classic", target: settings.target } });
  }

  /** @param {CandyView} view */
  function show(view) {
    setShowing(undefined);
    board.draw(view.cells);
    dropSelection();
    if (view.stage === "fresh" && !view.paused) dealIn(board);
    settle(view);
  }

  /** @param {AbortController | undefined} next */
  function setShowing(next) {
    showing?.abort();
    showing = next;
    grid.element.setAttribute("aria-busy", String(next !== undefined));
  }

  /** @param {CandyView} view */
  function settle(view) {
    panel.show(view);
    result?.remove();
    result =
      view.stage === "over"
        ? resultOverlay(view, { playOn, newGame: () => screen.newGame() })
        : undefined;
    if (result) grid.element.after(result);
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
      shown.movesLeft = reply.movesLeft;
      panel.show(shown);
      const playback = new Playback(board, move.signal, (points) => {
        shown.score += points;
        panel.show(shown);
      });
      await playback.play(reply.events);
    }
    if (move.signal.aborted) return;
    setShowing(undefined);
    settle(view);
    screen.refresh();
    if (reply) conclude(reply, reply.score - scoreBefore);
  }

  /**
   * @param {CandyReply} reply
   * @param {number} points
   */
  function conclude({ events, score, movesLeft: moves, status }, points) {
    const shuffled = events.some(({ type }) => type === "shuffle");
    say(
      points > 0 ? t("candy.said.move", { points, score, moves }) : t("candy.said.refused"),
      shuffled && t("candy.shuffled"),
    );
    if (!result) return;
    // Not a button: the key that made the last move may be pressed once more.
    result.focus();
    playSound(status === "won" ? SOUNDS.win : SOUNDS.loss);
    if (status === "won") confetti(board.effects);
  }

  async function playOn() {
    if (session.busy || !(await session.play({ type: "playOn" })) || !session.view) return;
    settle(session.view);
    screen.refresh();
    grid.focus();
  }

  async function changeTarget() {
    const before = settings.target;
    const asked = await openTargetDialog();
    const costsNothing = session.view?.stage === "fresh" && settings.target !== before;
    if (!visit.signal.aborted && (asked || costsNothing)) screen.newGame();
  }

  visit.signal.addEventListener("abort", () => setShowing(undefined));
  screen.frame.prepend(grid.element, board.effects);
  fitBoard(screen.stage, grid, visit.signal);
  const newGame = button(t("newGame"), () => screen.newGame(), { icon: "renew", look: "primary" });
  return screen.open([screen.stage, ...panel.elements, el("div", "dock", newGame)]);
}
