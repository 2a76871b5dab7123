// A finished game, played again on the real board.

import { button, iconButton } from "../../kit/controls.js";
import { el, fill, setVars } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { prefersReducedMotion } from "../../kit/motion.js";
import { say } from "../../kit/speech.js";
import { inOrder, invoke } from "../../platform/bridge.js";
import { enter, goBack } from "../../platform/history.js";
import { onAway } from "../../platform/lifecycle.js";
import { countsAsAssisted } from "../../play/assisted.js";
import { openGame } from "../../play/open-game.js";
import { unlessRefused } from "../../play/refusal.js";
import { t } from "../../text/index.js";
/** @import { GameKind } from "../../../types/wire.js" */
/** @import { GameReplay } from "./game.js" */
/** @import { Child } from "../../kit/dom.js" */
/** @import { Visit } from "../../kit/screen.js" */
import { whenPlayed } from "../records/dates.js";
import { saveMbf } from "../share/mbf.js";
import { shareGame } from "../share/share-game.js";
import { createReplayControls } from "./controls.js";
import { ReplayPlayer } from "./player.js";

/**
 * @param {Record<GameKind, GameReplay>} games
 * @param {Visit} visit
 */
export async function mountReplay(games, { root, signal, parameter: id }) {
  const replay = await unlessRefused(
    inOrder(() => invoke("history_replay", { id })),
    (cause) => {
      if (!signal.aborted) showUnavailable(root, cause);
    },
  );
  if (!replay || signal.aborted) return;

  const { summary, steps, code } = replay;
  const game = games[summary.game];
  const replayView = game.createView(replay, signal);
  const player = new ReplayPlayer(id, steps.length, replayView, signal);
  /** @param {number} position */
  const describe = (position) =>
    position === 0
      ? t("replay.said.start")
      : t("replay.said.step", {
          position,
          length: steps.length,
          action: replayView.describe(position - 1),
        });
  const readingKeys = {
    s: () => say(describe(player.position), ...replayView.describeStatus()),
    n: () => say(...replayView.describeNeighbours()),
  };
  const playback = createReplayControls(player, describe, readingKeys, signal);

  async function tryAgain() {
    // A second press would deal again, and Undo would not know of the game that was dropped.
    retry.disabled = true;
    await unlessRefused(openGame(() => invoke("history_retry", { id })));
    retry.disabled = signal.aborted;
  }

  const { review } = replayView;
  const retry = button(t("replay.retry"), tryAgain, { icon: "undo" });
  retry.title = t("replay.retry.text");
  const reviewButton = review && button(review.label, () => review.open(player), { icon: "hint" });
  // Where there is no room, only the icon shows.
  if (reviewButton) reviewButton.title = review.label;
  const actions = el("div", "actions", reviewButton, retry);
  const mode = game.nameOf(summary.category);
  const bar = header(
    mode,
    t("replay.of", { when: whenPlayed(summary).join(" ") }),
    summary.game === "mines" && iconButton("file", t("mbf.save"), () => saveMbf(id)),
    code && iconButton("share", t("share"), () => shareGame({ ...summary, mode }, code)),
  );
  const controls = el("div", "controls", ...playback.elements, actions);
  const main = el(
    "main",
    {},
    el("div", `theatre ${summary.game}`, ...replayView.elements),
    controls,
  );

  if (countsAsAssisted(summary))
    replayView.board.addOverlay(el("span", "badge assisted", t("assisted")));

  let spoken = 0;
  player.addEventListener("change", () => {
    const { position, playing, settled } = player;
    replayView.board.element.setAttribute("aria-busy", String(!settled));
    // Not every step of a running replay; and the scrubber speaks for itself.
    if (playing || position === spoken) return;
    spoken = position;
    if (document.activeElement !== playback.scrubber) say(describe(position));
  });
  onAway(() => player.pause(), signal);

  await player.seek(0);
  if (signal.aborted) return;
  fill(root, el("div", "screen replay", bar, setVars(main, { aspect: replayView.aspect })));
  playback.toggle.focus();
  if (!prefersReducedMotion()) player.play();
}

/** @type {(title: string, subtitle?: string, ...tools: Child[]) => HTMLElement} */
function header(title, subtitle, ...tools) {
  const heading = el("h1", {}, subtitle && el("small", {}, subtitle), " ", el("span", {}, title));
  return el("header", "bar", iconButton("back", t("replay.leave"), goBack), heading, ...tools);
}

/** @type {(root: HTMLElement, cause: string) => void} */
function showUnavailable(root, cause) {
  const onward = button(t("records.title"), () => enter("#/records"), { look: "primary" });
  const words = el(
    "div",
    { role: "alert" },
    el("h2", {}, t("replay.unavailable")),
    el("p", "soft", cause),
  );
  const main = el("main", {}, icon("warning"), words, onward);
  fill(root, el("div", "screen replay unavailable", header(t("replay.title")), main));
  onward.focus();
}
