// Two devices. `games/merge_tests.rs` has the property test for three.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { loseDaily, solveCandy } from "../support/dailies.js";
import {
  CLASSIC,
  clearAround,
  codeOf,
  finishedGames,
  loseMines,
  playCandy,
  playClassic,
} from "../support/games.js";
import { test as base } from "../support/host.js";
import { BEGINNER, EXPERT, swapFor } from "../support/players.js";
import { startOnSmallDisk } from "../support/saves.js";

const NOTHING_NEW = { games: 0, bests: 0, resumed: 0, settings: 0, unreadable: 0 };
const DATE = "2027-03-03";

const test = base.extend({
  a: ({ start, folder }, use) => use(start(join(folder, "a"))),
  b: ({ start, folder }, use) => use(start(join(folder, "b"))),
  /** Exports on one device and imports on the other. */
  carry: ({ folder }, use) =>
    use(async (from, to) => {
      const path = join(folder, "backup.json");
      await from.call("backup_export", { path });
      return to.call("backup_import", { path });
    }),
});

const calendar = (host) => host.call("daily_calendar", { today: "2027-03-05" });
const inProgress = (host) => host.call("games_in_progress");
const boards = async (host) =>
  (await inProgress(host)).map(({ view }) => JSON.stringify(view.cells)).sort();
const swap = async (host) => host.play("candy", swapFor(await host.view("candy")));

async function beginExpert(host) {
  await host.call("mines_new", { setup: EXPERT });
  await host.play("mines", { type: "open", cell: 200 });
}

async function clickDaily(host, date) {
  const { start } = await host.call("daily_start", { game: "mines", date });
  await host.play("mines", { type: "open", cell: start });
}

/** Five solved days, of which the middle one is solved in Minesweeper alone. */
async function keepStreak(host, mines) {
  for (const day of [1, 2, 4, 5]) await solveCandy(host, `2027-03-0${day}`);
  await host.call("daily_start", { game: "mines", date: DATE });
  return clearAround(host, mines);
}

test("a solved day stays solved, though the other device lost it first", async ({
  a,
  b,
  carry,
}) => {
  await keepStreak(b, (await loseDaily(a, DATE)).events.at(-1).mines);
  const before = await calendar(b);
  expect(before.streak).toBe(5);
  await carry(a, b);
  expect(await calendar(b)).toEqual(before);
  await carry(b, a);
  expect(await calendar(a)).toEqual(before);
});

test("another device's click on a solved daily changes nothing, even after a retry", async ({
  a,
  b,
  carry,
  host: scout,
}) => {
  await clickDaily(a, DATE);
  const { mines } = (await loseDaily(scout, DATE)).events.at(-1);
  const { id } = await keepStreak(b, mines);
  const before = await calendar(b);
  await carry(a, b);
  expect((await b.call("history_retry", { id })).view.undoable).toBe(false);
  expect(await calendar(b)).toEqual(before);
  await clearAround(b, mines);
  await b.call("daily_start", { game: "mines", date: DATE });
  await b.call("resume", { game: "mines" });
  await clearAround(b, mines);
  expect(await calendar(b)).toEqual(before);
});

test("both devices' games are kept, and each can be continued", async ({
  a,
  b,
  carry,
  start,
  folder,
}) => {
  for (const [host, moves] of [
    [a, 5],
    [b, 1],
  ]) {
    await beginExpert(host);
    await host.call("candy_new", { setup: { mode: "classic", target: 10_000 } });
    await playCandy(host, 30 - moves);
  }
  const all = [...(await boards(a)), ...(await boards(b))].sort();
  const current = await b.view("mines");
  expect(await carry(a, b)).toMatchObject({ resumed: 2 });
  expect((await b.view("mines")).cells).toEqual(current.cells);
  expect(await carry(a, b)).toEqual(NOTHING_NEW);
  await b.kill();

  const again = start(join(folder, "b"));
  expect(await boards(again)).toEqual(all);
  for (const { game, key, view } of await inProgress(again)) {
    expect((await again.call("continue_game", { game, key })).cells).toEqual(view.cells);
    await again.call("resume", { game });
    const flag = { type: "flag", cell: view.cells.indexOf("covered") };
    await again.play(game, game === "candy" ? swapFor(view) : flag);
  }
  // A new game replaces only the one that was last played.
  for (let game = 0; game < 2; game++) await again.call("mines_new", { setup: BEGINNER });
  expect((await inProgress(again)).map(({ game }) => game)).toEqual(["candy", "candy", "mines"]);
  expect(await codeOf(again, "continue_game", { game: "mines", key: "none" })).toBe("noGame");
});

test("a copy is replaced by its own later state, and kept beside a different one", async ({
  a,
  b,
  carry,
}) => {
  await beginExpert(a);
  await carry(a, b);
  const { cells } = await a.view("mines");
  await a.play("mines", { type: "flag", cell: cells.indexOf("covered") });
  await carry(a, b);
  expect(await boards(b)).toEqual(await boards(a));

  await a.play("mines", { type: "flag", cell: cells.indexOf("covered") });
  await b.call("resume", { game: "mines" });
  await b.play("mines", { type: "flag", cell: cells.lastIndexOf("covered") });
  const both = [...(await boards(a)), ...(await boards(b))].sort();
  await carry(a, b);
  expect(await boards(b)).toEqual(both);
  // Losing one shows where the other's mines are.
  await loseMines(b);
  expect(await inProgress(b)).toEqual([]);
});

test("none of 40 half-played dailies is filed as left", async ({ a, b, carry }) => {
  const begin = async (host, year) =>
    host.play(
      "candy",
      swapFor(await host.call("daily_start", { game: "candy", date: `${year}-01-01` })),
    );
  for (let year = 2001; year <= 2040; year++) await begin(year % 2 ? a : b, year);
  expect(await carry(a, b)).toMatchObject({ resumed: 20 });
  await begin(b, 2041);
  expect((await calendar(b)).days.map(({ candy }) => candy)).toEqual(Array(41).fill("underway"));
});

const ENDINGS = {
  lost: loseMines,
  "given up": (host) => host.call("mines_new", { setup: BEGINNER }),
};
for (const [how, end] of Object.entries(ENDINGS)) {
  test(`a copy closes once the game is ${how} on the other device`, async ({ a, b, carry }) => {
    await beginExpert(a);
    await carry(a, b);
    const { turn } = await b.call("resume", { game: "mines" });
    await end(a);
    // Nor does the copy come back to where it ended.
    expect(await carry(b, a)).toEqual(NOTHING_NEW);
    expect(await carry(a, b)).toMatchObject({ closed: 1, resumed: 0 });
    expect(await codeOf(b, "mines_play", { turn, action: { type: "open", cell: 0 } })).toBe(
      "noGame",
    );
    expect(await b.call("history_shelves")).toEqual(await a.call("history_shelves"));
  });
}

test("a game that was given up and brought back closes nowhere", async ({ a, b, carry }) => {
  await beginExpert(a);
  await a.call("mines_new", { setup: BEGINNER });
  await carry(a, b);
  await a.call("undo_new", { game: "mines" });
  expect(await carry(b, a)).toEqual(NOTHING_NEW);
  expect(await carry(a, b)).toEqual({ ...NOTHING_NEW, resumed: 1 });
  expect(await boards(b)).toEqual(await boards(a));
});

test("a Classic win with spare moves is kept by an import, and travels", async ({
  a,
  b,
  carry,
}) => {
  await playClassic(b);
  await a.call("candy_new", { setup: { mode: "classic", target: 10_000 } });
  await swap(a);
  const both = [...(await boards(a)), ...(await boards(b))].sort();
  await carry(a, b);
  await carry(b, a);
  expect([await boards(a), await boards(b)]).toEqual([both, both]);
  expect(await b.play("candy", { type: "playOn" })).toMatchObject({ status: "playing" });
});

test("an import that fills the disk leaves room for play, and says what came in", async ({
  a,
  start,
  folder,
}) => {
  test.skip(process.platform !== "linux", "the small disk is made with Linux's namespaces");
  const [path, GAMES] = [join(folder, "backup.json"), 1000];
  await playClassic(a);
  await a.call("backup_export", { path });
  const backup = JSON.parse(readFileSync(path, "utf8"));
  const [{ game, record }] = backup.history;
  const history = Array.from({ length: GAMES }, (_, at) => ({
    game,
    record: { ...record, id: at.toString(16).padStart(16, "0") },
  }));
  writeFileSync(path, JSON.stringify({ ...backup, games: {}, history }));

  const { host, onDisk } = startOnSmallDisk(start, join(folder, "disk"));
  const { code, cause, message } = (await host.send("backup_import", { path })).err;
  const { imported, leftOut } = cause;
  expect([code, imported.bests, imported.games + leftOut]).toEqual(["cannotWrite", 1, GAMES]);
  expect(imported.games).toBeGreaterThan(200);
  expect(message).toContain(`${imported.games} games`);
  expect((await host.call("history_stats", { shelf: CLASSIC })).played).toBe(imported.games);

  for (let game = 0; game < 10; game++) {
    await beginExpert(host);
    const { id } = await loseMines(host);
    expect(onDisk("tail -n 1 history.copy.jsonl")).toContain(id);
  }
  expect((await host.call("load")).notices).toEqual([]);
  onDisk("mount -o remount,size=8m .");
  expect(await host.call("backup_import", { path })).toEqual({ ...NOTHING_NEW, games: leftOut });
  expect(Object.keys(await finishedGames(host))).toHaveLength(GAMES + 10);
});
