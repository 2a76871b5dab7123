import { expect } from "@playwright/test";
import { loseDaily, solveCandy, solveMines } from "../support/dailies.js";
import { playCandy } from "../support/games.js";
import { PHONE, test } from "../support/page.js";
import { BEGINNER, EXPERT, legalSwap, swapFor } from "../support/players.js";

const TODAY = "2027-03-10";

test.use({ reducedMotion: "reduce", timezoneId: "Asia/Tokyo" });
// It is still the 9th in UTC.
test.beforeEach(({ page }) => page.clock.install({ time: new Date(`${TODAY}T06:00+09:00`) }));

const day = (page, date) => page.locator(`[data-date="${date}"]`);
const card = (page, name) => page.getByRole("group", { name, exact: true });
const streaks = (page) => page.locator(".streaks .value");

async function swapOnce(app) {
  const { from, to } = legalSwap(await app.board());
  await app.cell(from).click();
  await app.cell(to).click();
  await app.settled();
}

async function setClock(page, time) {
  await page.clock.setSystemTime(new Date(time));
  await page.clock.fastForward("01:00");
}

test("the Candy Match daily runs for 30 moves, past midnight, and its first try counts", async ({
  app,
  host,
  page,
}) => {
  await app.open();
  await app.button("Today’s Candy Match: Play").click();
  await expect(app.button("Daily, Mar 10")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".score")).toContainText("Bronze needs 2,700");
  await expect(page.locator(".target")).toBeHidden();
  await playCandy(host, 1);
  await app.button("Home").click();
  await expect(page.locator(".tile.candy .progress")).toHaveText("Daily, 1 move left");
  await app.button("Today’s Candy Match: Continue").click();
  await expect(page.locator(".moves .value")).toHaveText("1");

  await expect(page.locator(".stat.best")).toHaveText("Streak0");

  await setClock(page, "2027-03-11T00:01+09:00");
  await swapOnce(app);
  const result = page.getByRole("dialog", { name: "Daily complete!" });
  await expect(result).toContainText("1-day streak");
  await expect(page.locator(".stat.best")).toHaveText("Streak1");
  const score = (await host.view("candy")).score.toLocaleString("en");
  await result.getByRole("button", { name: "Play again" }).click();
  await expect(page.locator(".badge.assisted")).toBeVisible();
  await swapOnce(app);
  await playCandy(host);
  await page.reload();
  await expect(result).toContainText("Only the first try counts");

  await result.getByRole("button", { name: "Calendar" }).click();
  await expect(day(page, TODAY)).toBeFocused();
  await expect(day(page, "2027-03-11")).toHaveAttribute("aria-current", "date");
  await expect(card(page, "Candy Match")).toContainText(`${score} pts`);
});

test("a daily and the ordinary games are left for each other, and none is dropped", async ({
  app,
  host,
  page,
}) => {
  await host.play("candy", swapFor(await host.call("candy_new", { setup: { mode: "classic" } })));
  await host.call("mines_new", { setup: { ...EXPERT, seed: "kept" } });
  await host.play("mines", { type: "open", cell: 0 });
  await app.open();

  await app.button("Today’s Candy Match: Play").click();
  await app.button("Classic").click();
  await expect(page.locator(".moves .value")).toHaveText("29");
  await expect(page.locator(".stat.best .caption")).toHaveText("Best");
  await expect(app.button("Classic")).toHaveAttribute("aria-pressed", "true");
  await app.button("Home").click();

  await app.button("Today’s Minesweeper: Play").click();
  await expect(page.locator(".caution")).toContainText("Any other may be a mine");
  await page.locator(".cell.start").click();
  await app.settled();
  await page.keyboard.press("h");
  await expect(page.getByRole("dialog")).toContainText("will not count toward your streak");
  await app.button("Not now").click();
  await expect(page.locator(".cover")).toBeHidden();
  const opened = await app.board();
  expect(opened).toHaveLength(16 * 16);
  await page.keyboard.press("F2");
  await expect(app.button("Expert")).toHaveAttribute("aria-pressed", "true");
  await expect(app.button("Resume")).toBeFocused();
  await expect(app.button("Undo")).toHaveCount(0);

  await app.button("Home").click();
  await app.button("Today’s Minesweeper: Continue").click();
  await app.button("Resume").click();
  await expect(page.locator(".cover")).toBeHidden();
  expect(await app.board()).toEqual(opened);
});

test("Play on the home screen never means a daily", async ({ app, host, page }) => {
  await host.call("mines_new", { setup: BEGINNER });
  await loseDaily(host, TODAY);
  await host.call("daily_start", { game: "candy", date: TODAY });
  await app.open();
  for (const [game, mode] of Object.entries({ candy: "Classic", mines: "Beginner" })) {
    await page.locator(`.tile.${game} .play`).click();
    await expect(app.button(mode)).toHaveAttribute("aria-pressed", "true");
    await app.button("Home").click();
  }
});

test("the calendar tells each state by shape and in words, and is played by keyboard", async ({
  app,
  host,
  page,
}) => {
  await solveCandy(host, "2027-03-09");
  await loseDaily(host, "2027-03-09");
  await solveCandy(host, "2027-03-08");
  await solveMines(host, TODAY);
  await app.open("#/mines");
  await expect(page.locator(".outcome")).toContainText(/Daily cleared in .* sOnly unaided wins/);
  await app.button("Calendar").click();
  await expect(streaks(page)).toHaveText(["2", "2"]);
  await expect(day(page, "2027-03-09")).toHaveAccessibleName(
    "Tuesday, March 9, 2027. Candy Match: Solved. Minesweeper: Lost",
  );
  await expect(day(page, TODAY)).toHaveAccessibleName(/Minesweeper: With help$/);
  const shapes = await page
    .locator(".day .daily-mark path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  expect(new Set(shapes).size).toBe(3);

  for (const [key, date] of [
    ["ArrowRight", "2027-03-11"],
    ["PageDown", "2027-03-11"],
    ["End", "2027-03-13"],
    ["ArrowUp", "2027-03-06"],
    ["Home", "2027-02-28"],
    ["Shift+PageUp", "2026-02-28"],
    ["ArrowDown", "2026-03-07"],
  ]) {
    await page.keyboard.press(key);
    await expect(day(page, date), key).toBeFocused();
    if (date > TODAY) await expect(card(page, "Minesweeper")).toHaveText("MinesweeperNot out yet");
  }
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(app.button("Daily, Mar 7, 2026")).toBeVisible();
  expect((await host.view("candy")).daily).toBe("2026-03-07");
});

test("home follows midnight and a change of time zone", async ({ app, host, page }) => {
  await loseDaily(host, TODAY);
  await app.open();
  await expect(app.button("Today’s Minesweeper: Lost")).toBeVisible();
  await setClock(page, "2027-03-10T23:59:30+09:00");
  await expect(app.button("Today’s Minesweeper: Play")).toBeVisible();
  await expect(page.locator(".dailies .date")).toHaveText("Mar 11");

  // Chromium lets a page's zone be overridden only once, so this flies west by hand.
  await page.evaluate(() => {
    Date.prototype.getTimezoneOffset = () => 600;
    dispatchEvent(new Event("focus"));
  });
  await expect(app.button("Today’s Minesweeper: Lost")).toBeVisible();
});

test("a wrong clock hides no solved day and breaks nothing", async ({ app, host, page }) => {
  await solveCandy(host, TODAY);
  await app.open("#/daily");
  await setClock(page, "1980-01-06T12:00Z");
  await expect(page.locator(".rules")).toContainText("date looks wrong");
  await expect(day(page, "2000-01-01")).toBeFocused();
  await expect(app.button("Previous month")).toBeDisabled();
  await app.button("Next month").click();
  await expect(day(page, TODAY)).toHaveAccessibleName(/Candy Match: Solved/);
  await expect(app.button("Next month")).toBeDisabled();
  await app.button("Previous month").click();
  await expect(day(page, "2000-01-01")).toHaveAttribute("aria-selected", "true");

  await setClock(page, "3024-05-05T12:00Z");
  await expect(day(page, "2999-12-31")).toHaveAttribute("aria-selected", "true");
  await setClock(page, `${TODAY}T12:00+09:00`);
  await expect(streaks(page)).toHaveText(["1", "1"]);
  await expect(page.locator(".rules")).toContainText("the same two puzzles");
});

test("home's help covers both of Candy Match's modes", async ({ app, page }) => {
  await app.open();
  await app.button("How to play Candy Match").click();
  await expect(page.locator(".steps > li")).toHaveCount(3);
  await app.button("Journey").click();
  await expect(page.locator(".steps > li")).toHaveCount(9);
  await expect(page.locator(".keys")).toContainText("Map");
});

test.describe("on a British phone", () => {
  test.use({ ...PHONE, locale: "en-GB" });

  test("weeks start on Monday, and a past daily is played and left by touch", async ({
    app,
    page,
  }) => {
    await app.open();
    await page.locator(".to-calendar").tap();
    await expect(page.getByRole("columnheader").first()).toHaveText("Mon");
    await page.setViewportSize({ width: 320, height: 568 });
    const { width, height } = await day(page, "2027-03-02").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await day(page, "2027-03-02").tap();
    await expect(card(page, "Minesweeper")).toBeInViewport({ ratio: 0.95 });
    await card(page, "Minesweeper").getByRole("button", { name: "Play" }).tap();
    await expect(page.locator(".cell.start")).toBeInViewport();
    await app.button("Daily puzzle, 2 Mar. Change it").tap();
    await page.getByRole("button", { name: /^Free play/ }).tap();
    await expect(app.button("Minesweeper, Beginner. Change it")).toBeVisible();
  });
});

for (const { language, opening, status, help, aim } of [
  {
    language: "en",
    opening: "The daily puzzle. Score as much as you can in 30 moves.",
    status: "Score 0. Moves left: 30.",
    help: "How to play",
    aim: /then triple\. There is no target: score as much as you can in 30 moves\.$/,
  },
  {
    language: "ja",
    opening: "デイリーパズルです。30手でハイスコアを目指しましょう。",
    status: "スコア0、残り30手。",
    help: "あそびかた",
    aim: /3倍に。目標スコアはありません。30手でハイスコアを目指しましょう。$/,
  },
]) {
  test(`the Candy Match daily names no target, aloud or in its help (${language})`, async ({
    app,
    host,
    page,
  }) => {
    await host.call("daily_start", { game: "candy", date: TODAY });
    await app.open("#/candy", { language });
    await expect(page.locator("#speech")).toHaveText(opening);
    await page.keyboard.press("s");
    await expect(page.locator("#speech")).toHaveText(status);
    await app.button(help).click();
    await expect(page.getByRole("dialog").getByRole("listitem").last()).toHaveText(aim);
  });
}

test("a first click beside the Minesweeper daily's outlined cell opens nothing, and a hint there is free", async ({
  app,
  host,
  page,
}) => {
  const { start } = await host.call("daily_start", { game: "mines", date: TODAY });
  await app.open("#/mines");
  await app.cell(start ^ 1).click();
  expect(await app.actions()).toEqual([]);
  await expect(app.cell(start)).toBeFocused();
  await expect(page.locator("#speech")).toContainText("Start at the outlined cell");
  await page.keyboard.press("h");
  await expect(page.locator(".explanation")).toContainText("This board starts here");
  await app.cell(start).click();
  expect(await app.actions()).toEqual([{ type: "open", cell: start }]);
  await expect(page.locator(".explanation")).toHaveCount(0);
  expect((await host.view("mines")).assisted).toBe(false);
});
