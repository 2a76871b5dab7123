import { expect } from "@playwright/test";
import { journey, playHint } from "../support/journey.js";
import { test } from "../support/page.js";

test("the home screen comes up without the code of any other", async ({ app, host, page }) => {
  await host.call("candy_new", { setup: journey(1, "launch") });
  await playHint(host);
  // These requests are never answered, so launch would stall if it waited for one.
  await page.route(/\/(screen|view|details|replay|game-screen|settings-dialog)\.js$/, () => {});
  await app.open();
  await expect(page.locator(".tile.candy .progress")).toContainText("Level 1");
});
