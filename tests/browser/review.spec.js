// The review on the replay screen, replay files, and progress in Records.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PHONE, test } from "../support/page.js";
import { LOSSES, reach } from "../support/positions.js";
import { openSlowGame, quickWin, SLOW_GAME, writeReplay } from "../support/replays.js";

test.use({ reducedMotion: "reduce" });

const scrubber = (page) => page.getByRole("slider", { name: "Place in the game" });
const clock = (page) => page.locator(".readings .value").last();

async function review(app, folder) {
  const { id } = await openSlowGame(app.host, folder);
  await app.open(`#/replay/${id}`);
  await app.page.locator(".pace-chart .wait").first().waitFor();
  return id;
}

test("a finding leads to its moment, to play from there, and to its drill", async ({
  app,
  page,
  folder,
}) => {
  await review(app, folder);
  const finding = page.locator(".finding").nth(1);
  await expect(finding).toContainText("“1-2-1” came up 3 times and took you 3 s each, 9 s in all.");
  await expect(page.locator(".analysis dl")).toContainText(/Chords10% of them changed something/);
  await finding.getByRole("button", { name: "See it" }).click();
  await expect(page.locator(".next-move")).toHaveText("Next Proved: 1-2-1 · 3 s");
  await expect(app.cell(14)).toHaveAttribute("data-odds", "0");
  await expect(app.cell(177)).not.toHaveAttribute("data-odds");
  const place = await scrubber(page).inputValue();
  await page.keyboard.press("o");
  await expect(app.cell(177)).toHaveAttribute("data-odds");
  await expect(app.button("Provable cells")).toHaveAttribute("aria-pressed", "false");

  await finding.getByRole("button", { name: "Drill “1-2-1”" }).click();
  await expect(page.getByRole("heading", { name: /1-2-1/ })).toBeVisible();
  await page.goBack();
  await page.locator(".pace-chart .wait").first().waitFor();
  await expect(scrubber(page)).toHaveValue(place);
  await page.keyboard.press("Home");
  await page.keyboard.press("j");
  await expect(page.locator("#speech")).toContainText("Proved: 1-2-1");
  await app.button("Play from here").click();
  await expect(page.locator(".game .badge.assisted")).toBeVisible();
  await app.cell(4).click();
  await expect(app.cell(4)).toHaveAttribute("data-face", "2");
});

test("the replay runs in true time, unless waits are skipped", async ({ app, page, folder }) => {
  await page.clock.install();
  await review(app, folder);
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("Step forward").click();
  await app.button("Play").click();
  await page.clock.runFor(2500);
  await expect(clock(page)).toHaveText(/^2\.[45]\d$/);
  await expect(scrubber(page)).toHaveValue("1");
  await expect(page.locator(".pointer-trail circle")).toBeVisible();
  await app.button("Pause").click();
  await app.button("Play").click();
  await page.clock.runFor(600);
  await expect(scrubber(page)).toHaveValue("2");

  await scrubber(page).fill("5");
  await app.settled();
  await app.button("Play").click();
  await app.button("Skip waits").click();
  await page.clock.runFor(450);
  await expect(scrubber(page)).toHaveValue("6");
});

test("the ZiNi way is played on the board", async ({ app, page, folder }) => {
  const { zini } = await app.host.call("mines_analysis", { id: await review(app, folder) });
  await app.button("Watch the ZiNi way").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(`ZiNi: ${zini} clicks`);
  await page.keyboard.press("End");
  await expect(page.getByRole("grid")).toHaveAttribute("data-status", "won");
  await app.button("Back").click();
  await expect(page.locator(".finding")).toHaveCount(3);
});

test("a guess that had to be made is shown with its odds", async ({ app }) => {
  const { id } = await reach(app.host, LOSSES.forcedGuess);
  await app.open(`#/replay/${id}`);
  await app.button("See it").click();
  await expect(app.button("Odds")).toHaveAttribute("aria-pressed", "true");
  await expect(app.cell(13)).toHaveAttribute("data-odds");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hesitation is one tap away, and the report is a sheet", async ({ app, page, folder }) => {
    await review(app, folder);
    await page.touchscreen.tap(
      ...Object.values(await app.middleOf(page.locator(".pace-chart .wait").nth(1))),
    );
    await expect(scrubber(page)).toHaveValue("5");
    await app.button("Review").tap();
    await page.getByRole("dialog").getByRole("button", { name: "See it" }).first().tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.locator(".next-move")).toContainText("Needless guess");
  });
});

for (const [name, viewport] of [
  ["flat", { width: 1040, height: 700 }],
  ["upright", PHONE.viewport],
]) {
  test(`the mouse's path is recorded on a board that lies ${name}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.openGame("mines", { cols: 16, rows: 6, layout: [0, 2] });
    await app.boardRested();
    await app.cell(40).click();
    await app.cell(0).click();
    await app.button("Replay").click();
    const { id } = await app.host.view("mines");
    const path = await app.host.call("mines_pointer", { id });
    const presses = path
      .filter(({ buttons }) => buttons === 1)
      .map(({ step, x, y }) => [step, x >> 4, y >> 4]);
    expect(presses).toEqual([
      [0, 8, 2],
      [1, 0, 0],
    ]);

    await page.locator(".pace-chart svg").waitFor();
    await app.button("Step forward").click();
    await app.boardRested();
    const [dot, cell] = [
      await app.middleOf(page.locator(".pointer-trail circle")),
      await app.centre(40),
    ];
    expect(Math.hypot(dot.x - cell.x, dot.y - cell.y)).toBeLessThan(6);
  });
}

test("a file is opened from the picker, and saved again", async ({ app, page, folder }) => {
  await app.open();
  await app.button("Open a code").click();
  app.system.picks = join(folder, "old.mvf");
  writeFileSync(app.system.picks, "\x11\x4d....");
  await app.button("Open a replay…").click();
  await expect(page.getByRole("dialog")).toContainText("MVF replays cannot be read");
  app.system.picks = writeReplay(folder, "win.rawvf", quickWin(900, { player: "<b>Ann</b>" }));
  await app.button("Open a replay…").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("<b>Ann</b> · May 6, 2024");
  await expect(app.button("Pointer")).toBeDisabled();

  app.system.picks = join(folder, "saved.evf");
  await app.button("Save as a file…").click();
  await page.getByRole("button", { name: /EVF/ }).click();
  await expect(page.locator(".toast")).toContainText("path was not recorded");
  expect(readFileSync(app.system.picks)[0]).toBe(4);
});

test("an import shows its progress, can be cancelled, and fills Records", async ({
  app,
  page,
  folder,
}) => {
  const now = Date.now();
  const wins = Array.from({ length: 45 }, (_, place) =>
    writeReplay(
      folder,
      `${place}.rawvf`,
      quickWin(9000 - 100 * place, {
        at: place < 40 ? 1e12 + place * 60_000 : now - 60_000 + place * 1000,
      }),
    ),
  );
  app.system.picks = [...wins, join(folder, "gone.avf")];
  await app.open("#/records");
  const startImport = async () => {
    await app.button("Replays and export").click();
    await page.getByRole("button", { name: /^Import replays/ }).click();
    await app.button("Import").click();
  };
  let [batches, release] = [0];
  app.intercept = (cmd) =>
    cmd === "replay_import" && ++batches === 2
      ? new Promise((resolve) => {
          release = resolve;
        })
      : undefined;
  await startImport();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "20");
  await app.button("Cancel").click();
  release();
  await expect(page.getByRole("dialog")).toContainText("Added40Not tried6");
  await app.button("Done").click();
  await startImport();
  await expect(page.getByRole("dialog")).toContainText(
    "Added5Already there40Could not be read1gone.avf:",
  );
  await app.button("Done").click();

  await expect(page.locator(".totals dd").first()).toHaveText("45");
  await expect(page.locator(".progress .row").first()).toHaveText("Last 5 wins4.80 s 9% better");
  await page.getByRole("combobox", { name: "Dates" }).selectOption("Last 7 days");
  await expect(page.locator(".totals dd").first()).toHaveText("5");
  await page.locator(".recent .entry").first().click();
  await app.button("Back").click();
  await expect(page.locator(".totals dd").first()).toHaveText("5");
  await page.getByRole("combobox", { name: "Dates" }).selectOption("Choose dates…");
  await page.getByLabel("First day").fill("2001-01-01");
  await page.getByLabel("Last day").fill("2001-12-31");
  await expect(page.locator(".totals dd").first()).toHaveText("40");

  app.system.picks = join(folder, "games.csv");
  await app.button("Replays and export").click();
  await page.getByRole("button", { name: /^Export Minesweeper/ }).click();
  await expect(page.locator(".toast")).toHaveText("45 games exported");
  expect(readFileSync(app.system.picks, "utf8")).toMatch(
    /^\ufeffPlayed,Mode,.*\r\n.*,Beginner,Won,9\.000,/,
  );
});

test("Records times each pattern, and its drill begins with the player's own position", async ({
  app,
  page,
  folder,
}) => {
  const slower = SLOW_GAME.moves.map(([ms, ...move]) => [2 * ms, ...move]);
  const paths = [SLOW_GAME.moves, slower].map((moves, place) =>
    writeReplay(folder, `${place}.rawvf`, { ...SLOW_GAME, moves }),
  );
  await app.host.call("replay_import", { paths });
  await app.open("#/records");
  await expect(page.locator(".pattern-times li").first()).toHaveText("1-2-1 6 times6.00 s");
  await app.button("Drill “1-2-1”").click();
  await expect(page.getByText("From your game").first()).toBeVisible();
  await expect(page.locator(".cell.target").first()).toBeVisible();
});
