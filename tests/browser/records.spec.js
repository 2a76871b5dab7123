import { expect } from "@playwright/test";
import { ticksOver } from "../../ui/kit/chart/scale.js";
import { finishMines } from "../support/games.js";
import { PHONE, test } from "../support/page.js";
import { BEGINNER, winBeginner } from "../support/players.js";
import { fillYear } from "../support/year.js";

const beginner = {
  game: "mines",
  category: { board: { ...BEGINNER, noGuess: false } },
  assisted: false,
};
const number = (value) => value.toLocaleString("en");
const time = ({ elapsedMs }) => `${(Math.floor(elapsedMs / 10) / 100).toFixed(2)} s`;
const totals = (page) => page.locator(".totals dd");
const figures = (page, list) => page.locator(`.${list} .what b`);

async function expectTotals({ page, host }, shelf) {
  const stats = await host.call("history_stats", { shelf });
  const { played, won, streak, bestStreak } = stats;
  await expect(totals(page)).toHaveText([
    number(played),
    `${number(won)} ${Math.round((100 * won) / played)}%`,
    `${number(streak)} Best ${number(bestStreak)}`,
    /\d/,
  ]);
  const best = await page.locator(".top .what b").first().textContent();
  await expect(totals(page).last()).toHaveText(best);
  return stats;
}

/** In the page: whatever spills out of its box, or is too small to press. */
function cramped() {
  const boxes = document.querySelectorAll(
    ".records :is(.record-group, nav, .bar, .card, button, select), .dialog-body",
  );
  return [...boxes]
    .filter((box) => box.checkVisibility())
    .filter(
      (box) =>
        box.scrollWidth > box.clientWidth + 1 ||
        (box.matches("button, select") && Math.min(box.offsetWidth, box.offsetHeight) < 44),
    )
    .map((box) => `${box.className} "${box.textContent.slice(0, 24)}"`);
}

test("an axis is round numbers that span its values, even if they are all alike", () => {
  expect(ticksOver([1240, 3900])).toEqual([1000, 2000, 3000, 4000]);
  expect(ticksOver([60, 60])).toEqual([60, 80]);
  expect(ticksOver([0, 0])).toEqual([0, 0.01]);
});

test("empty records invite a game, and then hold it", async ({ app, page }) => {
  await app.open();
  await app.button("Records").click();
  await expect(page.getByRole("heading", { name: "Your story starts here" })).toBeVisible();
  await app.button("Minesweeper").click();
  await expect(page.getByRole("grid")).toBeVisible();
  const { status } = await finishMines(app.host);
  await app.button("Home").click();
  await app.button("Records").click();
  await expect(totals(page)).toHaveText(
    status === "won" ? ["1", "1 100%", "1 Best 1", /^[\d.]+ s$/] : ["1", "0 0%", "0 Best 0", "–"],
  );
  await expect(page.locator(".recent .entry")).toHaveCount(1);
  await expect(page.getByText("once you have won twice")).toBeVisible();
  await expect(app.button("Show more")).toBeHidden();
});

test("a game that was dropped counts as played, and has no replay", async ({ app, page }) => {
  await app.host.call("mines_new", { setup: { ...BEGINNER, seed: "bonbomb" } });
  await app.host.play("mines", { type: "open", cell: 40 });
  await app.host.call("mines_new", { setup: BEGINNER });
  await app.open("#/records");
  await expect(totals(page)).toHaveText(["1", "0 0%", "0 Best 0", "–"]);
  await expect(page.getByText("are kept apart")).toBeVisible();
  await expect(page.locator(".entry")).toHaveCount(0);
});

test("a year shows each shelf's totals, top ten and charts, assisted games apart", async ({
  app,
  page,
  folder,
}) => {
  await fillYear(app.host, folder);
  await app.open("#/records");
  const level = (name) => page.getByRole("navigation").getByRole("button", { name });

  await level(/^Beginner \d/).click();
  const { top, trend } = await expectTotals(app, beginner);
  expect(top).toHaveLength(10);
  await expect(figures(page, "top")).toHaveText(top.map(time));

  const chart = page.getByRole("slider", { name: "Time in seconds" });
  const reads = (point) => new RegExp(`^${time({ elapsedMs: Math.round(point.elapsedMs) })}, `);
  await expect(chart).toHaveAttribute("aria-valuetext", reads(trend.at(-1)));
  await chart.press("Home");
  await chart.press("ArrowRight");
  await expect(chart).toHaveAttribute("aria-valuetext", reads(trend[1]));
  const { width } = await chart.boundingBox();
  await chart.hover({ position: { x: (width * 20) / (trend.length - 1), y: 20 } });
  await expect(chart).toHaveAttribute("aria-valuetext", reads(trend[20]));
  await expect(page.getByRole("slider", { name: "3BV per second" })).toHaveAttribute(
    "aria-valuetext",
    new RegExp(`^${trend.at(-1).threeBvPerSecond.toFixed(2)}, `),
  );

  await page.getByRole("button", { name: /^Assisted/ }).click();
  await expectTotals(app, { ...beginner, assisted: true });
  await expect(page.getByRole("button", { name: /^Assisted/ })).toBeFocused();

  await level(/^Journey/).click();
  await expectTotals(app, { game: "candy", category: { journey: null }, assisted: false });
  await page.getByRole("combobox", { name: "Level" }).selectOption("Level 7");
  const seventh = await expectTotals(app, {
    game: "candy",
    category: { journey: 7 },
    assisted: false,
  });
  await expect(figures(page, "top")).toHaveText(seventh.top.map(({ score }) => number(score)));
  await expect(page.getByRole("slider", { name: "Score" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("more games are listed on request, and a replay returns to its row", async ({
    app,
    page,
    folder,
  }) => {
    await fillYear(app.host, folder);
    await app.open();
    await app.button("Records").tap();
    await page.locator(".opener").tap();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Classic/ })
      .tap();
    const shelf = { game: "candy", category: "classic", assisted: false };
    await expectTotals(app, shelf);
    await app.button("Show more").tap();
    const pages = [0, 30].map((skip) => app.host.call("history_games", { shelf, skip }));
    const games = (await Promise.all(pages)).flatMap(({ games }) => games).slice(0, 40);
    await expect(figures(page, "recent")).toHaveText(games.map(({ score }) => number(score)));

    const row = page.locator(".recent .entry").nth(35);
    await row.scrollIntoViewIfNeeded();
    const before = await row.boundingBox();
    await row.tap();
    await expect(page.getByRole("grid")).toBeVisible();
    expect(page.url()).toContain(`#/replay/${games[35].id}`);
    await page.goBack();
    await expect(row).toBeFocused();
    expect(await row.boundingBox()).toEqual(before);
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Bonbomb" })).toBeVisible();
  });
});

for (const language of ["en", "ja"]) {
  test(`a year fits every width in ${language}`, async ({ app, page, folder }) => {
    await fillYear(app.host, folder, { gamesADay: 1 });
    await app.open("#/records", { language });
    const found = [];
    for (const shelf of [2, 3]) {
      await page.setViewportSize({ width: 1040, height: 700 });
      await page.locator("nav button").nth(shelf).click();
      await app.settled();
      for (const width of [320, 390, 568, 761, 821, 1040]) {
        await page.setViewportSize({ width, height: 700 });
        found.push(...(await page.evaluate(cramped)).map((flaw) => `${width} ${flaw}`));
      }
    }
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await page.setViewportSize({ width: 390, height: 844 });
    await page.reload();
    await page.locator(".opener").click();
    found.push(...(await page.evaluate(cramped)).map((flaw) => `large text ${flaw}`));
    expect(found).toEqual([]);
  });
}

test("two wins are enough for a chart", async ({ app, page }) => {
  await winBeginner(app.host);
  await winBeginner(app.host);
  await app.open("#/records");
  await expect(page.getByRole("slider", { name: "Time in seconds" })).toHaveAttribute(
    "aria-valuemax",
    "1",
  );
});
