// What a long history costs, beside an empty profile. The host's own counters say what it read.

import { cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { clearAround, loseMines, playClassic } from "../support/games.js";
import { test } from "../support/host.js";
import { EXPERT, winBeginner } from "../support/players.js";
import { savedGame } from "../support/saves.js";
import { median, procFigure, report, times } from "./measure.js";

const GAMES = times(50_000, 500);
/** The counters also count the few bytes with which one thread wakes another. */
const WAKING_BYTES = 256;

/** A backup of a few real games, repeated under other ids and dates. */
async function longBackup(host, path) {
  await playClassic(host, { target: 10_000 });
  await winBeginner(host);
  await host.call("mines_new", { setup: EXPERT });
  const { code, events } = await loseMines(host);
  await host.call("open_code", { text: code });
  await clearAround(host, events.at(-1).mines);
  await host.call("backup_export", { path });
  const backup = JSON.parse(readFileSync(path, "utf8"));
  const real = [backup.history[0], ...backup.history.slice(-3)];
  const history = Array.from({ length: GAMES }, (_, at) => {
    const { game, record } = real[at % real.length];
    const dealtAt = record.dealtAt - (GAMES - at) * 3_600_000;
    return {
      game,
      record: {
        ...record,
        id: at.toString(16).padStart(16, "0"),
        origin: "random",
        dealtAt,
        playedAt: dealtAt,
      },
    };
  });
  writeFileSync(path, JSON.stringify({ ...backup, bests: {}, history }));
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Starts as the page does, opens the statistics, and makes a move. */
async function visit(host, folder) {
  const counter = (name) => procFigure(host.process.pid, "io", name);
  await host.call("load");
  const readAtStart = counter("rchar");
  let shelves;
  const coldMs = await timed(async () => {
    shelves = await host.call("history_shelves");
    const shelf = shelves[0]?.shelf ?? { game: "candy", category: "classic", assisted: false };
    await host.call("history_stats", { shelf });
    await host.call("history_games", { shelf, skip: 0 });
  });
  const readInAll = counter("rchar");
  const warm = [];
  for (const { shelf } of shelves)
    warm.push(await timed(() => host.call("history_stats", { shelf })));

  const saved = (turn) => expect.poll(() => savedGame(folder, "mines").turn).toBe(turn);
  const { turn } = await host.call("resume", { game: "mines" });
  const before = counter("wchar");
  await host.call("mines_play", { turn, action: { type: "flag", cell: 0 } });
  await saved(turn + 1);
  const moveBytes = counter("wchar") - before;
  const megabytes = procFigure(host.process.pid, "status", "VmHWM") / 1024;
  await host.quit();
  const played = shelves.reduce((sum, shelf) => sum + shelf.played, 0);
  return { played, readAtStart, readInAll, coldMs, warm, moveBytes, megabytes };
}

test(`${GAMES} games in history cost start-up and a move nothing`, async ({ start, folder }) => {
  test.setTimeout(900_000);
  const [path, long, empty] = ["backup.json", "long", "empty"].map((name) => join(folder, name));
  await longBackup(start(), path);
  let host = start(empty);
  await host.call("mines_new", { setup: EXPERT });
  await host.quit();
  cpSync(empty, long, { recursive: true });
  host = start(long);
  const importMs = await timed(() => host.call("backup_import", { path }));
  const exportMs = await timed(() => host.call("backup_export", { path }));
  await host.quit();

  const runs = [];
  for (let run = 0; run < times(5, 1); run++)
    runs.push([await visit(start(empty), empty), await visit(start(long), long)]);
  const size = (name) => statSync(join(long, name)).size;
  for (const [without, full] of runs) {
    expect(full.played).toBe(GAMES);
    expect(full.readAtStart - without.readAtStart).toBeLessThan(WAKING_BYTES);
    expect(full.readInAll - without.readInAll).toBeLessThan(
      size("history.index-1.jsonl") + 2 * WAKING_BYTES,
    );
    expect(full.moveBytes - without.moveBytes).toBeLessThan(WAKING_BYTES);
  }
  const both = (figure) => ({
    empty: median(runs.map(([without]) => without[figure])),
    full: median(runs.map(([, full]) => full[figure])),
  });
  report("History, MB", {
    file: size("history.jsonl") / 1e6,
    index: size("history.index-1.jsonl") / 1e6,
  });
  report("Bytes read at start", both("readAtStart"));
  report("Bytes written by a move", both("moveBytes"));
  report("Statistics, first time, ms", both("coldMs"));
  report("Statistics, later, ms", { slowest: Math.max(...runs.flatMap(([, full]) => full.warm)) });
  report("Peak memory, MB", both("megabytes"));
  report("Backup, s", { import: importMs / 1000, export: exportMs / 1000 });
});
