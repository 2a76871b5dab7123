import { expect } from "@playwright/test";
import { journey, winLevel } from "../support/journey.js";
import { playAnySwap } from "../support/modes.js";
import { test } from "../support/page.js";

const level = (page, number) => page.getByRole("button", { name: new RegExp(`^Level ${number},`) });

/** Opens Journey with these stars won, by level. */
async function openJourney(app, stars) {
  const bests = Object.entries(stars).map(([number, count]) => [`candy.stars.${number}`, count]);
  await app.host.store("set", { key: "bests", value: Object.fromEntries(bests) });
  await app.openGame("candy", journey(1, "map"));
  await app.settled();
}

function showWin(page, won, gained) {
  return page.evaluate(
    async ([won, gained]) => {
      const { invoke } = await import("/platform/bridge.js");
      const { openMap } = await import("/games/candy/modes/journey/map.js");
      const view = { level: { number: won }, status: "won", stage: "over" };
      window.chosen = openMap(await invoke("candy_map", {}), view, { gained });
    },
    [won, gained],
  );
}

test("the keys walk the road, Tab leaves it, and Enter plays", async ({ app, page }) => {
  await openJourney(app, { 1: 2 });
  await page.keyboard.press("m");
  await expect(level(page, 1)).toBeFocused();
  await expect(level(page, 1)).toHaveAccessibleName(
    /^Level 1, First Bite, 2 of 3 stars, Gentle: a casual bot wins \d+%$/,
  );
  await expect(level(page, 2)).toHaveAccessibleName(/Up next$/);
  for (const [key, number] of [
    ["ArrowUp", 1],
    ["End", 120],
    ["PageUp", 108],
    ["ArrowLeft", 107],
    ["Home", 1],
    ["PageDown", 13],
    ["ArrowDown", 14],
  ]) {
    await page.keyboard.press(key);
    await expect(level(page, number)).toBeFocused();
    await expect(level(page, number)).toBeInViewport();
  }
  await page.keyboard.press("Tab");
  await expect(app.button("Play level 2")).toBeFocused();
  for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".mission h2")).toContainText("Level 14 ");
});

test("a landmark opens with the stars of its own land", async ({ app, page }) => {
  await openJourney(app, { 1: 3, 2: 1, 13: 3 });
  await page.keyboard.press("m");
  const picture = (name) => page.getByRole("img", { name, exact: true }).locator("img");
  await expect(picture("Jam shop")).toHaveAttribute("src", /svg$/);
  await expect(picture("Windmill: 10 more stars in this land")).toHaveAttribute("src", /#shut$/);
  await expect(picture("Soda fountain: 1 more star in this land")).toHaveCount(1);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`a win moves on and tells what it opened (motion: ${reducedMotion})`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await openJourney(app, { 1: 3, 12: 2 });
    await showWin(page, 12, 2);
    await expect(app.button("Play level 13")).toBeFocused();
    await expect(level(page, 13)).toHaveAttribute("aria-current", "true");
    await expect(page.getByRole("dialog").getByRole("status")).toHaveText("The jam shop opens!");
    await page.keyboard.press("Enter");
    expect(await page.evaluate(() => window.chosen)).toBe(13);
  });
}

test("a win of the last level leaves the marker there", async ({ app, page }) => {
  await openJourney(app, { 120: 1 });
  await showWin(page, 120, 1);
  await expect(level(page, 120)).toHaveAttribute("aria-current", "true");
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.chosen)).toBe(1);
});

test("the map's main button continues a level that is under way", async ({ app, page }) => {
  await app.host.call("candy_new", { setup: journey(96, "map") });
  const { movesLeft } = await playAnySwap(app.host);
  await app.open("#/candy");
  await app.button("Map").click();
  await app.button("Continue level 96").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await app.settled();
  expect(await app.host.view("candy")).toMatchObject({ movesLeft, level: { number: 96 } });
});

test("an open map turns to night with the system, in every land", async ({ app, page }) => {
  await openJourney(app, {});
  await page.keyboard.press("m");
  const grounds = () =>
    page
      .locator(".map-land")
      .evaluateAll((lands) => lands.map((it) => getComputedStyle(it).backgroundImage));
  await expect.poll(grounds).toEqual(Array(10).fill(expect.stringContaining("-ground.svg")));
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(grounds).toEqual(Array(10).fill(expect.not.stringContaining(".svg")));
  for (const ground of await grounds()) expect(ground).toMatch(/blob:.*linear-gradient\(rgb/);
});

test("the map offers the level that the marker is on, until that is won", async ({ app, page }) => {
  await app.openGame("candy", journey(3, "map"));
  await page.keyboard.press("m");
  await expect(level(page, 3)).toBeFocused();
  await expect(app.button("Play level 3")).toBeVisible();
});

test("after a win the map offers the next level, however it is opened", async ({ app }) => {
  await winLevel(app.host, 4);
  await app.open("#/candy");
  await app.page.keyboard.press("m");
  await expect(app.button("Play level 5")).toBeVisible();
});

test("a level under way outlasts a look at others, but not a new start of it", async ({
  app,
  page,
}) => {
  await app.host.call("candy_new", { setup: journey(4, "map") });
  const { movesLeft } = await playAnySwap(app.host);
  await app.open("#/candy");
  const choose = async (number) => {
    await app.button("Map").click();
    await level(page, number).click();
    await expect.poll(() => app.host.view("candy")).toMatchObject({ level: { number } });
    return app.host.view("candy");
  };
  await choose(2);
  await choose(3);
  expect(await choose(4)).toMatchObject({ stage: "underway", movesLeft });
  await page.keyboard.press("F2");
  await choose(2);
  expect(await choose(4)).toMatchObject({ stage: "fresh" });
});
