import { execSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "../support/paths.js";
import { cell, poll, test } from "../support/window.js";

test("a touchpad's pinch zooms the board, and not the window", async ({ desktop, folder }) => {
  const module = join(folder, "pinch.so");
  const build = `cc -w -shared -fPIC tests/support/pinch.c $(pkg-config --cflags --libs gtk+-3.0)`;
  execSync(`${build} -o ${module}`, { cwd: ROOT });
  desktop.env.GTK_MODULES = module;
  const window = await desktop.launch();
  await window.click(".tile.mines .play");
  await window.click(".modes .segmented > :nth-child(2)");
  await window.waitFor(cell(255));
  await window.painted();
  const width = () => window.evaluate((at) => document.querySelector(at).offsetWidth, cell(0));
  const before = await width();

  window.keys("F12");
  await poll(width).toBeGreaterThanOrEqual(before * 2 - 1);
  expect(await width()).toBeLessThanOrEqual(before * 2);
  expect(await window.evaluate(() => visualViewport.scale)).toBe(1);
});
