// No tap that was meant for something else reaches the game, and no tap that was meant for it is lost.

import { expect } from "@playwright/test";
import { withBestToLose } from "../support/games.js";
import { journey, winLevel } from "../support/journey.js";
import { PHONE, test } from "../support/page.js";
import { BEGINNER, EXPERT, MINES_UNDER_RESUME, swapFor } from "../support/players.js";
import { LOSSES, reach } from "../support/positions.js";
import { savedGame } from "../support/saves.js";

const GAP_MS = 150;

test.use({ ...PHONE, realPace: true });

async function openUnderway(app, setup = MINES_UNDER_RESUME) {
  await app.host.call("mines_new", { setup });
  await app.host.play("mines", { type: "open", cell: 0 });
  const { cells, turn } = await app.host.view("mines");
  await app.open("#/mines");
  return { cells, turn, stage: "underway", paused: false };
}

const doubleTap = (app, point, device) => app.pressInRhythm([point, GAP_MS, point], device);
const sentOf = (app, name) => app.sent.filter(({ cmd }) => cmd === name);
const minesCommands = (app) =>
  app.sent.map(({ cmd }) => cmd).filter((cmd) => cmd.startsWith("mines_"));

for (const device of ["touch", "mouse"]) {
  test.describe(`by ${device}`, () => {
    const twice = async (app, locator) => doubleTap(app, await app.middleOf(locator), device);

    test("Resume twice resumes, and opens nothing", async ({ app, page }) => {
      const before = await openUnderway(app);
      await page.keyboard.press("p");
      await twice(app, app.button("Resume"));
      expect(await app.actions()).toEqual([]);
      expect(await app.host.view("mines")).toMatchObject(before);
    });

    test("Same board twice deals it once", async ({ app, page }) => {
      await reach(app.host, LOSSES.missedSafe);
      await app.open("#/mines");
      await twice(app, app.button("Same board"));
      await app.settled();
      expect(minesCommands(app)).toEqual(["mines_review", "mines_retry"]);
      await expect(page.locator(".toast")).toHaveCount(0);
    });

    test("quick presses on the board each count", async ({ app }) => {
      await app.openGame("mines", { cols: 16, rows: 16, layout: [0, 2, 4, 6, 8] });
      const [one, next] = [await app.centre(17), await app.centre(18)];
      await app.pressInRhythm([one, 80, next, 80, next], device);
      expect((await app.actions()).map(({ cell }) => cell)).toEqual([17, 18, 18]);
    });

    test("F2 and a first press on the spot lose nothing", async ({ app, page }) => {
      await openUnderway(app);
      await page.keyboard.press("p");
      const point = await app.middleOf(app.button("Resume"));
      const restart = () => page.keyboard.press("F2");
      await app.pressInRhythm([point, () => app.settled(), restart, 20, point], device);
      expect(await app.actions()).toMatchObject([{ type: "open" }]);
      expect(await app.host.view("mines")).toMatchObject({ mines: 11, end: null, paused: false });
    });
  });
}

const SHEETS = {
  "a sheet's ✕": ["Minesweeper, Beginner. Change it", (app) => app.middleOf(app.button("Close"))],
  "a sheet's backdrop": ["Hint", (app) => app.centre(13)],
  "Show me": ["Hint", (app) => app.middleOf(app.button("Show me"))],
};
for (const [name, [opener, aim]] of Object.entries(SHEETS)) {
  test(`a double tap on ${name} acts on the sheet alone`, async ({ app, page }) => {
    const before = await openUnderway(app, await withBestToLose(app.host));
    await app.button(opener).tap();
    await page.locator("dialog").waitFor();
    await doubleTap(app, await aim(app));
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect.poll(() => app.host.view("mines")).toMatchObject(before);
    await app.settled();
    expect(minesCommands(app)).toEqual(name === "Show me" ? ["mines_hint"] : []);
  });
}

test("a double tap on Journey in the mode sheet, or on the map's Play, acts once", async ({
  app,
  page,
}) => {
  for (const level of [1, 5]) await winLevel(app.host, level);
  await app.host.call("candy_new", { setup: journey(5) });
  await app.openGame("candy", { mode: "classic" });
  await page.locator(".opener").tap();
  const option = page.getByRole("dialog").getByRole("button", { name: /^Journey/ });
  await doubleTap(app, await app.middleOf(option));
  await expect(page.locator(".mission")).toContainText("Level 5");
  await app.settled();
  expect(sentOf(app, "candy_map")).toEqual([]);

  await page.keyboard.press("m");
  await doubleTap(app, await app.middleOf(page.locator(".map .primary")));
  await expect(page.locator(".mission")).toContainText("Level 2");
  await app.settled();
  expect(sentOf(app, "candy_map")).toHaveLength(1);
  expect(sentOf(app, "candy_new")).toHaveLength(1);
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("an impatient run of taps counts once, and a later tap on the spot counts", async ({
  app,
  page,
}) => {
  await openUnderway(app);
  await page.keyboard.press("p");
  const { x, y } = await app.middleOf(app.button("Resume"));
  const beside = { x: x + 20, y: y - 15 };
  const nothingYet = async () => expect(await app.actions()).toEqual([]);
  await app.pressInRhythm([{ x, y }, 300, beside, 300, beside, nothingYet, 450, beside]);
  expect(await app.actions()).toHaveLength(1);
});

test("zooming in twice goes two steps", async ({ app }) => {
  await app.openGame("mines", EXPERT);
  const width = async () => (await app.cell(0).boundingBox()).width;
  const before = await width();
  await doubleTap(app, await app.middleOf(app.button("Zoom in")));
  await expect.poll(width).toBeGreaterThan(before * 1.6);
});

test("a button that appears under a finger does not take its release", async ({
  app,
  page,
  host,
}) => {
  const view = await host.call("candy_new", { setup: { mode: "classic", target: 100, seed: "a" } });
  await host.play("candy", swapFor(view));
  await app.open("#/candy");
  // Where the result will put a button is seen in a first run of the same game.
  const finish = async () => {
    const { from, to } = swapFor(await host.view("candy"));
    for (const cell of [from, to]) await app.cell(cell).evaluate((it) => it.click());
    await page.locator(".result").waitFor();
  };
  await finish();
  const point = await app.middleOf(app.button("Play again"));
  await host.call("candy_new", { setup: { mode: "classic", target: 100, seed: "a" } });
  await host.play("candy", swapFor(view));
  await page.reload();
  await app.cell(0).waitFor();

  const time = Date.now();
  await app.touchAt(time, "Start", point);
  await finish();
  await app.middleOf(app.button("Play again"));
  await app.touchAt(time + 100, "End");
  await app.settled();
  expect(sentOf(app, "candy_new")).toEqual([]);
});

test("a touch on a board that is sliding to a hint opens nothing", async ({ app, page, host }) => {
  await host.call("mines_new", { setup: { ...EXPERT, noGuess: true, seed: "slide" } });
  await host.play("mines", { type: "open", cell: 0 });
  await app.open("#/mines", { askBeforeAdvice: false });
  for (const key of ["+", "+", "+", "Home", "PageDown"]) await page.keyboard.press(key);
  await app.boardRested();
  const point = await app.middleOf(page.locator(".scroller"));
  await page.locator(".scroller").evaluate((scroller) => {
    window.slidAt = [];
    scroller.addEventListener("scroll", ({ timeStamp }) =>
      window.slidAt.push(performance.timeOrigin + timeStamp),
    );
  });
  // Dated by the board's last step, however late it arrives.
  const touch = async () => {
    const time = await page.evaluate(() => window.slidAt.at(-1));
    await app.touchAt(time + 10, "Start", point);
    await app.touchAt(time + 40, "End");
    await page.keyboard.press("Shift");
  };
  await app.button("Hint").tap();
  await page.waitForFunction(() => window.slidAt.length > 0);
  await touch();
  await app.boardRested();
  await touch();
  expect(await app.actions()).toEqual([]);
  await app.pressInRhythm([450, point]);
  expect(await app.actions()).toHaveLength(1);
});

test.describe("at an easy pace", () => {
  test.use({ realPace: false });

  test("Flag is kept with its game, through Home, an undone new game and a kill", async ({
    app,
    page,
    start,
    folder,
  }) => {
    await openUnderway(app);
    await app.button("Flag").tap();
    const flags = async (cell) => {
      await expect(app.button("Flag")).toHaveAttribute("aria-pressed", "true");
      await app.cell(cell).tap();
      expect((await app.actions()).at(-1)).toEqual({ type: "flag", cell });
    };
    await app.button("Home").tap();
    await app.button("Continue").tap();
    await app.button("Resume").tap();
    await flags(30);

    await app.button("New game").tap();
    await expect(app.button("Open")).toHaveAttribute("aria-pressed", "true");
    await app.button("Undo").tap();
    await flags(31);

    const savedActions = () => savedGame(folder, "mines").record.actions;
    await expect.poll(savedActions).toContain("f31");
    await app.host.kill();
    app.host = start();
    await page.reload();
    await app.button("Resume").tap();
    await flags(32);
  });

  test("backing out of Custom changes nothing, though No guessing was turned on", async ({
    app,
    page,
  }) => {
    const before = await openUnderway(app);
    await page.locator(".modes > .opener").tap();
    await page.getByRole("switch", { name: /^No guessing/ }).tap();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /^Custom/ })
      .tap();
    await page.locator("dialog.custom").waitFor();
    await app.button("Close").tap();
    await expect(page.locator("dialog")).toHaveCount(0);
    await app.settled();
    await expect(page.locator(".modes > .opener")).toBeVisible();
    expect(sentOf(app, "mines_new")).toEqual([]);
    expect(await app.host.view("mines")).toMatchObject({ cells: before.cells, noGuess: false });
  });

  const BOARDS = [
    ["Intermediate", { cols: 16, rows: 16, mines: 40 }, { width: 390, height: 844 }],
    ["Beginner", BEGINNER, { width: 320, height: 568 }],
    ["Beginner", BEGINNER, { width: 568, height: 320 }],
  ];
  for (const [name, setup, size] of BOARDS) {
    test(`a zoomed ${name} board's last cell can be tapped at ${size.width} px`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize(size);
      await app.openGame("mines", setup);
      const { x, y } = await app.middleOf(page.locator(".scroller"));
      const fingers = (reach) => [-1, 1].map((side, id) => ({ x: x + side * reach, y, id }));
      await app.touch("Start", ...fingers(30));
      await app.touch("Move", ...fingers(55));
      await app.touch("End");
      for (let drags = 0; drags < 3; drags++) {
        await app.touch("Start", { x: x + 50, y: y + 40 });
        for (const by of [20, -80]) await app.touch("Move", { x: x + by, y: y + by });
        await app.touch("End");
      }
      await app.boardRested();
      const cell = setup.cols * setup.rows - 1;
      const [fit, last] = await Promise.all(
        [app.button("Fit the whole board"), app.cell(cell)].map((it) => it.boundingBox()),
      );
      expect(Math.max(fit.x - last.x - last.width, fit.y - last.y - last.height)).toBeGreaterThan(
        0,
      );
      const point = await app.centre(cell);
      await page.touchscreen.tap(point.x, point.y);
      expect(await app.actions()).toEqual([{ type: "open", cell }]);
    });
  }
});
