// The replay's timeline: the pace over the game's true time, with its hesitations and guesses.

/** @import { MinesAnalysis } from "../../../../types/wire.js" */
/** @import { PlayerControls } from "../../../features/replay/game.js" */
/** @import { Point } from "../../../kit/chart/plot.js" */
import { area, line, plot } from "../../../kit/chart/plot.js";
import { smoothed } from "../../../kit/chart/scale.js";
import { el, fill, setVars } from "../../../kit/dom.js";
import { formatHundredths, t } from "../../../text/index.js";

const SLICES = 96;
const SMOOTHING_MS = 700;
const MOST_MARKS = 200;
/** A tap this near to a hesitation or a guess goes to it, and one that moves further is a drag. */
const SNAP_PX = 8;
const RISKY = new Set(["forcedGuess", "needlessGuess", "provenMine"]);

/** @typedef {{ step: number, from: number, to: number }} Mark Its ends are shares of the game's time. */

/** @type {(player: PlayerControls, totalMs: number) => { element: HTMLElement, draw: (analysis: MinesAnalysis) => void, showTime: () => void }} */
export function createPaceChart(player, totalMs) {
  const [drawing, playhead] = [el("div", "drawing"), el("i", "playhead")];
  const track = el("div", "track", drawing, playhead);
  const element = el(
    "div",
    { class: "card chart pace-chart repeats", "aria-hidden": "true" },
    track,
  );
  /** @type {Mark[]} */
  let marks = [];
  /** @type {number | undefined} Where the press began. */
  let pressedAt;
  /** @param {number} ms */
  const shareOf = (ms) => ms / Math.max(1, totalMs);

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    if (pressedAt === undefined) return;
    const { left, width } = track.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (clientX - left) / width));
    /** @param {Mark} mark */
    const distance = ({ from, to }) => Math.max(from - share, share - to, 0) * width;
    const [nearest] = [...marks].sort((one, other) => distance(one) - distance(other));
    if (Math.abs(clientX - pressedAt) > SNAP_PX) pressedAt = -Infinity;
    const isTap = pressedAt !== -Infinity;
    if (isTap && nearest && distance(nearest) <= SNAP_PX) player.seek(nearest.step);
    else if (share === 1) player.seek(Infinity);
    else player.seekTime(share * totalMs);
  }
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
    follow(event);
  });
  element.addEventListener("pointermove", follow);
  element.addEventListener("lostpointercapture", () => {
    pressedAt = undefined;
  });

  /** @param {MinesAnalysis} analysis */
  function draw({ moves, hesitations }) {
    const waits = hesitations.slice(0, MOST_MARKS).map((step) => {
      const { ms, thoughtMs } = moves[step];
      return { step, from: shareOf(ms - thoughtMs), to: shareOf(ms) };
    });
    const guesses = moves
      .flatMap(({ kind, ms }, step) =>
        RISKY.has(kind) ? { step, from: shareOf(ms), to: shareOf(ms) } : [],
      )
      .slice(-MOST_MARKS);
    marks = [...waits, ...guesses];
    const paces = pacesOf(moves, totalMs);
    const highest = Math.max(...paces);
    // In a short game the first open, which the chart leaves out, can lift the mean above its peak.
    const hasPeak = highest > ((moves.at(-1)?.threeBvSolved ?? 0) * 1000) / totalMs;
    const points = paces.map(
      (pace, slice) => /** @type {Point} */ ([slice / (SLICES - 1), pace / (highest || 1)]),
    );
    fill(
      drawing,
      ...waits.map(({ from, to }) => setVars(el("i", "wait"), { from, to })),
      plot(area(points), line(points, "course")),
      ...guesses.map(({ step, to }) => setVars(el("i", `guess ${moves[step].kind}`), { to })),
      hasPeak && el("small", "peak", t("analysis.peak", { pace: formatHundredths(highest) })),
    );
  }

  const showTime = () => setVars(playhead, { at: shareOf(player.ms) });
  return { element, draw, showTime };
}

/**
 * The 3BV a second in each slice of the game. The first open took no time, so it is left out.
 * @param {MinesAnalysis["moves"]} moves
 * @param {number} totalMs
 */
function pacesOf(moves, totalMs) {
  const paces = Array(SLICES).fill(0);
  moves.forEach(({ ms, threeBvSolved }, step) => {
    if (ms === 0) return;
    const gained = threeBvSolved - (moves[step - 1]?.threeBvSolved ?? 0);
    paces[Math.ceil((ms / totalMs) * SLICES) - 1] += (gained * 1000 * SLICES) / totalMs;
  });
  return smoothed(paces, Math.max(2, (SLICES * SMOOTHING_MS) / Math.max(1, totalMs)));
}
