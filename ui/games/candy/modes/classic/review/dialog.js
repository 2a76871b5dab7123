// The review of a finished Classic game.

import { openDialog } from "../../../../../kit/dialog.js";
import { el } from "../../../../../kit/dom.js";
/** @import { CandyCell, CandyMistake, CandyReview, CandyReviewedMove } from "../../../../../../types/wire.js" */
import { CLASSIC } from "../../../../../platform/constants.js";
import { formatNumber, t } from "../../../../../text/index.js";
import { swapPicture } from "../../../board/pictures.js";
import { describeReason } from "../../../play/hint-words.js";
import { chart } from "./chart.js";

const { cols, rows } = CLASSIC;

/** @param {CandyReview} review */
export function openReview(review) {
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
    diagram(cells, played, "played", t("review.expected", { points: played.expected })),
    diagram(
      cells,
      better,
      "better",
      `${t("review.expected", { points: played.bestExpected })}${t("space")}${describeReason(better.reason)}`,
    ),
  );
}

/**
 * @param {CandyCell[]} cells
 * @param {{ from: number, to: number, cells?: number[] }} swap
 * @param {"played" | "better"} role
 * @param {string} remark
 */
function diagram(cells, swap, role, remark) {
  const board = swapPicture({ cols, rows, cells }, swap, role === "better" ? "hinted" : "selected");
  const [one, other] = [swap.from, swap.to].map((at) =>
    t("cell", {
      content: t(`candy.${cells[at].color ?? "empty"}`),
      row: Math.floor(at / cols) + 1,
      column: (at % cols) + 1,
    }),
  );
  return el(
    "figure",
    role,
    el("div", { role: "img", "aria-label": t("hint.said", { one, other }) }, board),
    el("figcaption", {}, el("b", {}, t(`review.${role}`)), remark),
  );
}
