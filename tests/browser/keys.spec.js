import { expect } from "@playwright/test";
import { test } from "../support/page.js";
import { MINES_UNDER_RESUME } from "../support/players.js";

/** What the keys in the places of F, H and P report. */
const LAYOUTS = {
  Russian: ["а", "р", "з"],
  Greek: ["φ", "η", "π"],
  Hebrew: ["כ", "י", "פ"],
  Arabic: ["ب", "ا", "ح"],
  "an input method": ["Process", "Process", "Process"],
};
const [CTRL, META] = [2, 4];

async function press(app, key, code, modifiers = 0) {
  for (const type of ["keyDown", "keyUp"])
    await app.devtools("Input.dispatchKeyEvent", { type, key, code, modifiers });
  await app.settled();
}

test.beforeEach(({ app }) => app.openGame("mines", MINES_UNDER_RESUME, { askBeforeAdvice: false }));

for (const [layout, [flag, hint, pause]] of Object.entries(LAYOUTS)) {
  test(`letter keys work in ${layout}`, async ({ app, host }) => {
    await press(app, flag, "KeyF");
    await press(app, hint, "KeyH");
    await press(app, pause, "KeyP");
    expect(await app.actions()).toEqual([{ type: "flag", cell: 40 }]);
    expect(await host.view("mines")).toMatchObject({ assisted: true, paused: true });
  });
}

test("on a Latin layout a key goes by its letter, not its place", async ({ app }) => {
  await press(app, "u", "KeyF");
  await press(app, "ş", "KeyF");
  expect(await app.actions()).toEqual([]);
  await press(app, "F", "KeyY");
  expect(await app.actions()).toEqual([{ type: "flag", cell: 40 }]);
});

test("Ctrl+N and Cmd+N start a new game, and Ctrl+Z undoes it, on any layout", async ({ app }) => {
  await app.cell(0).click();
  await app.settled();
  const board = await app.board();
  for (const [letter, modifier] of [
    ["n", META],
    ["т", CTRL],
  ]) {
    await press(app, letter, "KeyN", modifier);
    expect(await app.board()).toEqual(Array(81).fill("covered"));
    await press(app, "я", "KeyZ", CTRL);
    expect(await app.board()).toEqual(board);
  }
});
