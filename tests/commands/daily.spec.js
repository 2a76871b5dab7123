import { expect } from "@playwright/test";
import { solveCandy } from "../support/dailies.js";
import { clearAround, codeOf, loseMines } from "../support/games.js";
import { test } from "../support/host.js";
import { BEGINNER, followHints, swapFor } from "../support/players.js";

const daily = (host, game, date) => host.call("daily_start", { game, date });
const calendar = (host, today) => host.call("daily_calendar", { today });

test("the Candy Match daily is all 30 moves, and only its first try counts", async ({ host }) => {
  const date = "2027-03-01";
  const first = await solveCandy(host, date);
  expect(first).toMatchObject({ status: "won", movesLeft: 0, daily: date, newBest: false });
  expect((await host.call("candy_review")).moves).toHaveLength(30);
  expect(await solveCandy(host, date)).toMatchObject({ assisted: true, score: first.score });
  expect(await calendar(host, date)).toMatchObject({
    days: [{ date, candy: { id: first.id, score: first.score }, mines: null }],
    streak: 1,
  });
  expect(await host.stored("bests")).toEqual({});
});

test("the Minesweeper daily needs no guess from its marked start", async ({ host }) => {
  const view = await daily(host, "mines", "2027-03-01");
  expect(view).toMatchObject({ cols: 16, rows: 16, mines: 40, noGuess: true, safeStart: false });
  const hints = await followHints(host);
  expect(hints[0].cells).toEqual([view.start]);
  expect(hints.map(({ verdict }) => verdict)).not.toContain("guess");
  // Solved with hints: it is shown, but makes no streak.
  expect(await calendar(host, "2027-03-01")).toMatchObject({
    days: [{ mines: { outcome: "won", assisted: true } }],
    streak: 0,
  });
});

test("a lost daily stays lost, however the retry goes", async ({ host }) => {
  await daily(host, "mines", "2027-03-01");
  const { events } = await loseMines(host);
  expect(await host.call("mines_retry")).toMatchObject({ daily: "2027-03-01", assisted: true });
  expect((await clearAround(host, events.at(-1).mines)).status).toBe("won");
  expect((await calendar(host, "2027-03-01")).days).toMatchObject([{ mines: { outcome: "lost" } }]);
});

test("midnight, other games and a restart leave a half-played daily as it was", async ({
  start,
}) => {
  let host = start();
  await host.call("mines_new", { setup: BEGINNER });
  await host.play("mines", { type: "flag", cell: 3 });
  await host.play("candy", swapFor(await daily(host, "candy", "2027-03-01")));
  await host.play("mines", {
    type: "open",
    cell: (await daily(host, "mines", "2027-03-01")).start,
  });
  const left = await host.call("load");
  for (const game of ["candy", "mines"]) await daily(host, game, "2027-03-02");
  await host.call("candy_new", { setup: { mode: "classic" } });
  await host.quit();

  host = start();
  expect((await calendar(host, "2027-03-02")).days).toEqual([
    { date: "2027-03-01", candy: "underway", mines: "underway" },
  ]);
  for (const [game, paused] of Object.entries({ candy: false, mines: true })) {
    const { cells } = left[game];
    expect(await daily(host, game, "2027-03-01")).toMatchObject({ cells, paused, assisted: false });
  }
  expect((await host.call("mines_switch")).cells[3]).toBe("flag");
  expect((await host.call("candy_switch", { mode: "classic" })).daily).toBeNull();
});

test("a hint before the first move is not forgotten by coming back", async ({ host }) => {
  await daily(host, "candy", "2027-03-01");
  await host.call("candy_hint");
  await host.call("candy_new", { setup: { mode: "classic" } });
  expect((await daily(host, "candy", "2027-03-01")).assisted).toBe(true);
});

test("the streak follows today, and a wrong clock loses nothing", async ({ host }) => {
  for (const date of ["2028-03-01", "2028-02-28", "2028-02-29", "2028-03-03"])
    await solveCandy(host, date);
  const streaks = { "2000-01-01": 0, "2028-02-29": 2, "2028-03-02": 3, "2028-03-03": 1 };
  for (const [today, streak] of Object.entries({ ...streaks, "2028-03-05": 0 })) {
    const { days, ...rest } = await calendar(host, today);
    expect([today, days.length, rest]).toEqual([today, 4, { streak, bestStreak: 3 }]);
  }
  for (const date of ["2027-02-29", "1999-12-31", "27-3-1", "", 5])
    expect(await codeOf(host, "daily_start", { game: "candy", date })).toBe("badArguments");
});
