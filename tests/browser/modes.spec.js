// Puzzles, Blitz and Zen on the page; the daily's medals; and the reviews.

import { expect } from "@playwright/test";
import { playClassic } from "../support/games.js";
import { journey } from "../support/journey.js";
import {
  blitzAt,
  deal,
  playAnySwap,
  playZenUntil,
  solvePuzzle,
  spoilPuzzle,
} from "../support/modes.js";
import { PHONE, test } from "../support/page.js";
import { expectPainted } from "../support/pixels.js";

const FAST = { speed: "fast" };

async function swapOnPage(app, { from, to }) {
  await app.cell(from).click();
  await app.cell(to).click();
  await app.settled();
}

const anySwap = async (app) => (await app.host.call("candy_swaps")).swaps[0];

/** Gives a function that tells which words and digits have been drawn on the board. */
async function watchWords(page) {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, drawImage } = prototype;
    window.words = new Set();
    prototype.fillText = function (text, ...place) {
      this.canvas.text = text;
      fillText.call(this, text, ...place);
    };
    prototype.drawImage = function (sprite, ...place) {
      if (this.canvas.isConnected && sprite.text) window.words.add(sprite.text);
      drawImage.call(this, sprite, ...place);
    };
  });
  return () => page.evaluate(() => [...window.words]);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle is solved, and leads on to the next and to the list", async ({ app, page }) => {
    const words = await watchWords(page);
    await app.open("#/", FAST);
    await page.getByRole("button", { name: /^Puzzles/ }).tap();
    await expect(page.locator(".tip-line")).toHaveText("Clear every candy in one move.");
    await swapOnPage(app, await app.host.call("candy_hint"));
    await expect(page.getByRole("dialog")).toContainText("All clear!");
    expect(await words()).not.toContain("+");
    await app.button("Share").tap();
    await expect.poll(() => app.system.clipboard).toContain("Puzzle 1: Solved (assisted)");
    await app.button("Next puzzle").tap();
    await expect(page.locator(".plaque")).toContainText("Puzzle 2 · First steps");
    await app.button("All puzzles").tap();
    await expect(app.button("Puzzle 1, solved")).toBeVisible();
    await page.getByRole("button", { name: /^Puzzle of the day/ }).tap();
    await expect(page.locator(".plaque")).toContainText(/Puzzle of \w+ \d/);
  });
});

test("a spoiled puzzle says so, and Undo puts the candies back", async ({ app, page }) => {
  const { cells } = await deal(app.host, "puzzle", { number: 60 });
  await spoilPuzzle(app.host);
  await app.open("#/candy", FAST);
  await page.keyboard.press("h");
  await expect(page.locator(".tip-line")).toContainText("Undo one move");
  await page.keyboard.press("u");
  await expect(page.locator("#speech")).toContainText("Taken back");
  await expectPainted(page, cells);
  await expect(page.locator(".tip-line")).toContainText("Clear every candy in 4 moves");
  await page.keyboard.press("s");
  await expect(page.locator("#speech")).toHaveText(/^Moves left: 4\. /);
  await page.keyboard.press("u");
  await app.settled();
  await expect(page.locator(".toast")).toHaveCount(0);

  await spoilPuzzle(app.host);
  const left = (await app.host.view("candy")).cells.filter(({ color }) => color).length;
  await deal(app.host, "zen", {});
  await playAnySwap(app.host);
  await app.button("Home").click();
  await expect(page.locator(".in-progress small")).toHaveText(`Candies: ${left} to go.`);
});

test("Blitz runs on through a hint, pauses for a dialog, and ends by itself", async ({
  app,
  page,
  folder,
}) => {
  await blitzAt(app.host, folder, 100_000);
  await app.open("#/candy", { askBeforeAdvice: false });
  const seconds = async () => Number(await page.getByRole("timer").textContent());
  await expect.poll(seconds).toBe(20);
  await app.button("Resume").click();
  await expect.poll(seconds).toBeLessThan(20);
  await page.keyboard.press("h");
  await expect(page.locator(".badge.assisted")).toBeVisible();
  expect(await seconds()).toBeLessThan(20);
  await swapOnPage(app, await anySwap(app));
  await expect.poll(() => app.sent.map(({ cmd }) => cmd)).toContain("candy_shown");
  await app.button("Settings").click();
  await expect.poll(async () => (await app.host.view("candy")).paused).toBe(true);

  await app.host.call("erase");
  await blitzAt(app.host, folder, 119_000);
  await page.reload();
  await app.button("Resume").click();
  await expect(page.locator(".result")).toContainText("New best");
  const { cells, score } = await app.host.view("candy");
  await expect(page.locator(".result .total")).toHaveText(score.toLocaleString("en"));
  await expect(page.getByRole("timer")).toHaveText("0");
  await expectPainted(page, cells);
});

test("Blitz's clock stops under the sheet of modes", async ({ app, page, folder }) => {
  await page.setViewportSize(PHONE.viewport);
  await blitzAt(app.host, folder, 10_000);
  await app.open("#/candy");
  await app.button("Resume").click();
  const game = () => expect.poll(() => app.host.view("candy"));
  await page.locator(".modes > .opener").click();
  await game().toMatchObject({ paused: true });
  await app.button("Close").click();
  await game().toMatchObject({ paused: false });
  await page.locator(".modes > .opener").click();
  await page.getByRole("dialog").getByRole("button", { name: /^Zen/ }).click();
  await game().toMatchObject({ mode: "zen", paused: false });
  expect(await app.host.call("candy_switch", { mode: "blitz" })).toMatchObject({ paused: true });
});

test("a press that comes just as Blitz ends does not reach Play again", async ({
  app,
  page,
  folder,
}) => {
  await blitzAt(app.host, folder, 119_000);
  await app.open("#/candy");
  const takesPressAtOnce = page.evaluate(async () => {
    const again = () => document.querySelector(".result .primary");
    while (!again()) await new Promise(requestAnimationFrame);
    const { x, y, width, height } = again().getBoundingClientRect();
    return again().contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  await app.button("Resume").click();
  expect(await takesPressAtOnce).toBe(false);
  await app.button("Play again").click();
  await expect(page.locator(".result")).toHaveCount(0);
});

test("Zen passes into its next stage without a stop", async ({ app, page }) => {
  await deal(app.host, "zen", { seed: "zen" });
  expect(await playZenUntil(app.host, 15)).toMatchObject({ zenStage: 1 });
  const words = await watchWords(page);
  await app.open("#/candy", FAST);
  await expect(page.locator(".plaque")).toContainText("Matcha Gardens");
  while ((await app.host.view("candy")).zenStage === 1) await swapOnPage(app, await anySwap(app));
  await expect(page.locator(".plaque")).toContainText("Strawberry Fields");
  await expect(page.locator("#speech")).toContainText("Stage 2");
  await swapOnPage(app, await anySwap(app));
  const { cells, score } = await app.host.view("candy");
  await expectPainted(page, cells);
  await expect(page.locator(".score .value")).toHaveText(score.toLocaleString("en"));
  expect(await words()).toContain("+");
});

test("a daily's meter fills toward its next medal, until a hint forfeits that", async ({
  app,
  page,
}) => {
  const date = "2020-09-30";
  await app.host.call("daily_start", { game: "candy", date });
  for (let move = 0; move < 5; move++) await playAnySwap(app.host);
  const { score } = await app.host.view("candy");
  const [[bronze]] = await app.host.call("candy_medals", { dates: [date] });
  await app.open("#/candy", { askBeforeAdvice: false });
  await expect(page.locator(".plaque .aim")).toContainText("Bronze");
  await expect(page.locator(".meter i")).toHaveAttribute(
    "style",
    `transform: translateX(${Math.round((100 * score) / bronze) - 100}%);`,
  );
  await app.button("Hint").click();
  await expect(page.locator(".plaque .aim")).not.toContainText("Bronze");
});

test("a daily's medal is on its result, in the calendar and in the shared line", async ({
  app,
  page,
  start,
  folder,
}) => {
  // The hints are asked for on another device, so that this game is unassisted.
  const [date, coach] = ["2020-09-30", start(`${folder}/coach`)];
  await coach.call("daily_start", { game: "candy", date });
  const { steps } = await coach.call("history_replay", { id: (await solvePuzzle(coach)).id });
  await app.host.call("daily_start", { game: "candy", date });
  await app.open("#/candy");
  await expect(page.locator(".score .aim")).toHaveText(/^Bronze needs [\d,]+$/);
  for (const { action } of steps) await app.host.play("candy", action);
  await page.reload();
  await expect(page.locator(".result .medal")).toHaveText("Gold");
  await app.button("Share").click();
  await expect.poll(() => app.system.clipboard).toMatch(/points 🥇 Gold\n/);
  await page.locator(".result").getByRole("button", { name: "Calendar" }).click();
  await expect(page.locator(`[data-date="${date}"]`)).toHaveAccessibleName(/Gold$/);
  await expect(page.locator(".details .medal")).toHaveText("Gold");
});

test("Classic's review adds up, and its chart is read by keyboard", async ({ app, page }) => {
  await playClassic(app.host, { seed: "review", target: 1500 });
  await app.open("#/candy");
  await app.button("Review").click();
  const card = page.locator(".mistakes > li").first();
  await card.waitFor();
  const numbers = async (selector) =>
    (await card.locator(selector).allTextContents()).map((it) => Number(it.replace(/\D/g, "")));
  const [[own, next, played], [, , better], [cost]] = await Promise.all(
    [".played dd", ".better dd", "h4 span"].map(numbers),
  );
  expect([own + next, better - played]).toEqual([played, cost]);
  await page.getByRole("slider").press("Home");
  await expect(page.locator(".reading")).toHaveText(/^Move 1: scored \d+/);
});

test("a lost level's review shows the costliest move, and play goes on from there", async ({
  app,
  page,
}) => {
  await app.host.call("candy_new", { setup: journey(30, "review") });
  while ((await playAnySwap(app.host)).stage !== "over");
  await app.open("#/candy");
  await app.button("Review").click();
  await expect(page.locator(".split")).toContainText("This one turned on your moves");
  await page.getByRole("slider").press("Home");
  await expect(page.locator(".reading")).toHaveText(/^Before move 1: \d+%$/);
  const number = Number((await page.locator(".mistakes h4").textContent()).match(/\d+/));
  await app.button("Try from here").click();
  await expect(page.locator(".game .badge.assisted")).toBeVisible();
  const { moveLimit, cells } = await app.host.view("candy");
  await expect(page.locator(".moves .value")).toHaveText(String(moveLimit - number + 1));
  await expectPainted(page, cells);
});

test("Zen's records count no wins, and a puzzle's replay and records show no score", async ({
  app,
  page,
}) => {
  await deal(app.host, "zen");
  await playZenUntil(app.host, 0);
  await app.open("#/records");
  await expect(page.locator(".totals dt")).toHaveText(["Played", "Top score"]);
  await expect(page.locator(".progress-cards")).not.toContainText("won");

  await deal(app.host, "puzzle", { number: 1 });
  await app.open(`#/replay/${(await solvePuzzle(app.host)).id}`);
  await expect(page.locator(".stat .caption")).toHaveText(["Candies left", "Moves"]);
  await app.open("#/records");
  await page.getByRole("button", { name: /^Puzzles/ }).click();
  await expect(page.locator(".entry b:not(.placing)")).toHaveText(["Puzzle 1"]);
  await expect(page.locator(".progress-cards")).toHaveCount(0);
});
