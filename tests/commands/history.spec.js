import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  CLASSIC,
  codeOf,
  expectToReplay,
  finishedGames,
  loseMines,
  playCandy,
  playClassic,
} from "../support/games.js";
import { test } from "../support/host.js";
import { BEGINNER, EXPERT, swapFor, winBeginner } from "../support/players.js";

const boardShelf = (level, assisted = false) => ({
  game: "mines",
  category: { board: { ...level, noGuess: false } },
  assisted,
});
const stats = (host, shelf) => host.call("history_stats", { shelf });

test("a new profile has no history, and asking makes none", async ({ host }) => {
  expect(await host.call("history_shelves")).toEqual([]);
  const nothing = { played: 0, won: 0, streak: 0, bestStreak: 0, top: [], trend: [] };
  expect(await stats(host, CLASSIC)).toEqual(nothing);
  for (const id of ["0123456789abcdef", "junk", ""])
    expect(await codeOf(host, "history_replay", { id })).toBe("noSuchGame");
});

test("wins, losses and left games make the counts, streaks and top ten", async ({ start }) => {
  const host = start();
  const scores = [];
  const play = async (target) => scores.push((await playClassic(host, { target })).score);
  for (let game = 0; game < 9; game++) await play(300);
  await host.call("candy_new", { setup: { mode: "classic", target: 10_000 } });
  await host.play("candy", swapFor(await host.view("candy")));
  // A game with no move is dropped without a trace.
  await host.call("candy_new", { setup: { mode: "classic" } });
  for (let game = 0; game < 3; game++) await play(500);
  await host.quit();

  const { top, trend, ...counts } = await stats(start(), CLASSIC);
  expect(counts).toMatchObject({ played: 13, won: 12, streak: 3, bestStreak: 9 });
  expect(trend.map(({ score }) => score)).toEqual(scores);
  expect(top.map(({ score }) => score)).toEqual(scores.toSorted((a, b) => b - a).slice(0, 10));
});

test("a win's time and 3BV/s are charted, and only wins are", async ({ host }) => {
  const { elapsedMs, events, id } = await winBeginner(host);
  const { won, top, trend } = await stats(host, boardShelf(BEGINNER));
  expect([won, top.map((game) => game.id)]).toEqual([1, [id]]);
  expect(trend).toMatchObject([{ games: 1, elapsedMs }]);
  if (elapsedMs > 0)
    expect(trend[0].threeBvPerSecond).toBeCloseTo((events.at(-1).threeBv * 1000) / elapsedMs);
});

test("hinted, seeded and retried games are kept apart", async ({ host }) => {
  const { id } = await playClassic(host);
  await playClassic(host, { seed: "known" });
  await host.call("history_retry", { id });
  await playCandy(host);
  await host.call("candy_new", { setup: { mode: "classic", target: 300 } });
  await host.call("candy_hint");
  await playCandy(host);
  expect(await host.call("history_shelves")).toEqual([
    { shelf: { ...CLASSIC, assisted: true }, played: 3 },
    { shelf: CLASSIC, played: 1 },
  ]);
});

test("playing on stays one game, and a won one even if it is then left", async ({ host }) => {
  const { id } = await playClassic(host);
  await host.play("candy", { type: "playOn" });
  const { score } = await host.play("candy", swapFor(await host.view("candy")));
  await host.call("candy_new", { setup: { mode: "classic" } });
  expect(await stats(host, CLASSIC)).toMatchObject({ played: 1, won: 1, top: [{ id, score }] });
  await host.call("undo_new", { game: "candy" });
  const end = await playCandy(host);
  expect(await stats(host, CLASSIC)).toMatchObject({ played: 1, top: [{ id, score: end.score }] });
});

test("a left board cannot be looked into, and is no loss once it is back", async ({
  start,
  folder,
}) => {
  const host = start();
  await host.call("mines_new", { setup: EXPERT });
  await host.play("mines", { type: "open", cell: 200 });
  await host.call("mines_new", { setup: BEGINNER });
  expect((await stats(host, boardShelf(EXPERT))).played).toBe(1);
  const line = () => readFileSync(join(folder, "history.jsonl"), "utf8");
  await expect(async () => JSON.parse(line())).toPass();
  const { id } = JSON.parse(line()).summary;
  for (const cmd of ["history_replay", "history_retry", "mines_review"])
    expect(await codeOf(host, cmd, { id })).toBe("noSuchGame");
  await host.call("undo_new", { game: "mines" });
  expect((await stats(host, boardShelf(EXPERT))).played).toBe(0);
  await loseMines(host);
  expect((await stats(host, boardShelf(EXPERT))).played).toBe(1);
});

test("a replay gives every event and board as it was, and the review too", async ({ host }) => {
  const starts = [
    ["candy", { mode: "classic", target: 900 }],
    ["candy", { mode: "journey", level: 12 }],
    ["mines", EXPERT],
  ];
  for (const [game, setup] of starts) {
    const boards = [(await host.call(`${game}_new`, { setup })).cells];
    const steps = [];
    let view;
    do {
      const action =
        game === "candy"
          ? { type: "swap", ...(await host.call("candy_swaps")).swaps[0] }
          : { type: "open", cell: boards.at(-1).indexOf("covered") };
      steps.push({ action, reply: { events: (await host.play(game, action)).events } });
      view = await host.view(game);
      boards.push(view.cells);
    } while (view.stage !== "over");
    const { id, code } = view;
    expect(steps.at(-1).reply.events.at(-1)).toMatchObject({ type: "end", code });
    const review = setup.mode !== "journey" && (await host.call(`${game}_review`));
    await host.call(`${game}_new`, { setup });

    expect(await host.call("history_replay", { id })).toMatchObject({ code, steps });
    for (const [step, cells] of boards.entries())
      expect((await host.call("history_view", { id, step })).cells).toEqual(cells);
    expect(await codeOf(host, "history_view", { id, step: boards.length })).toBe("badArguments");
    if (review) {
      const { turn: _, ...findings } = review;
      expect(await host.call(`${game}_review`, { id })).toMatchObject(findings);
    } else expect(await codeOf(host, "candy_review", { id })).toBe("noReview");
    const again = await host.call("history_retry", { id });
    expect(again).toMatchObject({ game, view: { cells: boards[0], assisted: true, code: null } });
  }
});

const FILES = { file: "history.jsonl", copy: "history.copy.jsonl", index: "history.index-1.jsonl" };
const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path)));
const HARM = {
  deleted: (path) => rmSync(path),
  "cut short": rewrite((bytes) => bytes.subarray(0, bytes.length >> 1)),
  zeroed: rewrite((bytes) => bytes.fill(0)),
  "saved by Notepad": rewrite((bytes) => `\ufeff${`${bytes}`.replaceAll("\n", "\r\n")}`),
  "torn at its end": (path) => appendFileSync(path, '{"version":1,"summ'),
};
for (const [kind, harm] of Object.entries(HARM)) {
  test(`history is whole, and grows on, when one of its files is ${kind}`, async ({
    start,
    folder,
  }) => {
    for (const [which, name] of Object.entries(FILES)) {
      const at = join(folder, which);
      let host = start(at);
      for (let game = 0; game < 3; game++) await playClassic(host);
      const games = await finishedGames(host);
      await host.quit();
      harm(join(at, name));

      host = start(at);
      expect(await finishedGames(host)).toEqual(games);
      const { id } = await playClassic(host);
      await host.quit();
      rmSync(join(at, FILES.index));
      host = start(at);
      const after = await finishedGames(host);
      expect(after).toEqual({ ...games, [id]: expect.anything() });
      for (const summary of Object.values(after)) await expectToReplay(host, summary);
    }
  });
}

test("a line damaged in both files costs that game alone, with a notice", async ({
  start,
  folder,
}) => {
  let host = start();
  const ids = [];
  for (let game = 0; game < 3; game++) ids.push((await playClassic(host, { target: 10_000 })).id);
  await finishedGames(host);
  await host.quit();
  const spoil = rewrite((bytes) => `${bytes}`.replace('"record":{', '"record":?'));
  for (const name of [FILES.file, FILES.copy]) spoil(join(folder, name));
  host = start();
  expect(await codeOf(host, "history_replay", { id: ids[0] })).toBe("gameDamaged");
  await host.quit();

  rmSync(join(folder, FILES.index));
  const size = statSync(join(folder, FILES.file)).size;
  host = start();
  expect(Object.keys(await finishedGames(host)).sort()).toEqual(ids.slice(1).sort());
  expect((await host.call("load")).notices).toEqual([{ code: "saveDamaged" }]);
  expect(statSync(join(folder, FILES.file)).size).toBe(size);
});
