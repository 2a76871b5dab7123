import { expect } from "@playwright/test";
import { journey, playHint } from "../support/journey.js";
import { test } from "../support/page.js";
import { pageOrigin } from "../support/server.js";

const savedCopy = (page) => page.evaluate(() => localStorage.getItem("home"));

/** In the page: each element's place, words and look. */
function describeScreen() {
  return [...document.querySelectorAll("body, #screen *")].map((element) => {
    const { color, background, font } = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    return JSON.stringify([box, element.textContent.trim(), color, background, font]);
  });
}

/** Launches with the app's code held back, and gives a function that lets it load. */
async function launchSlowly(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/app/main.js", (route) => released.then(() => route.continue()), {
    times: 1,
  });
  const requested = page.waitForRequest("**/app/main.js");
  await page.goto(await pageOrigin(), { waitUntil: "commit" });
  await requested;
  return async () => {
    release();
    await page.locator(".home:not([inert])").waitFor();
  };
}

test("a launch paints home as it was left, and the app then brings it up to date", async ({
  app,
  host,
  page,
}) => {
  await app.open("#/", { theme: "dark", language: "ja", plainLook: true });
  await expect.poll(() => savedCopy(page)).not.toBeNull();
  const asLeft = await page.evaluate(describeScreen);
  await host.call("candy_new", { setup: journey(7, "launch") });
  await playHint(host);
  await page.addInitScript(() => {
    window.android = { colorSystemBars: (_, isDark) => Object.assign(window, { isDark }) };
  });

  const loadApp = await launchSlowly(page);
  await expect(page.locator(".home")).toHaveAttribute("inert");
  expect(await page.evaluate(describeScreen)).toEqual(asLeft);
  await loadApp();
  await expect(page.locator(".home")).toHaveCount(1);
  expect(await page.evaluate(() => window.isDark)).toBe(true);
  await expect(page.locator(".tile.candy .progress")).toContainText("7");
  await expect.poll(() => savedCopy(page)).toContain("ステージ7");
});

for (const [name, change] of Object.entries({
  "in a window of another size": ({ page }) => page.setViewportSize({ width: 800, height: 600 }),
  "once the system has turned dark": ({ page }) => page.emulateMedia({ colorScheme: "dark" }),
  "after a change of language in a game": async (app) => {
    await app.button("Settings").click();
    await app.chooseLanguage("Deutsch");
  },
  "if it is damaged": ({ page }) => page.evaluate(() => localStorage.setItem("home", "{")),
}))
  test(`home's copy is not shown ${name}`, async ({ app, page }) => {
    await app.open();
    await expect.poll(() => savedCopy(page)).not.toBeNull();
    await page.locator(".tile.mines .play").click();
    await page.locator(".game").waitFor();
    await change(app);
    const loadApp = await launchSlowly(page);
    expect(await page.locator(".home").count()).toBe(0);
    await loadApp();
  });

test("a setting that is changed at home is in the next copy", async ({ app, page }) => {
  await app.open();
  await expect.poll(() => savedCopy(page)).toContain('"theme":"light"');
  await app.button("Settings").click();
  await app.button("Dark").click();
  await expect.poll(() => savedCopy(page)).toContain('"theme":"dark"');
});
