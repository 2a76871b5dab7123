import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectToReplay, finishedGames, loseMines } from "../support/games.js";
import { readJson, test } from "../support/host.js";
import { FIXTURES, VERSIONS } from "../support/paths.js";
import { EXPERT, swapFor } from "../support/players.js";
import { copyOf, gameFiles, savedGame, startOnSmallDisk } from "../support/saves.js";

/** Leaves a best, a setting and both games in progress on disk, and tells what they are. */
async function playAndQuit(host) {
  await host.store("set", { key: "settings", value: { volume: 35, target: 9000 } });
  await host.call("candy_new", { setup: { mode: "classic", target: 9000 } });
  await host.play("candy", swapFor(await host.view("candy")));
  await host.call("mines_new", { setup: EXPERT });
  await host.play("mines", { type: "open", cell: 200 });
  await host.play("mines", {
    type: "flag",
    cell: (await host.view("mines")).cells.indexOf("covered"),
  });
  for (const game of ["candy", "mines"]) await host.call("pause", { game });
  const state = await everything(host);
  expect(await host.quit()).toBe(0);
  return state;
}

async function everything(host) {
  const { candy, mines } = await host.call("load");
  return {
    candy,
    mines,
    settings: await host.stored("settings"),
    bests: await host.stored("bests"),
  };
}

const noticesOf = async (host) => (await host.call("load")).notices.map(({ code }) => code);

test("both games come back paused, exactly as they were, with the same refills", async ({
  start,
  folder,
}) => {
  const first = start();
  await first.call("candy_new", { setup: { mode: "classic" } });
  await first.play("candy", swapFor(await first.view("candy")));
  await expect.poll(() => savedGame(folder, "candy")?.turn).toBe(2);
  const [twin, [file]] = [join(folder, "twin"), gameFiles(folder)];
  cpSync(join(folder, file), join(twin, file));
  const second = start(twin);
  expect((await second.view("candy")).paused).toBe(true);
  await second.call("resume", { game: "candy" });
  const swap = swapFor(await first.view("candy"));
  expect((await second.play("candy", swap)).events).toEqual(
    (await first.play("candy", swap)).events,
  );

  const left = await playAndQuit(first);
  const host = start();
  expect(await everything(host)).toEqual(left);
  expect(await noticesOf(host)).toEqual([]);
});

test("a running clock is saved while the player thinks", async ({ host, folder }) => {
  await host.call("mines_new", { setup: EXPERT });
  await host.play("mines", { type: "open", cell: 200 });
  await expect(() => expect(savedGame(folder, "mines").elapsedMs).toBeGreaterThan(1500)).toPass();
});

const DAMAGE = {
  empty: () => "",
  "cut short": (bytes) => bytes.subarray(0, bytes.length >> 1),
  "zero-filled": (bytes) => Buffer.alloc(bytes.length),
  "JSON of another shape": () => "[1, 2]",
  "missing its sections": () => '{"version": 1}',
  "nested without end": () => "[".repeat(100_000),
  "full of impossible values": (bytes) =>
    `${bytes}`
      .replace('"volume": 35', '"volume": 900')
      .replace(/"candy.classic": \d+/, '"candy.classic": -1')
      .replaceAll(/s\d+-\d+@/g, "s0-64@")
      .replaceAll('"cols":30', `"cols":${2 ** 40}`),
};
for (const [kind, damage] of Object.entries(DAMAGE)) {
  test(`a save that is ${kind} is set aside, and the last good copy is restored`, async ({
    start,
    folder,
  }) => {
    const left = await playAndQuit(start());
    // Twice, to see that the second damaged file does not overwrite the first.
    for (const round of [1, 2]) {
      const damaged = ["profile.json", ...gameFiles(folder)].map((name) => {
        const bytes = Buffer.from(damage(readFileSync(join(folder, name))));
        writeFileSync(join(folder, name), bytes);
        return [`${name}.damaged-${round}`, bytes];
      });
      const host = start();
      expect(await noticesOf(host)).toEqual(["saveRestored"]);
      expect(await everything(host)).toEqual(left);
      await host.quit();
      for (const [name, bytes] of damaged)
        expect(readFileSync(join(folder, name)).equals(bytes)).toBe(true);
    }
    expect(await noticesOf(start())).toEqual([]);
  });
}

test("with no good copy, one bad part does not cost the others", async ({ start, folder }) => {
  const left = await playAndQuit(start());
  const spoil = (name, from, to) => {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
    rmSync(join(folder, copyOf(name)));
  };
  spoil("profile.json", '"volume": 35', '"volume": "loud"');
  spoil(gameFiles(folder, "mines")[0], /"rules":1/, '"rules":0');
  const host = start();
  expect(await noticesOf(host)).toEqual(["saveDamaged"]);
  expect(await everything(host)).toEqual({ ...left, mines: null, settings: { target: 9000 } });
});

test("a line that a kill has torn costs only its own move, and no notice", async ({
  start,
  folder,
}) => {
  const left = await playAndQuit(start());
  for (const name of gameFiles(folder)) appendFileSync(join(folder, name), '{"ms":9000,"tu');
  for (let round = 0; round < 2; round++) {
    const host = start();
    expect(await noticesOf(host)).toEqual([]);
    expect(await everything(host)).toEqual(left);
    await host.quit();
  }
});

test("an ending is on disk by the time that it is announced", async ({ start }) => {
  for (let round = 0; round < 5; round++) {
    const host = start();
    await host.call("mines_new", { setup: EXPERT });
    const { id } = await loseMines(host);
    await host.kill();
    const again = start();
    expect(await again.view("mines")).toMatchObject({ id, status: "lost" });
    await again.quit();
  }
});

test("an erase that a kill cut short is finished at the next start", async ({ start, folder }) => {
  cpSync(join(FIXTURES, "version-1"), folder, { recursive: true });
  await playAndQuit(start());
  writeFileSync(join(folder, "erasing"), "");
  const host = start();
  expect(await everything(host)).toMatchObject({
    candy: null,
    mines: null,
    settings: { volume: 35 },
  });
  expect([await host.stored("bests"), await finishedGames(host)]).toEqual([{}, {}]);
  const left = await playAndQuit(host);
  expect(await everything(start())).toEqual(left);
});

test("a save that an editor has touched opens whole", async ({ start, folder }) => {
  const left = await playAndQuit(start());
  for (const name of ["profile.json", ...gameFiles(folder)]) {
    const text = readFileSync(join(folder, name), "utf8").replaceAll("\n", "\r\n");
    writeFileSync(join(folder, name), `\ufeff${text}\r\n`);
  }
  const host = start();
  expect(await noticesOf(host)).toEqual([]);
  expect(await everything(host)).toEqual(left);
});

test("an impossible value from the page never reaches the disk", async ({ start }) => {
  const left = await playAndQuit(start());
  const host = start();
  await host.store("set", { key: "bests", value: "junk" });
  await host.store("set", { key: "version", value: 99 });
  await host.store("set", { key: "settings", value: { ...left.settings, volume: -1 } });
  await host.quit();
  const again = start();
  expect(await noticesOf(again)).toEqual([]);
  expect(await everything(again)).toEqual(left);
});

test("a save from a newer version is left untouched, with a notice", async ({ start, folder }) => {
  const newer = '{"version": 3, "shape": "unknown"}';
  const names = ["profile.json", "games.json", "games/candy-1.jsonl"];
  mkdirSync(join(folder, "games"));
  for (const name of names) writeFileSync(join(folder, name), newer);
  const host = start();
  expect(await noticesOf(host)).toEqual(["saveNewer"]);
  await playAndQuit(host);
  for (const name of names) expect(readFileSync(join(folder, name), "utf8")).toBe(newer);
  expect(readdirSync(folder).filter((name) => /copy|damaged/.test(name))).toEqual([]);
});

const DISK_FAULTS = {
  full: ["head -c 9M /dev/zero > filler; true", "rm filler"],
  "read-only": ["mount -o remount,bind,ro .", "mount -o remount,bind,rw ."],
};
for (const [fault, [cause, cure]] of Object.entries(DISK_FAULTS)) {
  test(`on a ${fault} disk play goes on with a notice, and saving recovers by itself`, async ({
    start,
    folder,
  }) => {
    test.skip(process.platform !== "linux", "the failing disk is made with Linux's namespaces");
    const left = await playAndQuit(start());
    const prepare = `cp -r ../*.json ../games . && ${cause}`;
    const { host, onDisk } = startOnSmallDisk(start, join(folder, "disk"), { prepare });
    const bestOnDisk = () => JSON.parse(onDisk("cat profile.json")).bests["candy.classic"];

    expect(await everything(host)).toEqual(left);
    await host.call("resume", { game: "candy" });
    const { score } = await host.play("candy", swapFor(left.candy));
    expect(await noticesOf(host)).toEqual(["saveFailing"]);
    expect(bestOnDisk()).toBe(left.candy.score);
    await host.call("mines_new", { setup: { cols: 5, rows: 5, layout: [0] } });
    const { id } = await host.play("mines", { type: "open", cell: 24 });
    await expectToReplay(host, (await finishedGames(host))[id]);

    onDisk(cure);
    await expect.poll(bestOnDisk).toBe(score);
    await expect.poll(() => noticesOf(host)).toEqual([]);
    expect(onDisk("cat games/candy-*.jsonl")).toContain(`"turn":${left.candy.turn + 1}`);
    expect(onDisk("cat history.copy.jsonl")).toContain(id);
  });
}

test("a second copy does not start, and writes nothing", async ({ start, folder }) => {
  const left = await playAndQuit(start());
  const first = start();
  await first.call("load");
  const files = () =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => readFileSync(join(folder, name), "utf8"));
  const before = files();
  const second = start();
  expect(await second.quit()).toBe(1);
  expect(second.stderr).toContain("already running");
  expect(files()).toEqual(before);
  expect(await everything(first)).toEqual(left);
});

for (const version of VERSIONS) {
  test(`the saves of ${version} open whole`, async ({ start, folder }) => {
    cpSync(join(FIXTURES, version), folder, { recursive: true });
    const host = start();
    expect(await noticesOf(host)).toEqual([]);
    const {
      classic,
      history,
      inProgress,
      imported: _,
      ...current
    } = readJson(folder, "expected.json");
    if (inProgress) expect(await host.call("games_in_progress")).toMatchObject(inProgress);
    expect(await everything(host)).toMatchObject(current);
    expect(await host.call("candy_switch", { mode: "classic" })).toMatchObject(classic);
    expect(await finishedGames(host)).toEqual(history);
    for (const summary of Object.values(history)) await expectToReplay(host, summary);
  });
}
