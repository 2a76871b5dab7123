// The review's verdicts and findings, in words.

/** @import { MinesFinding, MinesMove, MinesPattern } from "../../../../types/wire.js" */
import { formatPercent, t } from "../../../text/index.js";
import { describeRisk } from "../cells.js";
import { describeTime, nameOfPattern } from "../learn/lessons.js";

/** @param {number} ms */
const unbrokenTime = (ms) => describeTime(ms).replace(" ", "\u00a0");

/** @type {(move: MinesMove, exact: boolean) => string} */
export function describeVerdict({ kind, risk, pattern, minePattern }, exact) {
  const values = { risk: describeRisk(risk, exact) };
  const verdict = t(`analysis.verdict.${kind}`, values);
  const by = pattern ?? minePattern;
  return by ? t("analysis.verdict.by", { verdict, name: nameOfPattern(by) }) : verdict;
}

/** @type {(finding: MinesFinding, exact: boolean) => string} */
export function describeFinding(finding, exact) {
  const name = finding.pattern ? nameOfPattern(finding.pattern) : "";
  switch (finding.type) {
    case "provenMine":
      return t(name ? "analysis.found.provenMine.by" : "analysis.found.provenMine", { name });
    case "forcedLoss":
      return t("analysis.found.forcedLoss", { risk: describeRisk(finding.risk, exact) });
    case "needlessGuesses": {
      const risk = describeRisk(finding.risk, exact);
      return t("analysis.found.needlessGuesses", { count: finding.count, risk });
    }
    case "slowPattern": {
      const { count, totalMs, usualMs } = finding;
      const [each, total, usual] = [totalMs / count, totalMs, usualMs].map(unbrokenTime);
      return t("analysis.found.slowPattern", { name, times: count, each, total, usual });
    }
    case "hesitations":
      return t("analysis.found.hesitations", {
        times: finding.count,
        total: unbrokenTime(finding.totalMs),
      });
    default:
      return t("analysis.found.wastedClicks", {
        clicks: finding.count,
        share: formatPercent(finding.share),
      });
  }
}

/**
 * Where to practise what a finding is about.
 * @param {MinesFinding} finding
 */
export function practiceFor({ type, pattern }) {
  if (type === "forcedLoss")
    return { label: t("learn.safestGuess"), route: "#/lesson/safestGuess" };
  if (type === "wastedClicks")
    return { label: t("learn.savingClicks"), route: "#/lesson/savingClicks" };
  return pattern ? drillOf(pattern) : { label: t("learn.mixed"), route: "#/drill/mixed" };
}

/** @param {MinesPattern} pattern */
export function drillOf(pattern) {
  return {
    label: t("analysis.drill", { name: nameOfPattern(pattern) }),
    route: `#/drill/${pattern}`,
  };
}
