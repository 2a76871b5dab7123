import { expect } from "@playwright/test";
import { PHONE, test } from "../support/page.js";
import { BEGINNER, EXPERT } from "../support/players.js";

const BESTS = { "mines.beginner": 17_800, "mines.beginner.noGuess": 21_500 };
const noGuessing = (page) => page.getByRole("switch", { name: /^No guessing/ });

async function game(app) {
  await app.settled();
  return app.host.view("mines");
}

async function type(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole("textbox", { name }).fill(value);
  }
}

test("No guessing is off at first, is remembered, and has its own bests", async ({ app, page }) => {
  await app.host.store("set", { key: "bests", value: BESTS });
  await app.open("#/mines");
  await expect(noGuessing(page)).not.toBeChecked();
  await expect(page.locator(".best .value")).toHaveText("17.80");
  await noGuessing(page).click();
  await expect(page.locator(".best .value")).toHaveText("21.50");

  await app.button("Expert").click();
  await app.settled();
  await page.reload();
  await expect(noGuessing(page)).toBeChecked();
  await page.keyboard.press("F2");
  expect(await game(app)).toMatchObject({ ...EXPERT, noGuess: true });
  await app.button("Home").click();
  await expect(page.locator(".tile.mines .way").first()).toContainText("21.50 s No guessing");
});

test("a custom board is refused with the limits, read as typed, and remembered", async ({
  app,
  page,
}) => {
  await app.open("#/mines");
  await app.button("Custom").click();
  for (const [values, remark] of [
    [{ Columns: "wide" }, "Type a number in each box"],
    [{ Columns: "101" }, "A board is from 5×5 to 100×100"],
    [{ Columns: "-5" }, "A board is from 5×5 to 100×100"],
    [{ Columns: " １００ ", Rows: "100", Mines: "99,999,999,999" }, "from 1 to 9,991 mines"],
  ]) {
    await type(page, values);
    await page.keyboard.press("Enter");
    await expect(page.locator("#custom-note")).toContainText(remark);
    await expect(page.locator("[aria-invalid=true]").first()).toBeFocused();
  }
  expect(await game(app)).toMatchObject(BEGINNER);

  await type(page, { Mines: "2 000" });
  await app.button("Play").click();
  await expect(page.locator("[data-index]")).toHaveCount(10_000);
  expect(await game(app)).toMatchObject({ cols: 100, rows: 100, mines: 2000, best: null });
  expect((await app.host.stored("settings")).customBoard).toEqual([100, 100, 2000]);
});

test("the largest board deals without guesses, and gives hints and odds", async ({ app, page }) => {
  const setup = { cols: 100, rows: 100, mines: 2000, noGuess: true, seed: "" };
  await app.openGame("mines", setup, { askBeforeAdvice: false });
  for (const key of ["Enter", "o", "h"]) await page.keyboard.press(key);
  await expect(page.locator(".explanation")).toContainText(/All (mines|safe)/);
  await expect(page.locator(".cell:focus")).toBeInViewport();
  await expect(app.cell(9999)).toHaveAttribute("data-odds", "20");
});

test("where no fair board is found, fewer mines are offered", async ({ app, page }) => {
  await app.openGame("mines", { cols: 9, rows: 9, mines: 72, noGuess: true, seed: "x0" });
  const before = await game(app);
  await app.cell(0).click();
  await expect(page.getByRole("dialog")).toContainText("With 72 mines");
  expect(await game(app)).toEqual(before);
  await app.button("Play with 40 mines").click();
  await expect.poll(() => game(app)).toMatchObject({ cols: 9, mines: 40, noGuess: true });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the sheet's switch and level make one new game, which Undo takes back", async ({
    app,
    page,
  }) => {
    await app.host.store("set", { key: "bests", value: BESTS });
    await app.openGame("mines", { ...BEGINNER, seed: "sheet" });
    await app.cell(40).tap();
    const { cells } = await game(app);
    await page.locator(".modes > .opener").tap();
    await expect(page.locator("dialog .grades")).toBeHidden();
    await noGuessing(page).tap();
    await expect(page.locator("dialog .grades")).toBeVisible();
    await expect(page.getByRole("dialog")).toContainText("21.50 s");
    await page.getByRole("button", { name: /^Custom/ }).tap();
    await app.button("Play").tap();
    await expect.poll(() => game(app)).toMatchObject({ cols: 20, noGuess: true, paused: false });
    await app.button("Undo").tap();
    expect(await game(app)).toMatchObject({ cells, noGuess: false });

    await page.locator(".modes > .opener").tap();
    await noGuessing(page).tap();
    await app.button("Close").tap();
    await expect.poll(() => game(app)).toMatchObject({ cells, noGuess: false, paused: false });

    await app.button("New game").tap();
    await page.getByText("New game started").tap();
    await page.locator(".modes > .opener").tap();
    await noGuessing(page).tap();
    await app.button("Close").tap();
    await expect.poll(() => game(app)).toMatchObject({ ...BEGINNER, noGuess: true });
  });
});
