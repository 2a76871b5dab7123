// A long sitting must not grow. The benchmark measures megabytes, and this finds what is kept.

import { expect } from "@playwright/test";
import { test } from "../support/page.js";
import { legalSwap } from "../support/players.js";

function watchAnimations() {
  const { animate } = Element.prototype;
  window.animations = [];
  Element.prototype.animate = function (...args) {
    const animation = animate.apply(this, args);
    window.animations.push(new WeakRef(animation));
    return animation;
  };
}

async function countKept(page) {
  await page.requestGC();
  return page.evaluate(() => window.animations.filter((it) => it.deref()).length);
}

for (const [when, key] of Object.entries({ "has fallen": undefined, "is cut short": "F2" }))
  test(`a win's confetti is freed once it ${when}`, async ({ app, page }) => {
    await page.addInitScript(watchAnimations);
    await app.openGame("candy", { mode: "classic", seed: "memory", target: 100 });
    while (!(await page.locator(".result").isVisible())) {
      const { from, to } = legalSwap(await app.board());
      await app.cell(from).click();
      await app.cell(to).click();
      await app.settled();
    }
    await page.locator(".sprinkle").first().waitFor({ state: "attached" });
    if (key) await page.keyboard.press(key);
    await expect.poll(() => countKept(page)).toBe(0);
  });
