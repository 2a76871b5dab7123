// Playing dailies through the host.

import { loseMines, playCandy } from "./games.js";
import { followHints } from "./players.js";

export async function solveCandy(host, date) {
  await host.call("daily_start", { game: "candy", date });
  return playCandy(host);
}

export async function loseDaily(host, date) {
  const { start } = await host.call("daily_start", { game: "mines", date });
  await host.play("mines", { type: "open", cell: start });
  return loseMines(host);
}

/** Follows the hints, so the win is an assisted one. */
export async function solveMines(host, date) {
  const { start } = await host.call("daily_start", { game: "mines", date });
  await host.play("mines", { type: "open", cell: start });
  await followHints(host);
  return host.view("mines");
}
