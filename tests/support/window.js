// The real window under Xvfb. WebKit's driver reads the page, and xdotool gives real input,
// because that driver's right click is broken.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { test as base } from "./host.js";
import { APP } from "./paths.js";
import { fromLabel } from "./players.js";

export const MOUSE = { left: 1, middle: 2, right: 3 };

/** For testing an installed package: who runs the desktop, where the tests run as root. */
const USER = process.env.BONBOMB_UID && {
  uid: Number(process.env.BONBOMB_UID),
  gid: Number(process.env.BONBOMB_UID),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function firstLine(stream) {
  return (await once(createInterface(stream), "line"))[0];
}

/** A display and a session bus of its own, with the app's data under `home`. */
export class Desktop {
  #children = [];
  /** How xdotool finds the X window that shows the page and takes its input. */
  windowSearch = ["--name", "^Bonbomb$"];

  async start(home, screen = "1280x900") {
    this.home = home;
    if (USER) chownSync(home, USER.uid, USER.gid);
    const xvfb = this.spawn("Xvfb", [
      "-displayfd",
      "1",
      "-screen",
      "0",
      `${screen}x24`,
      "-nolisten",
      "tcp",
      // Otherwise it restarts when its last client leaves, and drops one that is just connecting.
      "-noreset",
      "-fbdir",
      home,
    ]);
    this.env = {
      ...process.env,
      DISPLAY: `:${await firstLine(xvfb.stdout)}`,
      HOME: home,
      XDG_DATA_HOME: `${home}/data`,
      XDG_CONFIG_HOME: `${home}/config`,
      XDG_CACHE_HOME: `${home}/cache`,
      GDK_BACKEND: "x11",
      NO_AT_BRIDGE: "1",
      LANGUAGE: "en",
      LC_ALL: "C.UTF-8",
    };
    const bus = this.spawn("dbus-daemon", ["--session", "--nofork", "--print-address"]);
    this.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(bus.stdout);
    this.dataFolder = `${home}/data/org.bonbomb.puzzles`;
    return this;
  }

  spawn(command, args, env = {}) {
    const options = {
      env: { ...(this.env ?? process.env), ...env },
      detached: true,
      cwd: this.home,
      ...USER,
    };
    const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "ignore"] });
    child.exited = once(child, "exit");
    this.#children.unshift(child);
    return child;
  }

  xdotool(...args) {
    return execFileSync("xdotool", args.map(String), {
      env: this.env,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  }

  async launch(binary = APP, args = []) {
    const port = await freePort();
    const driver = this.spawn("WebKitWebDriver", [`--port=${port}`], {
      TAURI_WEBVIEW_AUTOMATION: "true",
    });
    const window = new Window(this, driver, `http://127.0.0.1:${port}`);
    await window.connect(binary, args);
    return window;
  }

  async stop() {
    for (const child of this.#children) await endGroup(child, "SIGTERM");
  }
}

/** Ends a child together with whatever it started. */
export async function endGroup(child, signal) {
  if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
  await child.exited;
}

/** Off the board, a click that is nearer the last than this would count as one with it. */
const DOUBLE_CLICK = { ms: 500, reach: 40 };
/** A click any sooner after a board has moved would not reach its cell. */
const BOARD_SETTLES_MS = 200;

class Window {
  #lastClick;

  constructor(desktop, driver, url) {
    Object.assign(this, { desktop, driver, url });
  }

  async connect(binary, args) {
    await expect(() => this.#request("GET", "/status")).toPass();
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args } } };
    const { sessionId } = await this.#request("POST", "/session", { capabilities });
    this.url += `/session/${sessionId}`;
    await this.waitFor(`${args?.length ? ".screen" : ".home"}:not([inert])`);
    await expect(() => {
      this.id = this.desktop.xdotool("search", "--onlyvisible", ...this.desktop.windowSearch);
    }).toPass();
    // There is no window manager to hand out the focus.
    this.desktop.xdotool("windowfocus", "--sync", this.id);
  }

  async #request(method, path, body) {
    const response = await fetch(this.url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  /** Runs a function in the page. */
  evaluate(script, ...args) {
    return this.#request("POST", "/execute/sync", {
      script: `return (${script})(...arguments)`,
      args,
    });
  }

  /** Runs an async function in the page. */
  evaluateAsync(script, ...args) {
    return this.#request("POST", "/execute/async", {
      script: `(${script})(...[...arguments].slice(0, -1)).then(arguments[arguments.length - 1])`,
      args,
    });
  }

  text(selector) {
    return this.evaluate(
      (selector) => document.querySelector(selector)?.textContent ?? null,
      selector,
    );
  }

  waitFor(selector) {
    return poll(() => this.text(selector), selector).not.toBeNull();
  }

  /** Waits until nothing on the page is moving. */
  still() {
    return poll(() => this.evaluate(() => document.getAnimations().length)).toBe(0);
  }

  async board() {
    const read = () =>
      [...document.querySelectorAll(".cell[role]")].map((cell) => cell.getAttribute("aria-label"));
    return (await this.evaluate(read)).map(fromLabel);
  }

  painted() {
    return this.evaluateAsync(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** The arguments that move xdotool's pointer to the middle of an element. */
  async #moveTo(selector) {
    await this.waitFor(selector);
    // As a player would, aim only at what has been painted.
    await this.painted();
    const { x, y, scrolled } = await this.evaluate((selector) => {
      const element = document.querySelector(selector);
      const before = element.getBoundingClientRect();
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return {
        x: Math.round((x + width / 2) * devicePixelRatio),
        y: Math.round((y + height / 2) * devicePixelRatio),
        scrolled: x !== before.x || y !== before.y,
      };
    }, selector);
    if (scrolled) await this.painted().then(() => setTimeout(BOARD_SETTLES_MS));
    return ["mousemove", "--window", this.id, x, y];
  }

  async click(selector, button = MOUSE.left) {
    const move = await this.#moveTo(selector);
    const [x, y] = move.slice(-2);
    const isCell = selector.startsWith("[data-index");
    const last = this.#lastClick;
    if (last && !(isCell && last.isCell) && Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK.reach)
      await setTimeout(Math.max(0, last.time + DOUBLE_CLICK.ms - Date.now()));
    this.desktop.xdotool(...move, "click", "--delay", 0, button);
    this.#lastClick = { x, y, isCell, time: Date.now() };
  }

  async drag(from, to) {
    this.desktop.xdotool(
      ...(await this.#moveTo(from)),
      "mousedown",
      1,
      ...(await this.#moveTo(to)),
      "mouseup",
      1,
    );
  }

  keys(...names) {
    this.desktop.xdotool("key", ...names);
  }

  async resize(width, height) {
    this.desktop.xdotool("windowsize", this.id, width, height);
    await poll(() => this.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
  }

  /** Needs ImageMagick. The driver's own screenshots sometimes fail. */
  async screenshot(path) {
    await this.painted();
    execFileSync("import", ["-window", this.id, path], { env: this.desktop.env });
  }

  /** The app outlives its driver by a moment, holding the saves' lock and the driver's output. */
  async kill() {
    await Promise.all([once(this.driver, "close"), endGroup(this.driver, "SIGKILL")]);
  }
}

/** `expect.poll`, quick enough to play a game with. */
export function poll(read, message) {
  return expect.poll(read, { message, intervals: [15, 30, 50], timeout: 20_000 });
}

export const cell = (index) => `[data-index="${index}"]`;

export const test = base.extend({
  kind: [{ Desktop }, { option: true }],
  desktop: async ({ folder, kind }, use) => {
    const desktop = new kind.Desktop();
    await use(await desktop.start(folder));
    await desktop.stop();
  },
});
