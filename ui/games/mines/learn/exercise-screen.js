// What a lesson's and a drill's screens share: the board and its input, the card, Hint and pausing.

import { playSound } from "../../../audio/player.js";
import { SOUNDS } from "../../../audio/sounds.js";
import { describePlaces } from "../../../board/reading.js";
import { button, iconButton } from "../../../kit/controls.js";
import { el, fill, setVars } from "../../../kit/dom.js";
import { animate } from "../../../kit/motion.js";
/** @import { MinesAction, MinesProof, MinesReply, MinesView } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
/** @import { Visit } from "../../../kit/screen.js" */
/** @import { Move } from "./device.js" */
/** @import { Message } from "./message-card.js" */
import { markOverflow } from "../../../kit/overflow.js";
import { say } from "../../../kit/speech.js";
import { invoke } from "../../../platform/bridge.js";
import { goBack } from "../../../platform/history.js";
import { shortcutOf } from "../../../platform/keys.js";
import { Session } from "../../../play/session.js";
import { t } from "../../../text/index.js";
import { MinesBoardView } from "../board/view.js";
import { explainHint } from "../play/explain.js";
import { announceMove, readingKeys } from "../play/reading.js";
import { createToolSwitch } from "../play/tool-switch.js";
import { howToPlay, onInput } from "./device.js";
import { MessageCard } from "./message-card.js";
import { createPauseCover } from "./pause-cover.js";
import { explainNoChange, explainRefusal } from "./replies.js";

/** @typedef {MinesView & { exercise: NonNullable<MinesView["exercise"]> }} ExerciseView */

/**
 * @typedef {object} Task
 * @property {Message} message
 * @property {Move} move What the player is told how to do.
 * @property {MinesProof | null} [marks] Shown in place of the message's own proof.
 */

/**
 * @typedef {object} ExerciseParts
 * @property {string} section Shown above the name.
 * @property {string} name
 * @property {HTMLElement} progress For the header.
 * @property {boolean} timed
 * @property {(view: ExerciseView) => Task} task
 * @property {(view: ExerciseView) => Child[]} figures
 * @property {(view: ExerciseView, refusal: Message | null) => void} onEnd It calls `showEnd`.
 * @property {() => void} [onHint]
 * @property {() => void} [onRefusal]
 */

/** A new board takes no move while it slides in: any would have been aimed at the one before. */
const ARRIVAL_MS = 220;
const ARRIVAL = [{ opacity: 0, transform: "translateX(1.5rem)" }, { opacity: 1 }];

export class ExerciseScreen {
  #figures = el("div", "figure-row");
  #dock = el("div", "exercise-dock");
  #hintButton = button(t("hint"), () => this.#askForHint(), { icon: "hint" });
  /** @type {Task | undefined} */
  #task;
  /** @type {Message | null} */
  #reply = null;
  #main;
  #card;
  #cover;
  #toolSwitch;
  #parts;
  #visit;

  /**
   * @param {ExerciseParts} parts
   * @param {Visit} visit
   */
  constructor(parts, visit) {
    const { signal } = visit;
    this.#parts = parts;
    this.#visit = visit;
    this.board = new MinesBoardView(signal);
    this.session = new Session("mines", signal, (view) => this.#show(view));
    this.#card = new MessageCard(this.board);
    this.#cover = createPauseCover(this.board, this.session, parts.timed, signal);
    this.#toolSwitch = createToolSwitch(this.session);
    this.#hintButton.setAttribute("aria-keyshortcuts", "H");
    this.#main = el("main", {}, this.#card.element, this.#figures, this.board.element, this.#dock);
    this.board.enableInput({
      isPlayable: () => this.session.playable && this.#main.getAttribute("aria-busy") !== "true",
      tool: this.#toolSwitch.tool,
      onAction: (action) => this.#play(action),
    });
    markOverflow(this.#dock, signal);
    onInput(() => this.#showHow(), signal);
    this.#listenForKeys();
  }

  get view() {
    return /** @type {ExerciseView} */ (this.session.view);
  }

  /** Where the Open/Flag switch stands. */
  tool() {
    return this.#toolSwitch.tool();
  }

  /**
   * Deals a board and sets its task. The first one puts the screen up.
   * @param {() => Promise<MinesView>} ask
   * @param {string} [preface] Spoken before the task.
   */
  async deal(ask, preface) {
    const { root, signal } = this.#visit;
    const dealt = await this.session.request(() => !signal.aborted && ask());
    if (!dealt || signal.aborted) return;
    if (this.#main.isConnected) this.#slideIn();
    else fill(root, el("div", "screen mines exercise", this.#header(), this.#main));
    this.#setTask(preface);
    await this.#cover.followDeal();
  }

  /**
   * @param {Message} message
   * @param {HTMLElement[]} buttons The last one takes the focus. With none, the tools stay.
   */
  showEnd(message, ...buttons) {
    this.#showReply(message);
    this.board.markTargets([]);
    if (buttons.length === 0) return;
    this.#main.classList.add("ended");
    fill(this.#dock, ...buttons);
    buttons.at(-1)?.focus();
  }

  /** @param {string} [preface] */
  #setTask(preface) {
    const { board, view } = this;
    this.#task = this.#parts.task(view);
    const { message, move } = this.#task;
    setVars(this.#main, { cols: view.cols, rows: view.rows }).classList.remove("ended");
    fill(this.#dock, this.#hintButton, this.#toolSwitch.element);
    this.#card.showTask(message);
    this.#showReply(null);
    this.#showHow();
    board.markLastMove(null);
    board.markTargets(view.exercise.targets);
    board.grid.focus();
    const targets = view.exercise.targets.filter((at) => board.faces[at] === "covered");
    const namesTargets = targets.length > 0 && !message.explanation;
    say(
      preface,
      this.#card.spoken(message),
      namesTargets && t("learn.said.targets", { places: describePlaces(board.grid, targets) }),
      howToPlay(move, this.tool()),
    );
  }

  /** @param {MinesView} view */
  #show(view) {
    this.board.show(view);
    this.#toolSwitch.show(view.tool);
    this.#cover.show(view.paused);
    fill(this.#figures, ...this.#parts.figures(this.view));
  }

  #showHow() {
    if (this.#task) this.#card.showHow(howToPlay(this.#task.move, this.tool()));
  }

  /** @param {Message | null} reply Null goes back to the task. */
  #showReply(reply) {
    this.#reply = reply;
    this.#card.showReply(reply);
    this.#markProof();
    if (reply) say(this.#card.spoken(reply));
  }

  #markProof() {
    const proof = this.#reply?.explanation?.proof ?? this.#taskProof();
    if (!proof || this.view.stage === "over") return this.board.markProof(proof ?? null);
    // A mark would hide the number that the player has just opened, and needs next.
    const cells = proof.cells.filter((at) => typeof this.board.faces[at] !== "number");
    this.board.markProof({ ...proof, cells });
  }

  #taskProof() {
    const { board } = this;
    if (!this.#task || this.view.stage === "over") return undefined;
    const { marks, message } = this.#task;
    if (!marks) return message.explanation?.proof;
    // A number that is done would point away from the cells that are left.
    const cells = marks.because.flatMap((clue) => board.around(clue));
    return cells.some((at) => board.faces[at] === "covered") ? marks : undefined;
  }

  /** @param {MinesAction} action */
  async #play(action) {
    const reply = await this.session.play(action);
    if (!reply) return;
    const { board, view } = this;
    const refused = reply.events.find((event) => event.type === "unproved");
    const refusal = refused ? explainRefusal(refused, action, view.exercise, board) : null;
    board.play(reply, action.cell);
    board.markLastMove(refused?.at ?? null);
    if (refused) {
      playSound(SOUNDS.edge);
      this.#parts.onRefusal?.();
    }
    if (view.stage === "over") this.#parts.onEnd(view, refusal);
    else if (refusal) this.#showReply(refusal);
    else this.#followMove(action, reply);
    fill(this.#figures, ...this.#parts.figures(view));
  }

  /**
   * @param {MinesAction} action
   * @param {MinesReply} reply
   */
  #followMove(action, { events }) {
    const { board } = this;
    announceMove(events, this.view.mines - board.flags);
    // A proof stays up while the player works through its cells, or presses one that is done.
    const cells = this.#reply?.explanation?.proof?.cells ?? [];
    if (cells.includes(action.cell) && cells.some((at) => board.faces[at] === "covered"))
      return this.#markProof();
    this.#showReply(events.length === 0 ? explainNoChange(action, board) : null);
  }

  async #askForHint() {
    const { session, board } = this;
    const hint = await session.send(async () => session.playable && invoke("mines_hint", {}));
    if (!hint || this.#visit.signal.aborted) return;
    this.#parts.onHint?.();
    const explanation = explainHint(hint, board, true);
    board.markLastMove(null);
    // So that Enter or F carries the hint out.
    board.grid.focus(hint.cells[0]);
    this.#showReply({ tone: "hint", title: explanation.title, explanation });
  }

  #slideIn() {
    this.board.cancelInput();
    this.#main.setAttribute("aria-busy", "true");
    animate(this.board.element, ARRIVAL, { duration: ARRIVAL_MS, easing: "ease-out" });
    setTimeout(() => this.#main.removeAttribute("aria-busy"), ARRIVAL_MS);
  }

  #header() {
    const { section, name, progress } = this.#parts;
    const title = el("h1", {}, el("small", "soft", section), " ", name);
    return el("header", "bar", iconButton("back", t("learn.back"), goBack), title, progress);
  }

  #listenForKeys() {
    /** @type {Partial<Record<string, () => unknown>>} */
    const keys = {
      h: () => this.#askForHint(),
      p: () => this.#cover.toggle(),
      ...readingKeys(this.board, this.session),
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.defaultPrevented || event.repeat) return;
      const key = shortcutOf(event);
      if (keys[key]) keys[key]();
      else if (key.startsWith("arrow") && event.target !== this.#card.element)
        this.board.grid.focus();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey, { signal: this.#visit.signal });
  }
}

/**
 * A figure for the row above the board.
 * @param {string} label
 * @param {string} value
 */
export function figure(label, value) {
  return el("p", {}, el("span", "caption", label), " ", el("b", {}, value));
}
