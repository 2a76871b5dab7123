// Replay files that come from the desktop.

import { execSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { APP, ROOT } from "../support/paths.js";
import { quickWin, writeReplay } from "../support/replays.js";
import { poll, test } from "../support/window.js";

test("a replay opens from the command line, from a second start, and when dropped", async ({
  desktop,
  folder,
}) => {
  const [first, , dropped] = ["Ann", "Bo", "Cy"].map((player, place) =>
    writeReplay(folder, `${player} 1.rawvf`, quickWin(1000 + 2 * place, { player })),
  );
  const window = await desktop.launch(APP, [first]);
  const shows = (player) => poll(() => window.text(".replay h1")).toContain(player);
  await shows("Ann");

  expect(await desktop.spawn(APP, ["Bo 1.rawvf"]).exited).toEqual([0, null]);
  await shows("Bo");

  const source = join(folder, "drag");
  execSync(`cc -w tests/support/drag.c $(pkg-config --cflags --libs gtk+-3.0) -o ${source}`, {
    cwd: ROOT,
  });
  desktop.spawn(source, [dropped]);
  desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "^Files$");
  // The two programs must answer each other between the moves, and a drag that is too quick is lost.
  await expect(async () => {
    const moves = [1100, 900, 700, 500].flatMap((x) => ["mousemove", x, 100, "sleep", 0.2]);
    desktop.xdotool("mousemove", 1150, 100, "mousedown", 1, ...moves, "mouseup", 1);
    expect(await window.text(".replay h1")).toContain("Cy");
  }).toPass();
});
