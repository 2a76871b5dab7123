// The system's own clipboard and file dialogs, which the browser tests stand in for.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { cell, poll, test } from "../support/window.js";

/** Five by five, with mines at the top left and the bottom right. */
const MBF = Buffer.from([5, 5, 0, 2, 0, 0, 4, 4]);

/** Types a path into GTK's file dialog, and gives the focus back. */
async function pick(desktop, window, path) {
  const find = () => desktop.xdotool("search", "--onlyvisible", "--name", "^(Open|Save) File$");
  await expect(find).toPass();
  desktop.xdotool("windowfocus", "--sync", find());
  window.keys("ctrl+l", "ctrl+a");
  desktop.xdotool("type", path);
  // GTK ignores Enter until it has looked the path up, but one too many would reach the page.
  await expect(async () => {
    window.keys("Return");
    await expect(() => expect(find).toThrow()).toPass({ timeout: 10_000 });
  }).toPass();
  desktop.xdotool("windowfocus", "--sync", window.id);
}

test("a board goes in and out through the file dialogs, and round the clipboard", async ({
  desktop,
  folder,
}) => {
  const [opened, saved] = ["opened.mbf", "saved.mbf"].map((name) => join(folder, name));
  writeFileSync(opened, MBF);
  const window = await desktop.launch();
  const openShared = () => window.click("[title='Open a code']");

  await openShared();
  await window.still();
  await window.click(".open-shared .files > .button");
  await pick(desktop, window, opened);
  await window.click(cell(0));
  await window.click("[title=Share]");
  await window.click(".toast button");
  await pick(desktop, window, saved);
  await poll(() => existsSync(saved) && readFileSync(saved)).toEqual(MBF);

  await window.click("[title=Home]");
  await openShared();
  await window.still();
  await window.click(".open-shared .actions > :first-child");
  await poll(() => window.evaluate(() => document.querySelector("textarea").value)).toMatch(
    /^Bonbomb Minesweeper, 5×5, 2 mines: .*\nBNBM1-/,
  );
  await window.click(".open-shared .primary");
  await poll(() => window.board()).toEqual(Array(25).fill("covered"));
});
