// Launch is timed from outside, on the screen's own pixels, with no driver in the way.

import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { endGroup, poll } from "../support/window.js";

/** Rows across a window at the top left of the screen. */
const ROWS = [40, 150, 250, 350, 450, 550, 650];
const WIDTH = 1000;
const PATIENCE_MS = 60_000;
const BLANK = Buffer.alloc(ROWS.length * WIDTH * 4);

/** Xvfb keeps its screen in an XWD file, whose header gives the layout. */
function readRows(desktop) {
  const file = openSync(join(desktop.home, "Xvfb_screen0"));
  const read = (position, length) => {
    const bytes = Buffer.alloc(length);
    readSync(file, bytes, { position });
    return bytes;
  };
  const header = read(0, 100);
  const [headerBytes, bytesARow, colours] = [0, 48, 76].map((at) => header.readUInt32BE(at));
  const rows = ROWS.map((y) => read(headerBytes + colours * 12 + y * bytesARow, WIDTH * 4));
  closeSync(file);
  return Buffer.concat(rows);
}

const isLike = (rows, other) =>
  rows.reduce((off, byte, at) => off + (Math.abs(byte - other[at]) > 8), 0) < rows.length / 200;

/** A window stays on the screen a little longer than its process lives. */
const cleared = (desktop) => poll(() => isLike(readRows(desktop), BLANK)).toBe(true);

/** Learns what the first screen looks like, and gives a function that times a launch up to it. */
export async function launchTimer(desktop, binary) {
  await cleared(desktop);
  const window = await desktop.launch(binary);
  let [before, ready] = [BLANK, BLANK];
  await expect(async () => {
    await window.painted();
    [before, ready] = [ready, readRows(desktop)];
    expect(isLike(ready, before) && !isLike(ready, BLANK)).toBe(true);
  }).toPass({ intervals: [1000] });
  await window.kill();

  return async () => {
    await cleared(desktop);
    const start = performance.now();
    const app = desktop.spawn(binary, []);
    while (!isLike(readRows(desktop), ready)) {
      if (performance.now() - start > PATIENCE_MS) throw new Error(`${binary} never came up`);
      await sleep(4);
    }
    const ms = performance.now() - start;
    await endGroup(app, "SIGKILL");
    return ms;
  };
}
