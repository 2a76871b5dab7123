// Importing replay files, beside reading the same files; and a review through its command.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../support/host.js";
import { EXPERT, followHints } from "../support/players.js";
import { writeReplay } from "../support/replays.js";
import { median, report, times } from "./measure.js";

/** As many as a real Expert game has before each click. */
const POINTER_MOVES = 40;

async function timed(work) {
  const began = performance.now();
  return [await work(), performance.now() - began];
}

test("a thousand Expert replays are imported, and reviewed", async ({ host, start, folder }) => {
  test.setTimeout(600_000);
  await host.call("mines_new", { setup: { ...EXPERT, noGuess: true, seed: "replays" } });
  await followHints(host);
  const { id, end } = await host.view("mines");
  const { steps } = await host.call("history_replay", { id });
  const paths = Array.from({ length: times(1000, 20) }, (_, game) => {
    const moves = steps.map(({ action }, step) => [step * (200 + game), action.type, action.cell]);
    return writeReplay(folder, `${game}.rawvf`, {
      ...EXPERT,
      layout: end.mines,
      moves,
      pointer: POINTER_MOVES,
    });
  });

  const fresh = start(join(folder, "fresh"));
  const [bytes, readMs] = await timed(() =>
    paths.reduce((sum, it) => sum + readFileSync(it, "utf8").split("\n").join("").length, 0),
  );
  const [added, importMs] = await timed(async () => {
    let sum = 0;
    for (let at = 0; at < paths.length; at += 20)
      sum += (await fresh.call("replay_import", { paths: paths.slice(at, at + 20) })).added;
    return sum;
  });
  expect(added).toBe(paths.length);
  report("Importing", {
    files: added,
    MB: bytes / 1e6,
    seconds: importMs / 1000,
    "times splitting them into lines": importMs / readMs,
  });

  const [{ shelf }] = await fresh.call("history_shelves");
  const { games } = await fresh.call("history_games", { shelf, skip: 0 });
  const reviews = [];
  for (const game of games.slice(0, times(30, 2)))
    reviews.push((await timed(() => fresh.call("mines_analysis", { id: game.id })))[1]);
  const [, progressMs] = await timed(() => fresh.call("mines_progress", { shelf }));
  report("Reviewing", { "median ms": median(reviews), "pattern times ms": progressMs });
});
