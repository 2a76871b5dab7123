// Learn: the path, the lessons and the drills.

import { expect } from "@playwright/test";
import { arrows, Listener, placeIn } from "../support/listener.js";
import { PHONE, test } from "../support/page.js";
import { BEGINNER, deduce, EXPERT, fromLabel, neighbours } from "../support/players.js";

test.use({ reducedMotion: "reduce" });

const title = (page) => page.locator(".message h2:visible");
const card = (page) => page.locator(".message-card");
const exerciseOf = async (host) => (await host.view("mines")).exercise;

/** Plays a proof's first covered cell by mouse, as it says or the opposite way. */
async function playProof(app, { verdict, cells }, { wrongly = false } = {}) {
  await app.settled();
  const faces = await app.board();
  const cell = app.cell(cells.find((at) => faces[at] === "covered"));
  await cell.click({ button: (verdict === "mine") !== wrongly ? "right" : "left" });
  await app.settled();
}

/** The cell that a 1-1 proves safe, found without the advice that would count against a drill. */
function safeByOneOne(faces, cols) {
  const covered = (at) =>
    neighbours(at, cols, faces.length).filter((it) => faces[it] === "covered");
  const hasFlag = (at) => neighbours(at, cols, faces.length).some((it) => faces[it] === "flag");
  const ones = [...faces.keys()].filter((at) => faces[at] === 1 && !hasFlag(at)).map(covered);
  const beyond = (few, many) =>
    few.every((at) => many.includes(at)) ? many.filter((at) => !few.includes(at)) : [];
  return ones.flatMap((few) => ones.flatMap((many) => beyond(few, many)))[0];
}

/** Clicks a covered cell by its risk. */
async function clickCell(app, isWanted) {
  await app.settled();
  const { odds } = await app.host.call("mines_odds");
  const faces = await app.board();
  await app.cell(odds.findIndex((risk, at) => faces[at] === "covered" && isWanted(risk))).click();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a new player is led by touch, in Japanese, from launch to a Beginner win", async ({
    app,
    host,
    page,
  }) => {
    const hold = async (cell) => {
      await app.touch("Start", await app.middleOf(cell));
      await expect(page.locator(".held")).toBeVisible();
      await app.touch("End");
    };
    const marked = page.locator('.target[data-face="covered"]');
    const faces = () =>
      page
        .getByRole("gridcell")
        .evaluateAll((cells) =>
          cells.map(({ dataset: { face } }) => (/\d/.test(face) ? Number(face) : face)),
        );
    const clearByNumbers = async (isOver) => {
      const cols = await page.getByRole("row").first().getByRole("gridcell").count();
      await app.button("旗").tap();
      while (!(await isOver.isVisible())) {
        const { type, cell } = deduce(await faces(), cols);
        expect(type, "single numbers decide this board").not.toBe("open");
        await app.cell(cell).tap();
        await app.settled();
      }
    };

    await app.open("#/", { language: "ja", holdMs: 200 });
    await page.locator(".tile.mines .play").tap();
    await app.button("教わる").tap();
    for (let step = 1; step <= 5; step++) {
      await expect(page.getByRole("img", { name: `全6問中${step}問目` })).toBeVisible();
      await expect(card(page)).not.toContainText(/クリック|キー/);
      const how = await page.locator(".how").textContent();
      while (!(await app.button("次へ").isVisible())) {
        if (how.includes("数字をタップ"))
          await page.locator(".cell:has([data-mark=clue])").first().tap();
        else if (how.includes("長押し")) await hold(marked.first());
        else await marked.first().tap();
        await app.settled();
      }
      await app.button("次へ").tap();
    }
    await expect(page.getByRole("img", { name: "全6問中6問目" })).toBeVisible();
    await clearByNumbers(app.button("初級であそぶ"));
    await expect(card(page)).toContainText("最初は好きなマスを開き");

    await app.button("初級であそぶ").tap();
    await expect(page.getByRole("gridcell")).toHaveCount(81);
    await app.cell(40).tap();
    await app.settled();
    await clearByNumbers(page.locator(".grid[data-status=won]"));
    expect(await host.view("mines")).toMatchObject({ ...BEGINNER, noGuess: true, assisted: false });
    expect((await host.call("learn_map")).suggested).toBe("allMines");
  });
});

test("a lesson's tick leaves a cell that has been opened", async ({ app, page }) => {
  await app.open("#/lesson/hole");
  const ticked = page.locator("[role=gridcell]:has(> [data-mark=safe])");
  await expect(ticked).toHaveCount(3);
  await ticked.first().click();
  await expect(ticked).toHaveCount(2);
  await app.button("Hint").click();
  await expect(page.getByText("Safe to open").first()).toBeVisible();
  await expect(
    page.locator("[role=gridcell]:not([data-face=covered]) > [data-mark=safe]"),
  ).toHaveCount(0);
});

test("a lesson's circle goes once its number is done", async ({ app, page }) => {
  await app.open("#/lesson/flagging");
  const circled = page.locator(".cell [data-mark=clue]");
  await expect(circled).toHaveCount(1);
  await app.cell(0).click({ button: "right" });
  await expect(circled).toHaveCount(0);
  await expect(app.button("Next")).toHaveCount(0);
});

test("the first course is finished by keys and the accessibility tree", async ({ app, host }) => {
  await app.open();
  const player = await Listener.of(app);
  /** Presses Enter, and waits for the next board's task. */
  const goOn = async () => {
    await player.press("Enter");
    await expect.poll(async () => (await player.hear()).focus).toMatch(/row \d, column \d/);
    return player.hear();
  };
  await player.tabTo(/^Learn$/);
  await player.press("Enter");
  await expect.poll(async () => (await player.hear()).focus).toBe("Start");

  let heard;
  for (let step = 1; step <= 5; step++) {
    heard = await goOn();
    const task = heard.said;
    expect(task).not.toMatch(/\b(tap|click|hold)\b/i);
    const key = /press (Enter|F)/.exec(task)[1].replace("F", "f");
    const places = task.includes("the number itself")
      ? heard.cells.filter((label) => label.includes("part of the proof"))
      : /Marked: (.*?)\./.exec(task)[1].match(/row \d, column \d/g);
    for (const place of places)
      if (heard.focus !== "Next")
        heard = await player.press(...arrows(heard.focus, placeIn(place)), key);
    expect(heard).toMatchObject({ focus: "Next", said: expect.stringMatching(/^That’s right/) });
  }

  heard = await goOn();
  expect(heard.said).toContain("Enter opens, F flags");
  const [, cols] = placeIn(heard.cells.at(-1));
  while (heard.focus !== "Play Beginner") {
    const { type, cell } = deduce(heard.cells.map(fromLabel), cols);
    expect(type, "single numbers decide this board").not.toBe("open");
    const way = arrows(heard.focus, placeIn(heard.cells[cell]));
    heard = await player.press(...way, type === "flag" ? "f" : "Enter");
  }
  expect(heard.said).toContain("Open any cell to begin");
  expect((await goOn()).cells).toHaveLength(81);
  expect(await host.view("mines")).toMatchObject({ ...BEGINNER, noGuess: true, exercise: null });
});

test("a pattern's lesson is seen, tried and cleared, and outlasts a reload", async ({
  app,
  host,
  page,
}) => {
  await app.open("#/learn");
  await app.button("1-2").click();
  await expect(card(page)).toContainText("The cell beyond the 2 is a mine");
  const { proof } = await exerciseOf(host);
  await expect(app.cell(proof.cells[0])).toHaveAccessibleName(/a mine|safe/);

  const before = await app.board();
  await playProof(app, proof, { wrongly: true });
  await expect(title(page)).toHaveText(
    `That one is ${proof.verdict === "mine" ? "a mine" : "safe"}`,
  );
  expect(await app.board()).toEqual(before);
  while (!(await app.button("Next").isVisible())) await playProof(app, proof);
  await app.button("Next").click();

  await expect(title(page)).toHaveText("Find it, and make one move");
  await expect(page.locator("[role=grid] .mark")).toHaveCount(0);
  await app.button("Hint").click();
  await expect(page.locator("[role=grid] [data-mark=shared]").first()).toBeVisible();
  await playProof(app, (await exerciseOf(host)).proof);
  await app.button("Next").click();

  await expect(title(page)).toHaveText("Clear the board");
  await playProof(app, await host.call("mines_hint"));
  const halfway = await app.board();
  await page.reload();
  await expect(title(page)).toHaveText("Clear the board");
  expect(await app.board()).toEqual(halfway);
  while (!(await app.button("Next lesson").isVisible()))
    await playProof(app, await host.call("mines_hint"));

  await app.button("Next lesson").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Reduced 1-1");
  await app.button("Back").click();
  await expect(app.button("1-2 Done")).toBeVisible();
});

test("a drill flows on when right, and shows the proof when wrong", async ({ app, page }) => {
  await app.open("#/drill/oneOne");
  await app.settled();
  await app.cell(safeByOneOne(await app.board(), 7)).click();
  await expect(page.locator(".tally")).toHaveText("1 of 1 right");
  await expect(title(page)).toHaveText("Make one sure move");

  await clickCell(app, (risk) => risk > 0);
  await expect(page.locator(".tally")).toHaveText("1 of 2 right");
  await expect(card(page)).toContainText("The pattern to see was 1-1.");
  await expect(page.locator("[role=grid] [data-mark=safe]").first()).toBeVisible();
  await expect(app.button("Next")).toBeFocused();

  await app.open("#/learn");
  await expect(app.button(/^Drill 1-1 50% right, [\d.]+ s$/)).toBeVisible();
});

test("a drill's clock stops while the app is hidden, even between drills", async ({
  app,
  host,
  page,
}) => {
  await app.open("#/drill/mixed");
  await clickCell(app, (risk) => risk === 0);
  await expect(page.locator(".tally")).toHaveText("1 of 1 right");
  await app.setHidden(true);
  await expect(app.button("Resume")).toBeVisible();
  await expect(page.getByRole("grid")).toBeHidden();
  expect(await host.view("mines")).toMatchObject({ paused: true, status: "playing" });
  await app.setHidden(false);
  await app.button("Resume").click();
  await expect(page.getByRole("grid")).toBeVisible();
  expect(await host.view("mines")).toMatchObject({ paused: false });
});

test("the plain game is kept across a visit to Learn", async ({ app, host, page }) => {
  await host.call("mines_new", { setup: EXPERT });
  await host.play("mines", { type: "open", cell: 200 });
  const { cells } = await host.view("mines");
  await app.open();
  await app.button("Learn").click();
  await app.button("Start").click();
  await expect(title(page)).toHaveText("Open the marked cell");

  await app.open("#/mines");
  await app.button("Resume").click();
  await expect.poll(() => app.board()).toEqual(cells);
});

test("the offer may be declined, and is not made again", async ({ app, page }) => {
  await app.open("#/mines");
  await app.button("No thanks").click();
  await expect(page.locator(".learn-offer")).toHaveCount(0);
  await app.settled();
  await page.reload();
  await expect(page.getByText("Open any cell.")).toBeVisible();
  await app.settled();
  await expect(page.locator(".learn-offer")).toHaveCount(0);
});

test("the offer waits only beside Beginner, and the mixed drill after the lessons", async ({
  app,
  page,
}) => {
  await app.open("#/mines");
  await expect(page.locator(".learn-offer")).toBeVisible();
  await app.button("Expert").click();
  await expect(page.getByText("Open any cell.")).toBeVisible();
  await app.open("#/learn");
  await expect(page.locator("main button").last()).toContainText("Mixed drill");
});
