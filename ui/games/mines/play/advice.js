// Hints and odds while a game is on: their buttons and keys, and how long each stays up.

import { button } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { say } from "../../../kit/speech.js";
/** @import { MinesAction, MinesEvent, MinesHint, MinesOdds, MinesPattern, MinesView } from "../../../../types/wire.js" */
/** @import { GameScreen } from "../../../play/game-screen.js" */
/** @import { MinesBoardView } from "../board/view.js" */
import { invoke } from "../../../platform/bridge.js";
import { t } from "../../../text/index.js";
import { explainHint, spoken, written } from "./explain.js";
import { patternLabel } from "./pattern-label.js";

export class Advice {
  hintButton = button(t("hint"), () => this.askForHint(), { icon: "hint", look: "hint" });
  oddsButton = button(t("mines.odds"), () => this.toggleOdds(), { icon: "odds", look: "odds" });
  /** @type {MinesHint | null} */
  #hint = null;
  /** @type {MinesOdds | null} */
  #odds = null;
  /** The turn that the advice on show is about. */
  #turn = 0;
  #screen;
  #board;
  #onChange;
  #openLesson;

  /**
   * @param {GameScreen<"mines">} screen
   * @param {MinesBoardView} board
   * @param {() => void} onChange Called when the note may have changed.
   * @param {(pattern: MinesPattern) => unknown} [openLesson] Without it, a hint links to no lesson.
   */
  constructor(screen, board, onChange, openLesson) {
    this.#screen = screen;
    this.#board = board;
    this.#onChange = onChange;
    this.#openLesson = openLesson;
    for (const control of [this.hintButton, this.oddsButton]) control.title = control.textContent;
    this.hintButton.setAttribute("aria-keyshortcuts", "H");
    this.oddsButton.setAttribute("aria-keyshortcuts", "O");
    this.oddsButton.setAttribute("aria-pressed", "false");
  }

  /** The hint on show. */
  get hint() {
    return this.#hint;
  }

  /** What there is to say beside the board, if anything. */
  note() {
    if (this.#hint) {
      const explanation = this.#explain(this.#hint);
      const pattern = patternLabel(this.#hint.pattern, this.#openLesson);
      return el(
        "div",
        "card explanation",
        el("header", {}, el("h2", {}, explanation.title), pattern),
        el("p", {}, ...written(explanation, this.#board)),
      );
    }
    return this.#odds && el("p", "soft tip", this.#oddsLegend());
  }

  async askForHint() {
    const hint = this.#freeHint() ?? (await this.#advise(() => invoke("mines_hint", {})));
    if (!hint) return;
    this.setHint(hint);
    this.#onChange();
    this.#board.scrollTo([...hint.cells, ...hint.because]);
    // So that Enter or F carries the hint out.
    this.#board.grid.focus(hint.cells[0]);
    say(spoken(this.#explain(hint), this.#board));
  }

  /**
   * That the first cell is safe is no secret, so saying it must not cost a best or a daily's only try.
   * @returns {MinesHint | undefined}
   */
  #freeHint() {
    const { view, playable, busy } = this.#screen.session;
    if (view?.status !== "ready" || !playable || busy) return;
    if (view.start === null && !view.safeStart) return;
    const start = view.start ?? Math.floor(view.rows / 2) * view.cols + Math.floor(view.cols / 2);
    const proof = { cells: [start], because: [], known: [], pattern: null };
    const unflag = this.#board.faces[start] === "flag";
    return { ...proof, verdict: "safe", reason: { type: "firstOpen" }, unflag };
  }

  /**
   * Asks the player first only if there is a best to beat, or a daily's streak to keep.
   * @template T
   * @param {() => Promise<T>} ask
   */
  #advise(ask) {
    const { view } = this.#screen.session;
    const hasStake = view && !view.exercise && (view.best !== null || view.daily !== null);
    return this.#screen.advise(ask, { free: !hasStake });
  }

  /** @param {MinesHint} hint */
  #explain(hint) {
    return explainHint(hint, this.#board, this.#screen.session.view?.safeStart ?? true);
  }

  async toggleOdds() {
    if (this.#odds) this.#setOdds(null);
    else this.#setOdds((await this.#advise(() => invoke("mines_odds", {}))) ?? null);
    this.#onChange();
    if (this.#odds) say(this.#oddsLegend());
  }

  /**
   * Advice outlasts a pause, but never reaches another game, which it would make assisted.
   * @param {MinesView} view
   */
  followView(view) {
    if (view.turn !== this.#turn) this.#dismiss();
    this.#turn = view.turn;
    this.hintButton.disabled = view.paused;
    this.oddsButton.disabled = view.paused;
    this.#updateOdds();
  }

  /**
   * @param {MinesView} view
   * @param {MinesAction} action
   * @param {MinesEvent[]} events
   */
  followMove(view, action, events) {
    this.#turn = view.turn;
    if (view.stage === "over") return this.#dismiss();
    if (this.#hint && events.length > 0) this.setHint(this.#remainingHint(this.#hint, action));
    if (events.some(({ type }) => type === "reveal")) this.#updateOdds();
  }

  /**
   * A hint stays up while the player works through its cells.
   * @param {MinesHint} hint
   * @param {MinesAction} action
   */
  #remainingHint(hint, action) {
    if (!hint.cells.includes(action.cell)) return null;
    const { faces } = this.#board;
    if (hint.verdict === "mine") return hint.cells.some((at) => faces[at] !== "flag") ? hint : null;
    const cells = hint.cells.filter(
      (at) => faces[at] === "covered" || (hint.unflag && faces[at] === "flag"),
    );
    const unflag = cells.some((at) => faces[at] === "flag");
    return cells.length > 0 ? { ...hint, cells, unflag } : null;
  }

  async #updateOdds() {
    if (!this.#odds) return;
    // Checked again at the head of the queue, where a new game may have got in first.
    const odds = await this.#screen.session.send(async () => {
      const { playable, view } = this.#screen.session;
      return this.#odds && playable && view?.assisted && invoke("mines_odds", {});
    });
    if (!odds || !this.#odds) return;
    this.#setOdds(odds);
    this.#onChange();
  }

  #oddsLegend() {
    return t(this.#odds?.exact ? "mines.odds.exact" : "mines.odds.estimated");
  }

  #dismiss() {
    this.setHint(null);
    this.#setOdds(null);
  }

  /** @param {MinesHint | null} hint */
  setHint(hint) {
    this.#hint = hint;
    this.#board.markProof(hint);
  }

  /** @param {MinesOdds | null} odds */
  #setOdds(odds) {
    this.#odds = odds;
    this.oddsButton.setAttribute("aria-pressed", String(odds !== null));
    this.#board.markOdds(odds);
  }
}
