// A finished game, played again on the real board.

import { button, iconButton } from "../../kit/controls.js";
import { el, fill, setVars, write } from "../../kit/dom.js";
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
/** @import { GameKind, Replay } from "../../../types/wire.js" */
/** @import { GameReplay, ReplayView } from "./game.js" */
/** @import { Child } from "../../kit/dom.js" */
/** @import { Visit } from "../../kit/screen.js" */
import { whenPlayed } from "../records/dates.js";
import { shareGame } from "../share/share-game.js";
import { createReplayControls } from "./controls.js";
import { ReplayPlayer } from "./player.js";

/** @type {Map<string, number>} Where each replay was left, by its route, for a player who comes back. */
const leftAt = new Map();

/**
 * @param {Record<GameKind, GameReplay>} games
 * @param {Visit} visit
 */
export async function mountReplay(games, visit) {
  const id = visit.parameter;
  const replay = await readReplay(visit, () => inOrder(() => invoke("history_replay", { id })));
  if (!replay) return;
  const { summary, code, player } = replay;
  const game = games[summary.game];
  const replayView = game.createView(replay, visit.signal);
  const mode = game.nameOf(summary.category);
  const when = whenPlayed(summary).join(" ");
  const bar = header(
    mode,
    player ? t("replay.by", { player, when }) : t("replay.of", { when }),
    replayView.save && iconButton("file", t("replay.save"), replayView.save),
    code && iconButton("share", t("share"), () => shareGame({ ...summary, mode }, code)),
  );
  await showReplay(visit, replay, replayView, bar);
}

/**
 * Gives nothing if the screen has been left, or now says why there is no replay.
 * @param {Visit} visit
 * @param {() => Promise<Replay>} read
 */
export async function readReplay({ root, signal }, read) {
  const replay = await unlessRefused(read(), (cause) => {
    if (!signal.aborted) showUnavailable(root, cause);
  });
  return signal.aborted ? undefined : replay;
}

/** @type {(visit: Visit, replay: Replay, replayView: ReplayView, bar: HTMLElement) => Promise<void>} */
export async function showReplay({ root, signal, arrival }, { summary, steps }, replayView, bar) {
  const { id } = summary;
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
  const attached = replayView.attach?.(player);
  const keys = { ...readingKeys, ...attached?.keys };
  const playback = createReplayControls(player, describe, keys, signal, attached?.timeline);

  const { review, playFrom } = replayView;
  const reviewButton =
    review && button(review.label, () => review.open(player), { icon: "hint", look: "to-review" });
  // Where there is no room, only the icon shows.
  if (reviewButton) reviewButton.title = review.label;
  const actions = el("div", "actions", reviewButton, playButton(id, player, playFrom, signal));
  const main = el(
    "main",
    {},
    el("div", `theatre ${summary.game}`, ...replayView.elements),
    el("div", "controls", ...playback.elements, actions),
    attached?.panel,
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

  const route = location.hash;
  const place = arrival === "return" ? leftAt.get(route) : undefined;
  signal.addEventListener("abort", () => leftAt.set(route, player.position));
  await player.seek(place ?? 0);
  if (signal.aborted) return;
  const look = attached ? "screen replay reviewed" : "screen replay";
  fill(root, el("div", look, bar, setVars(main, { aspect: replayView.aspect() })));
  playback.toggle.focus();
  if (place === undefined && !prefersReducedMotion()) player.play();
}

/**
 * Plays the board again: from the start, or from where the replay stands if the game allows that.
 * @param {string} id
 * @param {ReplayPlayer} player
 * @param {ReplayView["playFrom"]} playFrom
 * @param {AbortSignal} signal
 */
function playButton(id, player, playFrom, signal) {
  const isMidway = () => Boolean(playFrom) && player.position > 0 && !player.atEnd;
  const control = button("", play, { icon: "undo" });

  async function play() {
    // A second press would deal again, and Undo would not know of the game that was dropped.
    control.disabled = true;
    const position = isMidway() ? player.position : 0;
    const deal = () =>
      playFrom && position ? playFrom(position) : invoke("history_retry", { id });
    await unlessRefused(openGame(deal));
    control.disabled = signal.aborted;
  }

  player.addEventListener("change", () => {
    const name = isMidway() ? "replay.playOn" : "replay.retry";
    write(control.lastElementChild ?? control, t(name));
    control.title = t(`${name}.text`);
  });
  return control;
}

/** @type {(title: string, subtitle?: string, ...tools: Child[]) => HTMLElement} */
export function header(title, subtitle, ...tools) {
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
