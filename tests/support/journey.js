// Journey games for tests: played by hints, or on a level of the test's own.

import { saveJourney } from "./saves.js";

export const journey = (level, seed = undefined) => ({ mode: "journey", level, seed });

export async function playHint(host) {
  const { turn, from, to } = await host.call("candy_hint");
  return host.call("candy_play", { turn, action: { type: "swap", from, to } });
}

/** Follows hints to the end of the game, and returns the last reply. */
export async function playOut(host) {
  for (;;) {
    const reply = await playHint(host);
    if (reply.stage === "over") return reply;
  }
}

/** Wins a level on a random deal, which is the only kind that earns stars. */
export async function winLevel(host, level) {
  for (;;) {
    await host.call("candy_new", { setup: journey(level) });
    const reply = await playOut(host);
    if (reply.status === "won") return reply;
  }
}

/** Leaves a saved game in `folder` whose level is `board`, in the format of a level file. */
export function saveLevel(folder, board, { moves = 20 } = {}) {
  const level = [
    "name: Own\nname-ja: 自作\ncolors: 6\nstars: 91000 92000",
    `moves: ${moves}\ngoal: score 90000\n${board.includes("j") ? "goal: jelly\n" : ""}board:\n${board}`,
  ].join("\n");
  saveJourney(folder, { number: 1, level, seed: "19f1951921b75a1f" });
}

/** The board that the page has painted, as the wire would give it. */
export function paintedCells(page) {
  return page.locator("[role=gridcell]").evaluateAll((cells) =>
    cells.map((cell) => {
      const { index: _, ...ground } = cell.dataset;
      const { color, kind } = cell.firstElementChild.dataset;
      return {
        color: color || null,
        ...(kind === "ingredient" ? { ingredient: true } : kind && { special: kind }),
        ...Object.fromEntries(
          Object.entries(ground).map(([name, value]) => [name, JSON.parse(value)]),
        ),
      };
    }),
  );
}
