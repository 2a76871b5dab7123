// Playing dailies through the host.

import { followHints, swapFor } from "./players.js";

/** Plays the current Candy Match game until `leaving` moves are left, and returns its view. */
export async function playCandy(host, leaving = 0) {
  let view = await host.view("candy");
  for (; view.movesLeft > leaving && view.stage !== "over"; view = await host.view("candy"))
    await host.call("candy_play", { turn: view.turn, action: swapFor(view) });
  return view;
}

export async function solveCandy(host, date) {
  await host.call("daily_start", { game: "candy", date });
  return playCandy(host);
}

/** Opens one cell after another, which soon finds a mine. */
export async function loseMines(host, date) {
  let view = await host.call("daily_start", { game: "mines", date });
  for (; view.stage !== "over"; view = await host.view("mines"))
    await host.play("mines", { type: "open", cell: view.start ?? view.cells.indexOf("covered") });
  return view;
}

/** Follows the hints, so the win is an assisted one. */
export async function solveMines(host, date) {
  const { start } = await host.call("daily_start", { game: "mines", date });
  await host.play("mines", { type: "open", cell: start });
  await followHints(host);
  return host.view("mines");
}
