import { expect } from "@playwright/test";
import { PHONE, test } from "../support/page.js";
import { layoutOf } from "../support/players.js";

const WALL = layoutOf("...*. ..... ...*. ..... ...*.");

test.use(PHONE);

/** Opens the board with the page's timers stopped, so that a hold lasts exactly as long as told. */
async function openWithStoppedClock(app, setup, settings) {
  await app.page.clock.install({ time: 0 });
  await app.openGame("mines", setup, settings);
  await app.page.clock.pauseAt(3_600_000);
}

test("a tap opens a covered cell and chords an open one", async ({ app }) => {
  await openWithStoppedClock(app, WALL);
  await app.cell(0).tap();
  await app.button("Flag").tap();
  await app.cell(3).tap();
  await app.cell(2).tap();
  expect(await app.actions()).toEqual([
    { type: "open", cell: 0 },
    { type: "flag", cell: 3 },
    { type: "chord", cell: 2 },
  ]);
  await expect(app.cell(8)).toHaveAttribute("aria-label", "2, row 2, column 4");
});

test("a hold flags once at 480 ms, despite Android's contextmenu, and opens nothing", async ({
  app,
  page,
}) => {
  await openWithStoppedClock(app, WALL);
  await app.touch("Start", await app.centre(3));
  await expect(page.locator(".hold")).toBeAttached();
  await page.clock.runFor(400);
  const menu = new Promise((resolve) => {
    const fire = (cell) =>
      cell.dispatchEvent(new PointerEvent("contextmenu", { bubbles: true, cancelable: true }));
    resolve(app.cell(3).evaluate(fire));
  });
  expect(await menu, "the menu is cancelled").toBe(false);
  await page.clock.runFor(79);
  expect(await app.actions()).toEqual([]);
  await page.clock.runFor(1);
  expect(await app.actions()).toEqual([{ type: "flag", cell: 3 }]);

  await page.clock.runFor(2000);
  await app.touch("End");
  expect(await app.actions()).toHaveLength(1);
  expect(await page.evaluate(() => window.buzzes)).toEqual([35]);
  await expect(page.locator(".hold")).toHaveCount(0);
  expect((await app.board())[3]).toBe("flag");
});

test("the hold time and the vibration are settings", async ({ app, page }) => {
  await openWithStoppedClock(app, WALL, { holdMs: 200, vibration: false });
  await app.touch("Start", await app.centre(3));
  await expect(page.locator(".hold")).toBeAttached();
  await page.clock.runFor(200);
  expect(await app.actions()).toEqual([{ type: "flag", cell: 3 }]);
  expect(await page.evaluate(() => window.buzzes)).toEqual([]);
});

const SPOILERS = {
  "is cancelled": (app) => app.touch("Cancel"),
  moves: (app, { x, y }) => app.touch("Move", { x: x + 22, y }),
  "is joined by a second": (app, first) => app.touch("Start", first, { x: 180, y: 90, id: 1 }),
};
for (const [how, spoil] of Object.entries(SPOILERS)) {
  test(`a touch that ${how} does nothing`, async ({ app, page }) => {
    await openWithStoppedClock(app, WALL);
    const point = { ...(await app.centre(12)), id: 0 };
    await app.touch("Start", point);
    await expect(page.locator(".pressed")).toHaveCount(1);
    await spoil(app, point);
    await expect(page.locator(".pressed, .hold")).toHaveCount(0);
    await page.clock.runFor(1000);
    if (how !== "is cancelled") await app.touch("End");
    await app.cell(0).tap();
    expect(await app.actions()).toEqual([{ type: "open", cell: 0 }]);
  });
}

test("with tap-to-chord off, a tap on a number only counts as a click", async ({ app }) => {
  await openWithStoppedClock(app, WALL, { tapToChord: false });
  await app.cell(0).tap();
  await app.settled();
  const before = await app.board();
  await app.cell(2).tap();
  expect(await app.actions()).toEqual([0, 2].map((cell) => ({ type: "open", cell })));
  expect(await app.board()).toEqual(before);
  await app.host.play("mines", { type: "open", cell: WALL.layout[0] });
  expect((await app.host.call("mines_review")).clicks).toBe(3);
});

test("the Flag switch and what a tap does agree after a resume and a reload", async ({
  app,
  page,
}) => {
  await openWithStoppedClock(app, WALL);
  await app.cell(0).tap();
  await app.button("Flag").tap();
  await app.button("Pause").tap();
  await app.button("Resume").tap();
  await expect(app.button("Flag")).toHaveAttribute("aria-pressed", "true");
  await app.cell(3).tap();
  expect((await app.actions()).at(-1)).toEqual({ type: "flag", cell: 3 });

  await page.reload();
  await expect(app.button("Flag")).toHaveAttribute("aria-pressed", "true");
  await app.cell(4).tap();
  expect((await app.actions()).at(-1)).toEqual({ type: "flag", cell: 4 });
});

test("a phone chooses its level from a sheet", async ({ app, page }) => {
  await app.open("#/mines");
  await app.button("Minesweeper, Beginner. Change it").tap();
  await page.getByRole("button", { name: /^Intermediate/ }).tap();
  await expect(page.getByRole("gridcell")).toHaveCount(256);
});
