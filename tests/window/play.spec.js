// Whole games in the real window, through real input, going only by what the screen says.
// Under load, keys and clicks can overtake each other, so each waits to see the other arrive.

import { expect } from "@playwright/test";
import { readJson } from "../support/host.js";
import { readCanvas } from "../support/pixels.js";
import { deduce, legalSwap } from "../support/players.js";
import { cell, MOUSE, poll, test } from "../support/window.js";

test.describe.configure({ timeout: 360_000 });

async function setTarget(window, typed) {
  await window.click("button.target");
  await window.still();
  await window.click(".field input");
  await window.waitFor(".field input:focus");
  window.keys("ctrl+a", ...typed, "Return");
  const shown = Number(typed).toLocaleString("en");
  await window.waitFor("dialog .primary:focus");
  expect(await window.evaluate(() => document.querySelector("dialog input").value)).toBe(shown);
  await window.click("dialog .primary");
  await poll(() => window.text("button.target")).toBe(`Target ${shown}`);
}

async function playCandy(window) {
  while ((await window.text(".result")) === null) {
    const moves = await window.text(".moves .value");
    const { from, to } = legalSwap(await window.board());
    if (Number(moves) % 2) await window.drag(cell(from), cell(to));
    else for (const at of [from, to]) await window.click(cell(at));
    await poll(() => window.text(".moves .value")).not.toBe(moves);
    await window.waitFor("[aria-busy=false]");
  }
  return window.text(".result h2");
}

async function playMines(window, choose) {
  window.keys("F2");
  await window.waitFor("[data-status=ready]");
  while ((await window.text("[data-status=won], [data-status=lost]")) === null) {
    const board = await window.board();
    const { type, cell: at } = choose(board);
    await window.click(cell(at), type === "flag" ? MOUSE.right : MOUSE.left);
    await poll(() => window.board()).not.toEqual(board);
  }
  await window.waitFor(".outcome");
  return window.text(".outcome h2");
}

/** Kills the app once `isSaved` holds for its profile, and starts it again. */
async function restart(desktop, window, isSaved) {
  await poll(() => isSaved(readJson(desktop.dataFolder, "profile.json"))).toBe(true);
  await window.kill();
  return desktop.launch();
}

test("Candy Match is won and lost, and its best and target outlive a restart", async ({
  desktop,
}) => {
  let window = await desktop.launch();
  await window.click(".bar button:last-child");
  await window.still();
  await window.click(".settings .row .segmented button:last-child");
  await window.waitFor(".settings .row .segmented button:last-child[aria-pressed=true]:focus");
  window.keys("Escape");
  await poll(() => window.text("dialog")).toBeNull();
  await window.click(".tile.candy .play");
  await window.waitFor(".tray");
  const painted = async () => (await window.evaluateAsync(readCanvas)).map(({ color }) => color);
  await window.waitFor(".cell[role]");
  await poll(painted).toEqual(await window.board());

  await setTarget(window, "300");
  expect(await playCandy(window)).toBe("Target reached!");
  await setTarget(window, "10000");
  // About one game in a thousand reaches even this target.
  while ((await playCandy(window)) !== "Out of moves") {
    window.keys("F2");
    await poll(() => window.text(".result")).toBeNull();
  }
  const best = await window.text(".best .value");
  expect(Number(best.replace(",", ""))).toBeGreaterThanOrEqual(1800);

  window = await restart(desktop, window, ({ settings }) => settings.target === 10_000);
  expect(await window.text(".tile.candy .way small")).toContain(`Best ${best}`);
  await window.click(".tile.candy .play");
  await poll(() => window.text("button.target")).toBe("Target 10,000");
  expect(await window.text(".best .value")).toBe(best);
});

test("Minesweeper is lost and won, and its best and the sound settings outlive a restart", async ({
  desktop,
}) => {
  let window = await desktop.launch();
  await window.click(".tile.mines .play");
  await window.waitFor(cell(0));
  const blindly = (board) => ({ type: "open", cell: board.indexOf("covered") });
  while ((await playMines(window, blindly)) !== "That was a mine");
  let result;
  do result = await playMines(window, (board) => deduce(board, 9));
  while (!result.startsWith("Cleared"));
  const best = await window.text(".best .value");
  expect(result).toBe(`Cleared in ${best} s`);

  await window.click(".tools button:last-child");
  await window.still();
  await window.click(".settings label:nth-child(1)");
  await window.click(".settings label:nth-child(2)");
  await window.waitFor(".settings label:nth-child(2) input:focus:not(:checked)");
  window.keys("Tab", "Left", "Left");

  window = await restart(desktop, window, ({ settings }) => settings.volume === 60);
  expect(await window.text(".tile.mines .way small")).toContain(`Best ${best} s`);
  await window.click(".bar button:last-child");
  await window.waitFor(".settings");
  const sound = await window.evaluate(() =>
    [...document.querySelectorAll(".settings-page > :first-child input")].map((input) =>
      input.type === "range" ? input.value : input.checked,
    ),
  );
  expect(sound).toEqual([false, false, "60"]);
});

test("the dark theme's scenery is drawn at night", async ({ desktop }) => {
  const window = await desktop.launch();
  await window.click(".tile.candy .play");
  await window.waitFor(".tray");
  const lightness = () => {
    const context = document.createElement("canvas").getContext("2d");
    context.drawImage(document.querySelector(".scenery"), 0, 0, 20, 20);
    const { data } = context.getImageData(0, 0, 20, 20);
    return data.reduce((sum, value, at) => (at % 4 === 3 ? sum : sum + value), 0) / 1200;
  };
  await poll(() => window.evaluate(() => document.querySelector(".scenery").width)).not.toBe(0);
  expect(await window.evaluate(lightness)).toBeGreaterThan(170);
  await window.evaluate(() => document.documentElement.setAttribute("data-theme", "dark"));
  await poll(() => window.evaluate(lightness)).toBeLessThan(130);
});

// WebKit keeps a note in memory until it ends, and one that is cut off from the speakers never does.
test("every note of a song that is stopped comes to its end", async ({ desktop }) => {
  const window = await desktop.launch();
  await window.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = { started: 0, ended: 0 };
    OscillatorNode.prototype.start = function (when) {
      window.notes.started++;
      this.addEventListener("ended", () => window.notes.ended++);
      start.call(this, when);
    };
  });
  await window.click(".tile.mines .play");
  await poll(() => window.evaluate(() => window.notes.started)).toBeGreaterThan(5);
  await window.evaluate(() => history.back());
  await window.waitFor(".home");
  await poll(() => window.evaluate(() => window.notes.started - window.notes.ended)).toBe(0);
});
