import { expect } from "@playwright/test";
import { journey, paintedCells, playOut, saveLevel, winLevel } from "../support/journey.js";
import { PHONE, test } from "../support/page.js";

const FAST = { speed: "fast", music: false, effects: false };

test.use({ reducedMotion: "reduce" });

/** Plays the hinted swap with the mouse, and checks that the page then shows Rust's board. */
async function followHint(app) {
  const { from, to } = await app.host.call("candy_hint");
  for (const cell of [from, to])
    await app.page.mouse.click(...Object.values(await app.centre(cell)));
  return agreeWithRust(app);
}

async function agreeWithRust(app) {
  await app.settled();
  const view = await app.host.view("candy");
  expect(await paintedCells(app.page)).toEqual(view.cells);
  const left = view.goals.map(({ done, total }) =>
    done < total ? (total - done).toLocaleString("en") : "",
  );
  await expect(app.page.locator(".mission .goal b")).toHaveText(left);
  await expect(app.page.locator(".level-score .value")).toHaveText(view.score.toLocaleString("en"));
  return view;
}

/** A game needs no more waiting than its waves need frames. */
function skipPauses(page) {
  return page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (task, ms) => later(task, ms < 1000 ? 0 : ms);
  });
}

for (const [goal, level] of [
  ["a score", 1],
  ["a colour", 3],
  ["jelly under frosting", 33],
  ["ingredients past cages", 29],
]) {
  test(`a level of ${goal} is played to its stars, and the page keeps Rust's board`, async ({
    app,
    page,
  }) => {
    await skipPauses(page);
    await app.openGame("candy", journey(level, "b"), FAST);
    const frame = await page.locator(".frame").boundingBox();
    let view;
    do view = await followHint(app);
    while (view.stage !== "over");
    const result = page.getByRole("dialog", { name: `Level ${level} cleared!` });
    await expect(result.getByRole("img")).toHaveAccessibleName(`${view.stars} of 3 stars`);
    expect(await page.locator(".frame").boundingBox()).toEqual(frame);
    await app.button("Next level").click();
    await expect(page.locator(".mission h2")).toContainText(`Level ${level + 1} `);
    await agreeWithRust(app);
  });
}

const withPair = (pair) => `ooooooo\noo1oxoo\nooooooo\noo${pair}ooo\nojJjooo\nooooo2o\noooooJo`;

/** The page on a level of the test's own, which has to be on disk before the host starts. */
const onOwnLevel = (board, options) =>
  test.extend({
    host: async ({ start, folder }, use) => {
      saveLevel(folder, board, options);
      await use(start());
    },
  });

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  for (const pair of ["-+", "*o", "*-", "**"]) {
    onOwnLevel(withPair(pair))(
      `the pair ${pair} leaves Rust's board, and nothing moving`,
      async ({ app, page }) => {
        await skipPauses(page);
        await app.open("#/candy", FAST);
        await app.cell(23).click();
        await app.cell(24).click();
        expect((await agreeWithRust(app)).movesLeft).toBe(19);
        await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
        await expect(page.locator(".effects > *")).toHaveCount(0);
      },
    );
  }

  onOwnLevel(withPair("**"))(
    "a restart in mid-blast leaves nothing behind",
    async ({ app, page }) => {
      await app.open("#/candy", { speed: "relaxed" });
      await app.cell(23).click();
      await app.cell(24).click();
      await page.locator(".shockwave").first().waitFor();
      await page.keyboard.press("F2");
      expect((await agreeWithRust(app)).stage).toBe("fresh");
      await expect(page.locator(".effects > *")).toHaveCount(0);
      await app.button("Undo").click();
      expect((await agreeWithRust(app)).movesLeft).toBe(19);
    },
  );
});

onOwnLevel(withPair("-|"), { moves: 1 })(
  "cells are spoken, obstacles stay put, and a loss says what was left",
  async ({ app, page }) => {
    await app.open("#/candy", FAST);
    await expect(app.cell(9)).toHaveAccessibleName("Frosting, 1 layer, row 2, column 3");
    await expect(app.cell(11)).toHaveAccessibleName(/, caged, row 2/);
    await expect(app.cell(23)).toHaveAccessibleName(/, striped across, row 4/);
    await expect(app.cell(30)).toHaveAccessibleName(/, on 2 layers of jelly, row 5/);
    for (const cell of [8, 9, 11, 12]) await app.cell(cell).click();
    expect(await app.actions()).toEqual([{ type: "swap", from: 11, to: 12 }]);
    expect((await agreeWithRust(app)).movesLeft).toBe(1);

    for (const cell of [23, 24]) await app.cell(cell).click();
    const { score } = await agreeWithRust(app);
    await expect(page.getByRole("dialog", { name: "Out of moves" })).toContainText(
      `Points: ${(90_000 - score).toLocaleString("en")} to go.`,
    );
    await app.button("Try again").click();
    expect(await agreeWithRust(app)).toMatchObject({ stage: "fresh", level: { number: 1 } });
  },
);

test("each mode comes back as it was left, and home tells of Journey", async ({ app, page }) => {
  await app.open("#/candy", FAST);
  const classic = await paintedCells(page);
  await app.button("Journey").click();
  await expect(page.locator(".tip-line")).toContainText("Line up three");
  const { cells, movesLeft } = await followHint(app);
  await app.button("Classic").click();
  await expect.poll(() => paintedCells(page)).toEqual(classic);
  await app.button("Journey").click();
  await expect.poll(() => paintedCells(page)).toEqual(cells);
  await app.button("Home").click();
  await expect(page.locator(".tile.candy")).toContainText(`Level 1, ${movesLeft} moves left`);
});

test("the map shows stars and difficulty, and opens any level by keyboard", async ({
  app,
  page,
}) => {
  const { stars } = await winLevel(app.host, 1);
  await app.open("#/candy");
  await page.keyboard.press("m");
  const stops = page.locator(".map-level");
  await expect(stops).toHaveCount(60);
  await expect(stops.first()).toBeFocused();
  expect((await stops.first().locator(".medal").boundingBox()).width).toBeGreaterThan(44);
  await expect(stops.first()).toHaveAccessibleName(
    new RegExp(`^Level 1, First Bite, ${stars} of 3 stars, Gentle: a casual bot wins \\d+%$`),
  );
  await expect(stops.nth(1)).toHaveAccessibleName(/Up next$/);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".mission h2")).toHaveText("Level 3 Strawberry");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
});

test("coming back after a win deals the next level", async ({ app, page }) => {
  await app.host.call("candy_new", { setup: journey(6, "a") });
  await playOut(app.host);
  await app.open();
  await page.locator(".tile.candy .play").click();
  await expect(page.locator(".mission h2")).toContainText("Level 7 ");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Journey, a far level and a swipe are all within a finger's reach", async ({
    app,
    page,
  }) => {
    await app.open("#/candy", FAST);
    await app.button("Candy Match, Classic. Change it").tap();
    await page.getByRole("button", { name: /^Journey/ }).tap();
    await app.button("Map").tap();
    await page.getByRole("button", { name: /^Level 60,/ }).tap();
    await expect(page.locator(".mission .goal")).toHaveCount(4);
    const { from, to } = await app.host.call("candy_hint");
    await app.touch("Start", await app.centre(from));
    await app.touch("Move", await app.centre(to));
    await app.touch("End");
    await expect.poll(() => app.actions()).toEqual([{ type: "swap", from, to }]);
    await agreeWithRust(app);
  });
});

for (const language of ["en", "ja"]) {
  test(`every level's name fits above its goals in ${language}`, async ({ app, page }) => {
    await app.openGame("candy", journey(60), { language });
    const { levels } = await app.host.call("candy_map");
    const names = levels.map(({ name }) => name[language]);
    for (const [width, height] of [
      [320, 568],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      const cutShort = await page.locator(".mission h2").evaluate(
        (title, names) =>
          names.filter((name) => {
            title.lastChild.replaceWith(name);
            return title.scrollWidth > title.clientWidth;
          }),
        names,
      );
      expect.soft(cutShort, `at ${width} px`).toEqual([]);
    }
  });
}
