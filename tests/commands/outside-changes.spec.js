// What damage, sync tools and restores do to the data folder, and what an export then does.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { codeOf, expectToReplay, finishedGames, loseMines, playClassic } from "../support/games.js";
import { test as base } from "../support/host.js";
import { EXPERT } from "../support/players.js";
import { HISTORY_FILES, startOnSmallDisk } from "../support/saves.js";

const test = base.extend({
  data: ({ folder }, use) => use(join(folder, "data")),
  path: ({ folder }, use) => use(join(folder, "backup.json")),
  host: ({ start, data }, use) => use(start(data)),
});

const noticesOf = async (host) => (await host.call("load")).notices.map(({ code }) => code);
const idsIn = async (host) => Object.keys(await finishedGames(host)).sort();

/** Ends on a fresh board, so that only history holds these games. */
async function loseGames(host, count) {
  const ids = [];
  await host.call("mines_new", { setup: EXPERT });
  while (ids.length < count) {
    ids.push((await loseMines(host)).id);
    await host.call("mines_new", { setup: EXPERT });
  }
  return ids;
}

/** Rewrites the first line of a file in place. With `keepTime`, it is as if the disk had rotted. */
function spoil(path, harm, keepTime = false) {
  const before = `${path}.before`;
  execFileSync("cp", ["-p", path, before]);
  writeFileSync(path, readFileSync(path, "utf8").replace(/.*/, harm));
  if (keepTime) execFileSync("touch", ["-r", before, path]);
  rmSync(before);
}

const HARM = {
  "no longer JSON": (line) => line.replace('"record":{', '"record":?'),
  "changed in one digit": (line) =>
    line.replace('"cols":30,"rows":16,"layout"', '"cols":31,"rows":16,"layout"'),
  "overwritten whole": (line) => "x".repeat(line.length),
};
for (const [kind, harm] of Object.entries(HARM)) {
  test(`a game whose line is ${kind} in both files is reported, and a backup repairs it`, async ({
    start,
    data,
    path,
  }) => {
    let host = start(data);
    const ids = await loseGames(host, 3);
    await host.call("backup_export", { path });
    await host.quit();
    for (const name of HISTORY_FILES) spoil(join(data, name), harm);

    host = start(data);
    expect(await idsIn(host)).toEqual(ids.slice(1).sort());
    expect(await noticesOf(host)).toEqual(["saveDamaged"]);
    await host.quit();

    host = start(data);
    const other = { path: `${path}.2` };
    expect(await host.call("backup_export", other)).toEqual({ games: 2, unreadable: 1 });
    const backup = readFileSync(path, "utf8");
    expect(await codeOf(host, "backup_export", { path })).toBe("backupHasLostGames");
    expect(readFileSync(path, "utf8")).toBe(backup);

    expect(await host.call("backup_import", { path })).toMatchObject({ games: 1 });
    await host.quit();
    host = start(data);
    await expectToReplay(host, (await finishedGames(host))[ids[0]]);
    expect(await host.call("backup_export", { path })).toEqual({ games: 3 });
    expect(await noticesOf(host)).toEqual([]);
  });
}

test("rot that leaves a file's size and time alone is found when the game is read", async ({
  host,
  data,
  path,
}) => {
  const [id] = await loseGames(host, 2);
  const harm = HARM["changed in one digit"];
  const { size } = statSync(join(data, HISTORY_FILES[0]));
  spoil(join(data, HISTORY_FILES[0]), harm, true);
  await expectToReplay(host, (await finishedGames(host))[id]);
  expect(await noticesOf(host)).toEqual(["saveRestored"]);
  expect(statSync(join(data, HISTORY_FILES[0])).size).toBeGreaterThan(size);
  expect(await host.call("backup_export", { path })).toEqual({ games: 2 });
});

test("after the data folder is deleted, every screen agrees, and play is saved again", async ({
  host,
  start,
  data,
  path,
}) => {
  await playClassic(host, { target: 10_000 });
  await host.call("candy_new", { setup: { mode: "classic" } });
  await loseGames(host, 3);
  await host.play("mines", { type: "open", cell: 200 });
  await host.call("backup_export", { path });
  const [bests, { cells }] = [await host.stored("bests"), await host.view("mines")];
  await expect(() => rmSync(data, { recursive: true })).toPass();

  expect(await host.call("history_shelves")).toEqual([]);
  expect(await noticesOf(host)).toEqual(["historyReplaced"]);
  expect(await host.call("backup_export", { path: `${path}.2` })).toEqual({
    games: 0,
    unreadable: 4,
  });
  expect(await codeOf(host, "backup_export", { path })).toBe("backupHasLostGames");
  expect(await host.call("backup_import", { path })).toMatchObject({ games: 4 });
  expect(await noticesOf(host)).toEqual([]);
  await host.kill();

  const again = start(data);
  expect([await again.stored("bests"), (await again.view("mines")).cells]).toEqual([bests, cells]);
  expect(await idsIn(again)).toHaveLength(4);
});

const RESTORES = {
  "both files": HISTORY_FILES,
  "both files and the index": [...HISTORY_FILES, "history.index-1.jsonl"],
};
for (const [what, names] of Object.entries(RESTORES)) {
  test(`games played after older copies of ${what} are put back are kept`, async ({
    host,
    start,
    data,
    folder,
  }) => {
    const early = await loseGames(host, 2);
    for (const name of names) cpSync(join(data, name), join(folder, name));
    await loseGames(host, 3);
    for (const name of names) cpSync(join(folder, name), join(data, name));

    const expected = [...early, ...(await loseGames(host, 4))].sort();
    expect(await idsIn(host)).toEqual(expected);
    expect(await noticesOf(host)).toEqual(["historyReplaced"]);
    await host.kill();
    const again = start(data);
    expect(await idsIn(again)).toEqual(expected);
    for (const game of Object.values(await finishedGames(again))) await expectToReplay(again, game);
  });
}

test("another device's history in place of one file adds to what is here", async ({
  host,
  start,
  data,
  folder,
}) => {
  const ids = [
    ...(await loseGames(host, 2)),
    ...(await loseGames(start(join(folder, "other")), 3)),
  ];
  cpSync(join(folder, "other/history.jsonl"), join(data, "history.jsonl"));
  expect(await idsIn(host)).toEqual(ids.sort());
  for (const name of HISTORY_FILES)
    for (const id of ids) expect(readFileSync(join(data, name), "utf8")).toContain(id);
});

for (const isInPlace of [false, true]) {
  test(`an export that fails ${isInPlace ? "in place" : "beside the file"} leaves the old backup whole`, async ({
    start,
    folder,
  }) => {
    test.skip(process.platform !== "linux", "the small disk is made with Linux's namespaces");
    const disk = join(folder, "disk");
    const prepare = "mkdir out && mount -t tmpfs -o size=4k none out";
    const { host, onDisk } = startOnSmallDisk(start, disk, { prepare });
    const path = join(disk, "out/backup.json");
    await loseGames(host, 1);
    await host.call("backup_export", { path });
    const backup = onDisk("cat out/backup.json");
    // As in a sandbox that allows only the chosen file.
    if (isInPlace) onDisk("mkdir out/backup.json.part");

    await loseGames(host, 10);
    expect(await codeOf(host, "backup_export", { path })).toBe("cannotWrite");
    expect(onDisk("cat out/backup.json")).toBe(backup);
  });
}
