import { expect } from "@playwright/test";
import { loseDaily, solveCandy, solveMines } from "../support/dailies.js";
import { journey, loseLevel, winLevel } from "../support/journey.js";
import { LANGUAGES, switchLanguage } from "../support/language.js";
import { test } from "../support/page.js";
import { BEGINNER, EXPERT, swapFor } from "../support/players.js";
import { sampleOf } from "../support/sample.js";

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [700, 700],
  [768, 1024],
  [821, 700],
  [941, 700],
  [1031, 700],
  [1040, 700],
  [3840, 2160],
];

/** In the page: whatever is off screen, overlapping, cut short or too small to press. */
function flaws() {
  const name = (element) =>
    `${element.className} "${element.ariaLabel ?? element.textContent.slice(0, 24)}"`;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const box = (element) => element.getBoundingClientRect();
  const parts = shown(
    "#screen :is(button, .no-guess, .stat, .frame, .candy .tip-line p, .outcome, .tile .art > *, .tile h2, .tile .tagline, .result > .card, .lead h1)",
  )
    .filter((element) => getComputedStyle(element).clipPath === "none")
    // A review's report scrolls, and the tour measures it.
    .filter((element) => !element.closest("aside"));
  const found = [];
  for (const part of parts) {
    const { left, top, right, bottom, width, height } = box(part);
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
      found.push(`off screen: ${name(part)}`);
    if (
      part.matches(".stat, .outcome, .button:not(.play), .segmented > *") &&
      part.scrollWidth > part.clientWidth + 1
    )
      found.push(`cut short: ${name(part)}`);
    // The target's button stretches over its whole card.
    if (part.matches("button:not(.target)") && Math.min(width, height) < 43.5)
      found.push(`small: ${name(part)}`);
    for (const other of parts.slice(parts.indexOf(part) + 1)) {
      const that = box(other);
      const overlap = Math.min(
        Math.min(right, that.right) - Math.max(left, that.left),
        Math.min(bottom, that.bottom) - Math.max(top, that.top),
      );
      if (overlap > 1 && !part.contains(other))
        found.push(`overlap: ${name(part)} and ${name(other)}`);
    }
  }
  return found;
}

const SCENES = {
  home: async (host) => {
    const value = {
      "candy.classic": 12_340,
      "mines.beginner": 17_800,
      "mines.intermediate": 64_020,
      "mines.expert": 218_420,
      "mines.beginner.noGuess": 15_800,
      "mines.intermediate.noGuess": 61_020,
      "mines.expert.noGuess": 198_420,
    };
    await host.store("set", { key: "bests", value });
    await solveCandy(host, new Date().toLocaleDateString("sv"));
    await host.call("mines_new", {
      setup: { ...BEGINNER, cols: 16, rows: 16, mines: 40, seed: "" },
    });
    await host.play("mines", { type: "open", cell: 0 });
    return "#/";
  },
  "a Candy Match win": async (host) => {
    let view = await host.call("candy_new", { setup: { mode: "classic", target: 100 } });
    for (; view.stage !== "over"; view = await host.view("candy"))
      await host.play("candy", swapFor(view));
    return "#/candy";
  },
  "a finished Candy Match daily": async (host) => {
    await solveCandy(host, "2020-09-30");
    return "#/candy";
  },
  "a cleared Minesweeper daily": async (host) => {
    await solveMines(host, "2020-09-30");
    return "#/mines";
  },
  "a level with four goals": async (host) => {
    await host.call("candy_new", { setup: journey(60) });
    return "#/candy";
  },
  "a level with a lesson": async (host) => {
    await host.call("candy_new", { setup: journey(22) });
    return "#/candy";
  },
  "a won level": async (host) => {
    await winLevel(host, 6);
    return "#/candy";
  },
  "a lost level": async (host) => {
    await loseLevel(host, 60);
    return "#/candy";
  },
  "empty records": async () => "#/records",
  "a replay": async (host) => {
    const { id } = await loseDaily(host, "2020-09-30");
    return `#/replay/${id}`;
  },
  Expert: async (host) => {
    await host.store("set", { key: "bests", value: { "mines.expert": 218_420 } });
    await host.call("mines_new", { setup: EXPERT });
    return "#/mines";
  },
  "a Minesweeper loss": async (host) => {
    await host.call("mines_new", {
      setup: { cols: 9, rows: 9, layout: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] },
    });
    await host.play("mines", { type: "open", cell: 0 });
    return "#/mines";
  },
};

test.use({ reducedMotion: "reduce" });

for (const [scene, arrange] of Object.entries(SCENES)) {
  test(`${scene} fits every size`, async ({ app, page }) => {
    await app.open(await arrange(app.host));
    const found = [];
    for (const language of LANGUAGES) {
      await switchLanguage(app, language);
      const isTried = (size) => sampleOf(`${scene} at ${size}`, LANGUAGES).includes(language);
      for (const [width, height] of SIZES.filter(isTried)) {
        await page.setViewportSize({ width, height });
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        const where = `${width}×${height} ${language}`;
        found.push(...(await page.evaluate(flaws)).map((flaw) => `${where} ${flaw}`));
      }
    }
    expect(found).toEqual([]);
  });
}
