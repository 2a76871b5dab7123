// SIGKILL at random moments of play: no announced best or saved game is lost, and no state is made up.

import { expect } from "@playwright/test";
import { expectToReplay, finishedGames } from "../support/games.js";
import { test } from "../support/host.js";
import { BEGINNER, deduce, seeded, swapFor } from "../support/players.js";

const KILLS = 200;
const GAMES = ["candy", "mines"];

const essence = (view) =>
  view && { cells: view.cells, score: view.score, movesLeft: view.movesLeft, status: view.status };

/** The next command for a game, as a player would choose it. */
function nextCommand(game, view) {
  if (!view || view.stage === "over") {
    return [
      `${game}_new`,
      { setup: game === "candy" ? { mode: "classic", target: 400 } : BEGINNER },
    ];
  }
  if (view.paused) return ["resume", { game }];
  const action = game === "candy" ? swapFor(view) : deduce(view.cells, view.cols);
  return [`${game}_play`, { turn: view.turn, action }];
}

test(`every one of ${KILLS} kills leaves a true earlier state, every best and all history`, async ({
  start,
}) => {
  test.setTimeout(600_000);
  const random = seeded(2026);
  /** For each game, every state that it has had since the last restart, by turn. */
  let history = { candy: new Map([[0, null]]), mines: new Map([[0, null]]) };
  let announced = {};
  /** The game whose command was sent but whose outcome was never seen. */
  let inFlight;
  /** The games that a restart has found in history, and the games seen to end since then. */
  let filed = {};
  let ended = [];
  const tally = { bests: 0, restored: 0 };

  for (let kill = 0; kill <= KILLS; kill++) {
    const host = start();
    const views = await host.call("load");
    expect(views.notices).toEqual([]);
    if ("candy" in announced)
      expect((await host.stored("bests"))["candy.classic"]).toBeGreaterThanOrEqual(announced.candy);
    if ("mines" in announced)
      expect((await host.stored("bests"))["mines.beginner"]).toBeLessThanOrEqual(announced.mines);
    for (const game of GAMES) {
      const turn = views[game]?.turn ?? 0;
      if (history[game].has(turn)) expect(essence(views[game])).toEqual(history[game].get(turn));
      else expect([game, turn]).toEqual([inFlight, Math.max(...history[game].keys()) + 1]);
      tally.restored += Number(views[game]?.stage === "underway");
    }
    const found = await finishedGames(host);
    expect(found).toMatchObject(filed);
    for (const { game, turn, id } of ended)
      if (views[game]?.turn >= turn) expect(Object.keys(found)).toContain(id);
    for (const summary of Object.values(found))
      if (!filed[summary.id]) await expectToReplay(host, summary);
    // A game whose ending reached history alone comes back unfinished, and may end otherwise.
    filed = Object.fromEntries(Object.values(found).map(({ id, dealtAt }) => [id, { dealtAt }]));
    ended = [];
    history = Object.fromEntries(
      GAMES.map((game) => [game, new Map([[views[game]?.turn ?? 0, essence(views[game])]])]),
    );

    // Bests soon become hard to beat, and their saves are the ones that matter most.
    if (kill % 4 === 0) {
      await host.store("set", { key: "bests", value: {} });
      announced = {};
    }
    // The kill is the one thing here that goes by a timer: it must land anywhere in a save.
    const [commandsFirst, delay] = [random(8), random(30)];
    for (let commands = 0; ; commands++) {
      if (commands === commandsFirst) setTimeout(() => host.kill(), delay);
      inFlight = GAMES[random(2)];
      const { ok, err } = await host.send(...nextCommand(inFlight, views[inFlight]));
      if (
        ok?.newBest &&
        ok.events &&
        ok.best === (ok.score ?? ok.elapsedMs) &&
        ok.events.length > 0
      ) {
        announced[inFlight] = ok.best;
        tally.bests++;
      }
      if (ok?.id) ended.push({ game: inFlight, ...ok });
      const loaded = err ? { err } : await host.send("load");
      if (loaded.err) {
        expect(loaded.err.code).toBe("hostGone");
        break;
      }
      views[inFlight] = loaded.ok[inFlight];
      history[inFlight].set(views[inFlight].turn, essence(views[inFlight]));
    }
  }
  expect(tally.bests).toBeGreaterThan(20);
  expect(Object.keys(filed).length).toBeGreaterThan(20);
  expect(tally.restored).toBeGreaterThan(KILLS / 2);
});
