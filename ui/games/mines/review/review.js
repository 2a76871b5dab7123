// The review on the replay screen. It asks for the analysis, and keeps its parts in step with the player.

/** @import { MinesAnalysis, PointerPlace } from "../../../../types/wire.js" */
/** @import { PlayerControls, ReplayView } from "../../../features/replay/game.js" */
/** @import { MinesBoardView } from "../board/view.js" */
/** @import { Option } from "./options.js" */
import { openDialog } from "../../../kit/dialog.js";
import { el, fill, write } from "../../../kit/dom.js";
import { say } from "../../../kit/speech.js";
import { invoke } from "../../../platform/bridge.js";
import { unlessRefused } from "../../../play/refusal.js";
import { formatSeconds, t } from "../../../text/index.js";
import { describeTime } from "../learn/lessons.js";
import { flip, OPTION_KEYS, optionButtons, showOptions, shows } from "./options.js";
import { followOdds, trailAt } from "./overlays.js";
import { createPaceChart } from "./pace-chart.js";
import { report } from "./report.js";
import { describeVerdict } from "./words.js";

/**
 * What the review uses of the replay.
 * @typedef {object} ReviewedParts
 * @property {MinesBoardView} board
 * @property {HTMLElement} readings
 * @property {HTMLElement} clock
 * @property {number[]} cells The one that each step acts on.
 * @property {number[]} times
 */

/**
 * @param {string} id
 * @param {ReviewedParts & Pick<ReplayView, "describe">} parts
 * @param {AbortSignal} signal
 * @returns {Pick<ReplayView, "attach" | "review" | "describe">}
 */
export function createReview(id, { board, readings, clock, cells, times, describe }, signal) {
  /** @type {MinesAnalysis | undefined} */
  let analysis;
  /** @type {PointerPlace[]} */
  let path = [];
  // Outside the queue, since a large board takes seconds.
  const loaded = unlessRefused(
    Promise.all([invoke("mines_analysis", { id }), invoke("mines_pointer", { id })]),
    () => {},
  );
  /** @type {(option: Option) => void} */
  let onFlip = flip;

  /** @param {number} step */
  function verdictOn(step) {
    const move = analysis?.moves[step];
    if (!analysis || !move) return "";
    const verdict = describeVerdict(move, analysis.exact);
    const isTimed = move.ms > 0 && move.kind !== "wasted";
    return isTimed
      ? t("analysis.verdict.after", { verdict, time: describeTime(move.thoughtMs) })
      : verdict;
  }

  /** @type {(player: PlayerControls, afterChoice?: () => void) => Element[]} */
  function content(player, afterChoice) {
    if (!analysis) return [el("p", { class: "soft", role: "status" }, t("analysis.working"))];
    const options = optionButtons(path.length > 0, (option) => {
      onFlip(option);
      afterChoice?.();
    });
    const { moves } = analysis;
    const sections = report(id, analysis, (position) => {
      // The point of a moment is what could have been proved, or the odds where nothing could.
      const option = moves[position]?.kind === "forcedGuess" ? "odds" : "provable";
      if (!shows.odds && !shows[option] && position < times.length) onFlip(option);
      player.seek(position);
      afterChoice?.();
    });
    return [el("div", "analysis", options, ...sections)];
  }

  /** @param {PlayerControls} player */
  function attach(player) {
    const chart = createPaceChart(player, times[times.length - 1]);
    const panelBody = el("div", {}, ...content(player));
    const title = el("h2", { id: "analysis-title", class: "unseen" }, t("analysis.title"));
    const panel = el("aside", { "aria-labelledby": "analysis-title" }, title, panelBody);
    const verdict = el("span");
    const next = el(
      "p",
      "card next-move",
      el("small", "caption", t("analysis.next")),
      " ",
      verdict,
    );
    readings.append(next);
    const updateOdds = followOdds(id, board, player, times.length);
    let frame = 0;

    function showTime() {
      cancelAnimationFrame(frame);
      if (signal.aborted) return;
      const { position, ms, playing } = player;
      chart.showTime();
      write(clock, formatSeconds(ms));
      board.markPointer(
        shows.pointer && position < times.length ? trailAt(path, position, ms) : [],
      );
      if (playing) frame = requestAnimationFrame(showTime);
    }

    function update() {
      const { position, playing, settled } = player;
      write(verdict, verdictOn(position));
      next.dataset.kind = analysis?.moves[position]?.kind ?? "";
      if (settled) board.markTargets(playing ? [] : cells.slice(position, position + 1));
      updateOdds();
      showTime();
    }

    onFlip = (option) => {
      flip(option);
      showOptions(panel);
      say(
        t(shows[option] ? "analysis.said.on" : "analysis.said.off", {
          name: t(`analysis.show.${option}`),
        }),
      );
      if (option === "skipWaits") player.retime();
      update();
    };

    /** @param {1 | -1} direction */
    function toNextMark(direction) {
      const { moves = [], hesitations = [] } = analysis ?? {};
      const steps = [...moves.keys()].filter(
        (step) => moves[step].risk > 0 || hesitations.includes(step),
      );
      const ahead = steps.filter((step) => (step - player.position) * direction > 0);
      const step = ahead.at(direction > 0 ? 0 : -1);
      if (step === undefined) return;
      player.seek(step);
      say(t("analysis.next"), verdictOn(step));
    }

    player.addEventListener("change", update);
    board.onRotate(showTime);
    loaded.then((answers) => {
      if (!answers || signal.aborted) return;
      [analysis, path] = answers;
      chart.draw(analysis);
      fill(panelBody, ...content(player));
      update();
    });
    const optionKeys = Object.entries(OPTION_KEYS).map(([option, key]) => [
      key,
      () => onFlip(/** @type {Option} */ (option)),
    ]);
    const keys = {
      ...Object.fromEntries(optionKeys),
      j: () => toNextMark(1),
      k: () => toNextMark(-1),
    };
    return { timeline: chart.element, panel, keys };
  }

  /** @param {PlayerControls} player */
  function open(player) {
    player.pause();
    return openDialog("mines-review", (close) => {
      const body = el("div", {}, ...content(player, close));
      if (!analysis) loaded.then(() => fill(body, ...content(player, close)));
      return { title: t("analysis.title"), body: [body] };
    });
  }

  return {
    attach,
    review: { label: t("analysis.title"), open },
    describe: (step) => [describe(step), verdictOn(step)].filter(Boolean).join(t("space")),
  };
}
