// Playing a Journey level on the page, and holding the page to Rust's board.

import { expect } from "@playwright/test";
import { playHint, playOut } from "./journey.js";
import { expectPainted } from "./pixels.js";

export const FAST = { speed: "fast", music: false, effects: false };

/** Plays the hinted swap with the mouse, and checks that the page then shows Rust's board. */
export async function followHint(app) {
  const { from, to } = await app.host.call("candy_hint");
  for (const cell of [from, to])
    await app.page.mouse.click(...Object.values(await app.centre(cell)));
  return agreeWithRust(app);
}

/** Puts a level's card away. */
export const start = (app) =>
  app.page.locator(".opening").getByRole("button", { name: "Play" }).click();

export async function agreeWithRust(app) {
  await app.settled();
  const view = await app.host.view("candy");
  // Before the first move a lesson's rings are on the board, and after a loss it is dimmed.
  if (!view.lessonMove && view.status !== "lost") await expectPainted(app.page, view.cells);
  const left = view.goals.map(({ done, total }) =>
    done < total ? (total - done).toLocaleString("en") : "",
  );
  await expect(app.page.locator(".mission .goal b")).toHaveText(left);
  await expect(app.page.locator(".level-score .value")).toHaveText(view.score.toLocaleString("en"));
  return view;
}

/** A game needs no more waiting than its waves need frames. */
export function skipPauses(page) {
  return page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (task, ms) => later(task, ms < 1000 ? 0 : ms);
    const now = performance.now.bind(performance);
    performance.now = () => 20 * now();
  });
}

/** Deals a level, and follows the hints until they need only a few more moves to end it. */
export async function nearTheEnd(host, setup) {
  const { moveLimit } = await host.call("candy_new", { setup });
  const { movesLeft } = await playOut(host);
  await host.call("candy_new", { setup });
  for (let move = 0; move < moveLimit - movesLeft - 3; move++) await playHint(host);
}
