import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { APP, ROOT } from "../support/paths.js";
import { savedGame } from "../support/saves.js";
import { poll, test } from "../support/window.js";

test("--version and --help need no display, and an unknown option is refused", () => {
  const run = (option) => spawnSync(APP, [option], { env: {}, encoding: "utf8" });
  expect(run("--version")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^bonbomb \d+\.\d+\.\d+\n$/),
  });
  expect(run("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Usage: bonbomb"),
  });
  expect(run("--cheat")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unknown option"),
  });
  expect(run("gone.avf")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no such file"),
  });
});

test("with no display, the app and its script say so in one line", () => {
  const oneLine = { status: 1, stderr: expect.stringMatching(/^.*no display.*\n$/) };
  for (const program of [APP, `${ROOT}/scripts/play`]) {
    const env = { PATH: process.env.PATH };
    expect(spawnSync(program, { env, encoding: "utf8" })).toMatchObject(oneLine);
  }
});

/** Starts a window manager, and gives a way to start the app and find its window. */
async function managed(desktop) {
  desktop.spawn("openbox", []);
  await expect(() => desktop.xdotool("get_desktop")).toPass();
  return async (env) => {
    const app = desktop.spawn(APP, [], env);
    let id;
    await expect(() => {
      id = desktop.xdotool("getactivewindow");
      expect(desktop.xdotool("getwindowname", id)).toBe("Bonbomb");
    }).toPass();
    return { app, id };
  };
}

/** Gives the app's exit code and signal. */
async function closeByKeys(desktop, app) {
  // Under load, the window manager can miss a display's first key.
  await expect(() => {
    desktop.xdotool("key", "alt+F4");
    expect(app.exitCode ?? app.signalCode).not.toBeNull();
  }).toPass();
  return app.exited;
}

test("a second copy brings the first to the front, and leaves", async ({ desktop }) => {
  const { id } = await (await managed(desktop))();
  desktop.xdotool("windowminimize", "--sync", id);
  expect(await desktop.spawn(APP, []).exited).toEqual([0, null]);
  await expect(() => expect(desktop.xdotool("getactivewindow")).toBe(id)).toPass();

  const withoutBus = desktop.spawn(APP, [], { DBUS_SESSION_BUS_ADDRESS: "unix:path=/dev/null" });
  expect(await withoutBus.exited).toEqual([1, null]);
});

test("a crashed page is logged and comes back by itself", async ({ desktop }) => {
  const { app } = await (await managed(desktop))();
  const pageProcess = () => Number(execFileSync("pgrep", ["-P", app.pid, "WebKitWebProces"]));
  const hasGame = () => savedGame(desktop.dataFolder, "candy");
  await expect(() => {
    desktop.xdotool("mousemove", 380, 400, "click", 1);
    expect(hasGame()).toBeTruthy();
  }).toPass();

  process.kill(pageProcess(), "SIGKILL");
  const { id } = hasGame().record;
  await expect(() => {
    desktop.xdotool("key", "F2");
    expect(hasGame().record.id).not.toBe(id);
  }).toPass();
  expect(readFileSync(`${desktop.dataFolder}/logs/bonbomb.log`, "utf8")).toContain(
    "webview: Crashed",
  );
});

test("the window remembers its size and place", async ({ desktop }) => {
  const launch = await managed(desktop);
  const geometry = (id) => desktop.xdotool("getwindowgeometry", id).replace(/^.*\n/, "");
  const first = await launch();
  await expect(() => {
    desktop.xdotool("windowsize", first.id, 720, 540, "windowmove", first.id, 130, 90);
    expect(geometry(first.id)).toMatch(/Position: 13\d,.*\n.*720x540/);
  }).toPass();
  const left = geometry(first.id);
  expect(await closeByKeys(desktop, first.app)).toEqual([0, null]);
  const second = await launch();
  await poll(() => geometry(second.id)).toBe(left);
});

test("a key that is pressed as the app ends does not crash it", async ({ desktop }) => {
  const library = `${desktop.home}/key-at-exit.so`;
  execFileSync("cc", ["-shared", "-fPIC", "-o", library, `${ROOT}/tests/support/key-at-exit.c`]);
  const { app } = await (await managed(desktop))({ LD_PRELOAD: library });
  expect(await closeByKeys(desktop, app)).toEqual([0, null]);
});
