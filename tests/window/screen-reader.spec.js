// What the real window gives a screen reader, over AT-SPI on the test's own session bus.

import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { ROOT } from "../support/paths.js";
import { poll, test } from "../support/window.js";

test("both boards' cells and announcements reach a screen reader", async ({ desktop }) => {
  delete desktop.env.NO_AT_BRIDGE;
  delete desktop.env.AT_SPI_BUS_ADDRESS;
  const heard = [];
  const listener = desktop.spawn("/usr/bin/python3", [join(ROOT, "tests/support/listen.py")]);
  createInterface(listener.stdout).on("line", (line) => heard.push(JSON.parse(line)));
  const last = (key) => heard.findLast((message) => key in message)?.[key];
  await poll(() => last("ready")).toBe(true);

  const window = await desktop.launch();
  await window.click(".tile.mines .play");
  await window.waitFor(".cell:focus");
  window.keys("Left");
  await poll(() => last("focus")).toBe("Covered, row 5, column 4");
  expect([last("board"), last("cells")]).toEqual(["Minefield", 81]);
  window.keys("f");
  await poll(() => last("said")).toBe("Flagged. Mines left: 9.");
  window.keys("Right");
  await poll(() => last("focus")).toBe("Covered, row 5, column 5");
  window.keys("Left");
  await poll(() => last("focus")).toBe("Flag, row 5, column 4");

  await window.click(".lead button");
  await poll(() => last("said")).toBe("Bonbomb");
  await window.click(".tile.candy .play");
  await window.waitFor(".cell:focus");
  window.keys("Left");
  await poll(() => last("focus")).toMatch(/^\w+ \w+, row 4, column 3$/);
  expect([last("board"), last("cells")]).toEqual(["Candy board", 64]);
  window.keys("Return");
  await poll(() => last("said")).toBe("Chosen.");
  window.keys("s");
  await poll(() => last("said")).toBe("Score 0. Moves left: 30. Target 1,200.");

  await window.evaluate(() => location.assign("#/daily"));
  await window.waitFor(".days button");
  const month = await window.text("#month-title");
  await window.click("button[aria-label='Previous month']");
  await poll(() => window.text("#month-title")).not.toBe(month);
  await poll(() => last("said")).toBe(await window.text("#month-title"));
});
