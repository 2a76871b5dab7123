// A game counts for what it was, and a figure is the same wherever it is shown.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  CLASSIC,
  expectToReplay,
  finishedGames,
  playCandy,
  playClassic,
} from "../support/games.js";
import { readJson, test } from "../support/host.js";
import { journey } from "../support/journey.js";
import { ROOT } from "../support/paths.js";
import { BEGINNER, swapFor, winBeginner } from "../support/players.js";

const BEGINNER_GROUP = {
  game: "mines",
  category: { board: { ...BEGINNER, noGuess: false } },
  assisted: false,
};
const stats = (host, shelf = CLASSIC) => host.call("history_stats", { shelf });
const swap = async (host) => host.play("candy", swapFor(await host.view("candy")));

test("a Classic win with spare moves is in progress until they are played or given up", async ({
  start,
}) => {
  let host = start();
  const { cells } = await playClassic(host);
  const kept = { cells, stage: "over", status: "won", inProgress: true };
  await host.call("candy_new", { setup: journey(1) });
  await host.quit();
  host = start();
  expect(await host.call("games_in_progress")).toMatchObject([{ game: "candy", view: kept }]);
  expect(await host.call("candy_switch", { mode: "classic" })).toMatchObject(kept);

  expect((await host.call("candy_new", { setup: { mode: "classic" } })).undoable).toBe(true);
  expect(await host.call("games_in_progress")).toEqual([]);
  expect(await host.call("undo_new", { game: "candy" })).toMatchObject(kept);
  await host.play("candy", { type: "playOn" });
  expect(await playCandy(host)).toMatchObject({ movesLeft: 0, inProgress: false });
  expect(await stats(host)).toMatchObject({ played: 1, won: 1 });
});

test("the best and the records agree at every move of playing on", async ({ host }) => {
  const { id } = await playClassic(host);
  await host.play("candy", { type: "playOn" });
  for (let move = 0; move < 3; move++) {
    const { score, best } = await swap(host);
    expect([best, (await host.stored("bests"))["candy.classic"]]).toEqual([score, score]);
    expect(await stats(host)).toMatchObject({ played: 1, top: [{ id, score }] });
  }
});

test("a hint while playing on leaves the unaided win among the unaided games", async ({ host }) => {
  const { id } = await playClassic(host);
  await host.play("candy", { type: "playOn" });
  const { score } = await swap(host);
  await host.call("candy_hint");
  const end = await playCandy(host);
  expect(end).toMatchObject({ assisted: true, best: score });
  expect(await stats(host)).toMatchObject({ played: 1, won: 1, top: [{ id, score }] });
  const assisted = await stats(host, { ...CLASSIC, assisted: true });
  expect(assisted.top).toMatchObject([{ id: end.id, score: end.score }]);
  for (const game of Object.values(await finishedGames(host))) await expectToReplay(host, game);
});

test("a board that the first click clears is a win, and sets no best", async ({
  start,
  folder,
}) => {
  // Only a random deal competes, so this one is stored as if it were one.
  let host = start();
  await host.call("mines_new", { setup: { ...BEGINNER, seed: "s3370" } });
  await host.play("mines", { type: "flag", cell: 0 });
  await host.play("mines", { type: "flag", cell: 0 });
  const path = join(folder, "backup.json");
  await host.call("backup_export", { path });
  writeFileSync(path, readFileSync(path, "utf8").replace('"origin":"seed"', '"origin":"random"'));
  host = start(join(folder, "other"));
  await host.call("backup_import", { path });
  await host.call("resume", { game: "mines" });

  const won = { status: "won", origin: "random", elapsedMs: 0, best: null, newBest: false };
  expect(await host.play("mines", { type: "open", cell: 40 })).toMatchObject(won);
  expect(await host.stored("bests")).toEqual({});
  expect(await stats(host, BEGINNER_GROUP)).toMatchObject({ won: 1, top: [] });
});

test("a stored 0.00 is beaten by the next real win, and beats nothing", async ({
  start,
  folder,
}) => {
  const [host, other, path] = [start(), start(join(folder, "other")), join(folder, "backup.json")];
  for (const each of [host, other])
    await each.store("set", { key: "bests", value: { "mines.beginner": 0 } });
  const { elapsedMs, newBest } = await winBeginner(host);
  expect(newBest).toBe(true);
  await other.call("backup_export", { path });
  await host.call("backup_import", { path });
  expect(await host.stored("bests")).toEqual({ "mines.beginner": elapsedMs });
});

test("a stored 0.00 gives way to the real best that history has", async ({ start, folder }) => {
  const host = start();
  const { elapsedMs } = await winBeginner(host);
  await host.store("set", { key: "bests", value: { "mines.beginner": 0 } });
  const [other, path] = [start(join(folder, "other")), join(folder, "backup.json")];
  await host.call("backup_export", { path });
  await other.call("backup_import", { path });
  await host.quit();
  for (const device of [start(), other])
    expect(await device.stored("bests")).toEqual({ "mines.beginner": elapsedMs });
});

test("a game is dated by its play, and not by its deal", async ({ start, folder }) => {
  cpSync(join(ROOT, "tests/fixtures/version-1/games.json"), join(folder, "games.json"));
  const saved = readJson(folder, "games.json");
  saved.candy.classic.record.dealtAt = 1000;
  writeFileSync(join(folder, "games.json"), JSON.stringify(saved));
  const [host, other, path] = [start(), start(join(folder, "other")), join(folder, "backup.json")];
  const earlier = await playClassic(other);
  await other.call("backup_export", { path });

  const began = Date.now();
  await host.call("candy_switch", { mode: "classic" });
  const later = await playCandy(host);
  await host.call("backup_import", { path });
  const { games } = await host.call("history_games", { shelf: CLASSIC, skip: 0 });
  expect(games).toMatchObject([{ id: later.id, dealtAt: 1000 }, { id: earlier.id }]);
  expect(games[0].playedAt).toBeGreaterThanOrEqual(began);
});

test("a loss under a clock set a year ahead does not stay the latest game", async ({
  start,
  folder,
}) => {
  const [host, ahead, path] = [start(), start(join(folder, "ahead")), join(folder, "backup.json")];
  await playClassic(ahead, { target: 10_000, seed: "weak" });
  await ahead.call("backup_export", { path });
  const backup = JSON.parse(readFileSync(path, "utf8"));
  const nextYear = Date.now() + 365 * 86_400_000;
  const { record } = backup.history[0];
  Object.assign(record, { origin: "random", dealtAt: nextYear, playedAt: nextYear });
  writeFileSync(path, JSON.stringify(backup));

  await playClassic(host);
  await host.call("backup_import", { path });
  expect(await stats(host)).toMatchObject({ played: 2, streak: 0 });
  await playClassic(host);
  const { id } = await playClassic(host);
  expect(await stats(host)).toMatchObject({ played: 4, streak: 2, bestStreak: 2 });
  expect((await host.call("history_games", { shelf: CLASSIC, skip: 0 })).games[0].id).toBe(id);
});
