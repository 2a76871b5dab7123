import { expect } from "@playwright/test";
import { test } from "../support/host.js";
import { BEGINNER, EXPERT, followHints, layoutOf, winBeginner } from "../support/players.js";
import { HINTS, LOSSES, reach } from "../support/positions.js";

const FAIR_BEGINNER = { ...BEGINNER, noGuess: true };
const refusal = async (host, cmd, args) => (await host.send(cmd, args)).err;
const open = (host, cell) => host.play("mines", { type: "open", cell });

test("advice needs a game that can be played, and a review one that is over", async ({ host }) => {
  const codes = async () => {
    const commands = ["mines_hint", "mines_odds", "mines_review", "mines_retry"];
    const found = [];
    for (const cmd of commands) found.push((await refusal(host, cmd))?.code);
    return found;
  };
  expect(await codes()).toEqual(["noGame", "noGame", "noGame", "noGame"]);

  await reach(host, HINTS.oneMine);
  const paused = await host.call("pause", { game: "mines" });
  expect(await codes()).toEqual(["paused", "paused", "notOver", "notOver"]);
  expect(await host.view("mines")).toEqual(paused);

  await reach(host, LOSSES.forcedGuess);
  expect(await codes()).toEqual(["gameOver", "gameOver", undefined, undefined]);
});

test("a board is checked against the limits without starting a game", async ({ host }) => {
  const check = (cols, rows, mines) => refusal(host, "mines_check", { cols, rows, mines });
  expect(await check(5, 5, 16)).toBeUndefined();
  expect(await check(100, 100, 9991)).toBeUndefined();
  expect(await check(5, 5, 17)).toMatchObject({ code: "minesOutOfRange", mines: 16 });
  expect(await check(10, 10, 0)).toMatchObject({ code: "minesOutOfRange", mines: 91 });
  expect(await check(4, 101, 1)).toMatchObject({ code: "sizeOutOfRange" });
  expect(await check(9, 9, -1)).toMatchObject({ code: "badArguments" });
  expect(await host.view("mines")).toBeNull();
  const setup = { ...layoutOf(HINTS.guess[0]), noGuess: true };
  expect(await refusal(host, "mines_new", { setup })).toMatchObject({ code: "badArguments" });
});

for (const flagging of [true, false]) {
  test(`hints win no-guess boards ${flagging ? "with" : "without"} flags`, async ({ host }) => {
    const dense = { cols: 12, rows: 12, mines: 50 };
    for (const [seed, shape] of [BEGINNER, EXPERT, dense].entries()) {
      await host.call("mines_new", { setup: { ...shape, noGuess: true, seed: `${seed}` } });
      const hints = await followHints(host, { flagging });
      expect(hints[0]).toMatchObject({ verdict: "safe", reason: { type: "firstOpen" } });
      expect(hints.filter(({ verdict }) => verdict === "guess")).toEqual([]);
      expect((await host.view("mines")).status).toBe("won");
      expect((await host.call("mines_review")).hardestStep).not.toBe("guess");
    }
  });
}

test("the mines that hints have named are forgotten with their game", async ({ host }) => {
  for (const _game of [1, 2]) {
    const { turn } = await reach(host, HINTS.oneMine);
    const first = await host.call("mines_hint");
    expect(first).toMatchObject({ turn, verdict: "mine", cells: [20], because: [13], known: [] });
    expect(await host.call("mines_hint")).toMatchObject({ turn, verdict: "safe", known: [20] });
  }
});

test("odds cover the covered cells, add up to the mines, and ignore flags", async ({ host }) => {
  const { turn } = await reach(host, HINTS.wrongFlag);
  const { odds, ...rest } = await host.call("mines_odds");
  expect(rest).toEqual({ turn, exact: true });
  expect([odds[7], odds[20], odds[27]]).toEqual([null, 1, 0]);
  expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(3);
});

test("no-guess games have bests of their own", async ({ host }) => {
  await host.store("set", { key: "bests", value: { "mines.beginner": 900_000 } });
  expect((await host.call("mines_new", { setup: FAIR_BEGINNER })).best).toBeNull();
  const { elapsedMs, newBest } = await winBeginner(host, () => FAIR_BEGINNER);
  expect(newBest).toBe(true);
  expect(await host.stored("bests")).toEqual({
    "mines.beginner": 900_000,
    "mines.beginner.noGuess": elapsedMs,
  });
});

test("a game with hints, with odds, or played again sets no best", async ({ host }) => {
  const spoiled = { status: "won", assisted: true, newBest: false, best: null };
  await host.call("mines_new", { setup: FAIR_BEGINNER });
  await followHints(host);
  const first = await host.view("mines");
  expect(first).toMatchObject(spoiled);

  const again = await host.call("mines_retry");
  expect(again).toMatchObject({ status: "ready", assisted: true, noGuess: true, start: 30 });
  for (const [cell, face] of first.cells.entries()) {
    if (face !== "flag" && (await open(host, cell)).stage === "over") break;
  }
  expect(await host.view("mines")).toMatchObject({ ...spoiled, end: first.end });

  await host.call("mines_new", { setup: FAIR_BEGINNER });
  let reply = await open(host, 40);
  while (reply.stage !== "over") {
    reply = await open(host, (await host.call("mines_odds")).odds.indexOf(0));
  }
  expect(reply).toMatchObject(spoiled);
});

test("the first hint on a board with a start is that start", async ({ host }) => {
  await host.call("mines_new", { setup: { ...layoutOf(HINTS.guess[0]), start: 2 } });
  expect(await host.call("mines_hint")).toMatchObject({ verdict: "safe", cells: [2] });
});

test("a no-guess game survives restarts before and after its first open", async ({ start }) => {
  let host = start();
  const restart = async () => {
    const { cells } = await host.view("mines");
    await host.quit();
    host = start();
    expect(await host.call("resume", { game: "mines" })).toMatchObject({ cells, noGuess: true });
  };
  await host.call("mines_new", { setup: { ...EXPERT, noGuess: true } });
  await host.play("mines", { type: "flag", cell: 479 });
  expect((await open(host, 479)).events).toEqual([]);
  await restart();
  await open(host, 0);
  await restart();
  const hints = await followHints(host);
  expect(hints.map(({ verdict }) => verdict)).not.toContain("guess");
  expect((await host.view("mines")).status).toBe("won");
});

test("a win's figures count every click", async ({ host }) => {
  const won = await reach(host, [
    "...*. ..... ...*. ..... ...*.",
    "o0 o0 f3 o4 o9 o14 o19 o24 o8 o18",
  ]);
  expect(won.events.at(-1)).toMatchObject({ type: "end", won: true, threeBv: 8 });
  expect(await host.call("mines_review")).toMatchObject({
    threeBv: 8,
    clicks: 10,
    efficiency: 0.8,
    threeBvPerSecond: won.elapsedMs > 0 ? expect.closeTo(8000 / won.elapsedMs) : null,
    loss: null,
  });
});

test("a loss is explained from the position before the fatal move", async ({ host }) => {
  const expected = {
    provenMine: { loss: { type: "provenMine", cell: 7, proof: { because: [13, 14] } } },
    missedSafe: { loss: { type: "missedSafe", cell: 3, proof: { cells: [15] } } },
    forcedGuess: { loss: { type: "forcedGuess", cell: 13 }, hardestStep: "guess" },
    chord: { loss: { type: "provenMine" }, lostByChord: true },
  };
  for (const [name, position] of Object.entries(LOSSES)) {
    await reach(host, position);
    const lost = { efficiency: null, lostByChord: false, ...expected[name] };
    expect(await host.call("mines_review")).toMatchObject(lost);
  }
});
