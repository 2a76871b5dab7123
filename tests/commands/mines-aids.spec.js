// Taking a fatal click back, flagging by a tap on a number, and starting in Flag mode.

import { expect } from "@playwright/test";
import { clearAround, codeOf, finishedGames, loseMines } from "../support/games.js";
import { test } from "../support/host.js";
import { BEGINNER, EXPERT } from "../support/players.js";

const open = (host, cell) => host.play("mines", { type: "open", cell });

test("a fatal click can be taken back: the loss stays, and the win sets no best", async ({
  start,
}) => {
  const host = start();
  await host.call("mines_new", { setup: EXPERT });
  await open(host, 93);
  expect(await codeOf(host, "mines_take_back")).toBe("nothingToUndo");
  await loseMines(host);
  const lost = await host.view("mines");

  const view = await host.call("mines_take_back");
  expect(view).toMatchObject({ status: "playing", assisted: true, paused: false, end: null });
  expect(view.cells).toEqual(lost.cells);
  expect(view.elapsedMs).toBeGreaterThanOrEqual(lost.elapsedMs);
  expect(await codeOf(host, "mines_take_back")).toBe("nothingToUndo");
  await host.quit();

  const again = start();
  await again.call("resume", { game: "mines" });
  expect(await clearAround(again, lost.end.mines)).toMatchObject({ status: "won", best: null });
  const results = Object.values(await finishedGames(again)).map((it) => [it.outcome, it.assisted]);
  expect(results.sort()).toEqual([
    ["lost", false],
    ["won", true],
  ]);
});

test("a daily that is taken back stays lost in the calendar", async ({ host }) => {
  const date = "2027-01-31";
  await host.call("daily_start", { game: "mines", date });
  const { events } = await loseMines(host);
  await host.call("mines_take_back");
  await clearAround(host, events.at(-1).mines);
  const { days, streak } = await host.call("daily_calendar", { today: date });
  expect([days[0].mines.outcome, streak]).toEqual(["lost", 0]);
});

test("a tap on a number makes a game assisted only once it has set a flag", async ({ host }) => {
  await host.call("mines_new", { setup: { cols: 5, rows: 5, layout: [18, 24] } });
  await open(host, 0);
  const tap = (cell) => host.play("mines", { type: "chordOrFlag", cell });
  expect(await tap(13)).toMatchObject({ events: [], assisted: false });
  expect(await tap(12)).toMatchObject({ events: [{ type: "flag", at: 18 }], assisted: true });
});

test("a game can start in Flag mode, and a lesson never does", async ({ host }) => {
  await host.store("set", { key: "settings", value: { startInFlagMode: true } });
  expect((await host.call("mines_new", { setup: BEGINNER })).tool).toBe("flag");
  expect((await host.call("lesson_start", { lesson: "numbers" })).tool).toBe("open");
});
