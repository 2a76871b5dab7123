import { expect } from "@playwright/test";
import { readTarget } from "../../ui/games/candy/modes/classic/typed-target.js";
import { test } from "../support/page.js";
import { swapFor } from "../support/players.js";

test("a target is read as people type it", () => {
  for (const typed of [
    "3000",
    "3,000",
    "3 000",
    "３０００",
    "　３，０００ ",
    "3\u202f000",
    "3.000",
    "+3000",
    "03000",
  ]) {
    expect(readTarget(typed), typed).toEqual({ target: 3000, clamped: false });
  }
  for (const [typed, target] of [
    ["99", 100],
    ["-500", 100],
    ["10,001", 10_000],
    ["9".repeat(400), 10_000],
  ]) {
    expect(readTarget(typed), typed).toEqual({ target, clamped: true });
  }
  for (const typed of ["", " ", "abc", "3k", "1e3", "0x100", "30,00", "Infinity"]) {
    expect(readTarget(typed), typed).toBeNull();
  }
});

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
  await type("３０００");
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
