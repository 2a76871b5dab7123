// What the review has to say: findings, hesitations and figures.

/** @import { MinesAnalysis, MinesFinding } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
import { button } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { enter } from "../../../platform/history.js";
import {
  formatHundredths,
  formatNumber,
  formatPercent,
  formatSeconds,
  t,
} from "../../../text/index.js";
import { describeRisk } from "../cells.js";
import { describeTime } from "../learn/lessons.js";
import { paceOf } from "../pace.js";
import { describeFinding, practiceFor } from "./words.js";

const MOST_HESITATIONS = 8;

/**
 * @param {string} id
 * @param {MinesAnalysis} analysis
 * @param {(position: number) => unknown} goTo
 * @returns {Child[]}
 */
export function report(id, analysis, goTo) {
  const { findings, exact, won, moves } = analysis;
  /** @param {MinesFinding} finding */
  const card = (finding) => {
    const { label, route } = practiceFor(finding);
    const see = button(t("analysis.see"), () => goTo(finding.step), { look: "quiet" });
    const practise = button(label, () => enter(route), { icon: "drill", look: "quiet" });
    return el(
      "li",
      "card finding",
      el("p", {}, describeFinding(finding, exact)),
      el("div", {}, see, practise),
    );
  };
  return [
    section(
      t("analysis.findings"),
      findings.length > 0
        ? el("ul", {}, ...findings.map(card))
        : el("p", "soft", t("analysis.found.nothing")),
      !won && button(t("replay.why"), () => goTo(moves.length), { icon: "hint" }),
    ),
    analysis.hesitations.length > 0 &&
      section(t("analysis.hesitations"), hesitations(analysis, goTo)),
    section(
      t("mines.figures"),
      figures(analysis),
      !exact && el("p", "soft", t("analysis.estimated")),
      button(t("analysis.zini.watch"), () => enter(`#/zini/${id}`), { icon: "replay" }),
    ),
  ];
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
function section(title, ...content) {
  return el("section", {}, el("h3", "caption", title), ...content);
}

/** @type {(analysis: MinesAnalysis, goTo: (position: number) => unknown) => HTMLElement} */
function hesitations({ hesitations: steps, moves }, goTo) {
  const byLength = [...steps].sort((one, other) => moves[other].thoughtMs - moves[one].thoughtMs);
  const buttons = byLength.slice(0, MOST_HESITATIONS).map((step) => {
    const { ms, thoughtMs } = moves[step];
    const [wait, at] = [describeTime(thoughtMs), describeTime(ms - thoughtMs)];
    const control = button(wait, () => goTo(step));
    control.title = t("analysis.hesitation", { wait, at });
    control.setAttribute("aria-label", control.title);
    return control;
  });
  return el("div", "hesitations", ...buttons);
}

/** @param {MinesAnalysis} analysis */
function figures(analysis) {
  const { won, elapsedMs, threeBv, threeBvSolved, clicks, usefulClicks, moves, luck, exact } =
    analysis;
  const pace = paceOf(analysis);
  const guesses = moves.filter(
    ({ kind }) => kind === "forcedGuess" || kind === "needlessGuess",
  ).length;
  /** @param {number} ms */
  const time = (ms) => t("seconds", { seconds: formatSeconds(ms) });
  /** @param {keyof typeof clicks} kind */
  const clicksRow = (kind) =>
    row(
      t(`analysis.clicks.${kind}`),
      formatNumber(clicks[kind]),
      clicks[kind] > 0 &&
        t("analysis.clicks.useful", { share: formatPercent(usefulClicks[kind] / clicks[kind]) }),
    );
  const rows = [
    row(t("mines.result.time"), time(elapsedMs)),
    !won &&
      pace?.estimateMs !== undefined &&
      row(t("analysis.estimate"), time(pace.estimateMs), t("analysis.estimate.text")),
    row(
      t("analysis.solved"),
      t("replay.count", { position: threeBvSolved, length: threeBv }),
      t("analysis.solved.text"),
    ),
    row(t("mines.result.pace"), pace ? formatHundredths(pace.perSecond) : "–"),
    row(
      t("analysis.luck"),
      describeRisk(luck, exact),
      guesses > 0 ? t("analysis.luck.text", { count: guesses }) : t("analysis.luck.none"),
    ),
    row(
      t("mines.result.efficiency"),
      formatPercent(threeBvSolved / moves.length),
      t("analysis.efficiency.text"),
    ),
    clicksRow("left"),
    clicksRow("right"),
    clicksRow("chord"),
    row(t("analysis.openings"), formatNumber(analysis.openings), t("analysis.openings.text")),
    row(t("analysis.islands"), formatNumber(analysis.islands), t("analysis.islands.text")),
    row(t("analysis.zini"), formatNumber(analysis.zini), t("analysis.zini.text")),
  ];
  return el("dl", "card rows", ...rows);
}

/** @type {(name: string, value: string, meaning?: string | false) => HTMLElement} */
function row(name, value, meaning) {
  return el(
    "div",
    "row",
    el("dt", {}, name),
    el("dd", "figure", value),
    meaning && el("dd", "soft meaning", meaning),
  );
}
