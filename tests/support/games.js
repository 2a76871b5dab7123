// Whole games played through the host, and what history then says.

import { expect } from "@playwright/test";
import { deduce, MINES_UNDER_RESUME, swapFor } from "./players.js";

export const CLASSIC = { game: "candy", category: "classic", assisted: false };

/** Plays the current Candy Match game until `leaving` moves are left, and returns its view. */
export async function playCandy(host, leaving = 0) {
  let view = await host.view("candy");
  for (; view.movesLeft > leaving && view.stage !== "over"; view = await host.view("candy"))
    await host.call("candy_play", { turn: view.turn, action: swapFor(view) });
  return view;
}

/** Plays the current Minesweeper game to its end without advice, and returns the last view. */
export async function finishMines(host) {
  for (;;) {
    const view = await host.view("mines");
    if (view.stage === "over") return view;
    await host.call("mines_play", { turn: view.turn, action: deduce(view.cells, view.cols) });
  }
}

export async function playClassic(host, setup = {}) {
  await host.call("candy_new", { setup: { mode: "classic", target: 300, ...setup } });
  return playCandy(host);
}

/** Opens the current board's cells in order until one is a mine, and gives the last reply. */
export async function loseMines(host) {
  for (;;) {
    const cell = (await host.view("mines")).cells.indexOf("covered");
    const reply = await host.play("mines", { type: "open", cell });
    if (reply.stage === "over") return reply;
  }
}

/** Opens every cell of the current board but its `mines`, and gives the last reply. */
export async function clearAround(host, mines) {
  for (;;) {
    const { cells, start } = await host.view("mines");
    const cell = start ?? cells.findIndex((it, at) => it === "covered" && !mines.includes(at));
    const reply = await host.play("mines", { type: "open", cell });
    if (reply.stage === "over") return reply;
  }
}

/** Stores a Beginner best, so that Hint asks first, and gives a Beginner board's set-up. */
export async function withBestToLose(host) {
  await host.store("set", { key: "bests", value: { "mines.beginner": 17_800 } });
  return { ...MINES_UNDER_RESUME, layout: MINES_UNDER_RESUME.layout.filter((at) => at !== 50) };
}

/** Every finished game in history, by id. */
export async function finishedGames(host) {
  const all = {};
  for (const { shelf } of await host.call("history_shelves")) {
    for (let skip = 0, more = true; more; skip += 30) {
      const page = await host.call("history_games", { shelf, skip });
      for (const game of page.games) all[game.id] = game;
      more = page.more;
    }
  }
  return all;
}

export async function expectToReplay(host, summary) {
  const replay = await host.call("history_replay", { id: summary.id });
  expect(replay.summary).toEqual(summary);
  const { reply } = replay.steps.at(-1);
  expect([reply.score, reply.elapsedMs]).toEqual([summary.score, summary.elapsedMs]);
  if (reply.stage === "over") expect(reply.status).toBe(summary.outcome);
}

export const codeOf = async (host, cmd, args) => (await host.send(cmd, args)).err?.code;
