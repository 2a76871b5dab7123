// The review of a finished Classic game.

import { isDialogOpen, openDialog } from "../../../../../kit/dialog.js";
import { el } from "../../../../../kit/dom.js";
/** @import { CandyMistake, CandyReview, CandyReviewedMove } from "../../../../../../types/wire.js" */
import { inOrder, invoke } from "../../../../../platform/bridge.js";
import { CLASSIC } from "../../../../../platform/constants.js";
import { unlessRefused } from "../../../../../play/refusal.js";
import { formatNumber, t } from "../../../../../text/index.js";
import { describeReason } from "../../../play/hint-words.js";
import { swapDiagram } from "../../../play/swap-diagram.js";
import { chart } from "./chart.js";

const { cols, rows } = CLASSIC;

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export async function openReview(id, signal) {
  const review = await unlessRefused(inOrder(() => invoke("candy_review", { id })));
  if (!review || signal.aborted || isDialogOpen()) return;
  const { moves, costliest } = review;
  return openDialog("review", () => ({
    title: t("review.title"),
    body: [
      el("div", "overview", skillAndLuck(review), chart(review)),
      el(
        "section",
        "costliest",
        el("h3", "caption", t("review.costliest")),
        costliest.length > 0 && el("p", "soft", t("review.horizon")),
        costliest.length > 0
          ? el(
              "ol",
              "mistakes",
              ...costliest.map((mistake, rank) => mistakeCard(mistake, moves[mistake.index], rank)),
            )
          : el("p", "card flawless", t("review.flawless")),
      ),
    ],
  }));
}

/** @param {CandyReview} review */
function skillAndLuck({ moves, score, skill, luck, baseline }) {
  const sound = moves.filter(({ cost }) => cost === 0).length;
  const figures = /** @type {const} */ ([
    ["candy.score", formatNumber(score)],
    ["review.skill", formatNumber(skill)],
    ["review.luck", `${luck < 0 ? "−" : "+"}${formatNumber(Math.abs(luck))}`],
  ]);
  return el(
    "section",
    "card split",
    el(
      "dl",
      {},
      ...figures.map(([name, value]) =>
        el("div", {}, el("dt", "caption", t(name)), el("dd", {}, value)),
      ),
    ),
    el("p", "soft", t("review.split", { baseline })),
    el("p", {}, el("b", {}, t("review.sound", { sound, count: moves.length }))),
  );
}

/**
 * @param {CandyMistake} mistake
 * @param {CandyReviewedMove} played
 * @param {number} rank From 0.
 */
function mistakeCard({ index, cells, better }, played, rank) {
  const position = { cols, rows, cells };
  return el(
    "li",
    "card",
    el(
      "h4",
      {},
      el("b", { class: "rank", "aria-hidden": "true" }, formatNumber(rank + 1)),
      t("review.move", { number: index + 1 }),
      el("span", {}, t("review.cost", { points: played.cost })),
    ),
    swapDiagram(position, played, "played", sum(played.expected, played.withFollowUps)),
    swapDiagram(
      position,
      better,
      "better",
      sum(played.bestExpected, played.withFollowUps + played.cost),
      describeReason(better.reason),
    ),
  );
}

/**
 * A swap's points and its follow-ups', so that the two totals differ by the points given up.
 * @type {(own: number, total: number) => HTMLElement}
 */
function sum(own, total) {
  const rows = /** @type {const} */ ([
    ["review.sum.own", own],
    ["review.sum.next", total - own],
    ["review.sum.total", total],
  ]);
  const row = (/** @type {(typeof rows)[number]} */ [name, points]) =>
    el("div", {}, el("dt", {}, t(name)), el("dd", {}, formatNumber(points)));
  return el("dl", "sum", ...rows.map(row));
}
