import { expect } from "@playwright/test";
import { PHONE, test } from "../support/page.js";
import { expectPainted, readCanvas, ringed } from "../support/pixels.js";
import { colorsOf, legalSwap, seeded, uselessSwap } from "../support/players.js";

const DEAL = { mode: "classic", seed: "page", target: 10_000 };

const FRAME_MS = 17;

async function clickSwap(app, { from, to }) {
  await app.cell(from).click();
  await app.cell(to).click();
}

async function expectPageEqualsRust(app) {
  await app.settled();
  const view = await app.host.view("candy");
  expect(await app.board()).toEqual(colorsOf(view));
  await expectPainted(app.page, view.cells);
  await expect(app.page.locator(".score .value")).toHaveText(view.score.toLocaleString("en"));
  await expect(app.page.locator(".moves .value")).toHaveText(String(view.movesLeft));
}

/** Stops the page's timers with a move showing its first marked match. */
async function freezeInCascade(app) {
  await app.page.clock.install({ time: 0 });
  await app.openGame("candy", DEAL, { speed: "relaxed" });
  await app.page.clock.pauseAt(3_600_000);
  await clickSwap(app, legalSwap(await app.board()));
  await expect(app.page.locator(".moves .value")).toHaveText("29");
  await app.page.clock.runFor(229);
  expect(await ringed(app.page, "gold")).toEqual([]);
  await app.page.clock.runFor(1 + FRAME_MS);
  expect(await ringed(app.page, "gold")).toHaveLength(3);
}

test("choosing selects, deselects, moves the selection, and swaps a neighbour", async ({
  app,
  page,
}) => {
  await app.openGame("candy", DEAL);
  const selected = page.getByRole("gridcell", { selected: true });
  await app.cell(7).click();
  await expect(selected).toHaveAttribute("data-index", "7");
  await app.cell(8).click();
  await expect(selected).toHaveAttribute("data-index", "8");
  await app.cell(8).click();
  await expect(selected).toHaveCount(0);
  expect(await app.actions()).toEqual([]);

  const before = await app.board();
  await clickSwap(app, uselessSwap(before));
  await expect(page.locator("#speech")).toHaveText("No match.");
  expect(await app.board()).toEqual(before);
  await clickSwap(app, legalSwap(before));
  await expectPageEqualsRust(app);
  await expect(page.locator(".moves .value")).toHaveText("29");
});

test("a wave shows gold rings, counts its points, then white rings, at the Relaxed pace", async ({
  app,
  page,
}) => {
  await freezeInCascade(app);
  const score = async () => Number(await page.locator(".score .value").textContent());
  await page.clock.runFor(369 - FRAME_MS);
  expect(await ringed(page, "gold")).toHaveLength(3);
  expect(await score()).toBe(0);
  await page.clock.runFor(1 + 2 * FRAME_MS);
  expect(await score()).toBe(15);
  await page.clock.runFor(109 - 2 * FRAME_MS);
  expect([await ringed(page, "gold"), await ringed(page, "white")]).toEqual([[], []]);
  await page.clock.runFor(1 + FRAME_MS);
  expect(await ringed(page, "white")).not.toEqual([]);
  await page.clock.runFor(319 - FRAME_MS);
  expect(await ringed(page, "white")).not.toEqual([]);
  expect(await score()).toBe(60);
  await page.clock.runFor(1 + FRAME_MS);
  expect(await ringed(page, "white")).toEqual([]);
});

test("nothing is accepted while a move is being shown", async ({ app, page }) => {
  await freezeInCascade(app);
  await clickSwap(app, { from: 62, to: 63 });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(0);
  await page.clock.resume();
  expect(await app.actions()).toHaveLength(1);
});

const INTERRUPTIONS = {
  "a new game": (app) => app.page.keyboard.press("F2"),
  "a new game and its Undo": async (app) => {
    await app.button("New game").click();
    await app.button("Undo").click();
  },
  "a pause": async (app) => {
    await app.button("Pause").click();
    await app.button("Resume").click();
  },
  "leaving the screen": async (app) => {
    await app.button("Home").click();
    await app.button("Continue").click();
  },
  "a reload": (app) => app.page.reload(),
};
for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} in mid-cascade leaves nothing behind`, async ({ app, page }) => {
    await freezeInCascade(app);
    await interrupt(app);
    await expect(app.cell(0)).toBeVisible();
    await app.settled();
    // What was left of the old move falls due now.
    await page.clock.runFor(10_000);
    await page.clock.resume();
    await expectPageEqualsRust(app);
  });
}

test("after frantic input the page equals Rust's board", async ({ app, page }) => {
  await app.openGame("candy", DEAL, { speed: "fast" });
  const random = seeded(7);
  const centres = await Promise.all([...Array(64).keys()].map((cell) => app.centre(cell)));
  for (let round = 0; round < 40; round++) {
    const { from, to } = legalSwap(colorsOf(await app.host.view("candy")));
    for (const cell of [from, to, random(64), random(64)])
      await page.mouse.click(centres[cell].x, centres[cell].y);
    await page.keyboard.press(["Enter", "ArrowLeft", "Space", "ArrowDown"][random(4)]);
    if (round % 9 === 4)
      for (const key of [
        ["p", "p"],
        ["F2", "u"],
      ][round % 2])
        await page.keyboard.press(key);
  }
  await app.settled();
  if ((await app.host.view("candy")).paused) await app.button("Resume").click();
  // The last press may have chosen a candy, whose ring would hide it.
  for (const chosen of await page.getByRole("gridcell", { selected: true }).all())
    await chosen.click();
  await expectPageEqualsRust(app);
  expect((await app.actions()).length).toBeGreaterThan(3);
});

test("a game is won and played on with the keyboard alone", async ({ app, page }) => {
  await app.open("#/", { target: 200, speed: "fast" });
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("[role=gridcell]:focus")).toBeVisible();
  const move = async () => {
    const { from, to } = legalSwap(await app.board());
    await app.arrowTo(from, 8);
    await page.keyboard.press("Enter");
    await app.arrowTo(to, 8);
    await page.keyboard.press("Space");
    await app.settled();
    await expect(app.cell(to)).toHaveAttribute("tabindex", "0");
  };
  while ((await app.host.view("candy")).status === "playing") await move();
  await expect(page.getByRole("dialog", { name: "Target reached!" })).toContainText("New best!");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("[role=gridcell]:focus")).toBeVisible();
  await move();
  await expectPageEqualsRust(app);
  expect((await app.host.view("candy")).status).toBe("playing");
});

test("a board with no swap left is shuffled on screen", async ({ app, page }) => {
  // With this player about one deal in several hundred runs dry. This one does on its 26th move.
  await app.host.call("candy_new", { setup: { ...DEAL, seed: "dead 365" } });
  const nextSwap = async () => legalSwap(colorsOf(await app.host.view("candy")));
  for (let move = 0; move < 25; move++)
    await app.host.play("candy", { type: "swap", ...(await nextSwap()) });
  await app.open("#/candy");
  await clickSwap(app, await nextSwap());
  await expect(page.locator("#speech")).toContainText("Shuffled!");
  await expectPageEqualsRust(app);
});

test("with reduced motion, nothing on the board is moved", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    window.places = new Set();
    CanvasRenderingContext2D.prototype.drawImage = function (sprite, ...place) {
      const cell = document.querySelector("[role=gridcell]")?.offsetWidth;
      const isCandy = this.canvas.isConnected && sprite.width === cell && sprite.height === cell;
      if (isCandy) window.places.add(place.join());
      return drawImage.call(this, sprite, ...place);
    };
  });
  const placesInAMove = async () => {
    const { from, to } = legalSwap(await app.board());
    await app.cell(from).click();
    await page.evaluate(() => window.places.clear());
    await app.cell(to).click();
    await expectPageEqualsRust(app);
    return page.evaluate(() => window.places.size);
  };
  await app.openGame("candy", DEAL);
  expect(await placesInAMove()).toBeGreaterThan(70);
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The one more is the selected candy, which is shown larger.
  expect(await placesInAMove()).toBeLessThanOrEqual(65);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("two taps swap, a swipe swaps, and a cancelled touch does nothing", async ({
    app,
    page,
  }) => {
    await app.openGame("candy", DEAL);
    await app.touch("Start", await app.centre(20));
    await app.touch("Cancel");
    await app.touch("Start", await app.centre(7));
    await app.touch("Move", { ...(await app.centre(7)), x: 358 });
    await app.touch("End");
    expect(await app.actions()).toEqual([]);
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(0);

    const tapped = legalSwap(await app.board());
    await app.cell(tapped.from).tap();
    await app.cell(tapped.to).tap();
    await app.settled();
    const swiped = legalSwap(await app.board());
    await app.touch("Start", await app.centre(swiped.from));
    await app.touch("Move", await app.centre(swiped.to));
    await app.touch("End");
    await expect(page.locator(".moves .value")).toHaveText("28");
    expect(await app.actions()).toEqual(
      [tapped, swiped].map((swap) => ({ type: "swap", ...swap })),
    );
    await expectPageEqualsRust(app);
  });

  test("a candy follows the finger, and springs back if it is let go", async ({ app, page }) => {
    await app.openGame("candy", DEAL);
    const { cells } = await app.host.view("candy");
    await expectPainted(page, cells);
    const { x, y } = await app.centre(27);
    await app.touch("Start", { x, y });
    await app.touch("Move", { x: x + 12, y });
    await expect.poll(async () => (await page.evaluate(readCanvas))[27]).not.toEqual(cells[27]);
    await app.touch("Cancel");
    await expectPainted(page, cells);
    expect(await app.actions()).toEqual([]);
  });

  test("a match and a win vibrate, unless that is switched off", async ({ app, page }) => {
    for (const vibration of [true, false]) {
      await page.goto("about:blank");
      await app.openGame("candy", { ...DEAL, target: 100 }, { vibration, speed: "fast" });
      while ((await app.host.view("candy")).stage !== "over") {
        await clickSwap(app, legalSwap(await app.board()));
        await app.settled();
      }
      const buzzes = await page.evaluate(() => window.buzzes);
      expect([buzzes[0], buzzes.at(-1)]).toEqual(vibration ? [11, 120] : [undefined, undefined]);
    }
  });
});

test("confetti passes behind every score, and each finished animation is let go", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.made = [];
    Element.prototype.animate = function (...args) {
      window.made.push(animate.apply(this, args));
      return window.made.at(-1);
    };
  });
  await app.openGame("candy", { ...DEAL, target: 100 }, { speed: "fast" });
  while ((await app.host.view("candy")).stage !== "over") {
    await clickSwap(app, legalSwap(await app.board()));
    await app.settled();
  }
  const areInFront = await page.evaluate(() => {
    const confetti = document.querySelector(".confetti");
    confetti.style.pointerEvents = "auto";
    return [".score .value", ".result .total", ".scenery"].map((selector) => {
      const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
      const across = selector === ".scenery" ? 5 : width / 2;
      return !confetti.contains(document.elementFromPoint(x + across, y + height / 2));
    });
  });
  expect(areInFront).toEqual([true, true, false]);

  // WebKit would keep them for good.
  expect(await page.evaluate(() => window.made.length)).toBeGreaterThan(10);
  await expect
    .poll(() => page.evaluate(() => window.made.filter((it) => it.effect).length))
    .toBe(0);
});
