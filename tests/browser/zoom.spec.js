import { expect } from "@playwright/test";
import { PHONE, test } from "../support/page.js";
import { BEGINNER, EXPERT } from "../support/players.js";

const LARGE = { cols: 40, rows: 40, mines: 300, seed: "large" };
const MIDDLE = 20 * 40 + 20;

const sizeOf = async (app) => (await app.cell(0).boundingBox()).width;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const fingers = ({ x, y }, reach) => [
  { x: x - reach, y, id: 0 },
  { x: x + reach, y, id: 1 },
];

async function showsWhole(app, last) {
  for (const at of [0, last]) await expect(app.cell(at)).toBeInViewport({ ratio: 0.95 });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pinch follows the fingers without a jump, and opens nothing", async ({ app }) => {
    await app.openGame("mines", LARGE);
    const held = MIDDLE - 2 * 40 + 1;
    const [point, size] = [await app.centre(held), await sizeOf(app)];
    await app.touch("Start", ...fingers(point, 40));
    for (const reach of [41, 45, 52, 60, 71]) {
      await app.touch("Move", ...fingers(point, reach));
      await expect.poll(() => sizeOf(app)).toBeCloseTo((size * reach) / 40, 1);
      expect(distance(await app.centre(held), point)).toBeLessThan(2);
    }
    // One finger lifts before the other, as they do.
    await app.touch("End", fingers(point, 71)[1]);
    await app.touch("End");
    await app.boardRested();
    expect(distance(await app.centre(held), point)).toBeLessThan(2);
    expect(await app.actions()).toEqual([]);
    await app.page.touchscreen.tap(point.x, point.y);
    expect(await app.actions()).toEqual([{ type: "open", cell: held }]);
  });

  test.describe(() => {
    test.use({ realPace: true });

    test("a drag pans the board alone, and a flick is caught without opening a cell", async ({
      app,
      page,
    }) => {
      await page.clock.install({ time: 0 });
      await app.openGame("mines", LARGE);
      await page.clock.pauseAt(3_600_000);
      const from = await app.centre(MIDDLE);
      const along = (step) => ({ x: from.x - 20 * step, y: from.y - 10 * step });
      const to = along(4);
      await app.touch("Start", from);
      for (const step of [1, 2, 3, 4]) {
        await page.clock.runFor(16);
        await app.touch("Move", along(step));
        await expect
          .poll(async () => distance(await app.centre(MIDDLE), along(step)))
          .toBeLessThan(1.5);
      }
      await app.touch("End");
      await page.clock.runFor(50);
      const caught = await app.centre(MIDDLE);
      expect(caught.x, "it glides on").toBeLessThan(to.x - 10);

      await page.touchscreen.tap(from.x, from.y);
      await page.clock.runFor(1000);
      expect(await app.centre(MIDDLE)).toEqual(caught);
      expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([
        0, 0, 1,
      ]);
      expect(await app.actions()).toEqual([]);
    });
  });

  test("zoom and place outlast a pause, an app switch, a reload and a new game", async ({
    app,
    page,
  }) => {
    await app.openGame("mines", LARGE);
    await app.cell(MIDDLE).tap();
    const point = await app.centre(MIDDLE - 81);
    await app.touch("Start", ...fingers(point, 40));
    await app.touch("Move", ...fingers(point, 60));
    await app.touch("End");
    await expect.poll(() => sizeOf(app)).toBeGreaterThan(45);
    await app.boardRested();
    const before = await app.cell(MIDDLE).boundingBox();
    const interruptions = [
      () => app.button("Pause").tap(),
      () => app.setHidden(true).then(() => app.setHidden(false)),
      () =>
        app
          .button("Pause")
          .tap()
          .then(() => app.settled())
          .then(() => page.reload()),
    ];
    for (const interrupt of interruptions) {
      await interrupt();
      await app.button("Resume").tap();
      await expect.poll(() => app.cell(MIDDLE).boundingBox()).toEqual(before);
    }
    await app.button("New game").tap();
    await app.settled();
    expect(await app.cell(MIDDLE).boundingBox()).toEqual(before);

    await app.button("Fit the whole board").tap();
    await showsWhole(app, 1599);
    await app.boardRested();
    await page.reload();
    await showsWhole(app, 1599);
  });

  test("Expert stands upright, and its keys, labels and hints follow", async ({ app, page }) => {
    await app.openGame("mines", { ...EXPERT, noGuess: true, seed: "" }, { askBeforeAdvice: false });
    await expect(page.getByRole("row")).toHaveCount(30);
    await expect(app.cell(0)).toHaveAttribute("aria-label", "Covered, row 1, column 16");
    for (const key of ["Home", "PageUp", "ArrowRight", "ArrowDown", "ArrowDown", "Enter"])
      await page.keyboard.press(key);
    const cell = 14 * 30 + 2;
    expect(await app.actions()).toEqual([{ type: "open", cell }]);
    await expect(app.cell(cell)).toHaveAttribute("aria-label", "Empty, row 3, column 2");

    await page.keyboard.press("h");
    const clue = page.locator("[role=gridcell]:has([data-mark=clue])");
    await expect(clue).toBeInViewport({ ratio: 1 });
    const at = Number(await clue.getAttribute("data-index"));
    const [x, y] = [at % 30, Math.floor(at / 30)];
    await expect(page.locator("#speech")).toContainText(`at row ${x + 1}, column ${16 - y}`);

    await app.button("Stand the board upright").tap();
    await expect(page.getByRole("row")).toHaveCount(16);
    await expect(page.getByRole("img", { name: `at row ${y + 1}, column ${x + 1}` })).toBeVisible();
    expect(await app.board()).toEqual((await app.host.view("mines")).cells);
    await page.reload();
    await expect(page.locator("[role=row]")).toHaveCount(16);
  });

  test("a hold's result shows clear of the finger, even in a corner", async ({ app, page }) => {
    await app.openGame("mines", BEGINNER, { holdMs: 200 });
    for (const face of ["flag", "covered"]) {
      const finger = await app.centre(8);
      const shown = page.evaluate(async (face) => {
        const find = () => document.querySelector(`.held:has([data-face=${face}])`);
        while (!find()) await new Promise(requestAnimationFrame);
        const [rise] = find().getAnimations();
        rise.currentTime = 400;
        return find().getBoundingClientRect().toJSON();
      }, face);
      await app.touch("Start", finger);
      const { top, right, bottom } = await shown;
      await app.touch("End");
      expect(bottom).toBeLessThan(finger.y - 30);
      expect(top).toBeGreaterThan(0);
      expect(right).toBeLessThan(PHONE.viewport.width);
    }
    await expect(page.locator(".held")).toHaveCount(0);
  });
});

test("Ctrl+wheel zooms at the pointer, and a drag pans where a slip still clicks", async ({
  app,
  page,
}) => {
  const { mouse, keyboard } = page;
  await app.openGame("mines", LARGE);
  const cell = MIDDLE - 3;
  const [point, size] = [await app.centre(cell), await sizeOf(app)];
  await mouse.move(point.x, point.y);
  await keyboard.down("Control");
  await mouse.wheel(0, -100);
  await keyboard.up("Control");
  await expect.poll(() => sizeOf(app)).toBeGreaterThan(size * 1.15);
  await app.boardRested();
  expect(distance(await app.centre(cell), point)).toBeLessThan(2);

  await mouse.down();
  await mouse.move(point.x + 50, point.y + 90, { steps: 3 });
  await mouse.up();
  expect(distance(await app.centre(cell), { x: point.x + 50, y: point.y + 90 })).toBeLessThan(2);
  expect(await app.actions()).toEqual([]);
  await mouse.down();
  await mouse.move(point.x + 62, point.y + 90);
  await mouse.up();
  expect(await app.actions()).toEqual([{ type: "open", cell }]);
});

test("a touchpad's pinch, which Rust passes on, zooms at the pointer", async ({ app }) => {
  await app.openGame("mines", LARGE);
  const [point, size] = [await app.centre(MIDDLE - 3), await sizeOf(app)];
  await app.emit({ event: "pinch", payload: { factor: 0.5, x: 5, y: 5 } });
  await app.emit({ event: "pinch", payload: { factor: 1.5, ...point } });
  await expect.poll(() => sizeOf(app)).toBeGreaterThan(size * 1.4);
  await app.boardRested();
  expect(await sizeOf(app)).toBe(Math.floor(size * 1.5));
  expect(distance(await app.centre(MIDDLE - 3), point)).toBeLessThan(2);
});

test("the cursor stays in view through moves, zooms and a smaller window", async ({
  app,
  page,
}) => {
  await app.openGame("mines", LARGE);
  const cursor = page.locator(".cell:focus");
  const size = await sizeOf(app);
  for (const key of ["End", "PageDown", "+", "+", "Home", "-", "0", "0"]) {
    await page.keyboard.press(key);
    await app.boardRested();
    await expect(cursor, key).toBeInViewport({ ratio: 0.95 });
  }
  expect(await sizeOf(app)).toBeGreaterThan(size * 1.2);
  await page.setViewportSize({ width: 600, height: 500 });
  await app.boardRested();
  await expect(cursor).toBeInViewport({ ratio: 0.95 });
});

test("the key that fits a board leaves a whole one whole", async ({ app, page }) => {
  await app.openGame("mines", { cols: 16, rows: 16, mines: 40 });
  await app.boardRested();
  const size = (await app.cell(0).boundingBox()).width;
  await page.keyboard.press("0");
  await app.boardRested();
  expect((await app.cell(0).boundingBox()).width).toBe(size);
});

test("a kept view that is damaged gives the usual one", async ({ app, page }) => {
  await app.openGame("mines", LARGE);
  const before = await app.cell(MIDDLE).boundingBox();
  for (const text of ["{", "null", '{"size":"big","x":-4,"y":[]}']) {
    await page.evaluate((text) => localStorage.setItem("view.40x40", text), text);
    await page.reload();
    await expect.poll(() => app.cell(MIDDLE).boundingBox()).toEqual(before);
  }
});

test("a flood of 10,000 cells is painted over several frames, and ends true", async ({
  app,
  page,
}) => {
  await app.openGame("mines", { cols: 100, rows: 100, layout: [0, 2, 100] });
  const counts = page.evaluate(async () => {
    const seen = new Set();
    for (let covered = 10_000; covered > 4; await new Promise(requestAnimationFrame)) {
      covered = document.querySelectorAll("[data-face=covered]").length;
      seen.add(covered);
    }
    return [...seen];
  });
  await page.keyboard.press("Enter");
  const steps = (await counts).map((left, n, all) => (all[n - 1] ?? 10_000) - left);
  expect(Math.max(...steps)).toBeLessThan(1000);
  await app.settled();
  expect(await app.board()).toEqual((await app.host.view("mines")).cells);
});
