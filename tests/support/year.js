// A profile with a year of play. A few real games are played and exported; the backup is then
// rewritten to repeat them across the year, and imported, which replays every one.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { solveCandy, solveMines } from "./dailies.js";
import { finishMines, playCandy } from "./games.js";
import { journey, playOut } from "./journey.js";
import { BEGINNER, EXPERT, seeded } from "./players.js";

const DAY_MS = 86_400_000;
const INTERMEDIATE = { cols: 16, rows: 16, mines: 40 };

async function playSamples(host) {
  const deal = (game, setup) => host.call(`${game}_new`, { setup });
  for (let seed = 0; seed < 5; seed++) {
    await deal("candy", { mode: "classic", seed: `year ${seed}`, target: 600 + 500 * seed });
    await playCandy(host);
    await deal("mines", { ...BEGINNER, seed: `year ${seed}` });
    await finishMines(host);
  }
  for (const board of [BEGINNER, INTERMEDIATE, EXPERT, { cols: 12, rows: 20, mines: 30 }]) {
    let reply = await deal("mines", { ...board, seed: "rash" });
    for (let cell = 0; reply.stage !== "over"; cell++)
      reply = await host.call("mines_play", { turn: reply.turn, action: { type: "open", cell } });
  }
  for (const level of [1, 2, 7]) {
    await deal("candy", journey(level, "year"));
    await playOut(host);
  }
  await deal("mines", { ...BEGINNER, noGuess: true, seed: "year" });
  await finishMines(host);
  await solveCandy(host, "2026-01-01");
  await solveMines(host, "2026-01-01");
}

/** The same actions at a human pace, which quickens as the year goes by. */
function retimed(actions, msEach, random) {
  let clock = 0;
  const timed = actions.split(" ").map((action, place) => {
    if (place > 0) clock += Math.round((msEach * (40 + random(120))) / 100);
    return `${action.split("@")[0]}@${clock}`;
  });
  return timed.join(" ");
}

function localDate(at) {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function spread(samples, gamesADay, now) {
  const random = seeded(365);
  const dailies = samples.filter(({ record }) => record.daily);
  const others = samples.filter(({ record }) => !record.daily);
  const history = [];
  for (let daysAgo = 365; daysAgo > 0; daysAgo--) {
    const ofDay = [
      ...dailies.filter(() => random(4) > 0),
      ...Array.from({ length: gamesADay }, () => others[random(others.length)]),
    ];
    for (const [place, { game, record }] of ofDay.entries()) {
      const dealtAt = now - daysAgo * DAY_MS + place * 600_000 + random(300_000);
      const msEach = ((game === "candy" ? 2500 : 600) + 1.5 * daysAgo) * (0.8 + random(40) / 100);
      const assisted = !record.daily && random(12) === 0;
      const copy = {
        ...record,
        id: (history.length + 1).toString(16).padStart(16, "0"),
        dealtAt,
        playedAt: dealtAt,
        origin: record.daily ? "daily" : assisted ? "retry" : "random",
        daily: record.daily && localDate(dealtAt),
        actions: retimed(record.actions, msEach, random),
        advice: undefined,
      };
      history.push({ game, record: copy });
    }
  }
  return history;
}

let samples;

/**
 * Replaces the host's history with the same year every time, ending yesterday. Returns the
 * backup's games, oldest first. `folder` is where the file may be put.
 */
export async function fillYear(host, folder, { gamesADay = 2, now = Date.now() } = {}) {
  const path = join(folder, "year.json");
  if (!samples) {
    await host.call("erase");
    await playSamples(host);
    await host.call("backup_export", { path });
    samples = JSON.parse(readFileSync(path, "utf8"));
  }
  await host.call("erase");
  const history = spread(samples.history, gamesADay, now);
  writeFileSync(path, JSON.stringify({ ...samples, settings: {}, games: {}, history }));
  const { games } = await host.call("backup_import", { path });
  if (games !== history.length) throw new Error(`${games} of ${history.length} games came in`);
  return history;
}
