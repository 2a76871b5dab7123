import { expect } from "@playwright/test";
import { test } from "../support/page.js";
import { swapFor } from "../support/players.js";

/** What the page makes of each text, by that text. */
const readTargets = (page, texts) =>
  page.evaluate(async (texts) => {
    const { readTarget } = await import("/games/candy/modes/classic/typed-target.js");
    return Object.fromEntries(texts.map((text) => [text, readTarget(text)]));
  }, texts);

for (const [language, fraction, noNumber] of [
  ["en", "2,999.5", "30,00"],
  ["de", "2.999,5", "30.00"],
  ["fr", "2 999,5", "30.00"],
]) {
  test(`a target is read as people type it in ${language}`, async ({ app, page }) => {
    await app.open("#/", { language });
    const grouped = ["3,000", "3.000", "3 000", "3\u202f000", "　３，０００ "];
    const threeThousands = ["3000", "３０００", "+3000", "03000", fraction, ...grouped];
    const noNumbers = ["", " ", "abc", "3k", "1e3", "0x100", "Infinity", noNumber];
    const expected = Object.fromEntries([
      ...threeThousands.map((typed) => [typed, { target: 3000, clamped: false }]),
      ...["99", "-500"].map((typed) => [typed, { target: 100, clamped: true }]),
      ...["10,001", "9".repeat(400)].map((typed) => [typed, { target: 10_000, clamped: true }]),
      ...noNumbers.map((typed) => [typed, null]),
    ]);
    expect(await readTargets(page, Object.keys(expected))).toEqual(expected);
  });
}

test("the field says what it did, and the target applies from the next game", async ({
  app,
  page,
}) => {
  await app.host.play(
    "candy",
    swapFor(await app.host.call("candy_new", { setup: { mode: "classic", seed: "t" } })),
  );
  await app.open("#/candy");
  await app.button("Target 1,200. Change it").click();
  const field = page.getByRole("textbox");
  const type = async (text) => {
    await field.fill(text);
    await field.press("Enter");
  };
  await type("50000");
  await expect(field).toHaveAccessibleDescription(/so it is now 10,000/);
  await expect(field).toBeFocused();
  await type("３０００");
  await expect(page.getByRole("dialog").getByRole("button", { name: "New game" })).toBeFocused();
  await type("<b>lots</b>");
  await expect(field).toHaveAccessibleDescription(/not a number, so the target stays 3,000/);
  await expect(field).toHaveValue("3,000");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.settled();
  expect((await app.host.stored("settings")).target).toBe(3000);
  expect(await app.host.view("candy")).toMatchObject({ target: 1200, movesLeft: 29 });
  await page.keyboard.press("F2");
  await expect(app.button("Target 3,000. Change it")).toBeVisible();
});

test("a preset applies at once to a game that has not begun", async ({ app, page }) => {
  await app.open("#/candy");
  await app.button("Target 1,200. Change it").click();
  await page.getByRole("button", { name: /Hard/ }).click();
  await app.button("Close").click();
  await expect(app.button("Target 7,000. Change it")).toBeVisible();
});
