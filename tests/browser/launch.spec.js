import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { journey, playHint } from "../support/journey.js";
import { PHONE, test } from "../support/page.js";
import { ROOT } from "../support/paths.js";
import { expectPainted } from "../support/pixels.js";

const INDEX = readFileSync(join(ROOT, "ui/index.html"), "utf8");

/** Holds back the later style sheets, and gives a function that lets them load. */
async function holdLaterSheets(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const isLater = ({ pathname }) =>
    INDEX.includes(`"later-stylesheet" href="${pathname.slice(1)}"`);
  await page.route(isLater, (route) => released.then(() => route.continue()));
  return release;
}

test("the home screen comes up without the code of any other", async ({ app, host, page }) => {
  await host.call("candy_new", { setup: journey(1, "launch") });
  await playHint(host);
  // These requests are never answered, so launch would stall if it waited for one.
  await page.route(/\/(screen|view|details|replay|game-screen|settings-dialog)\.js$/, () => {});
  await app.open();
  await expect(page.locator(".tile.candy .progress")).toContainText("Level 1");
});

for (const [name, device, settings] of [
  ["a desktop", {}, {}],
  ["a phone", PHONE, { theme: "dark", plainLook: true }],
])
  test.describe(name, () => {
    test.use(device);
    test("the later style sheets change nothing on the home screen", async ({ app, page }) => {
      await app.host.call("candy_new", { setup: journey(1, "launch") });
      await playHint(app.host);
      await app.host.call("daily_start", { game: "candy", date: "2026-01-01" });
      await playHint(app.host);
      const release = await holdLaterSheets(page);
      await app.open("#/", settings);
      await expect(page.locator(".in-progress")).toBeAttached();
      const styles = async () => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        return [...document.querySelectorAll("body, body *")].flatMap((element) =>
          [null, "::before", "::after"].map((part) => {
            const style = getComputedStyle(element, part);
            const names = [...style].filter((name) => !name.startsWith("--"));
            return [element.className, names.map((name) => style.getPropertyValue(name)).join()];
          }),
        );
      };
      const before = await page.evaluate(styles);
      release();
      await page.evaluate(async () => (await import("/app/preload.js")).loadLaterSheets());
      const after = await page.evaluate(styles);
      const changed = after.filter(([, style], place) => style !== before[place][1]);
      expect(changed.map(([name]) => name)).toEqual([]);
    });
  });

test("a dialog opens only once its style sheet has loaded", async ({ app, page }) => {
  const release = await holdLaterSheets(page);
  await app.open();
  await app.button("Settings").click();
  await page.evaluate(() => import("/app/settings-dialog.js").then(() => {}));
  await expect(page.locator("dialog.settings")).not.toBeAttached();
  release();
  await expect(page.locator("dialog.settings")).toBeVisible();
});

test("Classic is drawn without Journey's art, and a level once that has loaded", async ({
  app,
  page,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  const level = await app.host.call("candy_new", { setup: journey(60, "art") });
  await app.openGame("candy", { mode: "classic" });
  await expect(page.locator(".tray canvas")).toBeVisible();
  expect(asked).toContain("spark.svg");
  expect(asked).not.toContain("cake-6.svg");
  await app.button("Journey").click();
  await expect.poll(() => asked).toContain("cake-6.svg");
  await app.button("Play").click();
  await expectPainted(page, level.cells);
});
