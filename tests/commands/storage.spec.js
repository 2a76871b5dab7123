import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectToReplay, finishedGames } from "../support/games.js";
import { readJson, test } from "../support/host.js";
import { ROOT } from "../support/paths.js";
import { EXPERT, swapFor } from "../support/players.js";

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

function edited(bytes, edit) {
  const document = JSON.parse(bytes);
  edit(document);
  return JSON.stringify(document);
}

test("both games come back paused, exactly as they were, with the same refills", async ({
  start,
  folder,
}) => {
  const first = start();
  await first.call("candy_new", { setup: { mode: "classic" } });
  await first.play("candy", swapFor(await first.view("candy")));
  await expect
    .poll(
      () =>
        existsSync(join(folder, "games.copy.json")) &&
        readJson(folder, "games.json").candy.classic?.turn,
    )
    .toBe(2);
  const twin = join(folder, "twin");
  cpSync(join(folder, "games.json"), join(twin, "games.json"));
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
  await expect(() =>
    expect(readJson(folder, "games.json").mines.standard.elapsedMs).toBeGreaterThan(1500),
  ).toPass();
});

const DAMAGE = {
  empty: () => "",
  "cut short": (bytes) => bytes.subarray(0, bytes.length >> 1),
  "zero-filled": (bytes) => Buffer.alloc(bytes.length),
  "JSON of another shape": () => "[1, 2]",
  "missing its sections": () => '{"version": 1}',
  "nested without end": () => "[".repeat(100_000),
  "full of impossible values": (bytes) =>
    edited(bytes, ({ settings, bests, candy, mines }) => {
      if (settings) Object.assign(settings, { volume: 900, target: "lots" });
      if (bests) bests["candy.classic"] = -1;
      if (candy) candy.classic.record.actions = "s0-64@0";
      if (mines) mines.standard.record.deal.cols = 2 ** 40;
    }),
};
for (const [kind, damage] of Object.entries(DAMAGE)) {
  test(`a save that is ${kind} is set aside, and the last good copy is restored`, async ({
    start,
    folder,
  }) => {
    const left = await playAndQuit(start());
    // Twice, to see that the second damaged file does not overwrite the first.
    for (const round of [1, 2]) {
      const damaged = ["profile.json", "games.json"].map((name) => {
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
  const spoil = (name, edit) => {
    writeFileSync(
      join(folder, `${name}.json`),
      edited(readFileSync(join(folder, `${name}.json`)), edit),
    );
    rmSync(join(folder, `${name}.copy.json`));
  };
  spoil("profile", ({ settings }) => Object.assign(settings, { volume: "loud" }));
  spoil("games", ({ mines }) => Object.assign(mines.standard, { elapsedMs: 2 ** 60 }));
  const host = start();
  expect(await noticesOf(host)).toEqual(["saveDamaged"]);
  expect(await everything(host)).toEqual({ ...left, mines: null, settings: { target: 9000 } });
});

test("a save that an editor has touched opens whole", async ({ start, folder }) => {
  const left = await playAndQuit(start());
  for (const name of ["profile.json", "games.json"]) {
    const text = JSON.stringify(readJson(folder, name), null, "\t").replaceAll("\n", "\r\n");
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
  const newer = '{"version": 2, "shape": "unknown"}';
  for (const name of ["profile.json", "games.json"]) writeFileSync(join(folder, name), newer);
  const host = start();
  expect(await noticesOf(host)).toEqual(["saveNewer"]);
  await playAndQuit(host);
  for (const name of ["profile.json", "games.json"])
    expect(readFileSync(join(folder, name), "utf8")).toBe(newer);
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
    const disk = join(folder, "disk");
    mkdirSync(disk);
    // A small disk of the host's own, in a mount namespace that goes when the host does.
    const prepare = `mount -t tmpfs -o size=1m none ${disk} && cp ${folder}/*.json ${disk} && cd ${disk}`;
    const host = start(disk, [
      "unshare",
      "--map-root-user",
      "--mount",
      "sh",
      "-c",
      `${prepare} && { ${cause}; } && exec "$@"`,
      "sh",
    ]);
    const onDisk = (script) => {
      const enter = ["-t", `${host.process.pid}`, "--user", "--mount", "--preserve-credentials"];
      return execFileSync("nsenter", [...enter, "sh", "-c", `cd ${disk} && ${script}`], {
        encoding: "utf8",
      });
    };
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
    await expect
      .poll(() => JSON.parse(onDisk("cat games.json")).candy.classic.turn)
      .toBe(left.candy.turn + 1);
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

for (const version of readdirSync(join(ROOT, "tests/fixtures"))) {
  test(`the saves of ${version} open whole`, async ({ start, folder }) => {
    cpSync(join(ROOT, "tests/fixtures", version), folder, { recursive: true });
    const host = start();
    expect(await noticesOf(host)).toEqual([]);
    const { classic, history, imported: _, ...current } = readJson(folder, "expected.json");
    expect(await everything(host)).toMatchObject(current);
    expect(await host.call("candy_switch", { mode: "classic" })).toMatchObject(classic);
    expect(await finishedGames(host)).toEqual(history);
    for (const summary of Object.values(history)) await expectToReplay(host, summary);
  });
}
