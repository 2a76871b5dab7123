// Every level, along a road that winds through five lands.

/** @import { CandyMap, MapLevel } from "../../../../../types/wire.js" */
import { button } from "../../../../kit/controls.js";
import { openDialog } from "../../../../kit/dialog.js";
import { el, setVars, svg } from "../../../../kit/dom.js";
import { formatNumber, levelName, t } from "../../../../text/index.js";
import { thumbnail } from "../../board/thumbnail.js";
import { LANDS, LEVELS_PER_LAND, landOf } from "./lands.js";
import { MOST_STARS, star, starRow } from "./stars.js";

/** Levels to a row. Each leaves an even number of rows, so the road leaves where it came in. */
const LAYOUTS = { wide: 6, narrow: 3 };
const GRADES = /** @type {const} */ (["gentle", "easy", "fair", "hard", "master"]);

/**
 * @param {CandyMap} map
 * @param {number} current The level on the board.
 * @returns {Promise<number | undefined>} The level chosen, if any.
 */
export async function openMap({ levels, suggested }, current) {
  /** @type {number | undefined} */
  let chosen;
  const closed = openDialog("map", (close) => {
    /** @param {number} number */
    const choose = (number) => {
      chosen = number;
      close();
    };
    const lands = LANDS.map((name) => {
      const levelsOfLand = levels.filter(({ number }) => landOf(number) === name);
      const items = levelsOfLand.map((level, place) =>
        placed(levelButton(level, { current, suggested }, choose), place),
      );
      return el(
        "section",
        { class: "land", "data-land": name },
        el("header", {}, el("h3", {}, t(`land.${name}`)), starCount(levelsOfLand)),
        el("div", "trail", ...Object.entries(LAYOUTS).map(road), el("ol", {}, ...items)),
      );
    });
    const play = button(t("map.play", { number: suggested }), () => choose(suggested), {
      icon: "next",
      look: "primary",
    });
    return {
      title: t("mode.journey"),
      body: [
        el("div", "lands", ...lands, el("p", "soft", t("map.note"))),
        el("footer", {}, starCount(levels), play),
      ],
    };
  });
  const here = /** @type {HTMLElement | null} */ (
    document.querySelector(".map-level[aria-current]")
  );
  here?.focus({ preventScroll: true });
  here?.scrollIntoView({ block: "center" });
  await closed;
  return chosen;
}

/**
 * @param {MapLevel} level
 * @param {{ current: number, suggested: number }} highlights
 * @param {(number: number) => void} choose
 */
function levelButton(level, { current, suggested }, choose) {
  const { number, stars, difficulty } = level;
  const name = levelName(level.name);
  const grade = t("map.grade", {
    grade: t(`grade.${GRADES[difficulty.grade - 1]}`),
    percent: difficulty.casualWinPercent,
  });
  const isNext = number === suggested;
  const label = [
    t("journey.level", { number }),
    name,
    t("journey.stars", { count: stars }),
    grade,
    isNext && t("map.next"),
  ];
  const bars = GRADES.map((_, place) => el("i", place < difficulty.grade ? "on" : {}));
  const parts = [
    el("span", "medal", thumbnail(level, level.cells), el("b", {}, formatNumber(number))),
    isNext && el("span", "badge", t("map.next")),
    el("span", "name", name),
    el("span", "level-status", starRow(stars), el("span", "grade", ...bars)),
  ];
  for (const part of parts) if (part) part.setAttribute("aria-hidden", "true");
  return el(
    "button",
    {
      type: "button",
      class: `map-level${stars > 0 ? " done" : ""}${isNext ? " next" : ""}`,
      title: grade,
      "aria-current": number === current && "true",
      onclick: () => choose(number),
    },
    el("span", "unseen", label.filter(Boolean).join(t("comma"))),
    ...parts,
  );
}

/**
 * Gives a level its place in each layout. Every other row runs backwards, as the road does.
 * @param {HTMLElement} level
 * @param {number} place
 */
function placed(level, place) {
  const item = el("li", {}, level);
  for (const [layout, cols] of Object.entries(LAYOUTS)) {
    const [row, step] = [Math.floor(place / cols), place % cols];
    setVars(item, { [layout]: `${row + 1} / ${row % 2 ? cols - step : step + 1}` });
  }
  return item;
}

/**
 * Drawn with a unit for each level, and stretched over them. It turns in the margins.
 * @param {[layout: string, cols: number]} layout
 */
function road([layout, cols]) {
  const rows = LEVELS_PER_LAND / cols;
  const [left, right, bend] = [-0.04, cols + 0.04, 0.35];
  const legs = Array.from({ length: rows }, (_, row) => {
    const [from, to, way] = row % 2 ? [right, left, -1] : [left, right, 1];
    const y = row + 0.5;
    return `V${y - bend}Q${from} ${y} ${from + way * bend} ${y}H${to - way * bend}Q${to} ${y} ${to} ${y + bend}`;
  });
  const d = `M${left} -1${legs.join("")}V${rows + 1}`;
  return svg(
    "svg",
    {
      class: `road ${layout}`,
      viewBox: `0 0 ${cols} ${rows}`,
      preserveAspectRatio: "none",
      "aria-hidden": "true",
    },
    svg("path", { d }),
    svg("path", { d }),
  );
}

/** @param {MapLevel[]} levelsOfLand */
function starCount(levelsOfLand) {
  const counts = {
    count: levelsOfLand.reduce((sum, { stars }) => sum + stars, 0),
    total: levelsOfLand.length * MOST_STARS,
  };
  return el(
    "span",
    { class: "star-count", role: "img", "aria-label": t("map.stars", counts) },
    star(true),
    t("map.stars.short", counts),
  );
}
