// One measure over a group's games, oldest first. A pointer or the arrow keys read off any point.

/** @import { TrendPoint } from "../../../types/wire.js" */
/** @import { Measure } from "./game.js" */
/** @import { Point } from "../../kit/chart/plot.js" */
import { area, axis, dots, legend, line, plot } from "../../kit/chart/plot.js";
import { smoothed, ticksOver } from "../../kit/chart/scale.js";
import { makeSlider } from "../../kit/chart/slider.js";
import { el, fill, setVars } from "../../kit/dom.js";
import { formatNumber, t } from "../../text/index.js";
import { dayOf } from "./dates.js";

/** With fewer points, the line joins them: a trend would be read into noise. */
const ENOUGH_FOR_TREND = 8;

/**
 * @param {Measure} measure
 * @param {TrendPoint[]} trend
 * @returns {HTMLElement | undefined} Nothing until there are two points to join.
 */
export function trendChart({ name, of, format }, trend) {
  const known = trend.filter((point) => of(point) !== undefined);
  if (known.length < 2) return undefined;
  const values = known.map((point) => Number(of(point)));
  const last = known.length - 1;
  const ticks = ticksOver(values);
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  // By game and not by date, or an evening's play would be one upright stroke.
  /** @type {(value: number, place: number) => Point} */
  const toPoint = (value, place) => [place / last, (value - low) / (high - low)];
  const points = values.map(toPoint);
  const hasTrend = known.length >= ENOUGH_FOR_TREND;
  const course = hasTrend ? smoothed(values).map(toPoint) : points;

  const title = t(`records.chart.${name}`);
  const reading = el("p", { "aria-hidden": "true" });
  const marker = el("i", "marker");
  const canvas = el(
    "div",
    { class: "canvas", role: "slider", tabindex: 0, "aria-label": title },
    ...ticks.map((tick) => setVars(el("i", "rule"), { y: toPoint(tick, 0)[1] })),
    plot(area(course), dots(points), line(course, "course")),
    marker,
  );
  makeSlider(canvas, last, (place) => {
    const { at, games } = known[place];
    const value = format(values[place]);
    const day = dayOf(at);
    const when = games > 1 ? t("records.chart.mean", { day, count: games }) : day;
    fill(reading, el("b", {}, value), el("small", {}, when));
    canvas.setAttribute("aria-valuetext", t("records.pair", { one: value, other: when }));
    setVars(marker, { x: points[place][0], y: points[place][1] });
  });

  const scale = ticks.map((tick) => el("small", {}, formatNumber(tick)));
  const averaged = known.some(({ games }) => games > 1);
  return el(
    "figure",
    `card chart trend by-${name}${hasTrend ? " smoothed" : ""}`,
    el("header", {}, el("h3", "caption", title), reading),
    el("div", { class: "scale", "aria-hidden": "true" }, ...scale),
    canvas,
    axis([...new Set([known[0], known[last]].map(({ at }) => dayOf(at)))]),
    hasTrend &&
      legend([
        ["dot", t(averaged ? "records.chart.means" : "records.chart.games")],
        ["course", t("records.chart.trend")],
      ]),
  );
}
