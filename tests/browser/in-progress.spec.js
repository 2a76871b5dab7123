// Leaving a game, and finding it again at home.

import { join } from "node:path";
import { expect } from "@playwright/test";
import { playClassic } from "../support/games.js";
import { journey, playHint, winLevel } from "../support/journey.js";
import { test } from "../support/page.js";
import { EXPERT, swapFor } from "../support/players.js";

const tile = (page, game) => page.locator(`.tile.${game}`);

async function beginClassic(host) {
  const view = await host.call("candy_new", { setup: { mode: "classic", target: 10_000 } });
  await host.play("candy", swapFor(view));
}

test("a Classic win with spare moves outlives Home and a change of mode", async ({
  app,
  host,
  page,
}) => {
  const { movesLeft } = await playClassic(host);
  await app.open("#/candy");
  await app.button("Journey").click();
  await expect(page.locator(".result")).toHaveCount(0);
  await app.button("Classic").click();
  await expect(app.button("Play on")).toBeVisible();
  await app.button("Home").click();
  await expect(tile(page, "candy")).toContainText(`Classic, ${movesLeft} moves left`);
  await app.button("Continue").click();

  await app.button("Play again").click();
  await app.button("Undo").click();
  await app.button("Play on").click();
  expect(await host.view("candy")).toMatchObject({ status: "playing", movesLeft });
});

test("Continue leads to a kept game after another mode has been looked at", async ({
  app,
  host,
  page,
}) => {
  await beginClassic(host);
  await host.call("daily_start", { game: "candy", date: "2020-09-30" });
  await app.open();
  await app.button("Continue").click();
  await expect(page.locator(".moves .value")).toHaveText("29");
});

for (const [game, setup] of [
  ["candy", { mode: "classic" }],
  ["mines", EXPERT],
])
  test(`a daily that was left for the plain game does not take ${game}'s main button`, async ({
    app,
    host,
    page,
  }) => {
    const daily = await host.call("daily_start", { game, date: "2020-09-30" });
    await host.play(game, game === "candy" ? swapFor(daily) : { type: "open", cell: daily.start });
    await host.call(`${game}_new`, { setup });
    await page.setViewportSize({ width: 360, height: 740 });
    await app.open();
    await tile(page, game).getByRole("button", { name: "Play", exact: true }).click();
    await page.getByRole("grid").waitFor();
    expect(await host.view(game)).toMatchObject({ daily: null, stage: "fresh" });

    await app.button("Home").click();
    await tile(page, game).getByRole("button", { name: "Daily" }).click();
    await expect
      .poll(() => host.view(game))
      .toMatchObject({ daily: "2020-09-30", stage: "underway" });
  });

test("a Classic win with spare moves does not take the main button from a later mode", async ({
  app,
  host,
  page,
}) => {
  await playClassic(host);
  await winLevel(host, 1);
  await app.open();
  await expect(tile(page, "candy").locator(".in-progress")).toContainText("Classic");
  await tile(page, "candy").getByRole("button", { name: "Play", exact: true }).click();
  await expect.poll(() => host.view("candy")).toMatchObject({ level: { number: 2 } });
});

test("home lists every game in progress, in the tile or else in a sheet", async ({
  app,
  host,
  page,
}) => {
  const daily = await host.call("daily_start", { game: "candy", date: "2020-09-30" });
  await host.play("candy", swapFor(daily));
  await beginClassic(host);
  await host.call("candy_new", { setup: journey(7, "listed") });
  await playHint(host);
  await app.open();
  await expect(tile(page, "candy").locator(".progress")).toContainText("Level 7");
  await expect(page.getByRole("button", { name: "3 games" })).toBeHidden();
  await page.getByRole("button", { name: "Classic, 29 moves left" }).press("Enter");
  await expect(page.locator(".moves .value")).toHaveText("29");

  await page.setViewportSize({ width: 360, height: 740 });
  await app.button("Home").click();
  await app.button("Classic, 29 moves left 3 games").click();
  await page.getByRole("dialog").getByRole("button", { name: "Level 7" }).click();
  await expect(page.locator(".mission")).toContainText("7");
});

test("going back from a wrong tap at home undoes it, unless a move has been made", async ({
  app,
  host,
  page,
}) => {
  await host.call("mines_new", { setup: { ...EXPERT, seed: "kept" } });
  await host.play("mines", { type: "open", cell: 200 });
  const { cells } = await host.view("mines");
  const tapBeginner = async () => {
    await page.getByRole("button", { name: /^Beginner/ }).click();
    await expect(page.getByRole("gridcell")).toHaveCount(81);
  };
  await app.open();
  await tapBeginner();
  await page.goBack();
  await expect(tile(page, "mines").locator(".progress")).toContainText("Expert");
  expect(await host.view("mines")).toMatchObject({ cells, paused: true });

  await tapBeginner();
  await app.cell(40).click();
  await app.button("Home").click();
  await expect(tile(page, "mines")).toBeVisible();
  expect((await host.view("mines")).cols).toBe(9);
});

test("an imported game is at home beside this device's own", async ({
  app,
  host,
  page,
  start,
  folder,
}) => {
  const [other, path] = [start(join(folder, "other")), join(folder, "backup.json")];
  for (const device of [other, host]) {
    await device.call("mines_new", { setup: EXPERT });
    await device.play("mines", { type: "open", cell: 200 });
  }
  await other.call("backup_export", { path });
  await app.open();
  app.system.picks = path;
  await app.openBackupSettings();
  await app.button("Import").click();
  await expect(page.getByRole("dialog")).toContainText("Games in progress1");
  await app.button("Done").click();
  await page.getByRole("button", { name: /^Expert, .* cleared/ }).click();
  await app.button("Resume").click();
  await expect.poll(() => app.board()).toEqual((await other.view("mines")).cells);
});

for (const isPaused of [true, false]) {
  test(`a change of language leaves a game ${isPaused ? "paused" : "running"}`, async ({
    app,
    host,
    page,
  }) => {
    await beginClassic(host);
    await app.open("#/candy");
    if (isPaused) await app.button("Pause").click();
    await app.button("Settings").click();
    await app.chooseLanguage("日本語");
    await expect(page.locator(".lead h1")).toHaveText("キャンディーマッチ");
    await app.settled();
    expect((await host.view("candy")).paused).toBe(isPaused);
    await expect(page.locator(".cover")).toBeVisible({ visible: isPaused });
  });
}
