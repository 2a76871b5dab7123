import { expect } from "@playwright/test";
import { journey, onOwnLevel, playHint, playOut, withPair } from "../support/journey.js";
import {
  agreeWithRust,
  FAST,
  followHint,
  nearTheEnd,
  skipPauses,
  start,
} from "../support/journey-page.js";
import { LANGUAGES, switchLanguage } from "../support/language.js";
import { PHONE, test } from "../support/page.js";
import { expectPainted, ringed } from "../support/pixels.js";
import { EVERY_CASE } from "../support/sample.js";

test.use({ reducedMotion: "reduce" });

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
    if (EVERY_CASE) await app.host.call("candy_new", { setup: journey(level, "b") });
    else await nearTheEnd(app.host, journey(level, "b"));
    await app.open("#/candy", FAST);
    if ((await app.host.view("candy")).stage === "fresh") await start(app);
    const frame = await page.locator(".frame").boundingBox();
    let view;
    do view = await followHint(app);
    while (view.stage !== "over");
    const result = page.getByRole("dialog", { name: `Level ${level} cleared!` });
    // Its seed was given.
    await expect(result).toContainText("This game earns no stars on the map");
    await expect(result.getByRole("img")).toHaveAccessibleName(`${view.stars} of 3 stars`);
    expect(await page.locator(".frame").boundingBox()).toEqual(frame);
    await app.button("Continue").click();
    await app.button(`Play level ${level + 1}`).click();
    await expect(page.locator(".mission h2")).toContainText(`Level ${level + 1} `);
    await agreeWithRust(app);
  });
}

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  // Between them, these have every kind of light: beams, rays and waves.
  const SAMPLED = ["-+", "*+", "**"];
  for (const pair of EVERY_CASE ? [...SAMPLED, "-|", "++", "*o", "*-"] : SAMPLED) {
    onOwnLevel(test, withPair(pair))(
      `the pair ${pair} leaves Rust's board, and nothing moving`,
      async ({ app, page }) => {
        await skipPauses(page);
        await app.open("#/candy", FAST);
        await start(app);
        await app.cell(23).click();
        await app.cell(24).click();
        expect((await agreeWithRust(app)).movesLeft).toBe(19);
        await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
      },
    );
  }

  onOwnLevel(test, withPair("**"))(
    "the score follows a move whose steps leave no frame spare",
    async ({ app, page }) => {
      await skipPauses(page);
      await app.open("#/candy", FAST);
      await start(app);
      await page.locator(".level-score .value").evaluate((score) => {
        window.scoresInMove = [];
        new MutationObserver(() => {
          if (document.querySelector("[aria-busy=true]")) scoresInMove.push(score.textContent);
        }).observe(score, { childList: true, characterData: true, subtree: true });
      });
      await app.cell(23).click();
      await app.cell(24).click();
      await agreeWithRust(app);
      expect(await page.evaluate(() => window.scoresInMove)).not.toEqual([]);
    },
  );

  onOwnLevel(test, withPair("**"))(
    "jelly flies from its cells to its goal, on icons that were there before the move",
    async ({ app, page }) => {
      await app.open("#/candy", FAST);
      await start(app);
      const goal = await page.locator(".goal .token[data-jelly]").boundingBox();
      const { cells } = await app.host.view("candy");
      const jellies = [...cells.keys()].filter((at) => cells[at].jelly);
      const corners = await Promise.all(jellies.map((at) => app.cell(at).boundingBox()));
      const icons = await page.locator(".flights .token").elementHandles();
      expect(icons).not.toEqual([]);
      const flown = page.waitForFunction(() => {
        const flights = document.querySelector(".flights").getAnimations({ subtree: true });
        const boxAt = (flight, share) => {
          const { delay, duration } = flight.effect.getTiming();
          flight.currentTime = delay + share * duration;
          return flight.effect.target.getBoundingClientRect().toJSON();
        };
        return flights.length > 0 && flights.map((it) => [boxAt(it, 0), boxAt(it, 0.99999)]);
      });
      await app.cell(23).click();
      await app.cell(24).click();
      const isNear = (box, other) => Math.hypot(box.x - other.x, box.y - other.y) < 1;
      for (const [from, to] of await (await flown).jsonValue()) {
        expect(corners.filter((corner) => isNear(corner, from))).toHaveLength(1);
        expect([isNear(to, goal), Math.round(to.width)]).toEqual([true, Math.round(goal.width)]);
      }
      await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
      for (const icon of icons)
        expect(await icon.evaluate((it) => getComputedStyle(it).opacity)).toBe("0");
    },
  );

  onOwnLevel(test, withPair("**"))(
    "a restart in mid-blast leaves nothing behind",
    async ({ app, page }) => {
      await app.open("#/candy", { speed: "relaxed" });
      await start(app);
      await app.cell(23).click();
      await app.cell(24).click();
      // The blast is the first thing that vibrates.
      await page.waitForFunction(() => window.buzzes.length > 0);
      await page.keyboard.press("F2");
      await page.locator(".opening").waitFor();
      expect((await agreeWithRust(app)).stage).toBe("fresh");
      await app.button("Undo").click();
      expect((await agreeWithRust(app)).movesLeft).toBe(19);
    },
  );
});

onOwnLevel(test, withPair("-|"), { moves: 1 })(
  "cells are spoken, obstacles stay put, and a loss points at what was left",
  async ({ app, page }) => {
    await app.open("#/candy", FAST);
    await start(app);
    await expect(app.cell(9)).toHaveAccessibleName("Frosting, 1 layer, row 2, column 3");
    await expect(app.cell(11)).toHaveAccessibleName(/, caged, row 2/);
    await expect(app.cell(23)).toHaveAccessibleName(/, striped across, row 4/);
    await expect(app.cell(30)).toHaveAccessibleName(/, on 2 layers of jelly, row 5/);
    for (const cell of [8, 9, 11, 12]) await app.cell(cell).click();
    expect(await app.actions()).toEqual([{ type: "swap", from: 11, to: 12 }]);
    expect((await agreeWithRust(app)).movesLeft).toBe(1);

    for (const cell of [23, 24]) await app.cell(cell).click();
    const { score, cells } = await agreeWithRust(app);
    const result = page.getByRole("dialog", { name: "Out of moves" });
    await expect(result).toContainText(`Points: ${(90_000 - score).toLocaleString("en")} to go.`);
    const jelly = [...cells.keys()].filter((at) => cells[at].jelly);
    await expect.poll(() => ringed(page, "left")).toEqual(jelly);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [1040, 700],
    ]) {
      await page.setViewportSize({ width, height });
      await app.boardRested();
      const [card, board] = [
        await result.boundingBox(),
        await page.getByRole("grid").boundingBox(),
      ];
      expect(card.x >= board.x + board.width || card.y >= board.y + board.height).toBe(true);
    }
    await app.button("Try again").click();
    expect(await agreeWithRust(app)).toMatchObject({ stage: "fresh", level: { number: 1 } });
  },
);

test("each mode comes back as it was left, and home tells of Journey", async ({ app, page }) => {
  await app.open("#/candy", FAST);
  const classic = (await app.host.view("candy")).cells;
  await app.button("Journey").click();
  await expect(page.locator(".tip-line")).toContainText("Line up three");
  await start(app);
  const { cells, movesLeft } = await followHint(app);
  await app.button("Classic").click();
  await expectPainted(page, classic);
  await app.button("Journey").click();
  await expectPainted(page, cells);
  await app.button("Home").click();
  await expect(page.locator(".tile.candy")).toContainText(`Level 1, ${movesLeft} moves left`);
});

test("a level opens on its goals, once, and a lesson's move is then shown by hand", async ({
  app,
  page,
}) => {
  await app.openGame("candy", journey(5), FAST);
  const card = page.locator(".opening");
  await expect(card).toContainText(/Level 5 Bonbon BombCollect \d+ purple candies/);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(0);
  const { from, to } = (await app.host.view("candy")).lessonMove;
  await expect(page.locator("#speech")).toContainText(/Swap .+ with /);
  for (const key of ["p", "p"]) await page.keyboard.press(key);
  await app.settled();
  await expect(card).toHaveCount(0);
  await expect(page.locator(".hand")).toHaveCount(1);
  await expect(app.cell(from)).toBeFocused();

  const reply = app.host.send.bind(app.host);
  let events;
  app.intercept = async (cmd, args) => {
    if (cmd !== "candy_play") return undefined;
    const answer = await reply(cmd, args);
    events = answer.ok.events;
    return answer;
  };
  for (const cell of [from, to]) await app.cell(cell).click();
  expect((await agreeWithRust(app)).assisted).toBe(false);
  expect(events.find(({ made }) => made).made).toContainEqual(
    expect.objectContaining({ at: to, special: "bomb" }),
  );
  await expect(page.locator(".hand")).toHaveCount(0);
});

/** Stops the page's timers in a move's first wave. Gives the cells that it has yet to change. */
async function freezeInMove(app) {
  const { page, host } = app;
  await page.clock.install({ time: 0 });
  await app.openGame("candy", journey(11, "early"), { speed: "relaxed", music: false });
  await start(app);
  await page.clock.pauseAt(3_600_000);
  const changed = new Set();
  app.intercept = async (cmd, args) => {
    if (cmd !== "candy_play" || changed.size > 0) return undefined;
    const answer = await host.send(cmd, args);
    for (const { type, cells, moves } of answer.ok.events) {
      const touched = { clear: cells, fall: moves?.map((it) => it.from) };
      for (const at of touched[type] ?? []) changed.add(at);
    }
    return answer;
  };
  const { movesLeft } = await host.view("candy");
  const [{ from, to }] = (await host.call("candy_swaps")).swaps.slice(-1);
  for (const cell of [from, to]) await app.cell(cell).click();
  await expect(page.locator(".moves .value")).toHaveText(`${movesLeft - 1}`);
  await page.clock.runFor(300);
  return changed;
}

test("a swap that is made during a move is played after it", async ({ app, page }) => {
  const changed = await freezeInMove(app);
  const { swaps } = await app.host.call("candy_swaps");
  const next = swaps.find(({ from, to }) => !changed.has(from) && !changed.has(to));
  for (const cell of [next.from, next.to]) await app.cell(cell).click();
  await page.clock.resume();
  await expect.poll(async () => (await app.actions())[1]).toEqual({ type: "swap", ...next });
  await agreeWithRust(app);
});

test("an early swap is dropped if the move takes or shifts one of its candies", async ({
  app,
  page,
}) => {
  const changed = await freezeInMove(app);
  const { cells, level } = await app.host.view("candy");
  const from = [...changed].find((at) => at % level.cols > 0 && cells[at - 1].color);
  for (const cell of [from, from - 1]) await app.cell(cell).click();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(2);
  await page.clock.resume();
  await agreeWithRust(app);
  expect(await app.actions()).toHaveLength(1);
});

test("a score goal is the first star on the meter", async ({ app, page }) => {
  const { goals } = await app.host.call("candy_new", { setup: journey(2, "meter") });
  let score = 0;
  while (score < goals[0].total / 4) ({ score } = await playHint(app.host));
  await app.open("#/candy");
  const [meter, bar, star] = await Promise.all(
    [".meter", ".meter i", ".star"].map((it) =>
      page.locator(`.star-meter ${it}`).first().boundingBox(),
    ),
  );
  const shareOfWay = (bar.x + bar.width - meter.x) / (star.x + star.width / 2 - meter.x);
  expect(shareOfWay).toBeCloseTo(score / goals[0].total, 1);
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
    await app.button("Play").tap();
    const { from, to } = await app.host.call("candy_hint");
    await app.touch("Start", await app.centre(from));
    await app.touch("Move", await app.centre(to));
    await app.touch("End");
    await expect.poll(() => app.actions()).toEqual([{ type: "swap", from, to }]);
    await agreeWithRust(app);
  });
});

test("every level's name fits above its goals", async ({ app, page }) => {
  await app.openGame("candy", journey(60));
  const { levels } = await app.host.call("candy_map");
  for (const language of LANGUAGES) {
    await switchLanguage(app, language);
    const names = await page.evaluate(async (levels) => {
      const { levelName } = await import("/text/index.js");
      return levels.map(({ name }) => levelName(name));
    }, levels);
    for (const [width, height] of [
      [320, 568],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      const cutShort = await page.locator(".mission h2").evaluate(async (title, names) => {
        const cut = [];
        for (const name of names) {
          title.lastChild.replaceWith(name);
          await new Promise(queueMicrotask);
          if (title.scrollWidth > title.clientWidth) cut.push(name);
        }
        return cut;
      }, names);
      expect.soft(cutShort, `${language} at ${width} px`).toEqual([]);
    }
  }
});
