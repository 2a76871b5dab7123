// Play with no pointer and no sight: keys go in, and only the accessibility tree comes out.

import { expect } from "@playwright/test";
import { journey } from "../support/journey.js";
import { arrows, Listener, placeIn } from "../support/listener.js";
import { test } from "../support/page.js";
import { BEGINNER, deduce, fromLabel, layoutOf } from "../support/players.js";
import { HINTS, reach } from "../support/positions.js";

test.use({ reducedMotion: "reduce" });

const WALL = layoutOf("...*. ..... ...*. ..... ...*.");

test("a no-guess Beginner board is won by keys and the accessibility tree", async ({ app }) => {
  await app.openGame("mines", { ...BEGINNER, noGuess: true, seed: "by ear" });
  const player = await Listener.of(app);
  let heard = await player.hear();
  expect(heard).toMatchObject({
    focus: "Covered, row 5, column 5",
    said: "A new board, with 10 mines.",
  });
  heard = await player.press("Enter");
  while (!heard.said.startsWith("Cleared")) {
    const { type, cell } = deduce(heard.cells.map(fromLabel), 9);
    expect(type, "single numbers decide this board").not.toBe("open");
    const way = arrows(heard.focus, placeIn(heard.cells[cell]));
    heard = await player.press(...way, type === "flag" ? "f" : "Enter");
    expect(heard.said).toMatch(
      /^(Flagged\. Mines left: \d\.|Opened: \w+\.|\d+ cells opened\.|Cleared in .*)$/,
    );
  }
  expect(await app.host.view("mines")).toMatchObject({ status: "won", assisted: false });
});

test("a Classic game is won by keys and the accessibility tree, unassisted", async ({ app }) => {
  await app.host.call("candy_new", { setup: { mode: "classic", seed: "by ear" } });
  await app.open("#/", { speed: "fast" });
  const player = await Listener.of(app);
  await player.tabTo(/^Play(?! again)|Candy Match/);
  await player.press("Enter");
  await expect.poll(async () => (await player.hear()).said).toContain("Reach 1,200 in 30 moves");
  for (let heard = await player.hear(); heard.focus !== "Target reached!"; ) {
    heard = await player.press("l");
    const last = heard.said.split(". ").at(-1);
    const toward = last.includes("right") ? "ArrowRight" : "ArrowDown";
    heard = await player.press(...arrows(heard.focus, placeIn(last)), "Enter", toward, "Enter");
    expect(heard.said).toMatch(/^[\d,]+ points\. Score [\d,]+\. Moves left: \d+\./);
  }
  expect(await app.host.view("candy")).toMatchObject({ status: "won", assisted: false });
});

test("keys read a minefield's status and neighbours, and jump along its frontier", async ({
  app,
}) => {
  await app.openGame("mines", WALL);
  const player = await Listener.of(app);
  expect((await player.press("j")).said).toBe("No number touches a covered cell.");
  await player.press("Home", "Enter");
  expect((await player.press("j")).focus).toBe("1, row 3, column 3");
  expect((await player.press("Enter")).said).toBe("Nothing opened.");
  expect((await player.press("ArrowRight", "f", "k", "k")).focus).toBe("2, row 2, column 3");
  expect((await player.press("n")).said).toBe(
    "2 covered, 1 flagged. Above: 1. Above right: Covered. Right: Covered. Below right: Flag. " +
      "Below: 1. Below left: Empty. Left: Empty. Above left: Empty.",
  );
  expect((await player.press("k", "k")).focus).toBe("1, row 5, column 3");
  expect((await player.press("s")).said).toMatch(
    /^Mines left: 2\. Safe cells to go: 7\. \d+ seconds?\. 5 rows, 5 columns\.$/,
  );
  expect(await player.press("p", "n")).toEqual({
    cells: [],
    focus: "Resume",
    said: "Paused. P resumes.",
  });
});

test("keys read a level's goals, a candy's neighbours, and swaps that all work", async ({
  app,
}) => {
  await app.openGame("candy", journey(60), { speed: "fast" });
  const player = await Listener.of(app);
  expect((await player.press("s")).said).toMatch(/^Score 0\. Moves left: \d+\. Jelly: \d+ to go\./);
  const { said, cells, focus } = await player.press("n");
  const beside = (step) => cells[cells.indexOf(focus) + step].replace(/, row.*/, "");
  expect(said).toBe(
    `Above: ${beside(-9)}. Right: ${beside(1)}. Below: ${beside(9)}. Left: ${beside(-1)}.`,
  );

  const { swaps } = await app.host.call("candy_swaps");
  const [count, ...listed] = (await player.press("l")).said.split(". ");
  expect([count, listed.length]).toEqual([`${swaps.length} swaps`, swaps.length]);
  const stop = await player.press("j");
  expect(listed.map(placeIn)).toContainEqual(placeIn(stop.focus));
  const toward = stop.said.startsWith("Swaps to the right") ? "ArrowRight" : "ArrowDown";
  expect((await player.press("Enter", toward, "Enter")).said).toContain(" points. ");
});

test("an edge sounds, is named, and does not wrap", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
  await app.openGame("mines", WALL, { music: false });
  const player = await Listener.of(app);
  const tones = () => page.evaluate(() => window.tones);
  for (const [jump, key, said, focus] of [
    ["Home", "ArrowLeft", "Left edge.", "Covered, row 3, column 1"],
    ["PageUp", "ArrowUp", "Top edge.", "Covered, row 1, column 1"],
    ["End", "ArrowRight", "Right edge.", "Covered, row 1, column 5"],
    ["PageDown", "ArrowDown", "Bottom edge.", "Covered, row 5, column 5"],
  ]) {
    const before = await tones();
    await player.press(jump);
    expect(await tones()).toBe(before);
    expect(await player.press(key)).toMatchObject({ said, focus });
    await expect.poll(tones).toBeGreaterThan(before);
  }
});

test("a hint names every one of its cells", async ({ app }) => {
  await reach(app.host, HINTS.pairMines);
  await app.open("#/mines", { askBeforeAdvice: false });
  const { said, cells } = await (await Listener.of(app)).press("h");
  const marked = cells.filter((label) => label.includes("a mine")).map(placeIn);
  expect(marked).not.toEqual([]);
  expect(said.split("Mined: ")[1].split("; ").map(placeIn)).toEqual(marked);
});

for (const [game, setup, own] of [
  ["mines", WALL, "Next or previous unfinished number"],
  ["candy", journey(1), "Screen reader: the legal swaps"],
]) {
  test(`in ${game}, ? lists the keys, and the focus shows and returns from dialogs`, async ({
    app,
    page,
  }) => {
    await app.openGame(game, setup);
    const player = await Listener.of(app);
    const { focus } = await player.press("Enter", "ArrowLeft");
    await player.press("?");
    await expect(page.getByRole("dialog", { name: "Keyboard" })).toContainText(own);
    await player.press("Escape");
    await expect.poll(async () => (await player.hear()).focus).toBe(focus);

    await player.tabTo(/^Settings$/, "Shift+Tab");
    await player.press("Enter", "Escape");
    // A clock that was stopped for the dialog runs again, so the board is the place to be.
    await expect
      .poll(async () => (await player.hear()).focus)
      .toBe(game === "mines" ? focus : "Settings");

    for (let tabs = 0; tabs < 20; tabs++) {
      await page.keyboard.press("Tab");
      const ring = await page.evaluate(() => {
        const focused = document.activeElement;
        return focused === document.body || getComputedStyle(focused).outlineStyle !== "none";
      });
      expect(ring, `after ${tabs} tabs`).toBe(true);
    }
  });
}
