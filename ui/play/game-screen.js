// What both games' screens share: the header, pausing, new games and their Undo, and the music.

import { setSong } from "../audio/player.js";
import { button, iconButton } from "../kit/controls.js";
import { isDialogOpen } from "../kit/dialog.js";
import { el, fill } from "../kit/dom.js";
/** @import { Views } from "../../types/tauri.js" */
/** @import { GameKind } from "../../types/wire.js" */
/** @import { Song } from "../audio/notation.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Help } from "./help-dialog.js" */
/** @import { Visit } from "../kit/screen.js" */
import { markOverflow } from "../kit/overflow.js";
import { toast } from "../kit/toast.js";
import { invoke } from "../platform/bridge.js";
import { goHome } from "../platform/history.js";
import { shortcutOf } from "../platform/keys.js";
import { onAway } from "../platform/lifecycle.js";
import { changeSettings, followSettings, onProfileReload, settings } from "../platform/profile.js";
import { t } from "../text/index.js";
import { confirmAdvice } from "./advice-dialog.js";
import { countsAsAssisted } from "./assisted.js";
import { openHelp, openKeys } from "./help-dialog.js";
import { openings, takeOpenedGame } from "./open-game.js";
import { Session } from "./session.js";

/**
 * @template {GameKind} Kind
 * @typedef {object} GameParts
 * @property {Kind} kind
 * @property {(view: Views[Kind]) => boolean} isTimed Whether the clock counts, so that any distraction must pause it.
 * @property {BoardView} board
 * @property {(view: Views[Kind]) => Song} song
 * @property {() => Help} help
 * @property {(last: Views[Kind] | null) => Promise<Views[Kind]>} deal Starts the next game;
 *   after a daily, brings back the ordinary one.
 * @property {(view: Views[Kind]) => void} show Draws a whole view, cutting short any animation.
 * @property {() => Promise<void>} openSettings
 * @property {(view: Views[Kind]) => Promise<Views[Kind] | null>} [current] The game to show, given
 *   the session's current one, which may belong to another screen.
 * @property {() => unknown} [takeBack] What the Undo key does when there is no new game to undo.
 */

/** @typedef {Partial<Record<string, () => unknown>>} Keys By their names in lower case. */

/** After this many moves the new game was meant, and its Undo only covers the header's buttons. */
const UNDO_TURNS = 3;

/** @template {GameKind} Kind */
export class GameScreen {
  #pauseButton = iconButton("pause", t("pause"), () => this.#togglePause());
  #resumeButton = button(t("resume"), () => this.#togglePause(), { icon: "play", look: "primary" });
  #cover;
  /** @type {HTMLElement} The header's choice of mode. */
  #picker = el("div");
  #badge = el("span", { class: "badge assisted", hidden: true }, t("assisted"));
  /** @type {HTMLElement | undefined} */
  #undoToast;
  #undoEndsAtTurn = 0;
  /** @type {number | undefined} The turn at which going back undoes the new game. */
  #backUndoesAtTurn;
  /** @type {Keys} */
  #keys = {};
  #parts;
  #visit;

  /**
   * @param {GameParts<Kind>} parts
   * @param {Visit} visit
   */
  constructor(parts, visit) {
    this.#parts = parts;
    this.#visit = visit;
    this.session = new Session(parts.kind, visit.signal, (view) => {
      parts.show(view);
      this.refresh();
    });
    this.#cover = el(
      "div",
      { class: "cover", hidden: true },
      el("h2", {}, t("paused")),
      this.#resumeButton,
      button(t("help"), () => openHelp(parts.help), { icon: "help", look: "ghost" }),
    );
    parts.board.addOverlay(this.#badge, this.#cover);
  }

  /**
   * Puts the screen up, with the game that was left or a new one.
   * @param {HTMLElement[]} content
   */
  async open(content) {
    const { root, signal } = this.#visit;
    const opened = takeOpenedGame(this.#parts.kind);
    const screen = el(
      "div",
      `screen game ${this.#parts.kind}`,
      this.#header(),
      el("main", {}, ...content),
    );
    this.#listen();
    await this.session.request(() => this.#loadGame(opened !== undefined));
    if (signal.aborted) return;
    fill(root, screen);
    this.#focus();
    if (opened?.undoable) this.#offerUndoUntilBack();
    openings.addEventListener(this.#parts.kind, () => this.#showOpened(), { signal });
  }

  async #showOpened() {
    const opened = takeOpenedGame(this.#parts.kind);
    if (!opened) return;
    await this.session.request(() => this.#loadGame(true));
    this.#focus();
    if (opened.undoable) this.#offerUndo();
  }

  /** @param {HTMLElement} picker For the header, in place of any other. */
  setPicker(picker) {
    if (picker === this.#picker) return;
    this.#picker.replaceWith(picker);
    this.#picker = picker;
  }

  /** @param {Keys} keys The game's own, in place of any that were set before. */
  setKeys(keys) {
    this.#keys = keys;
  }

  /**
   * Starts a new game at once, and offers Undo if that drops one in progress.
   * @param {GameParts<Kind>["deal"]} [deal]
   */
  async newGame(deal = this.#parts.deal) {
    const { session } = this;
    const dealt = await session.request(() => deal(session.view));
    if (!dealt || this.#visit.signal.aborted) return;
    this.#focus();
    if (session.view?.undoable) this.#offerUndo();
  }

  /**
   * Opens a dialog. A running clock stops for as long as it hides the board.
   * @template T
   * @param {() => Promise<T>} openDialog
   */
  async whilePaused(openDialog) {
    const paused = this.#pauseClock();
    const answer = await openDialog();
    if ((await paused) && !this.#visit.signal.aborted && !isDialogOpen())
      await this.session.resume();
    return answer;
  }

  /**
   * Asks Rust for advice, which makes the game assisted. The first time in a game, the player is
   * asked first, so that a slip of the thumb costs no record.
   * @template T
   * @param {() => Promise<T>} ask
   * @param {{ free?: boolean }} [options] `free` advice costs no record, so it needs no question.
   * @returns {Promise<T | undefined>} Nothing if the player declines, or the game has moved on.
   */
  async advise(ask, { free = false } = {}) {
    const { session } = this;
    if (!session.playable) return undefined;
    const costsRecord = !free && session.view && !countsAsAssisted(session.view);
    if (costsRecord && settings.askBeforeAdvice) {
      if (!(await this.whilePaused(() => confirmAdvice(Boolean(session.view?.daily)))))
        return undefined;
    }
    const advice = await session.send(async () => {
      const { view } = session;
      if (!view || !session.playable || this.#visit.signal.aborted) return undefined;
      const answer = await ask();
      view.assisted = true;
      return answer;
    });
    if (this.#visit.signal.aborted) return undefined;
    this.refresh();
    return advice;
  }

  /** Brings the cover, the badge, the header and the music in line with the game. */
  refresh() {
    const { view, playable } = this.session;
    const paused = view?.paused ?? false;
    const changed = this.#cover.hidden === paused;
    this.#cover.hidden = !paused;
    this.#badge.hidden = !(view && countsAsAssisted(view));
    this.#parts.board.setCovered(paused);
    this.#pauseButton.disabled = view?.stage === "over";
    this.#pauseButton.setAttribute("aria-pressed", String(paused));
    setSong(view && playable ? this.#parts.song(view) : null);
    // Once the new game has ended, the Undo key is for its last move.
    if (view && (view.turn >= this.#undoEndsAtTurn || view.stage === "over"))
      this.#undoToast?.remove();
    if (changed) this.#focus();
  }

  /** @param {boolean} chosen Whether the player has asked for this very game. */
  async #loadGame(chosen) {
    const { kind: game, isTimed, deal, current } = this.#parts;
    const { arrival } = this.#visit;
    const loaded = /** @type {Views[Kind] | null} */ ((await invoke("load", {}))[game]);
    const view = loaded && current ? await current(loaded) : loaded;
    if (!view) return deal(view);
    // Home offers Continue only for a game that is under way, and its Play never means a daily.
    const wantsNext = !view.inProgress && (view.stage === "over" || view.daily);
    if (wantsNext && arrival === "navigate" && !chosen) return deal(view);
    if (arrival === "reword") return view;
    // A game against the clock stays covered until the player says so.
    const safeToShow = view.stage === "fresh" || (!isTimed(view) && arrival !== "reload");
    return view.paused && safeToShow ? invoke("resume", { game }) : view;
  }

  #header() {
    const music = iconButton(
      "music",
      t("settings.music"),
      () => changeSettings({ music: !settings.music }),
      "roomy music",
    );
    followSettings(
      () => music.setAttribute("aria-pressed", String(settings.music)),
      this.#visit.signal,
    );
    const header = el(
      "header",
      "bar with-modes",
      el(
        "div",
        "lead",
        iconButton("back", t("home"), goHome),
        el("h1", {}, t(`${this.#parts.kind}.name`)),
      ),
      this.#picker,
      el(
        "div",
        "tools",
        iconButton(
          "help",
          t("help"),
          () => this.whilePaused(() => openHelp(this.#parts.help)),
          "roomy",
        ),
        music,
        this.#pauseButton,
        iconButton("settings", t("settings"), () => this.whilePaused(this.#parts.openSettings)),
      ),
    );
    markOverflow(header, this.#visit.signal);
    return header;
  }

  #listen() {
    const { signal } = this.#visit;
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    // A window that is covered by another, or a locked screen, is not reported as hidden.
    addEventListener("blur", () => this.#pauseClock(), { signal });
    onAway(() => this.session.pause(), signal);
    onProfileReload(() => this.session.request(() => this.#loadGame(true)), signal);
    signal.addEventListener("abort", () => {
      if (signal.reason === "return") this.#undoIfUntouched();
      // A change of language puts the same screen up again, with the game as it is.
      if (signal.reason !== "reword") this.session.pause();
      this.#undoToast?.remove();
      setSong(null);
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.defaultPrevented || event.repeat || isDialogOpen()) return;
    const key = shortcutOf(event);
    const own = this.#keys[key];
    if (own) own();
    else if (key === "?") this.whilePaused(() => openKeys(this.#parts.help));
    else if (key === "f2" || key === "ctrl+n") this.newGame();
    else if (key === "p" || key === "escape") this.#togglePause();
    else if (key === "u" || key === "ctrl+z") this.#undo();
    else if (key.startsWith("arrow")) this.#focus();
    else return;
    event.preventDefault();
  }

  #pauseClock() {
    return this.session.pause((view) => this.#parts.isTimed(view) && view.stage === "underway");
  }

  /** Which of the two is decided at the head of the queue, so that two quick presses cancel out. */
  #togglePause() {
    const { session } = this;
    return session.request(
      () =>
        session.view?.stage !== "over" &&
        invoke(session.view?.paused ? "resume" : "pause", { game: session.game }),
    );
  }

  #offerUndo() {
    this.#undoEndsAtTurn = (this.session.view?.turn ?? 0) + UNDO_TURNS;
    this.#undoToast = toast(
      t("newGame.started"),
      button(t("undo"), () => this.#undo(), { icon: "undo" }),
    );
  }

  /** For a game that was opened from another screen, where Back is the way out of a wrong tap. */
  #offerUndoUntilBack() {
    this.#offerUndo();
    this.#backUndoesAtTurn = this.session.view?.turn;
  }

  #undoIfUntouched() {
    const { session } = this;
    const isUntouched = () => session.view !== null && session.view.turn === this.#backUndoesAtTurn;
    session.request(() => isUntouched() && invoke("undo_new", { game: session.game }));
  }

  async #undo() {
    if (!this.#undoToast?.isConnected) return this.#parts.takeBack?.();
    this.#undoToast.remove();
    await this.session.request(() => invoke("undo_new", { game: this.#parts.kind }));
    this.#focus();
  }

  #focus() {
    if (isDialogOpen()) return;
    if (this.session.view?.paused) this.#resumeButton.focus();
    else this.#parts.board.grid.focus();
  }
}
