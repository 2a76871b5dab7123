// The review of a finished level: how a bot's chance of winning went from move to move.

/** @import { CandyChances, CandyView } from "../../../../../types/wire.js" */
/** @import { Point } from "../../../../kit/chart/plot.js" */
import { area, axis, dots, line, plot } from "../../../../kit/chart/plot.js";
import { makeSlider } from "../../../../kit/chart/slider.js";
import { button } from "../../../../kit/controls.js";
import { isDialogOpen, openDialog } from "../../../../kit/dialog.js";
import { el, fill, setVars } from "../../../../kit/dom.js";
import { inOrder, invoke } from "../../../../platform/bridge.js";
import { openGame } from "../../../../play/open-game.js";
import { unlessRefused } from "../../../../play/refusal.js";
import { formatPercent, t } from "../../../../text/index.js";
import { describeReason } from "../../play/hint-words.js";
import { swapDiagram } from "../../play/swap-diagram.js";

/** @typedef {CandyChances & { step: number, swap: { from: number, to: number } }} Move */

/** One move that gave up this many points of chance has decided a lost game. */
const DECISIVE_COST = 25;

/** @param {number} percent */
const format = (percent) => formatPercent(percent / 100);
/** @param {Move} move */
const costOf = ({ better, afterPlayed }) => (better ? better[1] - afterPlayed : 0);

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export async function openReview(id, signal) {
  const replay = await unlessRefused(inOrder(() => invoke("history_replay", { id })));
  if (!replay || signal.aborted || isDialogOpen()) return;
  const { summary, steps } = replay;
  const bar = el("progress", { max: steps.length, value: 0, "aria-label": t("chances.working") });
  const overview = el("div", "overview", el("p", "soft", t("chances.working")), bar);
  const costliest = el("section", "costliest");
  openDialog("review", () => ({ title: t("review.title"), body: [overview, costliest] }));

  /** @type {Move[]} */
  const moves = [];
  for (const [step, { action }] of steps.entries()) {
    const chances = await invoke("candy_chances", { id, step });
    if (!overview.isConnected) return;
    if (chances && action.type === "swap") moves.push({ ...chances, step, swap: action });
    bar.value = step + 1;
  }
  const isWon = summary.outcome === "won";
  const [worst] = [...moves].sort((one, other) => costOf(other) - costOf(one));
  const view = /** @type {CandyView} */ (await invoke("history_view", { id, step: worst.step }));
  fill(overview, verdict(moves, isWon, costOf(worst)), chart(moves, isWon));
  fill(
    costliest,
    el("h3", "caption", t("chances.costliest")),
    mistake(id, view, worst, moves.indexOf(worst) + 1) ||
      el("p", "card flawless", t("review.flawless")),
  );
}

/**
 * From the first chance to the result, each change came from a choice of swap or from the refills.
 * @type {(moves: Move[], isWon: boolean, highestCost: number) => HTMLElement}
 */
function verdict(moves, isWon, highestCost) {
  const play = moves.reduce((sum, { before, afterPlayed }) => sum + afterPlayed - before, 0);
  const refills = (isWon ? 100 : 0) - moves[0].before - play;
  const isByPlay = isWon ? play > refills : play < refills || highestCost >= DECISIVE_COST;
  const name = /** @type {const} */ (
    `chances.${isWon ? "won" : "lost"}.${isByPlay ? "play" : "deal"}`
  );
  return el(
    "section",
    { class: "card split", role: "status" },
    el("p", {}, el("b", {}, t(name))),
    el("p", "soft", t("chances.text", { chance: format(moves[0].before) })),
  );
}

/** @type {(moves: Move[], isWon: boolean) => HTMLElement} */
function chart(moves, isWon) {
  const chances = [...moves.map(({ before }) => before), isWon ? 100 : 0];
  const points = chances.map(
    (chance, at) => /** @type {Point} */ ([at / moves.length, chance / 100]),
  );
  const lines = plot(area(points), line(points, "course"), dots(points));
  const attributes = {
    class: "readable",
    role: "slider",
    tabindex: 0,
    "aria-label": t("chances.chart"),
  };
  const canvas = el("div", attributes, el("div", "lines", el("small", {}, format(100)), lines));
  const reading = el("p", { class: "reading", "aria-hidden": "true" });
  makeSlider(canvas, moves.length, (at) => {
    const end = t(isWon ? "records.win" : "records.loss");
    reading.textContent = moves[at]
      ? t("chances.before", { number: at + 1, chance: format(chances[at]) })
      : end;
    canvas.setAttribute("aria-valuetext", reading.textContent);
    setVars(canvas, { x: points[at][0] });
  });
  const ends = axis([t("review.move", { number: 1 }), t("chances.end")]);
  return el("figure", "card chart", el("h3", "caption", t("chances.chart")), canvas, ends, reading);
}

/** @type {(id: string, view: CandyView, move: Move, number: number) => HTMLElement | null} */
function mistake(id, view, { step, swap, afterPlayed, better }, number) {
  if (!better) return null;
  const [hint, chance] = better;
  /** @param {number} percent */
  const after = (percent) => t("chances.after", { chance: format(percent) });
  const tryAgain = button(t("chances.try"), goOn, { icon: "undo", look: "primary" });
  async function goOn() {
    // A second press would deal again, and Undo would not know of the game that was dropped.
    tryAgain.disabled = true;
    await unlessRefused(
      openGame(async () => ({
        game: "candy",
        view: await invoke("candy_play_from", { id, step }),
      })),
    );
  }
  const card = el(
    "li",
    "card",
    el("h4", {}, t("review.move", { number })),
    swapDiagram(view, swap, "played", after(afterPlayed)),
    swapDiagram(view, hint, "better", after(chance), t("space"), describeReason(hint.reason)),
    tryAgain,
  );
  return setVars(el("ol", "mistakes", card), { cols: Math.max(view.cols, 7) });
}
