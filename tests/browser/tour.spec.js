// Every screen and dialog, measured at each size and put through axe-core in each theme.

import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { findFlaws } from "../support/flaws.js";
import { test } from "../support/page.js";
import { SCENES, visit } from "../support/scenes.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1920, 1080],
];
/** Between them, the two languages take axe through both themes, on a phone and a desktop. */
const AXE_RUNS = { en: { 390: "light", 1920: "dark" }, ja: { 390: "dark", 1920: "light" } };

async function atRest() {
  const frame = () => new Promise(requestAnimationFrame);
  for (let frames = 0; frames < 3; frames++) await frame();
  const finite = document
    .getAnimations()
    .filter((it) => it.effect.getTiming().iterations < Infinity);
  await Promise.allSettled(finite.map((animation) => animation.finished));
}

async function axeFindings() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** A folder in which to keep a picture of every stop, for looking at. */
const PICTURES = process.env.BONBOMB_PICTURES;
const pictureOf = (name, ...rest) =>
  `${PICTURES}/${[name.replaceAll(/\W/g, "_"), ...rest].join("-")}.png`;

test.use({ reducedMotion: "reduce" });

for (const [name, scene] of Object.entries(SCENES)) {
  for (const language of ["en", "ja"]) {
    test(`${name} has no flaw in ${language}`, async ({ app, page, folder }) => {
      await page.addInitScript({ path: AXE });
      await visit(app, folder, scene, { language, music: false });
      const found = [];
      for (const [width, height] of SIZES) {
        const colorScheme = AXE_RUNS[language][width];
        await page.setViewportSize({ width, height });
        if (colorScheme) await page.emulateMedia({ colorScheme });
        await page.evaluate(atRest);
        const flaws = await page.evaluate(findFlaws);
        if (colorScheme) flaws.push(...(await page.evaluate(axeFindings)));
        found.push(...flaws.map((flaw) => `${width}×${height} ${flaw}`));
        if (PICTURES) await page.screenshot({ path: pictureOf(name, language, width) });
      }
      expect(found).toEqual([]);
    });
  }
}

test("the tour's checks find what they are there to find", async ({ app, page }) => {
  await page.addInitScript({ path: AXE });
  await app.open();
  await page.evaluate(() => {
    const [candy, mines] = document.querySelectorAll(".tile h2");
    Object.assign(candy.style, { width: "20px", overflow: "auto" });
    Object.assign(mines.style, { translate: "0 1em" });
    document.querySelector("main").append(document.createElement("button"));
  });
  const kinds = (await page.evaluate(findFlaws)).map((flaw) => flaw.split(":")[0]);
  expect(new Set(kinds)).toEqual(
    new Set(["clipped", "overlap", "scrolls sideways", "under 44 px"]),
  );
  expect((await page.evaluate(axeFindings)).join()).toContain("button-name");
});
