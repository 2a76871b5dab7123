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

/** Plays the first legal swap until the moves run out. */
export async function loseLevel(host, level) {
  let reply = await host.call("candy_new", { setup: journey(level, "lost") });
  while (reply.stage !== "over") {
    const [swap] = (await host.call("candy_swaps")).swaps;
    reply = await host.play("candy", { type: "swap", ...swap });
  }
  return reply;
}

/** Leaves a saved game in `folder` whose level is `board`, in the format of a level file. */
export function saveLevel(folder, board, { moves = 20 } = {}) {
  const level = [
    "name: Own\nname-ja: 自作\ncolors: 6\nstars: 91000 92000",
    `moves: ${moves}\ngoal: score 90000\n${board.includes("j") ? "goal: jelly\n" : ""}board:\n${board}`,
  ].join("\n");
  saveJourney(folder, { number: 1, level, seed: "19f1951921b75a1f" });
}

/** The page on a level of the test's own, which has to be on disk before the host starts. */
export const onOwnLevel = (test, board, options) =>
  test.extend({
    host: async ({ start, folder }, use) => {
      saveLevel(folder, board, options);
      await use(start());
    },
  });

/** A level's picture with two pieces in cells 23 and 24, among obstacles. */
export const withPair = (pair) =>
  `ooooooo\noo1oxoo\nooooooo\noo${pair}ooo\nojJjooo\nooXoo2o\noooooJo`;
