import { expect } from "@playwright/test";

export const LANGUAGES = ["en", "ja"];

/** Changes the language as the settings do, which is ten times quicker than a new page. */
export async function switchLanguage(app, language) {
  const { page } = app;
  if ((await page.locator("html").getAttribute("lang")) === language) return;
  const before = await page.locator(".screen").elementHandle();
  await page.evaluate(
    async (language) => (await import("/platform/profile.js")).changeSettings({ language }),
    language,
  );
  await page.waitForFunction((screen) => !screen.isConnected, before);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await app.settled();
}
