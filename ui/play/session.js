// The page's hold on one game in Rust: the last view, and the requests that change it.

import { toast } from "../kit/toast.js";
import { inOrder, invoke, isRefusal } from "../platform/bridge.js";
/** @import { Commands, Views } from "../../types/tauri.js" */
/** @import { ErrorCode, GameKind, Refusal } from "../../types/wire.js" */
import { describeRefusal } from "./refusal.js";

/** @typedef {Partial<Record<ErrorCode, (refusal: Refusal) => void>>} RefusalHandlers In place of a toast. */

/** @template {GameKind} Kind */
export class Session {
  /**
   * The state as Rust last told it. Its `cells` are those of the last whole view: from there on
   * the board follows events.
   * @type {Views[Kind] | null}
   */
  view = null;
  #pending = 0;
  #signal;
  #show;

  /**
   * @param {Kind} game
   * @param {AbortSignal} signal Once this aborts, replies are no longer shown.
   * @param {(view: Views[Kind]) => void} show Draws a whole view.
   */
  constructor(game, signal, show) {
    this.game = game;
    this.#signal = signal;
    this.#show = show;
  }

  /** Whether a request is still unanswered. */
  get busy() {
    return this.#pending > 0;
  }

  get playable() {
    return this.view !== null && !this.view.paused && this.view.stage !== "over";
  }

  /**
   * Asks for a whole view and shows it. `ask` runs when its turn in the queue comes, so it can
   * go by the state as it is then, and answer nothing to leave things as they are.
   * @param {() => Promise<Views[GameKind] | null | undefined> | false} ask
   */
  request(ask) {
    return this.send(async () => this.#adopt(await ask()));
  }

  /** @param {(view: Views[Kind]) => boolean} [wanted] */
  pause(wanted = () => true) {
    const { game } = this;
    return this.request(
      () => this.playable && this.view !== null && wanted(this.view) && invoke("pause", { game }),
    );
  }

  resume() {
    return this.request(() => invoke("resume", { game: this.game }));
  }

  /**
   * Sends an action with the turn as it stands when it reaches the head of the queue.
   * @param {Commands[`${Kind}_play`]["args"]["action"]} action
   * @param {RefusalHandlers} [handlers]
   * @param {Omit<Commands[`${Kind}_play`]["args"], "turn" | "action">} [more]
   */
  play(action, handlers, more) {
    return this.send(async () => {
      if (!this.view) return undefined;
      const args = /** @type {Commands[`${Kind}_play`]["args"]} */ ({
        turn: this.view.turn,
        action,
        ...more,
      });
      const reply = await invoke(/** @type {const} */ (`${this.game}_play`), args);
      Object.assign(this.view, reply);
      return this.#signal.aborted ? undefined : reply;
    }, handlers);
  }

  /**
   * Queues a task. If Rust refuses it, the page catches up with Rust and the result is undefined.
   * @template T
   * @param {() => Promise<T>} task
   * @param {RefusalHandlers} [handlers]
   */
  send(task, handlers = {}) {
    this.#pending++;
    return inOrder(async () => {
      try {
        return await task();
      } catch (error) {
        if (!isRefusal(error)) throw error;
        // Quick hands click on after the click that ended the game.
        if (error.code === "gameOver" && this.view?.stage === "over") return undefined;
        const handler = handlers[error.code];
        if (handler) handler(error);
        else if (error.code !== "staleTurn" && error.code !== "paused")
          toast(describeRefusal(error.code));
        this.#adopt((await invoke("load", {}))[this.game]);
        return undefined;
      } finally {
        this.#pending--;
      }
    });
  }

  /** @param {Views[GameKind] | null | undefined | false} view */
  #adopt(view) {
    if (!view) return false;
    this.view = /** @type {Views[Kind]} */ (view);
    if (!this.#signal.aborted) this.#show(this.view);
    return true;
  }
}
