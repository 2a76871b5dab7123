// What the page says of a result, a hint or a backup is what happened.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { loseDaily, solveCandy } from "../support/dailies.js";
import { clearAround, loseMines, playCandy, playClassic } from "../support/games.js";
import { playOut, saveLevel } from "../support/journey.js";
import { App, test } from "../support/page.js";
import { BEGINNER, EXPERT, layoutOf, swapFor } from "../support/players.js";
import { HISTORY_FILES } from "../support/saves.js";

test("after a hint, a Classic result claims no best and promises none", async ({
  app,
  host,
  page,
}) => {
  const view = await host.call("candy_new", { setup: { mode: "classic", target: 1500 } });
  const { score: best } = await host.play("candy", swapFor(view));
  test.skip(best >= 1500, "a rare first move has won by itself");
  await host.call("candy_hint");
  await playCandy(host);
  await app.open("#/candy");
  const result = page.locator(".result");
  await expect(result).toContainText(`Best without help: ${best.toLocaleString("en")}`);
  await expect(result).toContainText("This game sets no best.");
  await expect(result).not.toContainText(/New best|higher best/);
});

test("Records shows home's best even if no game in its lists set it", async ({
  app,
  host,
  page,
}) => {
  await playClassic(host);
  await app.open("#/records");
  await expect(page.locator(".top")).toBeVisible();
  await expect(page.locator(".apart")).toHaveCount(0);
  await host.store("set", { key: "bests", value: { "candy.classic": 54_320 } });
  await page.reload();
  await expect(page.locator(".apart")).toContainText("Best 54,320");
});

test("a board that one click clears says why it sets no best", async ({ app, page }) => {
  await app.openGame("mines", { ...BEGINNER, seed: "s3370" });
  await app.cell(40).click();
  await expect(page.locator(".outcome")).toContainText("No best: 0.00 could never be beaten");
});

test("a daily's first hint does not call every first cell safe", async ({ app, host, page }) => {
  await host.call("daily_start", { game: "mines", date: "2020-09-30" });
  await app.open("#/mines", { askBeforeAdvice: false });
  await app.button("Hint").click();
  await expect(page.locator(".note .card")).toContainText("Any other cell may be a mine.");
});

test("a hint about one wrong flag does not count the other safe cells wrongly", async ({
  app,
  host,
  page,
}) => {
  await host.call("mines_new", { setup: layoutOf("...*** .....* *..... .**... ...*..") });
  await host.play("mines", { type: "open", cell: 1 });
  const { cells, reason } = await host.call("mines_hint");
  expect([reason.type, cells.length > 1]).toEqual(["twoNumbers", true]);
  await host.play("mines", { type: "flag", cell: cells[0] });
  await app.open("#/mines");
  await app.button("Hint").click();
  await expect(page.locator(".note .card")).toContainText("so any other neighbour");
});

test("a game from a code wears the badge that it is filed under", async ({ app, host, page }) => {
  await host.call("mines_new", { setup: EXPERT });
  const { code } = await loseMines(host);
  await host.call("open_code", { text: code });
  await app.open("#/mines");
  await expect(page.locator(".badge.assisted")).toBeVisible();
  const { id } = await loseMines(host);
  await app.open(`#/replay/${id}`);
  await expect(page.locator(".replay .badge.assisted")).toBeVisible();
});

test("a lost level's shared line says that it was lost", async ({ page, start, folder }) => {
  saveLevel(folder, "ooooo\nooooo\nooooo\nooooo", { moves: 1 });
  const app = new App(page, start());
  await app.host.call("resume", { game: "candy" });
  await playOut(app.host);
  await app.connect();
  await app.open("#/candy");
  await app.button("Share").click();
  await expect.poll(() => app.system.clipboard).toMatch(/Level 1: out of moves at [\d,]+ points/);
});

test("an old daily's replay says nothing of today's streak", async ({
  app,
  host,
  page,
  start,
  folder,
}) => {
  const { mines } = (await loseDaily(start(join(folder, "scout")), "2020-09-30")).events.at(-1);
  await host.call("daily_start", { game: "mines", date: "2020-09-30" });
  const { id } = await clearAround(host, mines);
  await solveCandy(host, new Date().toLocaleDateString("sv"));
  await app.open("#/mines");
  await expect(page.locator(".streak-note")).toContainText("1");
  await app.open(`#/replay/${id}`);
  await page.getByRole("slider").press("End");
  await expect(page.locator(".replay .outcome")).toBeVisible();
  await app.settled();
  await expect(page.locator(".streak-note")).toBeEmpty();
});

test("a custom size with a fraction is refused", async ({ app, page }) => {
  await app.openGame("mines", BEGINNER);
  await app.button("Custom").click();
  const columns = page.getByLabel("Columns");
  await columns.fill("14.6");
  await columns.press("Enter");
  await expect(page.locator("#custom-note")).toHaveText("Use whole numbers");
  await expect(columns).toHaveAttribute("aria-invalid", "true");
});

test.describe("backups", () => {
  async function press(app, name, path) {
    app.system.picks = path;
    await app.open();
    await app.openBackupSettings();
    await app.button(name).click();
  }

  test("an export says what it could not read", async ({ app, host, page, folder }) => {
    // A win could be played on, so the next deal would write to history again, in the background.
    await playClassic(host, { target: 10_000 });
    await host.call("candy_new", { setup: { mode: "classic" } });
    await host.call("backup_export", { path: join(folder, "first.json") });
    for (const name of HISTORY_FILES) rmSync(join(folder, name));
    await press(app, "Export", join(folder, "second.json"));
    await expect(page.locator(".backup .problem")).toContainText("1 game could not be read");
    await expect(page.locator("#notices")).toContainText("deleted or replaced");
  });

  test("a file that is not UTF-8 is refused by name", async ({ app, host, page, folder }) => {
    const path = join(folder, "backup.json");
    await host.call("backup_export", { path });
    writeFileSync(path, `\ufeff${readFileSync(path, "utf8")}`, "utf16le");
    await press(app, "Import", path);
    await expect(page.locator(".backup .problem")).toContainText("not UTF-8");
  });

  test("an import that the disk cuts short says how much came in", async ({ app, page }) => {
    const imported = { games: 312, bests: 2, resumed: 0, settings: 0, unreadable: 0, closed: 1 };
    const cause = { type: "importCutShort", imported, leftOut: 688 };
    app.intercept = (cmd) =>
      cmd === "backup_import" ? { err: { code: "cannotWrite", message: "", cause } } : undefined;
    await press(app, "Import", "backup.json");
    await expect(page.getByRole("dialog")).toContainText(
      /partly imported.*Games played312.*1 game in progress here was closed.*688 games could not/,
    );
  });
});
