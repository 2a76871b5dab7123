import { expect } from "@playwright/test";
import { journey, playOut } from "../support/journey.js";
import { test } from "../support/page.js";
import { ringed } from "../support/pixels.js";
import { swapFor } from "../support/players.js";

const CLASSIC = { mode: "classic", seed: "review", target: 1500 };

test.use({ reducedMotion: "reduce" });

const hinted = (page) => ringed(page, "mint");

test("Classic's first hint asks, shows a swap and why, and goes with the move", async ({
  app,
  page,
}) => {
  await app.openGame("candy", { ...CLASSIC, target: 10_000 }, { speed: "fast" });
  const board = await page.getByRole("grid").boundingBox();
  await app.button("Hint").click();
  await app.button("Not now").click();
  await app.settled();
  expect((await app.host.view("candy")).assisted).toBe(false);

  await page.keyboard.press("h");
  await app.button("Show me").click();
  const { from, to } = await app.host.call("candy_hint");
  await expect.poll(async () => new Set(await hinted(page))).toEqual(new Set([from, to]));
  await expect(page.getByText("Assisted")).toBeVisible();
  await expect(page.locator(".tip-line")).toHaveText(/^[A-Z].+\.$/);
  await expect(page.locator("#speech")).toContainText(/^Swap .+ with .+, column \d\. /);
  expect(await page.getByRole("grid").boundingBox()).toEqual(board);

  await expect(app.cell(from)).toBeFocused();
  await page.keyboard.press("Enter");
  await app.arrowTo(to, 8);
  await page.keyboard.press("Enter");
  await app.settled();
  await expect.poll(() => hinted(page)).toEqual([]);
  await expect(page.locator(".tip-line")).toBeEmpty();
});

test("Journey's hint asks nothing, names a pair, and is not to be had while paused", async ({
  app,
  page,
}) => {
  await app.openGame("candy", journey(7, "a"));
  await page.keyboard.press("p");
  await expect(app.button("Hint")).toBeDisabled();
  await app.button("Resume").click();
  await app.button("Hint").click();
  await expect(page.locator(".tip-line")).toHaveText(
    "This pair clears three rows and three columns.",
  );
  await expect.poll(() => hinted(page)).toHaveLength(2);
});

test("the review shows Rust's figures, and the costliest moves on their boards", async ({
  app,
  page,
}) => {
  let view = await app.host.call("candy_new", { setup: CLASSIC });
  for (; view.stage !== "over"; view = await app.host.view("candy"))
    await app.host.play("candy", swapFor(view));
  const { moves, score, skill, luck, costliest } = await app.host.call("candy_review");
  await app.open("#/candy");
  await app.button("Review").click();

  const signed = luck.toLocaleString("en", { signDisplay: "always" }).replace("-", "−");
  await expect(page.locator(".split dd")).toHaveText([
    score.toLocaleString("en"),
    skill.toLocaleString("en"),
    signed,
  ]);
  await expect(page.locator(".costs i")).toHaveCount(moves.filter(({ cost }) => cost > 0).length);
  const cards = page.locator(".mistakes > li");
  await expect(cards).toHaveCount(3);
  for (const [rank, { index, cells, better }] of costliest.entries()) {
    await expect(cards.nth(rank)).toContainText(
      `Move ${index + 1}about ${moves[index].cost.toLocaleString("en")} `,
    );
    const drawn = await cards
      .nth(rank)
      .locator(".better .cell")
      .evaluateAll((all) =>
        all.map((cell) => [cell.firstChild.dataset.color, cell.matches(".hinted")]),
      );
    expect(drawn).toEqual(
      cells.map(({ color }, at) => [color, at === better.from || at === better.to]),
    );
  }
});

test("a game with no mistake is told so", async ({ app, page }) => {
  await app.host.call("candy_new", { setup: CLASSIC });
  await playOut(app.host);
  await app.open("#/candy");
  await app.button("Review").click();
  await expect(page.getByText("No move was clearly worse")).toBeVisible();
});
