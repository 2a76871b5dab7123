// Replay files, which are the way to a game with known times.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { layoutOf } from "./players.js";

const BUTTONS = { open: ["lc", "lr"], flag: ["rc", "rr"], chord: ["mc", "mr"] };

/**
 * Writes a game as RAWVF, and gives the path. A move is `[ms, type, cell]`. Before each, the pointer makes
 * `pointer` moves on the way to its cell.
 */
export function writeReplay(
  folder,
  name,
  { cols, rows, layout, moves, player = "Ann", at, pointer = 0 },
) {
  const marks = Array.from({ length: cols * rows }, (_, cell) =>
    layout.includes(cell) ? "*" : "0",
  );
  const events = moves.flatMap(([ms, type, cell]) => {
    const [x, y] = [(cell % cols) * 16 + 8, Math.floor(cell / cols) * 16 + 8];
    const line = (name, away) => `${(ms - away) / 1000} ${name} (${x + (away % 9)} ${y + away})`;
    const path = Array.from({ length: pointer }, (_, step) => line("mv", pointer - 1 - step));
    return [...path, ...BUTTONS[type].map((name) => line(name, 0))];
  });
  const lines = [
    "RawVF_Version: Rev6",
    `Player: ${player}`,
    `Timestamp: ${at ?? Date.parse("2024-05-06T12:00Z")}`,
    `Width: ${cols}\nHeight: ${rows}\nMines: ${layout.length}\nBoard:`,
    ...marks.join("").match(new RegExp(`.{${cols}}`, "g")),
    "Events:",
    ...events,
  ];
  writeFileSync(join(folder, name), lines.join("\n"));
  return join(folder, name);
}

/** Three 1-2-1s along the top, each opened after a long think. Then a needless guess, which loses. */
export const SLOW_GAME = {
  ...layoutOf(`
    *..*.*..*.*..*.*..*.
    ....................
    ....................
    ....................
    ....................
    ....................
    ...............*****
    ...............*....
    ...............*.*..`),
  pointer: 1,
  moves: [
    [0, "open", 80],
    [3000, "open", 4],
    [3200, "flag", 3],
    [3400, "flag", 5],
    [3500, "chord", 80],
    [6400, "open", 9],
    [6600, "flag", 8],
    [6800, "flag", 10],
    [9800, "open", 14],
    [10_000, "flag", 13],
    [10_200, "open", 177],
  ],
};

/** A Beginner win of three opens, in `ms`. */
export function quickWin(ms, more) {
  const moves = [
    [0, "open", 80],
    [ms / 2, "open", 1],
    [ms, "open", 3],
  ];
  return { cols: 9, rows: 9, layout: [0, 2, 4, 5, 6, 7, 8, 15, 16, 17], moves, ...more };
}

export async function openSlowGame(host, folder) {
  return host.call("replay_open", { path: writeReplay(folder, "slow.rawvf", SLOW_GAME) });
}

/** The same, but it is also in history, so it outlasts the host. */
export async function importSlowGame(host, folder) {
  const opened = await openSlowGame(host, folder);
  await host.call("replay_import", { paths: [join(folder, "slow.rawvf")] });
  return opened;
}
