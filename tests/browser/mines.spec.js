import { expect } from "@playwright/test";
import { test } from "../support/page.js";
import { BEGINNER, EXPERT, layoutOf } from "../support/players.js";

const WALL = layoutOf("...*. ..... ...*. ..... ...*.");
const RIGHT = { button: "right" };

async function hover(app, cell) {
  const { x, y } = await app.centre(cell);
  await app.page.mouse.move(x, y);
}

/** The left half is open, and the 1 in cell 2 has its flag. */
async function readyToChord(app) {
  await app.openGame("mines", WALL);
  await app.cell(0).click();
  await app.cell(3).click(RIGHT);
  await app.settled();
  app.sent.length = 0;
  await hover(app, 2);
}

test("a button opens on release, where it is let go, and shows the cell pressed", async ({
  app,
  page,
}) => {
  await app.openGame("mines", WALL);
  await hover(app, 3);
  await page.mouse.down();
  await expect(app.cell(3)).toHaveClass(/pressed/);
  await hover(app, 4);
  await expect(app.cell(3)).not.toHaveClass(/pressed/);
  expect(await app.actions()).toEqual([]);
  await page.mouse.up();
  await hover(app, 3);
  await page.mouse.down();
  await page.mouse.move(2, 300);
  await page.mouse.up();
  expect(await app.actions()).toEqual([{ type: "open", cell: 4 }]);
});

for (const buttons of [["left", "right"], ["right", "left"], ["middle"]]) {
  test(`${buttons.join(" then ")} chords once`, async ({ app, page }) => {
    await readyToChord(app);
    for (const button of buttons) await page.mouse.down({ button });
    await expect(app.cell(8)).toHaveClass(/pressed/);
    for (const button of buttons) await page.mouse.up({ button });
    expect(await app.actions()).toEqual([{ type: "chord", cell: 2 }]);
    expect((await app.board())[8]).toBe(2);
  });
}

test("both buttons over a covered cell neither open nor flag it", async ({ app, page }) => {
  await readyToChord(app);
  await hover(app, 13);
  for (const button of ["left", "right"]) await page.mouse.down({ button });
  for (const button of ["right", "left"]) await page.mouse.up({ button });
  await app.settled();
  expect((await app.board())[13]).toBe("covered");
});

test("a game is won with the keyboard alone", async ({ app, page }) => {
  await app.openGame("mines", WALL);
  for (const [cell, key] of [
    [0, "Enter"],
    [3, "f"],
    [2, "Space"],
    [13, "F"],
    [12, "Enter"],
    [23, "f"],
    [8, "Enter"],
    [18, "Space"],
    [19, "Enter"],
  ]) {
    await app.arrowTo(cell, 5);
    await page.keyboard.press(key);
    await app.settled();
  }
  await expect(page.locator(".outcome")).toContainText(/Cleared in \d+\.\d\d s/);
  await expect(page.locator("#speech")).toContainText("Cleared in");
  await page.keyboard.press("F2");
  await expect(page.locator('[aria-label^="Covered"]')).toHaveCount(25);
});

test("a loss marks the fatal mine and wrong flags, and leaves the board in view", async ({
  app,
  page,
}) => {
  await readyToChord(app);
  for (const cell of [4, 9, 14]) await app.cell(cell).click(RIGHT);
  await expect(page.locator(".counter .value")).toHaveText("−1");
  const before = await page.locator(".frame").boundingBox();
  await app.cell(13).click();
  await expect(app.button("Try again")).toBeVisible();
  for (const reloaded of [false, true]) {
    if (reloaded) await page.reload();
    await expect(page.locator(".outcome")).toBeVisible();
    const board = await app.board();
    expect([3, 4, 13, 23].map((cell) => board[cell])).toEqual([
      "flag",
      "wrong",
      "exploded",
      "mine",
    ]);
  }
  expect(await page.locator(".frame").boundingBox()).toEqual(before);
  expect((await page.locator(".outcome").boundingBox()).y).toBeGreaterThan(
    before.y + before.height,
  );
  app.sent.length = 0;
  await app.cell(8).click();
  expect(await app.actions()).toEqual([]);
});

test("clicks that come faster than the replies are all played, in order", async ({ app }) => {
  await app.openGame("mines", WALL);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  app.intercept = () => held;
  const cells = [0, 4, 9, 8, 14, 19];
  for (const cell of cells) await app.cell(cell).click();
  release();
  expect(await app.actions()).toEqual(cells.map((cell) => ({ type: "open", cell })));
  expect(await app.board()).toEqual((await app.host.view("mines")).cells);
});

test("a press that begins before a new game has arrived is not lost", async ({ app, page }) => {
  await app.openGame("mines", BEGINNER);
  await hover(app, 40);
  await page.mouse.down();
  await page.keyboard.press("F2");
  await app.settled();
  await page.mouse.up();
  expect(await app.actions()).toEqual([{ type: "open", cell: 40 }]);
  await expect(app.button("Undo"), "nothing was dropped").toHaveCount(0);
});

test("after a stale turn the page catches up with Rust", async ({ app }) => {
  await app.openGame("mines", WALL);
  await app.host.play("mines", { type: "open", cell: 0 });
  await app.cell(3).click();
  await app.settled();
  expect(await app.board()).toEqual((await app.host.view("mines")).cells);
  expect((await app.host.view("mines")).status).toBe("playing");
});

test("a change of level acts at once, and Undo brings the game back", async ({ app, page }) => {
  await app.openGame("mines", { ...BEGINNER, seed: "bonbomb" });
  await app.cell(40).click();
  await app.settled();
  const left = await app.board();
  await app.button("Expert").click();
  await expect(page.getByRole("gridcell")).toHaveCount(EXPERT.cols * EXPERT.rows);
  await app.button("Undo").click();
  await expect(app.button("Beginner")).toHaveAttribute("aria-pressed", "true");
  expect(await app.board()).toEqual(left);
});

for (const [board, setup, last] of [
  ["a level", { ...BEGINNER, seed: "clock" }, "999"],
  ["a custom board", WALL, "2003"],
]) {
  test(`on ${board}, the clock counts whole seconds and reaches ${last}`, async ({ app, page }) => {
    await page.clock.install({ time: 0 });
    await app.openGame("mines", setup);
    await page.clock.pauseAt(3_600_000);
    await app.cell(0).click();
    await app.settled();
    await page.clock.runFor(3500);
    await expect(page.getByRole("timer")).toHaveText("3");
    await page.clock.fastForward(2_000_000);
    await expect(page.getByRole("timer")).toHaveText(last);
  });
}

test("a screen reader's bare click opens a cell", async ({ app }) => {
  await app.openGame("mines", WALL);
  await app.cell(4).evaluate((cell) => cell.click());
  expect(await app.actions()).toEqual([{ type: "open", cell: 4 }]);
});
