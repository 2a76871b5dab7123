// The ways to play that the home screen offers.

import { expect } from "@playwright/test";
import { findFlaws } from "../support/flaws.js";
import { journey, playHint } from "../support/journey.js";
import { test } from "../support/page.js";
import { BEGINNER, EXPERT, swapFor } from "../support/players.js";

const BESTS = {
  "candy.classic": 12_340,
  ...Object.fromEntries(Array.from({ length: 42 }, (_, at) => [`candy.stars.${at + 1}`, 3])),
  "candy.puzzle.1": 1,
  "candy.puzzle.50": 1,
  "candy.blitz": 98_760,
  "candy.zenStages": 12,
  "mines.beginner": 17_800,
  "mines.beginner.noGuess": 15_800,
  "mines.intermediate": 64_020,
  "mines.expert.noGuess": 198_420,
};

const way = (page, name) => page.locator(".way", { hasText: name });
const deals = (app) => app.sent.filter(({ cmd }) => cmd.endsWith("_new"));

async function beginExpert(host, setup = {}) {
  await host.call("mines_new", { setup: { ...EXPERT, ...setup } });
  await host.play("mines", { type: "open", cell: 200 });
  return (await host.view("mines")).cells;
}

async function expectWays(page, names) {
  await expect(page.locator(".way")).toHaveCount(names.length);
  for (const [at, name] of names.entries())
    await expect(page.locator(".way").nth(at)).toHaveAccessibleName(name);
}

test("a new player is told what each way holds", async ({ app, page }) => {
  await app.open();
  await expectWays(page, [
    "Classic 30 moves",
    "Journey 120 levels",
    "Puzzles 120 puzzles",
    "Blitz 2 minutes",
    "Zen Endless",
    "Beginner 9×9",
    "Intermediate 16×16",
    "Expert 30×16",
  ]);
});

test("each way shows its progress", async ({ app, host, page }) => {
  await host.store("set", { key: "bests", value: BESTS });
  await app.open();
  await expectWays(page, [
    "Classic Best 12,340",
    "Journey 42 of 120 levels 126 stars",
    "Puzzles 2 of 120",
    "Blitz Best 98,760",
    "Zen Best Stage 13",
    "Beginner Best 17.80 s",
    "Intermediate Best 64.02 s",
    "Expert 30×16",
  ]);
  await expect(page.locator(".way-bar").first()).toHaveCSS("--completed", "0.35");
});

test("a level's button shows the best of the game that it deals", async ({ app, host, page }) => {
  await host.store("set", { key: "bests", value: BESTS });
  await host.call("mines_new", { setup: { ...BEGINNER, noGuess: true } });
  await host.call("daily_start", { game: "mines", date: "2020-09-30" });
  await app.open();
  await expect(way(page, "Beginner")).toHaveAccessibleName("Beginner 15.80 s No guessing");
  await expect(way(page, "Intermediate")).toHaveAccessibleName("Intermediate 16×16 No guessing");
  expect((await host.view("mines")).daily).toBe("2020-09-30");
  await way(page, "Beginner").click();
  await expect(page.locator(".game .best")).toContainText("15.80");
});

test("Journey is one tap away, and leaves Classic's game to come back to", async ({
  app,
  host,
  page,
}) => {
  const view = await host.call("candy_new", { setup: { mode: "classic", target: 10_000 } });
  await host.play("candy", swapFor(view));
  await app.open();
  await way(page, "Journey").click();
  await expect(page.locator(".mission")).toBeVisible();
  await app.button("Home").click();
  await way(page, "Classic").click();
  await expect(page.locator(".moves .value")).toHaveText("29");
});

test("a level's game in progress comes back from behind a daily", async ({ app, host, page }) => {
  const cells = await beginExpert(host);
  const { start } = await host.call("daily_start", { game: "mines", date: "2020-09-30" });
  await host.play("mines", { type: "open", cell: start });
  await app.open();
  await way(page, "Expert").click();
  await app.button("Resume").click();
  await expect.poll(() => app.board()).toEqual(cells);
  expect(deals(app)).toEqual([]);
});

test("another level keeps No guessing, is dealt once, and offers Undo", async ({
  app,
  host,
  page,
}) => {
  const cells = await beginExpert(host, { noGuess: true });
  await app.open();
  await way(page, "Beginner").evaluate((button) => [button.click(), button.click()]);
  await expect(app.button("Undo")).toBeVisible();
  expect(await host.view("mines")).toMatchObject({ ...BEGINNER, noGuess: true });
  expect(deals(app)).toHaveLength(1);
  await app.button("Undo").click();
  await app.settled();
  expect((await host.view("mines")).cells).toEqual(cells);
});

test("Tab reaches Play first in a tile, and then each way", async ({ app, page }) => {
  await app.open();
  await app.button("Settings").focus();
  for (const name of [
    "Play",
    /Candy Match/,
    /^Classic/,
    /^Journey/,
    /^Puzzles/,
    /^Blitz/,
    /^Zen/,
    "Play",
  ]) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveAccessibleName(name);
  }
});

for (const language of ["en", "ja", "ru"]) {
  test(`there is room for every way and its progress in ${language}`, async ({
    app,
    host,
    page,
  }) => {
    await host.store("set", { key: "bests", value: BESTS });
    await host.call("candy_new", { setup: journey(7, "room") });
    await playHint(host);
    await beginExpert(host, { noGuess: true });
    await app.open("#/", { language });
    await expect(page.locator(".way")).toHaveCount(8);
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [844, 390],
      [1040, 700],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect.soft(await page.evaluate(findFlaws), `${width}×${height}`).toEqual([]);
      await expect.soft(page.locator(".dailies")).toBeInViewport({ ratio: 1 });
      const pictures = process.env.BONBOMB_PICTURES;
      if (pictures) await page.screenshot({ path: `${pictures}/ways-${language}-${width}.png` });
    }
  });
}
