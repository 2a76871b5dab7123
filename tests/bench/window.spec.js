// The real window under real input, beside an empty Tauri window. docs/development/speed.md has the method.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Host } from "../support/host.js";
import { App } from "../support/page.js";
import { APP, EMPTY_WINDOW } from "../support/paths.js";
import { EXPERT, legalSwap, neighbours, seeded } from "../support/players.js";
import { savedGame, saveJourney } from "../support/saves.js";
import { cell, poll, test } from "../support/window.js";
import { launchTimer } from "./launch.js";
import { cpuMsOf, median, megabytesOf, percentile, report, times } from "./measure.js";
import * as probes from "./probes.js";

test.describe.configure({ timeout: times(1_200_000, 240_000) });

/** Opens the window on a game that `arrange` has left on disk. */
async function openGame(desktop, game, arrange, settings = {}) {
  const host = new Host(desktop.dataFolder);
  await host.store("set", { key: "settings", value: settings });
  await arrange(host);
  await host.quit();
  const window = await desktop.launch();
  await window.click(`.tile.${game} .play`);
  await window.waitFor(".cell[role]");
  if (await window.text(".cover .primary")) await window.click(".cover .primary");
  await window.waitFor(".frame:not(.covered)");
  await window.still();
  return window;
}

/** Clicks each cell in one run of xdotool, for `press` seconds and then `gap` seconds apart. */
async function clickAll(window, cells, gap, press = 0) {
  const middleOf = (selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  const places = await window.evaluate(`(all) => all.map(${middleOf})`, cells.map(cell));
  const click = ["mousedown", 1, "sleep", press, "mouseup", 1, "sleep", gap];
  window.desktop.xdotool(
    ...places.flatMap((place) => ["mousemove", "--window", window.id, ...place, ...click]),
  );
}

/** An Expert board, and its numbered cells in no order. Each of them opens alone. */
function expertBoard() {
  const [random, count] = [seeded(7), EXPERT.cols * EXPERT.rows];
  const cells = Array.from({ length: count }, (_, at) => [random(1e6), at]);
  const shuffled = cells.sort(([a], [b]) => a - b).map(([, at]) => at);
  const layout = shuffled.splice(0, EXPERT.mines);
  const isNumber = (at) => neighbours(at, EXPERT.cols, count).some((it) => layout.includes(it));
  const setup = { cols: EXPERT.cols, rows: EXPERT.rows, layout };
  return {
    arrange: (host) => host.call("mines_new", { setup }),
    numbers: shuffled.filter(isNumber),
  };
}

async function timerInTheme(desktop, theme) {
  const setTheme = async () => {
    const host = new Host(desktop.dataFolder);
    await host.store("set", { key: "settings", value: { theme } });
    await host.quit();
  };
  await setTheme();
  const time = await launchTimer(desktop, APP);
  return () => setTheme().then(time);
}

test("launch", async ({ desktop }) => {
  const timeEmpty = await launchTimer(desktop, EMPTY_WINDOW);
  // The last of these leaves a light copy of the home screen, so a dark one shows that it is live.
  const timeLive = await timerInTheme(desktop, "dark");
  const timePainted = await timerInTheme(desktop, "light");
  const runs = [[], [], []];
  for (let run = 0; run < times(41, 1); run++)
    for (const [which, time] of [timeEmpty, timePainted, timeLive].entries())
      runs[which].push(await time());
  const [empty, painted, live] = runs.map(median);
  report("Launch until painted, ms", { app: painted, empty, ratio: painted / empty });
  report("Launch until it takes input, ms", { app: live, empty, ratio: live / empty });
});

test("memory", async ({ desktop }) => {
  const peer = await desktop.launch(EMPTY_WINDOW);
  await sleep(times(5000, 0));
  const empty = megabytesOf(peer);
  await peer.kill();

  const window = await openGame(desktop, "mines", async () => {}, { target: 100 });
  const play = {
    async mines() {
      while ((await window.text("[data-status=won], [data-status=lost]")) === null) {
        const board = await window.board();
        await window.click(cell(board.indexOf("covered")));
        await poll(() => window.board()).not.toEqual(board);
      }
      window.keys("F2");
      await window.waitFor("[data-status=ready]");
    },
    async candy() {
      while ((await window.text(".result")) === null) {
        const moves = await window.text(".moves .value");
        const { from, to } = legalSwap(await window.board());
        await window.drag(cell(from), cell(to));
        await poll(() => window.text(".moves .value")).not.toBe(moves);
        await window.waitFor("[aria-busy=false]");
      }
      window.keys("F2");
      await poll(() => window.text(".result")).toBeNull();
      // Not `still`: WebKit keeps each animation that a script has seen, and its element, for ever.
      await window.waitFor("[aria-busy=false]");
    },
  };
  const gamesAVisit = times(25, 1);
  for (let visit = 1; visit <= times(24, 2); visit++) {
    const [game, next] = visit % 2 ? ["mines", "candy"] : ["candy", "mines"];
    for (let played = 0; played < gamesAVisit; played++) await play[game]();
    await window.evaluate(() => history.back());
    await window.click(`.tile.${next} .play`);
    await window.waitFor(".frame:not(.covered) .cell[role]");
    await sleep(times(5000, 0));
    await window.still();
    if (next !== "mines") continue;
    const app = megabytesOf(window);
    report(`Memory after ${visit * gamesAVisit} games, MB`, { app, empty, ratio: app / empty });
  }
});

// A touchpad's tap has no length, so its release also waits for the page to take in its press.
for (const [kind, press] of Object.entries(times({ click: 0.06, tap: 0 }, { click: 0.06 }))) {
  test(`a ${kind} on Expert`, async ({ desktop }) => {
    const { arrange, numbers } = expertBoard();
    const window = await openGame(desktop, "mines", arrange);
    await window.evaluate(probes.watchClicks);
    await clickAll(window, numbers.slice(0, times(300, 5)), 0.2 - press, press);
    const read = () => window.evaluate(() => window.clicks.filter((click) => click.painted));
    await poll(async () => (await read()).length).toBeGreaterThan(0);
    const clicks = await read();
    for (const moment of ["changed", "painted"]) {
      const ms = clicks.map((click) => click[moment]);
      const figures = { median: median(ms), p99: percentile(ms, 99), of: ms.length };
      report(`A ${kind}, ms until ${moment}`, figures);
    }
  });
}

test("20 clicks a second are all played, in order", async ({ desktop }) => {
  const { arrange, numbers } = expertBoard();
  const window = await openGame(desktop, "mines", arrange);
  const cells = numbers.slice(0, times(300, 60));
  const start = performance.now();
  await clickAll(window, cells, 0.045);
  const rate = (cells.length * 1000) / (performance.now() - start);
  const { dataFolder } = desktop;
  const played = () => savedGame(dataFolder, "mines").record.actions;
  await poll(() => played().replaceAll(/@\d+/g, "")).toBe(cells.map((at) => `o${at}`).join(" "));
  report("Fast clicks, none lost or reordered", { clicks: cells.length, "a second": rate });
});

test("a 100×100 flood", async ({ desktop }) => {
  // The corner is walled in, so the flood opens all else and does not end the game.
  const setup = { cols: 100, rows: 100, layout: [9898, 9899, 9998] };
  const [changed, longest] = [[], []];
  for (let run = 0; run < times(5, 1); run++) {
    const window = await openGame(desktop, "mines", (host) => host.call("mines_new", { setup }));
    await window.evaluate(probes.watchClicks);
    await window.evaluate(probes.watchFrames);
    await window.click(cell(505));
    await sleep(times(3000, 0));
    await poll(async () => (await window.board()).filter((it) => it === "covered").length).toBe(4);
    const frames = await window.evaluate(probes.takeFrames);
    changed.push(await window.evaluate(() => window.clicks[0].changed));
    longest.push(Math.max(...frames));
    await window.kill();
  }
  report("Flood, ms", { "first change": median(changed), "longest frame": median(longest) });
});

/** The largest move there is: two bombs on a 9×9 board of jelly, with specials to set off. */
function saveTwoBombs(folder) {
  const rows = ["JJJJJJJJJ", "J-JJ+JJ|J", "JJJJJJJJJ", "JJ+JJJ+JJ"];
  const board = [...rows, "JJJ**JJJJ", ...rows.toReversed()].join("\n");
  const level = `name: Bench\nname-ja: ベンチ\ncolors: 5\nmoves: 9\nstars: 98000 99000\ngoal: score 90000\ngoal: jelly\nboard:\n${board}`;
  saveJourney(folder, { number: 60, level, seed: "0000000000000001" });
}

/** A swap of two stripes wins at once, with four specials on the board and fifteen moves to spare. */
function saveFinale(folder) {
  const rows = ["ooooooooo", "o+ooooo*o", "ooooooooo", "ooooooooo"];
  const board = [...rows, "ooo-|oooo", ...rows.toReversed()].join("\n");
  const level = `name: Bench\nname-ja: ベンチ\nrules: 2\ncolors: 5\nmoves: 16\nstars: 98000 99000\ngoal: score 100\nboard:\n${board}`;
  saveJourney(folder, { number: 60, level, seed: "0000000000000001", rules: 2 });
}

const MOVES = [
  { name: "two bombs", save: saveTwoBombs, before: "9", after: "8" },
  ...times([{ name: "a finale", save: saveFinale, before: "16", after: "0" }], []),
];
const PAIR = [39, 40];
/** Long enough for the deal to be shown, and for sound to start. */
const DEAL_MS = 1000;

/** The frames of a page, in the real window or in Chromium, once `draw` has set it drawing. */
async function framesOf(page, draw) {
  await page.evaluate(draw);
  await page.evaluate(probes.watchFrames);
  await sleep(times(3000, 0));
  await poll(() => page.evaluate(() => window.frameGaps.length)).toBeGreaterThan(10);
  return page.evaluate(probes.takeFrames);
}

function reportFrames(what, frames, empty) {
  const within = (100 * frames.filter((ms) => ms <= 1.25 * empty).length) / frames.length;
  const figures = { median: median(frames), p95: percentile(frames, 95), empty };
  report(`Frames of ${what}, ms`, { ...figures, "% within 1.25×": within });
}

for (const { name, save, before, after } of MOVES)
  test(`frames of ${name}`, async ({ desktop }) => {
    const peer = await desktop.launch(EMPTY_WINDOW);
    const empty = median(await framesOf(peer, probes.keepDrawing));
    reportFrames("a bare canvas, real window", await framesOf(peer, probes.drawBareCanvas), empty);
    await peer.kill();

    const frames = [];
    for (let run = 0; run < times(5, 1); run++) {
      rmSync(desktop.dataFolder, { recursive: true, force: true });
      save(desktop.dataFolder);
      const window = await openGame(desktop, "candy", async () => {});
      expect(await window.text(".moves .value")).toBe(before);
      await window.click(".opening button");
      await window.still();
      await window.click(cell(PAIR[0]));
      await sleep(times(DEAL_MS, 0));
      await window.evaluate(probes.moveShown);
      await window.evaluate(probes.watchFrames);
      await window.click(cell(PAIR[1]));
      await window.evaluateAsync(() => window.moveShown);
      frames.push(...(await window.evaluate(probes.takeFrames)));
      expect(await window.text(".moves .value")).toBe(after);
      await window.kill();
    }
    reportFrames(`${name}, real window`, frames, empty);
  });

async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: times(4, 1) });
}

for (const { name, save, before, after } of MOVES)
  test(`frames of ${name} in Chromium, slowed 4×`, async ({ context, start, folder }) => {
    const frames = [];
    for (let run = 0; run < times(5, 1); run++) {
      save(join(folder, `${run}`));
      const page = await context.newPage();
      const app = new App(page, start(join(folder, `${run}`)));
      await app.connect();
      await app.open("#/candy");
      await expect(page.locator(".moves .value")).toHaveText(before);
      await app.button("Play").click();
      await app.cell(PAIR[0]).click();
      await sleep(times(DEAL_MS, 0));
      await slowDown(page);
      const { x, y } = await app.centre(PAIR[1]);
      await page.evaluate(probes.moveShown);
      await page.evaluate(probes.watchFrames);
      await page.mouse.click(x, y);
      await page.evaluate(() => window.moveShown);
      frames.push(...(await page.evaluate(probes.takeFrames)));
      await expect(page.locator(".moves .value")).toHaveText(after);
      await page.close();
    }
    reportFrames(`${name}, Chromium slowed 4×`, frames, 1000 / 60);

    const peer = await context.newPage();
    await slowDown(peer);
    const bare = await framesOf(peer, probes.drawBareCanvas);
    reportFrames("a bare canvas, Chromium slowed 4×", bare, 1000 / 60);
  });

test("thinking, with the music off", async ({ desktop }) => {
  const { arrange, numbers } = expertBoard();
  const percent = {};
  for (const game of times(["mines", "candy"], ["candy"])) {
    const window = await openGame(desktop, game, arrange, { music: false });
    const { from, to } = game === "candy" ? legalSwap(await window.board()) : {};
    await clickAll(window, game === "candy" ? [from, to] : [numbers[0]], 0.2);
    await sleep(times(8000, 0));
    const [before, ms] = [cpuMsOf(window), times(20_000, 100)];
    await sleep(ms);
    percent[game] = (100 * (cpuMsOf(window) - before)) / ms;
    await window.kill();
  }
  report("CPU while thinking, % of a core", percent);
});
