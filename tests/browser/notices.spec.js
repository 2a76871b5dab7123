import { mkdirSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { App, test } from "../support/page.js";

test("the player is told of a damaged save, until they dismiss it", async ({
  page,
  folder,
  start,
}) => {
  writeFileSync(join(folder, "profile.json"), "");
  const app = new App(page, start());
  await app.connect();
  await app.open();
  await expect(page.getByRole("alert")).toContainText("A save was damaged");
  await app.button("Close").click();
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a notice stands while saving fails, and goes by itself", async ({ app, page, folder }) => {
  const obstacle = join(folder, "games/mines.staging");
  mkdirSync(obstacle, { recursive: true });
  await app.open();
  await app.button("Play").last().click();
  await expect(page.getByRole("alert")).toContainText("Saving is failing");
  await app.cell(80).click();
  await expect(app.cell(80)).toHaveAttribute("aria-label", /^Empty/);
  rmdirSync(obstacle);
  await expect(page.getByRole("alert")).toBeEmpty();
  await expect(page.locator(".toast")).toHaveText("Saving works again");
});
