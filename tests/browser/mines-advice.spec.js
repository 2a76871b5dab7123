import { expect } from "@playwright/test";
import { test } from "../support/page.js";
import { EXPERT, seeded } from "../support/players.js";
import { HINTS, LOSSES, reach } from "../support/positions.js";

const NO_QUESTION = { askBeforeAdvice: false };

/** Brings up a position with no reload: the reply to a pause is a whole view. */
async function show(app, position) {
  await app.page.keyboard.press("F2");
  await app.settled();
  await reach(app.host, position);
  for (const _press of ["pause", "resume"]) {
    await app.page.keyboard.press("p");
    await app.settled();
  }
}

/** Plays the last move of a loss in the page. */
async function lose(app, [picture, moves]) {
  const [, earlier, cell] = moves.match(/(.*) .(\d+)$/);
  await show(app, [picture, earlier]);
  await app.cell(cell).click();
}

/** The cells that bear each mark. */
function marks(page) {
  // In one step, since a move may remove a mark between its being found and read.
  return page.evaluate(() => {
    const shapes = document.querySelectorAll("[role=gridcell] .mark");
    const found = {};
    for (const { dataset, parentElement } of shapes) {
      found[dataset.mark] = [...(found[dataset.mark] ?? []), Number(parentElement.dataset.index)];
    }
    return found;
  });
}

/** In the page: by how many pixels the words overflow their card or its room. */
function overflow() {
  const card = document.querySelector(".explanation");
  return Math.max(card.scrollHeight - card.clientHeight, card.scrollWidth - card.clientWidth);
}

const SAID = {
  oneMine: "This 1 at row 3, column 2 touches only one covered cell",
  oneSafe: "This 1 at row 4, column 4 already touches its mine",
  oneMore: "needs one more mine besides the proven",
  wrongFlag: "A flag is wrong.",
  pairInside: "still needs one mine, which must be in the striped cells",
  pairSafe: "The 2 at row 4, column 2 still needs 2 mines. Only 1 can lie outside",
  pairMines: "The 1 at row 3, column 5 allows only one mine",
  chain: "Read the 3 circled numbers",
  countAway: "The board has 4 mines in all. It takes them all",
  countBeside: "with exactly 4.",
  countMines: "5 are left. At most 3 can touch",
  countDone: "has been found",
  guess: "its chance of a mine is 20%",
  boldGuess: "has a risk of 33%. The lowest is 25%",
  provenMine: "It could be proved. The 1 at row 3, column 5 allows",
  missedSafe: "There was a safe cell. You risked 33%.",
  forcedGuess: "Your risk was 50%; the lowest on the board was 20%",
  chord: "A flag was wrong",
};

for (const language of ["en", "ja", "zh-Hans"]) {
  test(`every kind of hint and loss is told, and fits a phone, in ${language}`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.open("#/mines", { ...NO_QUESTION, language });
    for (const [name, position] of Object.entries({ ...HINTS, ...LOSSES })) {
      if (name in LOSSES) await lose(app, position);
      else await show(app, position).then(() => page.keyboard.press("h"));
      await page.locator(".explanation").waitFor();
      if (language === "en") await expect(page.locator("#speech")).toContainText(SAID[name]);
      await expect(
        page.locator(".explanation, #speech").filter({ hasText: /undefined|[{}]/ }),
      ).toHaveCount(0);
      for (const [width, height] of [
        [821, 700],
        [568, 320],
        [360, 740],
        [320, 568],
      ]) {
        await page.setViewportSize({ width, height });
        expect.soft(await page.evaluate(overflow), `${name} at ${width}×${height}`).toBe(0);
      }
    }
  });
}

test("a hint marks its proof, and stays while it is carried out", async ({ app, page }) => {
  await app.open("#/mines");
  await show(app, HINTS.pairInside);
  const frame = await page.locator(".frame").boundingBox();
  await app.button("Hint").click();
  await expect(page.locator(".assisted")).toBeVisible();
  const proof = { clue: [2], other: [8], shared: [3, 9] };
  await expect.poll(() => marks(page)).toEqual({ ...proof, safe: [13, 14, 15] });
  await expect(app.cell(13)).toHaveAttribute("aria-label", "Covered, safe, row 3, column 2");
  expect(await page.locator(".frame").boundingBox()).toEqual(frame);

  await page.keyboard.press("Enter");
  await expect.poll(() => marks(page)).toEqual({ ...proof, safe: [14, 15] });
  await app.cell(29).click({ button: "right" });
  await expect.poll(() => marks(page)).toEqual({});
  await expect(app.cell(14)).toHaveAttribute("aria-label", "Covered, row 3, column 3");
  await expect(page.locator(".explanation")).toHaveCount(0);
});

test("a hint on a board that scrolls is brought into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.host.call("mines_new", { setup: { ...EXPERT, noGuess: true, seed: "far" } });
  await app.host.play("mines", { type: "open", cell: 479 });
  await app.open("#/mines", NO_QUESTION);
  await app.button("Hint").click();
  await expect(page.locator("[role=gridcell]:has([data-mark=clue])").first()).toBeInViewport({
    ratio: 1,
  });
  await expect(app.cell(0)).not.toBeInViewport();
});

test("the odds follow play, outlast a pause, and stay out of the next game", async ({
  app,
  page,
}) => {
  await app.open("#/mines", NO_QUESTION);
  await show(app, HINTS.pairSafe);
  await page.keyboard.press("o");
  await expect(app.button("Odds")).toHaveAttribute("aria-pressed", "true");
  await expect(app.cell(3)).toHaveAttribute(
    "aria-label",
    "Covered, 33% chance of a mine, row 1, column 4",
  );
  await expect(page.locator(".note")).toContainText("exact");

  await app.cell(15).click();
  await expect(app.cell(15)).not.toHaveAttribute("aria-label", /chance/);
  for (const _press of ["pause", "resume"]) await page.keyboard.press("p");
  await app.settled();
  const { odds } = await app.host.call("mines_odds");
  const shown = await page
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map(({ dataset }) => dataset.odds));
  expect(shown).toEqual(
    odds.map((chance) => (chance === null ? undefined : `${Math.round(chance * 100)}`)),
  );

  await page.keyboard.press("F2");
  await expect(page.locator("[data-odds]")).toHaveCount(0);
  await app.cell(0).click();
  await app.settled();
  expect((await app.host.view("mines")).assisted).toBe(false);
});

test("odds that are beyond counting say that they are estimates", async ({ app, page }) => {
  const random = seeded(1);
  const cells = Array.from({ length: 1600 }, (_, at) => at);
  const lattice = cells.filter((at) => at % 2 === 1 && Math.floor(at / 40) % 2 === 1);
  const layout = cells.filter((at) => !lattice.includes(at) && random(100) < 45);
  let { turn } = await app.host.call("mines_new", { setup: { cols: 40, rows: 40, layout } });
  for (const cell of lattice) {
    ({ turn } = await app.host.call("mines_play", { turn, action: { type: "open", cell } }));
  }
  await app.open("#/mines", NO_QUESTION);
  await app.button("Odds").click();
  await expect(page.locator(".note")).toContainText("These odds are estimates");
  await expect(page.locator("[data-risk=high]").first()).toHaveAttribute(
    "aria-label",
    /about \d+% chance/,
  );
});

test("a loss shows its proof, and the same board can be tried again", async ({ app, page }) => {
  await app.host.call("mines_new", { setup: { ...EXPERT, noGuess: true, seed: "again" } });
  await app.open("#/mines", NO_QUESTION);
  await app.cell(93).click();
  await app.settled();
  const opening = await app.board();
  const mine = await app.host.call("mines_hint");
  expect(mine.verdict).toBe("mine");
  await app.cell(mine.cells[0]).click();
  await expect(page.locator(".outcome")).toContainText("It could be proved");
  expect((await marks(page)).mine).toContain(mine.cells[0]);

  await app.button("Same board").click();
  await expect.poll(() => app.board()).toEqual(opening);
  expect(await marks(page)).toEqual({});
  await expect(page.locator(".assisted")).toBeVisible();
});

test("a hint before the first cell costs no best", async ({ app, page }) => {
  await app.open("#/mines");
  await app.button("Hint").click();
  await expect(page.locator(".explanation")).toContainText("The first cell is always safe");
  await page.keyboard.press("Enter");
  await app.settled();
  expect(await app.host.view("mines")).toMatchObject({ assisted: false, start: null });
  await expect(app.cell(40)).toHaveAttribute("data-face", "0");
});
