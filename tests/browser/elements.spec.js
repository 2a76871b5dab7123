// The things on a Journey board that act, and the finale.

import { expect } from "@playwright/test";
import { journey, playHint, playOut } from "../support/journey.js";
import { agreeWithRust, FAST, followHint, skipPauses, start } from "../support/journey-page.js";
import { PHONE, test } from "../support/page.js";
import { ringed } from "../support/pixels.js";
import { savedGame, saveJourney } from "../support/saves.js";

/** The number of hinted moves up to the first whose events have `sign` in their JSON. */
async function movesUntil(host, setup, sign) {
  await host.call("candy_new", { setup });
  for (let moves = 1; ; moves++)
    if (sign.test(JSON.stringify((await playHint(host)).events))) return moves;
}

async function dealAndPlay(host, setup, moves) {
  await host.call("candy_new", { setup });
  for (let move = 0; move < moves; move++) await playHint(host);
}

async function open(app, settings = FAST) {
  await app.open("#/candy", settings);
  if ((await app.host.view("candy")).stage === "fresh") await start(app);
}

const spoken = (page) => page.locator("#speech");

for (const { name, level, sign, label, labelAfter, speech } of [
  { name: "a homing pair", level: 37, sign: /"targets"/, label: /, winged, / },
  {
    name: "a countdown",
    level: 41,
    sign: /"type":"countdown"/,
    label: /countdown, \d+ moves left/,
    speech: "Countdown at row",
  },
  { name: "a cake", level: 49, sign: /"cake":\[/, label: /^Cake, \d slices/, speech: "Cake:" },
  {
    name: "chocolate",
    level: 65,
    sign: /"spread"/,
    label: /^Chocolate, /,
    speech: "Chocolate spreads to row",
  },
  {
    name: "a belt",
    level: 73,
    sign: /"convey"/,
    label: /on a belt going right/,
    speech: "The belts move on.",
  },
  {
    name: "a dispenser",
    level: 90,
    sign: /"dispense"/,
    label: /^Dispenser of cherries, next in 1 move,/,
    labelAfter: /^Dispenser of cherries, next in 3 moves,/,
    speech: "New at row 2",
  },
]) {
  test(`${name} is named, acts on the page as in Rust, and survives a kill`, async ({
    app,
    page,
    folder,
    start: startHost,
  }) => {
    const setup = journey(level, "b");
    await dealAndPlay(app.host, setup, (await movesUntil(app.host, setup, sign)) - 1);
    await skipPauses(page);
    await open(app);
    await expect(page.getByRole("gridcell", { name: label }).first()).toBeAttached();
    const { turn, cells, goals } = await followHint(app);
    if (speech) await expect(spoken(page)).toContainText(speech);
    if (labelAfter)
      await expect(page.getByRole("gridcell", { name: labelAfter }).first()).toBeAttached();

    await expect(() => expect(savedGame(folder, "candy").turn).toBe(turn)).toPass();
    await app.host.kill();
    app.host = startHost();
    await page.reload();
    await app.button("Resume").click();
    expect(await agreeWithRust(app)).toMatchObject({ cells, goals });
    await followHint(app);
  });
}

test.extend({
  host: async ({ start: startHost, folder }, use) => {
    const header =
      "name: Own\nname-ja: 自作\nrules: 2\ncolors: 6\nmoves: 9\nstars: 1 2\ncountdown: 1";
    const level = `${header}\ngoal: jelly\nboard:\n-|ooo\noooJo\nooooo\nooooo\noo.ot`;
    saveJourney(folder, { number: 1, level, seed: "19f1951921b75a1f", rules: 2 });
    await use(startHost());
  },
})("a countdown at 0 loses the level, which says so and points at it", async ({ app, page }) => {
  await open(app);
  for (const cell of [0, 1]) await app.cell(cell).click();
  await expect(page.getByRole("dialog", { name: "A countdown ran out" })).toBeVisible();
  await expect.poll(() => ringed(page, "left")).toEqual([24]);
});

test.describe("a finale", () => {
  test.use(PHONE);

  /** Makes level 1's winning move on the page, at the slowest speed. */
  async function win(app) {
    const setup = journey(1, "b");
    const { moveLimit } = await app.host.call("candy_new", { setup });
    const { movesLeft } = await playOut(app.host);
    await dealAndPlay(app.host, setup, moveLimit - movesLeft - 1);
    await open(app, { speed: "relaxed" });
    const { from, to } = await app.host.call("candy_hint");
    for (const cell of [from, to]) await app.cell(cell).tap();
    await app.page.getByText("Tap to skip").waitFor();
  }

  for (const [how, skip] of [
    ["a tap", (app) => app.cell(24).tap()],
    ["Enter", (app) => app.page.keyboard.press("Enter")],
  ]) {
    test(`is skipped by ${how}, to the same board and score`, async ({ app, page }) => {
      await win(app);
      // With the clock stopped, only a skip can bring the finale to its end.
      await page.evaluate(() => {
        const now = performance.now();
        performance.now = () => now;
      });
      await skip(app);
      await expect(page.getByRole("dialog", { name: "Level 1 cleared!" })).toBeVisible();
      await expect(page.getByText("Tap to skip")).toHaveCount(0);
      await agreeWithRust(app);
    });
  }

  test("leaves nothing behind when a new game cuts it short", async ({ app, page }) => {
    await win(app);
    await page.keyboard.press("F2");
    await page.locator(".opening").waitFor();
    await expect(page.getByText("Tap to skip")).toHaveCount(0);
    expect((await agreeWithRust(app)).stage).toBe("fresh");
  });
});
