// Loading the page's files costs more than most tests. So tests on the same kind of device share a
// browser context, for its cache. Each has a page of its own, and empty storage.

import { test as base } from "./host.js";
import { pageOrigin } from "./server.js";

/** This worker's contexts, by their options. */
const shared = new Map();

async function emptyStorage(page) {
  const devtools = await page.context().newCDPSession(page);
  const origin = await pageOrigin();
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
  await devtools.detach();
}

export const test = base.extend({
  device: ({ viewport, hasTouch, isMobile, deviceScaleFactor, userAgent }, use) =>
    use({ viewport, hasTouch, isMobile, deviceScaleFactor, userAgent }),
  preferences: ({ locale, timezoneId, colorScheme, reducedMotion }, use) =>
    use({ locale, timezoneId, colorScheme, reducedMotion }),
  page: async ({ browser, device, preferences }, use) => {
    const options = { ...device, ...preferences };
    const key = JSON.stringify(options);
    if (!shared.has(key)) shared.set(key, await browser.newContext(options));
    const context = shared.get(key);
    const page = await context.newPage();
    await emptyStorage(page);
    // A false clock belongs to the context, and cannot be taken off it.
    Object.defineProperty(page, "clock", {
      get() {
        shared.delete(key);
        return context.clock;
      },
    });
    await use(page);
    await (shared.has(key) ? page : context).close();
  },
});
