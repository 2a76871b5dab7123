import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { procFigure } from "../bench/measure.js";
import { codeOf, expectToReplay, finishedGames, playCandy, playClassic } from "../support/games.js";
import { readJson, test } from "../support/host.js";
import { FIXTURES, VERSIONS } from "../support/paths.js";
import { EXPERT, seeded, swapFor, winBeginner } from "../support/players.js";

const NOTHING_NEW = { games: 0, bests: 0, resumed: 0, settings: 0, unreadable: 0 };
const BACKUP = readFileSync(join(FIXTURES, "version-1/backup.json"), "utf8");

async function everything(host) {
  const { candy, mines } = await host.call("load");
  return {
    boards: [candy?.cells, mines?.cells],
    games: await finishedGames(host),
    shelves: await host.call("history_shelves"),
    calendar: await host.call("daily_calendar", { today: "2027-03-01" }),
    settings: await host.stored("settings"),
    bests: await host.stored("bests"),
  };
}

test("a backup carries everything to a new device, and again adds nothing", async ({
  start,
  folder,
}) => {
  const [old, path] = [start(), join(folder, "バックアップ.json")];
  await old.store("set", { key: "settings", value: { volume: 35, theme: "dark" } });
  await winBeginner(old);
  await old.call("daily_start", { game: "candy", date: "2027-03-01" });
  await playCandy(old);
  await playClassic(old);
  await old.play("candy", { type: "playOn" });
  for (let game = 0; game < 2; game++) {
    await old.call("mines_new", { setup: EXPERT });
    await old.play("mines", { type: "open", cell: 200 });
  }
  const { games } = await old.call("backup_export", { path });

  const next = start(join(folder, "next"));
  const news = { games, bests: 2, resumed: 2, settings: 2, unreadable: 0 };
  expect(await next.call("backup_import", { path })).toEqual(news);
  await next.kill();
  const restarted = start(join(folder, "next"));
  expect(await restarted.call("backup_import", { path })).toEqual(NOTHING_NEW);
  expect(await everything(restarted)).toEqual(await everything(old));
  expect(await old.call("backup_import", { path })).toEqual(NOTHING_NEW);
});

test("an import lowers no best, changes no choice and leaves the current game", async ({
  start,
  folder,
}) => {
  const [there, here, path] = [start(), start(join(folder, "here")), join(folder, "backup")];
  const profiles = new Map([
    [there, [{ volume: 1, music: false }, [900, 9000, 50_000, 3]]],
    [here, [{ volume: 2 }, [800, 8000, 60_000, 2]]],
  ]);
  const keys = ["candy.classic", "mines.beginner", "mines.expert", "candy.stars.1"];
  for (const [host, [settings, bests]] of profiles) {
    await host.call("candy_new", { setup: { mode: "classic", target: 10_000, seed: `${bests}` } });
    await host.play("candy", swapFor(await host.view("candy")));
    await host.store("set", { key: "settings", value: settings });
    const value = Object.fromEntries(keys.map((key, at) => [key, bests[at]]));
    await host.store("set", { key: "bests", value });
  }
  const { cells } = await here.view("candy");
  await there.call("backup_export", { path });
  expect(await here.call("backup_import", { path })).toEqual({
    ...NOTHING_NEW,
    bests: 3,
    resumed: 1,
    settings: 1,
  });
  const { boards, settings, bests } = await everything(here);
  expect([boards[0], settings]).toEqual([cells, { volume: 2, music: false }]);
  expect(keys.map((key) => bests[key])).toEqual([900, 8000, 50_000, 3]);
});

for (const version of VERSIONS) {
  test(`a backup of ${version} imports whole, however it has been saved since`, async ({
    start,
    folder,
  }) => {
    const text = readFileSync(join(FIXTURES, version, "backup.json"), "utf8");
    const backwards = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const pretty = JSON.stringify(JSON.parse(text), backwards, "\t");
    const { history, imported } = readJson(join(FIXTURES, version), "expected.json");
    for (const [at, saved] of [text, `\ufeff${pretty.replaceAll("\n", "\r\n")}`].entries()) {
      const [host, path] = [start(join(folder, `${at}`)), join(folder, "backup.json")];
      writeFileSync(path, saved);
      expect(await host.call("backup_import", { path })).toEqual(imported);
      expect(await finishedGames(host)).toEqual(history);
      for (const summary of Object.values(history)) await expectToReplay(host, summary);
    }
  });
}

test("a bad file is refused with its cause, and changes nothing", async ({ host, folder }) => {
  await playClassic(host);
  const [before, path] = [await everything(host), join(folder, "bad.json")];
  const { version: _, ...unversioned } = JSON.parse(BACKUP);
  const files = [
    [BACKUP.slice(0, -3), "backupCutShort"],
    ["", "notBackup"],
    ["PK\x03\x04", "notBackup"],
    ['{"version": 1, "history": []}', "notBackup"],
    [`${BACKUP}}`, "notBackup"],
    [`{"format": "bonbomb-backup", "x": ${"[".repeat(100_000)}}`, "notBackup"],
    [JSON.stringify(unversioned), "notBackup"],
    [JSON.stringify({ ...unversioned, version: 2 }), "newerVersion"],
    ['{"format": "bonbomb-backup", "version": 2, "history": "reshaped"}', "newerVersion"],
  ];
  for (const [text, code] of files) {
    writeFileSync(path, text);
    expect([text.slice(-20), await codeOf(host, "backup_import", { path })]).toEqual([
      text.slice(-20),
      code,
    ]);
  }
  truncateSync(path, 1_000_000_001);
  expect(await codeOf(host, "backup_import", { path })).toBe("backupTooLarge");
  expect(await codeOf(host, "backup_import", { path: join(folder, "none") })).toBe("cannotRead");
  expect(await codeOf(host, "backup_export", { path: folder })).toBe("cannotWrite");
  expect(await everything(host)).toEqual(before);
});

test("a backup that is not UTF-8 is refused with that as the cause", async ({ host, folder }) => {
  const path = join(folder, "backup.json");
  const utf16 = Buffer.from(`\ufeff${BACKUP}`, "utf16le");
  const latin1 = Buffer.from(BACKUP.replace("name: ", "name: é"), "latin1");
  for (const bytes of [utf16, Buffer.from(utf16).swap16(), latin1]) {
    writeFileSync(path, bytes);
    expect((await host.send("backup_import", { path })).err).toEqual({
      code: "notBackup",
      cause: { type: "notUtf8" },
      message: expect.stringContaining("UTF-8"),
    });
  }
});

test("a huge part of a file is refused before it is read whole", async ({ host, folder }) => {
  const path = join(folder, "backup.json");
  const { history, ...head } = JSON.parse(BACKUP);
  const { record } = history.find(({ game }) => game === "mines");
  const withActions = (count) => ({
    ...head,
    history: [{ game: "mines", record: { ...record, actions: "f0@0 ".repeat(count) } }],
  });
  const tooLong = { code: "backupTooLarge", cause: { type: "gameTooLong", mostActions: 100_000 } };
  const files = [
    [{ games: { list: Array(5e6).fill({ a: 1 }) } }, { code: "notBackup" }],
    [withActions(7e6), tooLong],
    [withActions(100_001), tooLong],
  ];
  const figure = (file, name) => procFigure(host.process.pid, file, name);
  await host.call("load");
  const peakKb = figure("status", "VmHWM");
  for (const [content, refusal] of files) {
    writeFileSync(path, JSON.stringify(content));
    expect((await host.send("backup_import", { path })).err).toMatchObject(refusal);
  }
  expect(figure("status", "VmHWM") - peakKb).toBeLessThan(50_000);
  expect(await finishedGames(host)).toEqual({});
});

test("a game at the limit of actions is kept, and refuses one more", async ({ start, folder }) => {
  const [host, path] = [start(), join(folder, "backup.json")];
  const backup = { ...JSON.parse(BACKUP), history: [] };
  const { record } = backup.games.mines.standard;
  Object.assign(record, { actions: `o40@0${" o40@0".repeat(99_999)}`, advice: [] });
  record.deal = { cols: 9, rows: 9, layout: [39, 0], start: 40, noGuess: false };
  writeFileSync(path, JSON.stringify(backup));
  await host.call("backup_import", { path });
  await host.kill();
  const again = start();
  const { turn } = await again.call("resume", { game: "mines" });
  const action = { type: "flag", cell: 0 };
  expect(await codeOf(again, "mines_play", { turn, action })).toBe("gameTooLong");
});

test("whatever digits are changed in a backup, all that it brings replays", async ({
  host,
  folder,
}) => {
  const [random, path] = [seeded(6), join(folder, "backup.json")];
  let unreadable = 0;
  for (let round = 0; round < 60; round++) {
    const slip = (digits) => (random(150) ? digits : [0, 9999, -1, 2 ** 53, random(99)][random(5)]);
    writeFileSync(path, BACKUP.replace(/\d+/g, slip));
    const { ok, err } = await host.send("backup_import", { path });
    if (err) expect(["notBackup", "newerVersion"]).toContain(err.code);
    unreadable += ok?.unreadable ?? 0;
    for (const summary of Object.values(await finishedGames(host)))
      await expectToReplay(host, summary);
    await host.call("erase");
  }
  expect(unreadable).toBeGreaterThan(20);
});

test("erasing leaves only the settings, for good", async ({ start }) => {
  let host = start();
  await host.store("set", { key: "settings", value: { volume: 35 } });
  const empty = await everything(host);
  await host.call("backup_import", { path: join(FIXTURES, "version-1/backup.json") });
  const { settings } = await everything(host);
  await host.call("erase");
  await host.kill();
  host = start();
  expect(await everything(host)).toEqual({ ...empty, settings });
  expect((await host.call("load")).notices).toEqual([]);
});
