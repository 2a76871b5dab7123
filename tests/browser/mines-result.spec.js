// What a Minesweeper game tells a person, and where it leads: tips, lessons, grades and the result.

import { expect } from "@playwright/test";
import { loseMines, withBestToLose } from "../support/games.js";
import { PHONE, test } from "../support/page.js";
import { BEGINNER, EXPERT, followHints, winBeginner } from "../support/players.js";
import { HINTS, LOSSES, reach } from "../support/positions.js";

const INTERMEDIATE = { cols: 16, rows: 16, mines: 40 };
const lessonLink = (page) => page.getByRole("button", { name: /^Lesson: / });

async function game(app) {
  await app.settled();
  return app.host.view("mines");
}

async function visitLesson(page) {
  await lessonLink(page).click();
  await expect(page.locator(".lesson-link")).toHaveCount(0);
  const route = new URL(page.url()).hash;
  await page.goBack();
  await page.locator(".docks").waitFor();
  return route;
}

test.use({ reducedMotion: "reduce" });

test("a win says its time and a sentence, and its figures are a tap away", async ({
  app,
  page,
}) => {
  await reach(app.host, HINTS.chain);
  await followHints(app.host);
  const { clicks, threeBv, efficiency } = await app.host.call("mines_review");
  await app.open("#/mines");
  await expect(page.locator(".outcome")).toContainText(
    /Cleared in .* sA hard one: it took a chain/,
  );
  await expect(page.locator(".outcome")).not.toContainText("3BV");
  await app.button("Figures").click();
  await expect(page.locator("dialog .figure")).toHaveText([
    /^[\d.]+ s$/,
    `${clicks}`,
    `${threeBv}`,
    /^[\d.]+$/,
    `${Math.round(efficiency * 100)}%`,
    "A chain",
  ]);
  await expect(page.locator("dialog .meaning").nth(2)).toContainText("The fewest clicks");
  await app.button("Close").click();

  const { suggested } = await app.host.call("learn_map");
  await app.button("Next: a lesson").click();
  await expect(page).toHaveURL(new RegExp(`#/lesson/${suggested}$`));
});

for (const [setup, next, dealt] of [
  [BEGINNER, "Intermediate", { ...INTERMEDIATE, noGuess: false }],
  [{ ...BEGINNER, noGuess: true, grade: "easy" }, "Tricky", { ...BEGINNER, grade: "tricky" }],
]) {
  test(`an unaided win can lead on to ${next}`, async ({ app }) => {
    await winBeginner(app.host, () => setup);
    await app.open("#/mines");
    await app.button(`Next: ${next}`).click();
    expect(await game(app)).toMatchObject({ ...dealt, stage: "fresh" });
  });
}

test("an Expert win does not lead a guessing player into No guessing", async ({ app }) => {
  const layout = [...Array(EXPERT.mines).keys()];
  await app.host.call("mines_new", { setup: { cols: EXPERT.cols, rows: EXPERT.rows, layout } });
  await app.host.play("mines", { type: "open", cell: 400 });
  await app.open("#/mines");
  await app.button("Next: drills").click();
  await expect(app.page).toHaveURL(/#\/drill\/mixed$/);
});

test("a win that sets no best suggests nothing to someone who has one", async ({ app }) => {
  await app.host.store("set", { key: "bests", value: { "mines.beginner": 1 } });
  await winBeginner(app.host, () => BEGINNER);
  await app.open("#/mines");
  await app.button("Figures").waitFor();
  await app.settled();
  await expect(app.page.getByRole("button", { name: /^Next/ })).toHaveCount(0);
});

test("a new player can play past the offer, and is told what a number means", async ({
  app,
  page,
}) => {
  await app.openGame("mines", { ...BEGINNER, seed: "bonbomb" });
  await expect(page.locator(".learn-offer")).toBeVisible();
  const frame = await page.locator(".frame").boundingBox();
  await app.cell(40).click();
  await expect(page.locator(".note")).toHaveText(/^A number counts the mines/);
  expect(await page.locator(".frame").boundingBox()).toEqual(frame);
  await app.button("Hint").click();
  await expect(page.locator(".explanation"), "there is no best to lose").toBeVisible();
});

test("a player with a best gets no tip, and is asked before a hint", async ({ app, page }) => {
  await app.openGame("mines", await withBestToLose(app.host));
  await app.cell(0).click();
  await app.button("Hint").click();
  await app.button("Not now").click();
  await expect.poll(() => game(app)).toMatchObject({ assisted: false, paused: false });
  await expect(page.locator(".note")).toBeEmpty();
  await app.button("Hint").click();
  await app.button("Show me").click();
  await expect(page.locator(".assisted")).toBeVisible();
});

test("a daily's hint links to its lesson, and both wait for the way back", async ({
  app,
  page,
}) => {
  await app.host.call("mines_new", { setup: EXPERT });
  const { start } = await app.host.call("daily_start", { game: "mines", date: "2020-09-30" });
  await app.host.play("mines", { type: "open", cell: start });
  await app.open("#/mines", { askBeforeAdvice: false });
  await app.button("Hint").click();
  await expect(lessonLink(page)).toHaveText("All mines");
  const [board, words] = [await app.board(), await page.locator(".note").textContent()];

  expect(await visitLesson(page)).toBe("#/lesson/allMines");
  await app.button("Resume").click();
  await expect(page.locator(".note")).toHaveText(words);
  expect(await app.board()).toEqual(board);
  expect(await game(app)).toMatchObject({ daily: "2020-09-30", exercise: null });
});

test("a loss links to its lesson, and is still there to take back", async ({ app, page }) => {
  await reach(app.host, LOSSES.provenMine);
  const { loss } = await app.host.call("mines_review");
  await app.open("#/mines");
  expect(await visitLesson(page)).toBe(`#/lesson/${loss.proof.pattern}`);
  await expect(page.locator(".outcome")).toContainText("It could be proved");
  await page.keyboard.press("u");
  expect(await game(app)).toMatchObject({ status: "playing", assisted: true });
  await expect(page.locator(".mark")).toHaveCount(0);
});

test("the game's screen never shows an exercise", async ({ app, page }) => {
  await app.host.call("drill_new", {});
  await app.open("#/mines");
  expect(await game(app)).toMatchObject({ ...BEGINNER, exercise: null });
  await page.keyboard.press("3");
  await app.settled();
  await app.host.call("lesson_start", { lesson: "numbers" });
  await page.reload();
  await expect(page.getByRole("gridcell")).toHaveCount(EXPERT.cols * EXPERT.rows);
});

test("a grade is remembered, follows the level keys, and has its own best and records", async ({
  app,
  page,
}) => {
  await app.host.store("set", { key: "bests", value: { "mines.expert.noGuess.tricky": 98_760 } });
  await app.open("#/mines");
  await app.button("No guessing, Off. Change it").click();
  await page.getByRole("button", { name: "Tricky Needs two numbers together" }).click();
  await expect(app.button("No guessing, Tricky. Change it")).toBeVisible();
  for (const [key, level] of Object.entries({ 1: BEGINNER, 2: INTERMEDIATE, 3: EXPERT })) {
    await page.keyboard.press(key);
    expect(await game(app)).toMatchObject({ ...level, noGuess: true, grade: "tricky" });
  }
  await expect(page.locator(".best .value")).toHaveText("98.76");
  await loseMines(app.host);
  await app.button("Home").click();
  await expect(page.locator(".tile.mines")).toContainText("98.76 s");
  await app.button("Records").click();
  await expect(page.locator("main")).toContainText("Expert, no guessing (Tricky)");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 2, realPace: true });

  test("a double tap on Take back takes back one click, and no more", async ({ app, page }) => {
    await reach(app.host, HINTS.pairSafe);
    await app.open("#/mines");
    const before = await app.board();
    await app.cell(3).tap();
    await page.locator(".outcome").waitFor();
    const point = await app.middleOf(app.button("Take back"));
    app.sent.length = 0;
    await app.pressInRhythm([point, 150, point]);
    await app.settled();
    expect(app.sent.map(({ cmd }) => cmd)).toEqual(["mines_take_back"]);
    expect(await app.board()).toEqual(before);
    await expect(page.locator(".assisted")).toBeVisible();
    await expect(app.button("Hint").locator(".label")).toHaveCSS("clip-path", "none");
  });

  test("the sheet sets No guessing, its grade and the level, and the header names them", async ({
    app,
    page,
  }) => {
    await app.open("#/mines");
    await page.locator(".modes > .opener").tap();
    await page.getByRole("dialog").getByRole("switch").tap();
    await page.getByRole("button", { name: /^Fiendish/ }).tap();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Expert/ })
      .tap();
    await expect(app.button("No guessing: Fiendish, Expert. Change it")).toBeVisible();
    expect(await game(app)).toMatchObject({ ...EXPERT, grade: "fiendish" });
  });

  for (const [width, height] of [
    [320, 568],
    [375, 667],
    [360, 740],
  ]) {
    test(`Expert takes over half of ${width}×${height}, to its end and in a replay`, async ({
      app,
      page,
    }) => {
      const frame = async () => {
        await app.boardRested();
        return page.locator(".frame").boundingBox();
      };
      await page.setViewportSize({ width, height });
      await app.openGame("mines", { cols: 30, rows: 16, layout: [225, 256] });
      const fresh = await frame();
      expect(fresh.height).toBeGreaterThan(height / 2);
      await app.cell(225).tap();
      await page.locator(".outcome").waitFor();
      expect(await frame()).toEqual(fresh);

      await app.button("Replay").tap();
      await page.locator(".replay").waitFor();
      const replayed = await frame();
      expect(replayed.height).toBeGreaterThan(height / 2);
      await page.keyboard.press("End");
      await page.locator(".outcome").waitFor();
      expect(await frame()).toEqual(replayed);
    });
  }
});

test("in the compact layout a win gives its speed at once, and Escape leaves its replay", async ({
  app,
  page,
}) => {
  await reach(app.host, HINTS.chain);
  await followHints(app.host);
  const { threeBv, efficiency } = await app.host.call("mines_review");
  await app.open("#/mines", { compactLayout: true });
  await expect(page.locator(".outcome p")).toHaveText(
    new RegExp(`^3BV ${threeBv} · 3BV/s [\\d.,]+ · Efficiency ${Math.round(efficiency * 100)}%$`),
  );
  await app.button("Replay").click();
  await page.locator(".transport").waitFor();
  await page.keyboard.press("Escape");
  await expect(page.locator(".docks")).toBeVisible();
});
