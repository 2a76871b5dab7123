// Puzzles, Blitz and Zen, through the host.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const deal = (host, mode, more) => host.call("candy_new", { setup: { mode, ...more } });

export async function playAnySwap(host) {
  const { turn, swaps } = await host.call("candy_swaps");
  return host.call("candy_play", { turn, action: { type: "swap", ...swaps[0] } });
}

export async function solvePuzzle(host) {
  for (;;) {
    const { turn, from, to } = await host.call("candy_hint");
    const reply = await host.call("candy_play", { turn, action: { type: "swap", from, to } });
    if (reply.stage === "over") return reply;
  }
}

/** Leaves the current puzzle on a swap that is not its solution's. */
export async function spoilPuzzle(host) {
  for (const swap of (await host.call("candy_swaps")).swaps) {
    await host.play("candy", { type: "swap", ...swap });
    if ((await host.call("candy_hint")).reason.type === "spoiled") return;
    await host.play("candy", { type: "undo" });
  }
  throw new Error("every first move leads on");
}

/** Starts Blitz with one move made and the clock at `elapsedMs`, by way of a backup. It is paused. */
export async function blitzAt(host, folder, elapsedMs) {
  await deal(host, "blitz");
  await playAnySwap(host);
  const path = join(folder, "blitz.json");
  await host.call("backup_export", { path });
  const backup = JSON.parse(readFileSync(path, "utf8"));
  backup.games.candy.blitz.elapsedMs = elapsedMs;
  writeFileSync(path, JSON.stringify(backup));
  await host.call("erase");
  await host.call("backup_import", { path });
}

/** Plays Zen until at most `left` candies of its stage are left, or the stage has changed. */
export async function playZenUntil(host, left) {
  const { zenStage } = await host.view("candy");
  for (;;) {
    const reply = await playAnySwap(host);
    const [{ done, total }] = reply.goals;
    if (reply.zenStage !== zenStage || total - done <= left) return reply;
  }
}
