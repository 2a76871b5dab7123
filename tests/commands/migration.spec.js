// Version 1 of the saves kept every game in `games.json`.

import { cpSync, existsSync, readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { finishedGames } from "../support/games.js";
import { readJson, test } from "../support/host.js";
import { ROOT } from "../support/paths.js";
import { seeded } from "../support/players.js";
import { gameFiles } from "../support/saves.js";

const VERSION_1 = join(ROOT, "tests/fixtures/version-1");
const DAILIES = 30;

/** The fixture, with half-played dailies added so that the migration takes a while. */
function plant(folder) {
  cpSync(VERSION_1, folder, { recursive: true });
  const games = readJson(folder, "games.json");
  for (let day = 1; day <= DAILIES; day++) {
    const daily = `2026-01-${String(day).padStart(2, "0")}`;
    const id = String(day).padStart(16, "0");
    const record = { ...games.mines.standard.record, id, origin: "daily", daily };
    games.mines[`daily-${daily}`] = { ...games.mines.standard, turn: day, record };
  }
  for (const name of ["games.json", "games.copy.json"])
    writeFileSync(join(folder, name), JSON.stringify(games));
}

async function everything(host) {
  return {
    history: await finishedGames(host),
    loaded: await host.call("load"),
    inProgress: await host.call("games_in_progress"),
    bests: await host.stored("bests"),
  };
}

test("a migration that is killed at any moment loses nothing", async ({ start, folder }) => {
  plant(join(folder, "whole"));
  const whole = start(join(folder, "whole"));
  const expected = await everything(whole);
  expect([expected.inProgress.length, expected.loaded.notices]).toEqual([DAILIES + 3, []]);

  const random = seeded(12);
  let midway = 0;
  for (let round = 0; round < 12; round++) {
    const at = join(folder, `${round}`);
    plant(at);
    const killed = start(at);
    await killed.call("load");
    // The first change sets the migration off. The kill comes after some of its file events.
    let events = random(6 * DAILIES);
    const watcher = watch(at, { recursive: true }, () => events-- <= 0 && killed.kill());
    await killed.send("mines_tool", { tool: "open" });
    await expect.poll(() => events < 0 || !existsSync(join(at, "games.json"))).toBe(true);
    await killed.kill();
    watcher.close();
    midway += Number(existsSync(join(at, "games.json")) && gameFiles(at).length > 0);

    const host = start(at);
    expect(await everything(host)).toEqual(expected);
    await host.quit();
    expect(readdirSync(at).filter((name) => name.startsWith("games."))).toEqual([]);
    expect(await everything(start(at))).toEqual(expected);
  }
  expect(midway).toBeGreaterThan(0);
});

test("a damaged games.json is set aside, and its copy is migrated", async ({ start, folder }) => {
  plant(folder);
  writeFileSync(join(folder, "games.json"), "{");
  const host = start();
  expect((await host.call("load")).notices).toEqual([{ code: "saveRestored" }]);
  await host.quit();
  expect(readFileSync(join(folder, "games.json.damaged-1"), "utf8")).toBe("{");
  expect(await start().call("games_in_progress")).toHaveLength(DAILIES + 3);
});

test("a games.json that is put back later adds only what is not here", async ({
  start,
  folder,
}) => {
  plant(folder);
  const host = start();
  await host.call("resume", { game: "mines" });
  await host.play("mines", { type: "flag", cell: 4 });
  await host.call("pause", { game: "mines" });
  const expected = await host.call("games_in_progress");
  await host.quit();
  plant(folder);
  expect(await start().call("games_in_progress")).toEqual(expected);
});
