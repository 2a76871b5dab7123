// The real window, played by keys and by nothing but what Orca says.

import { expect } from "@playwright/test";
import { Host } from "../support/host.js";
import { arrows, placeIn } from "../support/listener.js";
import { test } from "../support/orca.js";
import { BEGINNER } from "../support/players.js";

const WAYS = {
  Above: [-1, 0],
  "Above right": [-1, 1],
  Right: [0, 1],
  "Below right": [1, 1],
  Below: [1, 0],
  "Below left": [1, -1],
  Left: [0, -1],
  "Above left": [-1, -1],
};

async function saveGame(desktop, game, setup) {
  const host = new Host(desktop.dataFolder);
  await host.call(`${game}_new`, { setup });
  await host.quit();
}

async function walkTo(orca, place) {
  for (const key of arrows(orca.cell, place)) await orca.press(key.replace("Arrow", ""), /row/);
  expect(placeIn(orca.cell)).toEqual(place);
}

/** Makes the last swap that L lists, until the result is read out. */
async function swapToTheEnd(orca, ending, target = Infinity) {
  for (;;) {
    const swap = (await orca.press("l", /swap/)).split(". ").at(-1);
    await walkTo(orca, placeIn(swap));
    await orca.press("Return", /Chosen/);
    await orca.press(swap.includes("right") ? "Right" : "Down", null);
    const said = await orca.press("Return", /points\. Score/);
    // The result may be read out some time after the move.
    const score = Number(said.match(/Score ([\d,]+)/)[1].replaceAll(",", ""));
    if (score >= target || /Moves left: 0|Level cleared|dialog/.test(said))
      return orca.until(ending);
  }
}

test("the first two lessons", async ({ orca }) => {
  await orca.launch();
  await orca.tabTo(/Learn/);
  await orca.press("Return", /Start push button/);
  for (const key of ["Return", "f"]) {
    const task = await orca.press("Return", /Marked: row/);
    await walkTo(orca, placeIn(task.split("Marked:")[1]));
    // Focus and announcements reach Orca by different routes, in either order.
    await orca.press(key, /That’s right/);
    await orca.until(/Next push button/);
  }
});

test("a Beginner board", async ({ desktop, orca }) => {
  await saveGame(desktop, "mines", { ...BEGINNER, noGuess: true, seed: "by ear" });
  await orca.launch();
  await orca.tabTo(/push button\. Minesweeper/);
  await orca.press("Return", /Covered, row 5, column 5/);
  let said = await orca.press("Return", /opened/);
  while (!said.includes("Cleared")) {
    await orca.press("j", /^\d, row/);
    const around = await orca.press("n", /covered/);
    const [row, column] = placeIn(orca.cell);
    const number = Number.parseInt(orca.cell, 10);
    const [covered, flagged] = /(\d) covered, (\d) flagged/.exec(around).slice(1).map(Number);
    if (flagged === number) said = await orca.press("Return", /opened|Cleared/i);
    else if (covered + flagged === number)
      for (const [, way] of around.matchAll(/([A-Z][a-z ]+): Covered/g)) {
        await walkTo(orca, [row + WAYS[way][0], column + WAYS[way][1]]);
        await orca.press("f", /Flagged\. Mines left: \d/);
      }
  }
  expect(said).toMatch(/Cleared in/);
});

test("Classic", async ({ desktop, orca }) => {
  await saveGame(desktop, "candy", { mode: "classic", seed: "by ear" });
  await orca.launch();
  await orca.tabTo(/push button\. Candy Match/);
  await orca.press("Return", /Reach 1,200 in 30 moves/);
  await swapToTheEnd(orca, /Target reached!/, 1200);
});

test("a Journey level", async ({ orca }) => {
  await orca.launch();
  await orca.tabTo(/Journey/);
  await orca.press("Return", /Level 1, First Bite\. Score 2,500 points/);
  await orca.press("Return", /Swap .+ with /);
  await swapToTheEnd(orca, /(Level 1 cleared!|Out of moves) dialog/);
});
