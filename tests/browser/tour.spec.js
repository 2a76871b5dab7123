// Every screen and dialog, measured at each size and put through axe-core.

import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { findFlaws } from "../support/flaws.js";
import { ARE_NAMED, LANGUAGES, switchLanguage } from "../support/language.js";
import { PHONE, test } from "../support/page.js";
import { sampleOf } from "../support/sample.js";
import { SCENES, visit } from "../support/scenes.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1920, 1080],
];
/** Where words are likeliest not to fit. */
const TIGHT_SIZES = [SIZES[0], SIZES[2]];
/** A scene opens in one of these languages. Between them, they take axe through both themes, on a phone and a desktop. */
const AXE_RUNS = { en: { 390: "light", 1920: "dark" }, ja: { 390: "dark", 1920: "light" } };
const AXE_WIDTHS = [390, 1920];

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

async function flawsAt(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.evaluate(atRest);
  return page.evaluate(findFlaws);
}

async function enlargeText(app) {
  await app.devtools("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await app.setHidden(false);
  await expect(app.page.locator("html")).toHaveAttribute("data-text", "large");
}

/** A player changes the language only in Settings, so some other dialogs keep their words. */
async function translate(app, { keepsWords, steps, stepsAgain = [], shows }, language) {
  const { page } = app;
  if ((await page.locator("html").getAttribute("lang")) === language) return;
  if (keepsWords) {
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  }
  await switchLanguage(app, language);
  for (const step of keepsWords ? steps : stepsAgain) await step(app);
  await page.locator(shows).first().waitFor();
  await app.settled();
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

test.use({ reducedMotion: "reduce" });

for (const [name, scene] of Object.entries(SCENES)) {
  for (const language of sampleOf(name, Object.keys(AXE_RUNS))) {
    test(`${name} has no flaw, opened in ${language}`, async ({ app, page, folder }) => {
      await page.addInitScript({ path: AXE });
      await visit(app, folder, scene, { language, music: false });
      const found = [];
      const note = (where, flaws) => found.push(...flaws.map((flaw) => `${where} ${flaw}`));
      for (const [width, height] of SIZES) {
        const colorScheme = AXE_RUNS[language][width];
        if (colorScheme) await page.emulateMedia({ colorScheme });
        note(`${width}×${height}`, await flawsAt(page, width, height));
        if (sampleOf(`axe in ${name}`, AXE_WIDTHS).includes(width))
          note(`${width}×${height} ${colorScheme}`, await page.evaluate(axeFindings));
        if (PICTURES) await page.screenshot({ path: pictureOf(name, language, width) });
      }

      const others = LANGUAGES.filter((it) => it !== language);
      for (const other of others) {
        await page.setViewportSize(PHONE.viewport);
        await translate(app, scene, other);
        for (const [width, height] of ARE_NAMED ? SIZES : TIGHT_SIZES) {
          note(`${width}×${height} ${other}`, await flawsAt(page, width, height));
          if (PICTURES) await page.screenshot({ path: pictureOf(name, other, width) });
        }
      }

      await page.setViewportSize(PHONE.viewport);
      await enlargeText(app);
      for (const spoken of [...others.reverse(), language]) {
        await translate(app, scene, spoken);
        const { width, height } = PHONE.viewport;
        note(`text at 200% in ${spoken}`, await flawsAt(page, width, height));
        if (PICTURES) await page.screenshot({ path: pictureOf(name, spoken, "large") });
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
    const button = document.createElement("button");
    Object.assign(button.style, { position: "fixed", left: "-9px" });
    document.querySelector("main").append(button);
  });
  const kinds = (await page.evaluate(findFlaws)).map((flaw) => flaw.split(":")[0]);
  expect(new Set(kinds)).toEqual(
    new Set(["clipped", "off the screen", "overlap", "scrolls sideways", "under 44 px"]),
  );
  expect((await page.evaluate(axeFindings)).join()).toContain("button-name");
});
