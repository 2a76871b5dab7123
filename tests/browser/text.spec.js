import { expect } from "@playwright/test";
import { en } from "../../ui/text/en/index.js";
import { ja } from "../../ui/text/ja/index.js";
import { test } from "../support/page.js";

const blanks = (message) => [...new Set(String(message.other ?? message).match(/\{\w+\}/g))].sort();

test("neither language lacks a key or a blank of the other", () => {
  expect(Object.keys(ja).sort()).toEqual(Object.keys(en).sort());
  for (const key of Object.keys(en)) {
    expect(blanks(ja[key]), key).toEqual(blanks(en[key]));
    const words = String(en[key].other ?? en[key]).replace(/\{\w+\}/g, "");
    if (/[a-z]{2}/.test(words)) expect(ja[key], key).toMatch(/[ぁ-んァ-ン一-龯]/);
  }
});

test.describe("on a dark Japanese system", () => {
  test.use({ locale: "ja-JP", colorScheme: "dark" });

  test("the page follows it until the settings say otherwise", async ({ app, page }) => {
    await app.open("#/mines");
    const html = page.locator("html");
    await expect(html).toHaveAttribute("data-theme", "dark");
    await expect(app.cell(1)).toHaveAttribute("aria-label", "未開放、1行2列");
    await app.button("設定").click();
    await app.button("ライト").click();
    await app.button("English").click();
    await expect(app.button("English")).toBeFocused();
    await app.button("Close").click();
    await expect(app.cell(1)).toHaveAttribute("aria-label", "Covered, row 1, column 2");
    await app.settled();
    await page.reload();
    await expect(app.button("Settings")).toBeVisible();
    await expect(html).toHaveAttribute("lang", "en");
    await expect(html).toHaveAttribute("data-theme", "light");
  });
});
