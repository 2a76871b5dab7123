// What play costs the disk. Bytes are the kernel's count for the host, less its replies.

import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { test as base } from "../support/host.js";
import { IN_FULL, ROOT } from "../support/paths.js";
import { deduce, EXPERT, seeded, swapFor } from "../support/players.js";
import { savedGame } from "../support/saves.js";
import { median, procFigure, report, times } from "./measure.js";

/** The pace of a player who clears Expert in about three minutes. */
const MOVES_A_SECOND = 1.25;
const MOST_SYNCS_AN_HOUR = 10_000;
/** Ten seconds of a pointer that leaps about, which is the most that a move can store. */
const WILD_PATH = Array.from({ length: 500 }, (_, at) => ({
  agoMs: 20 * (499 - at),
  x: (at * at * 37) % 1600,
  y: (at * at * 91) % 1600,
  buttons: 0,
}));

const test = base.extend({
  /** A host, and a way to measure what some work makes it write. */
  metered: async ({ start, folder }, use) => {
    const [library, counter] = ["syncs.so", "syncs"].map((name) => join(folder, name));
    execFileSync("cc", ["-shared", "-fPIC", "-o", library, join(ROOT, "tests/support/syncs.c")]);
    writeFileSync(counter, "");
    const host = start(join(folder, "data"), [
      "env",
      `LD_PRELOAD=${library}`,
      `SYNCS_FILE=${counter}`,
    ]);
    let replied = 0;
    host.process.stdout.on("data", (text) => {
      replied += Buffer.byteLength(text);
    });
    const read = () => ({
      bytes: procFigure(host.process.pid, "io", "wchar") - replied,
      syncs: statSync(counter).size,
    });
    /** Waits until nothing more is synced, which a running clock does not hold up. */
    const settled = async () => {
      for (let last; last !== read().syncs; await sleep(150)) last = read().syncs;
      return read();
    };
    const cost = async (work) => {
      const before = await settled();
      await work();
      const after = await settled();
      return { bytes: after.bytes - before.bytes, syncs: after.syncs - before.syncs };
    };
    await use({ host, cost, read });
  },
});

async function startExpert(host) {
  await host.call("mines_new", { setup: EXPERT });
  await host.play("mines", { type: "open", cell: 200 });
}

const SITUATIONS = {
  "an empty profile": startExpert,
  async "62 half-played dailies"(host) {
    for (let day = 1; day <= 31; day++) {
      const date = `2027-03-${String(day).padStart(2, "0")}`;
      await host.play("candy", swapFor(await host.call("daily_start", { game: "candy", date })));
      const { start } = await host.call("daily_start", { game: "mines", date });
      await host.play("mines", { type: "open", cell: start });
    }
    await startExpert(host);
  },
  async "late in a 100×100 game"(host) {
    const random = seeded(100);
    const cells = Array.from({ length: 10_000 }, (_, cell) => cell);
    const mines = new Set(cells.filter(() => random(5) === 0));
    const setup = { cols: 100, rows: 100, layout: [...mines] };
    let { turn } = await host.call("mines_new", { setup });
    for (const cell of cells.slice(0, times(9000, 600))) {
      const action = { type: mines.has(cell) ? "flag" : "open", cell };
      ({ turn } = await host.call("mines_play", { turn, action }));
    }
  },
};

for (const [name, arrange] of Object.entries(SITUATIONS)) {
  test(`a move writes under 1 KB with ${name}`, async ({ metered: { host, cost, read } }) => {
    test.setTimeout(600_000);
    await arrange(host);
    const cell = (await host.view("mines")).cells.lastIndexOf("covered");
    const costs = [];
    for (let move = 0; move < times(21, 3); move++) {
      costs.push(
        await cost(async () => {
          const { syncs } = read();
          const { turn } = await host.view("mines");
          await host.call("mines_play", {
            turn,
            action: { type: "flag", cell },
            pointer: WILD_PATH,
          });
          await expect.poll(() => read().syncs).toBeGreaterThan(syncs);
        }),
      );
    }
    const [bytes, syncs] = ["bytes", "syncs"].map((kind) => median(costs.map((it) => it[kind])));
    report(`A move, with ${name}`, { bytes, syncs });
    expect(bytes).toBeLessThan(1000);
    expect(syncs).toBe(1);
  });
}

test("a running clock writes under 100 bytes a second", async ({
  metered: { host, cost },
  folder,
}) => {
  await startExpert(host);
  // The first open writes the mines. Once a later move is in the file, that is over.
  const saved = () => savedGame(join(folder, "data"), "mines")?.record.actions;
  await expect.poll(saved).toBeTruthy();
  await host.play("mines", { type: "open", cell: 200 });
  await expect.poll(saved).toContain(" ");
  const seconds = times(30, 4);
  const began = performance.now();
  const { bytes, syncs } = await cost(() => sleep(1000 * seconds));
  const bytesASecond = (1000 * bytes) / (performance.now() - began);
  report("A running clock", { "bytes a second": bytesASecond, syncs });
  expect(bytesASecond).toBeLessThan(100);
  expect(bytes).toBeGreaterThan(0);
});

test("an hour of Expert", async ({ metered: { host, cost } }) => {
  test.skip(!IN_FULL, "it plays for five minutes, at a person's pace");
  test.setTimeout(900_000);
  const seconds = 300;
  let games = 0;
  const { bytes, syncs } = await cost(async () => {
    const began = performance.now();
    for (let move = 1; move <= seconds * MOVES_A_SECOND; move++) {
      const view = await host.view("mines");
      if (view && view.stage !== "over") await host.play("mines", deduce(view.cells, view.cols));
      else await host.call("mines_new", { setup: { ...EXPERT, seed: `hour ${games++}` } });
      await sleep(began + (1000 * move) / MOVES_A_SECOND - performance.now());
    }
  });
  const scale = 3600 / seconds;
  report("An hour of Expert", {
    games: games * scale,
    syncs: syncs * scale,
    MB: (bytes * scale) / 1e6,
  });
  expect(syncs * scale).toBeLessThan(MOST_SYNCS_AN_HOUR);
});
