// SIGKILL at random moments of play, imports and erasing: nothing that was announced is lost, no
// state is made up, and an erase is all or nothing.

import { join } from "node:path";
import { expect } from "@playwright/test";
import { expectToReplay, finishedGames, loseMines, playClassic } from "../support/games.js";
import { test } from "../support/host.js";
import { BEGINNER, deduce, seeded, swapFor } from "../support/players.js";

const KILLS = 200;
const GAMES = ["candy", "mines"];
const BEST_KEYS = { candy: "candy.classic", mines: "mines.beginner" };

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

/** Another device's backup, with games in progress too. Gives the ids of its history. */
async function writeBackup(host, path) {
  for (let game = 0; game < 2; game++) {
    await host.call("mines_new", { setup: { cols: 5, rows: 5, layout: [1, 7] } });
    await loseMines(host);
    await playClassic(host);
  }
  await host.call("mines_new", { setup: { ...BEGINNER, seed: "kept" } });
  await host.play("mines", { type: "open", cell: 0 });
  await host.call("backup_export", { path });
  return Object.keys(await finishedGames(host));
}

/** All that the host has told since the last erase. */
class Announced {
  /** For each game, every state that it has had since the last restart, by turn. */
  states = { candy: new Map([[0, null]]), mines: new Map([[0, null]]) };
  /** The turn of each game's last ending. */
  endings = { candy: 0, mines: 0 };
  bests = {};
  ids = new Set();

  see(views) {
    for (const game of GAMES) this.states[game].set(views[game]?.turn ?? 0, essence(views[game]));
  }

  /** `inFlight` is the command that was sent but never answered. */
  async expectKept(host, views, found, inFlight) {
    const bests = await host.stored("bests");
    if (this.bests.candy) expect(bests[BEST_KEYS.candy]).toBeGreaterThanOrEqual(this.bests.candy);
    if (this.bests.mines) expect(bests[BEST_KEYS.mines]).toBeLessThanOrEqual(this.bests.mines);
    expect([...this.ids].filter((id) => !found[id])).toEqual([]);
    for (const game of GAMES) {
      const [turn, states] = [views[game]?.turn ?? 0, this.states[game]];
      expect(turn).toBeGreaterThanOrEqual(this.endings[game]);
      if (inFlight === "backup_import") continue;
      if (states.has(turn)) expect(essence(views[game])).toEqual(states.get(turn));
      else expect([inFlight, turn]).toEqual([game, Math.max(...states.keys()) + 1]);
    }
  }
}

test(`every one of ${KILLS} kills leaves a true earlier state, every best and all history`, async ({
  start,
  folder,
}, { repeatEachIndex }) => {
  test.setTimeout(3000 * KILLS);
  const random = seeded(2026 + repeatEachIndex);
  const [data, path] = [join(folder, "data"), join(folder, "backup.json")];
  const backupIds = await writeBackup(start(join(folder, "other")), path);
  let announced = new Announced();
  let inFlight;
  const replayed = new Set();
  const seen = { bests: 0, endings: 0, restored: 0, backup_import: 0, erase: 0, finishedErase: 0 };

  for (let kill = 0; kill <= KILLS; kill++) {
    const host = start(data);
    let views = await host.call("load");
    const found = await finishedGames(host);
    expect((await host.call("load")).notices).toEqual([]);
    const remains = [views.candy, views.mines, found, await host.stored("bests")];
    if (inFlight === "erase" && JSON.stringify(remains) === "[null,null,{},{}]") {
      announced = new Announced();
      seen.finishedErase++;
    }
    await announced.expectKept(host, views, found, inFlight);
    for (const summary of Object.values(found)) {
      if (!replayed.has(summary.id)) await expectToReplay(host, summary);
      replayed.add(summary.id);
      announced.ids.add(summary.id);
    }
    for (const game of GAMES) {
      announced.states[game].clear();
      seen.restored += Number(views[game]?.stage === "underway");
    }
    announced.see(views);
    if (inFlight in seen) seen[inFlight]++;

    // Bests soon become hard to beat, and their saves are the ones that matter most.
    if (kill % 4 === 0) {
      await host.store("set", { key: "bests", value: {} });
      announced.bests = {};
    }
    const [commandsFirst, special] = [random(8), ["backup_import", "erase"][random(8)]];
    for (let commands = 0; ; commands++) {
      const isSpecial = special && commands === commandsFirst;
      inFlight = isSpecial ? special : GAMES[random(2)];
      const command = isSpecial ? [special, { path }] : nextCommand(inFlight, views[inFlight]);
      // The kill is the one thing here that goes by a timer: it must land anywhere in a save.
      if (commands === commandsFirst) setTimeout(() => host.kill(), random(isSpecial ? 12 : 30));
      const { ok, err } = await host.send(...command);
      if (!err && inFlight === "erase") announced = new Announced();
      if (!err && inFlight === "backup_import") for (const id of backupIds) announced.ids.add(id);
      if (ok?.newBest && ok.events?.length > 0 && ok.best === (ok.score ?? ok.elapsedMs)) {
        announced.bests[inFlight] = ok.best;
        seen.bests++;
      }
      if (ok?.id && ok.events) {
        announced.ids.add(ok.id);
        announced.endings[inFlight] = ok.turn;
        seen.endings++;
      }
      const loaded = err ? { err } : await host.send("load");
      if (loaded.err) {
        expect(loaded.err.code).toBe("hostGone");
        break;
      }
      views = loaded.ok;
      // An import may close the game whose ending this was.
      if (inFlight === "backup_import") announced.endings = { candy: 0, mines: 0 };
      announced.see(views);
    }
  }
  expect(seen.restored).toBeGreaterThan(KILLS / 2);
  for (const count of [seen.bests, seen.endings]) expect(count).toBeGreaterThan(KILLS / 20);
  for (const count of [seen.backup_import, seen.erase]) expect(count).toBeGreaterThan(0);
});
