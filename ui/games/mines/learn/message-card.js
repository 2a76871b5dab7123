// The card beside an exercise's board. It shows the task, or in its place a reply to a move.

/** @import { IconName } from "../../../kit/icons.js" */
/** @import { MinesBoardView } from "../board/view.js" */
/** @import { Explanation } from "../play/explain.js" */
import { el, fill, write } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../text/index.js";
import { spoken, written } from "../play/explain.js";

/**
 * @typedef {object} Message
 * @property {keyof typeof ICONS} tone
 * @property {string} title
 * @property {string} [text]
 * @property {Explanation} [explanation] Follows the text. Its proof is marked on the board.
 */

/** @satisfies {Record<string, IconName>} */
const ICONS = { task: "learn", hint: "hint", wrong: "warning", right: "check" };

export class MessageCard {
  #task = el("div", "message");
  #reply = el("div", "message");
  #how = el("p", "how soft");
  /** It takes the focus so that the keys can scroll it, in a low window. */
  element = el(
    "section",
    { class: "card message-card", tabindex: 0, "aria-label": t("learn.instructions") },
    this.#task,
    this.#reply,
    this.#how,
  );
  #board;

  /** @param {MinesBoardView} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Message} message */
  showTask(message) {
    fill(this.#task, ...this.#content(message));
    this.showReply(null);
  }

  /**
   * The task keeps its room meanwhile, so that the board stays where it is.
   * @param {Message | null} message Null brings the task back.
   */
  showReply(message) {
    fill(this.#reply, ...(message ? this.#content(message) : []));
    this.element.dataset.tone = message?.tone ?? "task";
  }

  /** @param {string} text */
  showHow(text) {
    write(this.#how, text);
  }

  /** @param {Message} message */
  spoken({ title, text = "", explanation }) {
    if (!explanation) return t("mines.said.explained", { title, text });
    const sentences = [text, ...explanation.sentences].filter(Boolean);
    return spoken({ ...explanation, title, sentences }, this.#board);
  }

  /** @param {Message} message */
  #content({ tone, title, text, explanation }) {
    return [
      el("h2", {}, icon(ICONS[tone]), title),
      text && el("p", {}, text),
      explanation && el("p", "proof", ...written(explanation, this.#board)),
    ];
  }
}
