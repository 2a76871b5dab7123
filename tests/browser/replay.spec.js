import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { solveCandy } from "../support/dailies.js";
import { finishMines, playCandy } from "../support/games.js";
import { journey, playOut } from "../support/journey.js";
import { PHONE, test } from "../support/page.js";
import { expectPainted } from "../support/pixels.js";
import { BEGINNER, colorsOf, EXPERT, layoutOf, swapFor } from "../support/players.js";

const scrubber = (page) => page.getByRole("slider", { name: "Place in the game" });
const readings = (page) => page.locator(".readings .value");

/** Ends on a mine that the numbers had proved. */
async function loseMines(host) {
  await host.call("mines_new", { setup: layoutOf("*.*.* ..... ..... ..... .....") });
  await host.play("mines", { type: "open", cell: 24 });
  await host.play("mines", { type: "flag", cell: 0 });
  await host.play("mines", { type: "open", cell: 1 });
  return host.play("mines", { type: "open", cell: 2 });
}

async function playClassic(host, target = 500) {
  await host.call("candy_new", { setup: { mode: "classic", seed: "replay", target } });
  return playCandy(host);
}

/** The board stands still where Rust says that it stood after so many steps. */
async function expectStep(app, id, step) {
  await expect(scrubber(app.page)).toHaveValue(String(step));
  await app.settled();
  const view = await app.host.call("history_view", { id, step });
  expect(await app.board()).toEqual(view.mode ? colorsOf(view) : view.cells);
  return view;
}

test("a Minesweeper game plays by itself to its result, and again", async ({ app, page }) => {
  await app.host.call("mines_new", { setup: layoutOf("*.*.* ..... ..... ..... .....") });
  for (const cell of [24, 1, 3]) await app.host.play("mines", { type: "open", cell });
  const { id } = await app.host.view("mines");
  await app.open(`#/replay/${id}`);
  await expect(page.locator(".outcome")).toContainText("Cleared in");
  expect((await app.board()).slice(0, 5)).toEqual(["flag", 2, "flag", 2, "flag"]);

  await app.button("Play").click();
  await expect(page.locator(".outcome")).toHaveCount(0);
  await expect(page.locator(".outcome")).toContainText("Cleared in");

  await app.button("Step back").click();
  await expectStep(app, id, 2);
  await app.button("Play").click();
  await expect(page.locator("#speech")).toContainText("Cleared in");
});

test.describe("with less motion, where a replay waits to be started", () => {
  test.use({ reducedMotion: "reduce" });

  test("keys read out the figures and the cursor's neighbours", async ({ app, page }) => {
    const { id } = await loseMines(app.host);
    await app.open(`#/replay/${id}`);
    await page.keyboard.press("ArrowRight");
    await expectStep(app, id, 1);
    await page.keyboard.press("s");
    await expect(page.locator("#speech")).toHaveText(/^Step 1 of 4\. Opened .* Mines left: 3\./);
    await app.cell(0).focus();
    await page.keyboard.press("n");
    await expect(page.locator("#speech")).toHaveText(/^Right: Covered\. .*: 2\. .*: 1\.$/);
  });

  test("with large text, a step leaves the page where it was scrolled to", async ({
    app,
    page,
  }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await page.setViewportSize({ width: 568, height: 320 });
    const { id } = await loseMines(app.host);
    await app.open(`#/replay/${id}`);
    const screen = page.locator(".screen");
    await screen.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await expect(app.cell(0)).not.toBeInViewport();
    for (const step of [1, 2]) {
      await page.keyboard.press("ArrowRight");
      await expectStep(app, id, step);
    }
    await expect(app.cell(0)).not.toBeInViewport();
  });

  test("buttons, keys and the scrubber all reach the same boards", async ({ app, page }) => {
    const { id } = await playClassic(app.host, 10_000);
    const { steps } = await app.host.call("history_replay", { id });
    await app.open(`#/replay/${id}`, { speed: "fast" });
    await expectStep(app, id, 0);

    await app.button("Step forward").click();
    const first = await expectStep(app, id, 1);
    await expect(readings(page)).toHaveText([first.score.toLocaleString("en"), "29"]);
    await expect(page.locator("#speech")).toContainText(`Step 1 of ${steps.length}.`);
    // Each press cuts the one before it short.
    for (let press = 0; press < 4; press++) await page.keyboard.press("ArrowRight");
    await expectStep(app, id, 5);
    await app.button("Step back").click();
    await expectStep(app, id, 4);
    await page.keyboard.press("End");
    await page.keyboard.press("ArrowRight");
    await expectStep(app, id, steps.length);

    const { x, y, width, height } = await scrubber(page).boundingBox();
    await page.mouse.move(x + width - 12, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 12 });
    await page.mouse.up();
    const middle = Number(await scrubber(page).inputValue());
    expect(Math.abs(middle - steps.length / 2)).toBeLessThanOrEqual(1);
    await expectStep(app, id, middle);
    expect(app.sent.filter(({ cmd }) => cmd.endsWith("_play"))).toEqual([]);
  });

  test("speed divides the time between steps, and a pause holds them", async ({ app, page }) => {
    const { id } = await loseMines(app.host);
    await page.clock.install();
    await app.open(`#/replay/${id}`);
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press(">");
    await page.getByRole("button", { name: "Speed 2×" }).click();
    await expect(page.locator(".speed")).toHaveText("4×");
    await app.button("Play").click();
    await page.clock.runFor(149);
    await expect(scrubber(page)).toHaveValue("0");
    await page.clock.runFor(1);
    await expect(scrubber(page)).toHaveValue("1");
    await app.button("Pause").click();
    await page.clock.runFor(5000);
    await expectStep(app, id, 1);

    await app.button("Play").click();
    await app.setHidden(true);
    await page.clock.runFor(5000);
    await expectStep(app, id, 1);
  });

  test("a Classic game that was played on opens its own review", async ({ app, page }) => {
    await playClassic(app.host);
    await app.host.play("candy", { type: "playOn" });
    const { id, score } = await playCandy(app.host);
    const next = await app.host.call("candy_new", { setup: { mode: "classic" } });
    await app.host.play("candy", swapFor(next));
    await app.open(`#/replay/${id}`, { speed: "fast" });
    const { steps } = await app.host.call("history_replay", { id });
    const playOn = steps.findIndex(({ action }) => action.type === "playOn");
    await scrubber(page).fill(String(playOn));
    await app.button("Step forward").click();
    await expect(scrubber(page)).toHaveAttribute("aria-valuetext", /Played on/);
    await expectStep(app, id, playOn + 1);

    await app.button("Review").click();
    await expect(page.locator(".split dd").first()).toHaveText(score.toLocaleString("en"));
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await scrubber(page).press("Home");
    await app.button("Try it again").click();
    await expect(page.locator(".game .badge.assisted")).toBeVisible();
    const dealt = await app.host.call("history_view", { id, step: 0 });
    expect(await app.board()).toEqual(colorsOf(dealt));
    await app.button("Undo").click();
    await expect(page.locator(".moves .value")).toHaveText("29");
  });

  test("a loss is explained, and stepping back covers the mines again", async ({ app, page }) => {
    const { id } = await loseMines(app.host);
    await app.open(`#/replay/${id}`);
    await app.button("Why it was lost").click();
    await expect(page.locator(".outcome")).toContainText("That was a mine");
    await expect(app.cell(2)).toHaveAttribute("data-face", "exploded");
    await expect(page.locator("[role=grid] .mark")).not.toHaveCount(0);
    await app.button("Step back").click();
    await expectStep(app, id, 3);
    await expect(page.locator(".outcome, .mark")).toHaveCount(0);
    await expect(readings(page).first()).toHaveText("2");
  });

  test("a game is shared as its code, and its board as a file", async ({ app, page, folder }) => {
    const { id, code } = await loseMines(app.host);
    await app.open(`#/replay/${id}`);
    app.system.picks = join(folder, "board.mbf");
    await app.button("Save as a file…").click();
    await page.getByRole("button", { name: /MBF/ }).click();
    await expect(page.getByText("Board saved")).toBeVisible();
    expect([...readFileSync(app.system.picks)]).toEqual([5, 5, 0, 3, 0, 0, 2, 0, 4, 0]);
    await app.button("Share").click();
    await expect.poll(() => app.system.clipboard).toMatch(/hit a mine/);
    expect(app.system.clipboard).toContain(code);
  });

  test("a daily is named by its day, and tried again as that daily", async ({ app, page }) => {
    const { id } = await solveCandy(app.host, "2020-09-30");
    await app.open(`#/replay/${id}`);
    await expect(page.getByRole("heading")).toHaveText("Replay · Sep 30, 2020 Daily puzzle");
    await page.keyboard.press("End");
    await expectStep(app, id, 30);
    await app.button("Review").click();
    await expect(page.locator(".costs > span")).toHaveCount(30);
    await page.keyboard.press("Escape");
    await app.button("Try it again").click();
    await expect(page.locator(".game .badge.assisted")).toBeVisible();
    expect(await app.host.view("candy")).toMatchObject({ daily: "2020-09-30", stage: "fresh" });
  });

  test("Back returns to the result that a replay was opened from", async ({ app, page }) => {
    await app.open();
    await page.locator(".tile.mines .play").click();
    await expect(page.getByRole("grid")).toBeVisible();
    const { id } = await finishMines(app.host);
    await page.reload();
    for (const back of [() => app.button("Back").click(), () => page.goBack()]) {
      await app.button("Replay").click();
      await expectStep(app, id, 0);
      await back();
      await expect(page.locator(".game .outcome")).toBeVisible();
    }
    await app.button("Replay").click();
    await app.button("Try it again").click();
    await expect(page.locator(".game .badge.assisted")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Bonbomb" })).toBeVisible();
  });
});

test("a Journey level is animated to the very board that it ended on", async ({ app, page }) => {
  await app.host.call("candy_new", { setup: journey(7, "replay") });
  const { id } = await playOut(app.host);
  const end = await app.host.view("candy");
  await app.open(`#/replay/${id}`, { speed: "fast" });
  for (let press = 0; press < 2; press++) await page.keyboard.press(">");
  await expect(app.button("Play")).toBeVisible({ timeout: 60_000 });
  await expectPainted(page, end.cells);
  await expect(readings(page).first()).toHaveText(end.score.toLocaleString("en"));
  expect(app.sent.filter(({ cmd }) => cmd === "history_view")).toHaveLength(1);
  await app.button("Review").click();
  await expect(page.getByRole("slider", { name: "A bot’s chance of winning" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("Expert is watched whole, and keeps its zoom for play", async ({ app, page }) => {
    await app.openGame("mines", { ...EXPERT, seed: "replay" });
    const cellSize = async () => (await app.cell(0).boundingBox()).width;
    await app.button("Zoom in").tap();
    const { id } = await finishMines(app.host);
    await expect.poll(() => page.evaluate(() => localStorage["view.30x16"])).toContain("size");
    await page.reload();
    await expect(page.locator(".game .outcome")).toBeVisible();
    const zoomed = await cellSize();
    await app.button("Replay").tap();
    await expectStep(app, id, 0);
    for (const corner of [0, 479]) await expect(app.cell(corner)).toBeInViewport({ ratio: 0.9 });
    expect(await cellSize()).toBeLessThan(zoomed);
    await app.button("Zoom in").tap();
    await page.goBack();
    await expect(page.locator(".game .outcome")).toBeVisible();
    await expect.poll(cellSize).toBe(zoomed);
  });

  test("a finger scrubs a large board, which follows the play", async ({ app, page }) => {
    const layout = Array.from({ length: 100 }, (_, x) => 5000 + x);
    await app.host.call("mines_new", { setup: { cols: 100, rows: 100, layout } });
    await app.host.play("mines", { type: "flag", cell: 9999 });
    await app.host.play("mines", { type: "open", cell: 0 });
    const { id } = await app.host.play("mines", { type: "open", cell: 5000 });
    await app.open(`#/replay/${id}`);
    await app.button("Step forward").tap();
    await expect(app.cell(9999)).toHaveAttribute("data-face", "flag");
    await expect(app.cell(9999)).toBeInViewport();

    const { x, y, width, height } = await scrubber(page).boundingBox();
    const at = (share) => ({ x: x + 12 + (width - 24) * share, y: y + height / 2 });
    await app.touch("Start", at(1 / 3));
    await app.touch("Move", at(0.5));
    await app.touch("Move", at(2 / 3));
    await app.touch("End");
    await expect(app.cell(0)).toHaveAttribute("data-face", "0");
    await expect(app.cell(0)).toBeInViewport();
  });
});

test("an unknown game gets a message and a way on", async ({ app, page }) => {
  await app.open("#/replay/<b>nothing");
  await expect(page.locator("main [role=alert]")).toContainText("not in your history");
  await app.button("Records").click();
  await expect(page.getByRole("heading", { name: "Your story starts here" })).toBeVisible();
});

test("a damaged record gets a message", async ({ app, page, folder, start }) => {
  const { id } = await loseMines(app.host);
  await app.host.call("mines_new", { setup: BEGINNER });
  await app.host.quit();
  for (const name of readdirSync(folder).filter((file) => file.startsWith("history"))) {
    const path = join(folder, name);
    writeFileSync(path, readFileSync(path, "utf8").replace("o24@", "o99@"));
  }
  app.host = start();
  await app.open(`#/replay/${id}`);
  await expect(page.locator("main [role=alert]")).toContainText("record is damaged");
  await app.button("Back").click();
  await expect(page.getByRole("heading", { name: "Bonbomb" })).toBeVisible();
});
