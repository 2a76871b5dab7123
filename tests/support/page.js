// The real page in Chromium, connected to the host through Tauri's own JavaScript.

import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { test as base } from "./context.js";
import { crateFile } from "./paths.js";
import { fromLabel } from "./players.js";
import { pageOrigin } from "./server.js";
import { System } from "./system.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Stands in for the webview's transport, beneath Tauri's API. */
function installTransport() {
  const listeners = [];
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callback,
    async invoke(cmd, args) {
      if (cmd === "plugin:event|listen") return listeners.push(args);
      const { ok, err } = await window.sendToHost(cmd, JSON.stringify(args));
      if (err) throw err;
      return ok;
    },
  };
  window.emitFromHost = (message) => {
    for (const { event, handler } of listeners) if (event === message.event) handler(message);
  };
  window.buzzes = [];
  navigator.vibrate = (ms) => window.buzzes.push(ms);
}

/**
 * Playwright clicks faster than any hand, so that its next click could pass for the second half of
 * a double tap. This dates each press a second later than it is.
 */
function spaceOutPresses() {
  let lead = 0;
  const postdate = (event) => {
    if (event.type === "pointerdown" && event.isPrimary) lead += 1000;
    Object.defineProperty(event, "timeStamp", { value: event.timeStamp + lead });
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "mousedown", "click", "boardmove"])
    addEventListener(type, postdate, true);
}

/** How long a tap's finger is down, in milliseconds. */
const TAP_MS = 30;

export class App {
  /** Every command that the page has sent. */
  sent = [];
  errors = [];
  system = new System();
  /** May answer a command in the host's place, or hold it back. */
  intercept = () => undefined;
  #devtools;

  constructor(page, host) {
    Object.assign(this, { page, host });
  }

  async connect() {
    const { page } = this;
    page.on("pageerror", (error) => this.errors.push(String(error.stack ?? error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    this.host.on("event", (message) => this.emit(message).catch(() => {}));
    await page.exposeFunction("sendToHost", async (cmd, json) => {
      const args = JSON.parse(json);
      this.sent.push({ cmd, args });
      return (
        (await this.intercept(cmd, args)) ??
        this.system.answer(cmd, args) ??
        this.host.send(cmd, args)
      );
    });
    await page.addInitScript(installTransport);
    await page.addInitScript({ path: crateFile("tauri", "scripts/bundle.global.js") });
    for (const plugin of ["store", "dialog", "fs", "clipboard-manager"])
      await page.addInitScript({ path: crateFile(`tauri-plugin-${plugin}`, "api-iife.js") });
  }

  emit(message) {
    return this.page.evaluate((message) => window.emitFromHost(message), message);
  }

  async open(route = "#/", settings = undefined) {
    if (settings) await this.host.store("set", { key: "settings", value: settings });
    await this.page.goto(`${await pageOrigin()}/${route}`);
    await this.page.locator(".screen").waitFor();
  }

  /** Opens a game's screen on a known deal. */
  async openGame(game, setup, settings = undefined) {
    await this.host.call(`${game}_new`, { setup });
    await this.open(`#/${game}`, settings);
  }

  cell(index) {
    return this.page.locator(`[data-index="${index}"]`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async openBackupSettings() {
    await this.button("Settings").click();
    await this.button("More").click();
  }

  /** In the open settings, by the language's name for itself. */
  async chooseLanguage(label) {
    const menu = this.page.locator("dialog.settings select");
    await menu.focus();
    await menu.selectOption({ label });
  }

  async centre(index) {
    const { x, y, width, height } = await this.cell(index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The middle of something, once it has come to rest. */
  async middleOf(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Waits until the cells are laid out at their new size, and the board has stopped gliding. */
  async boardRested() {
    await expect(this.page.getByRole("grid")).toHaveCSS("transform", "none");
    await this.cell(0).evaluate(async (cell) => {
      const place = () => JSON.stringify(cell.getBoundingClientRect());
      for (let still = 0, last; still < 4; last = place(), await new Promise(requestAnimationFrame))
        still = place() === last ? still + 1 : 0;
    });
  }

  /** The board as a screen reader would tell it, in the wire's terms. */
  async board() {
    const labels = await this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) =>
        cells.sort((a, b) => a.dataset.index - b.dataset.index).map((cell) => cell.ariaLabel),
      );
    return labels.map(fromLabel);
  }

  /** Waits until everything that the page has queued has been answered and shown. */
  async settled() {
    await this.page.evaluate(async () =>
      (await import("/platform/bridge.js")).inOrder(async () => {}),
    );
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
  }

  /** The actions that the page has sent, once it has settled. */
  async actions() {
    await this.settled();
    return this.sent.filter(({ cmd }) => cmd.endsWith("_play")).map(({ args }) => args.action);
  }

  async devtools(method, parameters) {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    return this.#devtools.send(method, parameters);
  }

  /** Chromium's real touch input: `type` is Start, Move, End or Cancel. */
  touch(type, ...touchPoints) {
    return this.touchAt(undefined, type, ...touchPoints);
  }

  /** The same, dated `ms` after the epoch. */
  touchAt(ms, type, ...touchPoints) {
    const event = { type: `touch${type}`, touchPoints, timestamp: ms && ms / 1000 };
    return this.devtools("Input.dispatchTouchEvent", event);
  }

  /**
   * Taps or clicks in a rhythm. A step is a point to press, a pause in milliseconds, or a function
   * to call. The events are dated by the pauses, so that a busy machine does not stretch them.
   */
  async pressInRhythm(steps, device = "touch") {
    let time = Date.now();
    for (const step of steps) {
      if (typeof step === "function") await step();
      else if (typeof step === "number") {
        time += step;
        await setTimeout(Math.max(0, time - Date.now()));
      } else {
        await (device === "touch" ? this.#tap(step, time) : this.#click(step, time));
        time += TAP_MS;
      }
    }
  }

  async #tap(point, time) {
    await this.touchAt(time, "Start", point);
    await this.touchAt(time + TAP_MS, "End");
  }

  async #click(point, time) {
    const button = { ...point, button: "left", clickCount: 1 };
    const send = (type, ms) =>
      this.devtools("Input.dispatchMouseEvent", { ...button, type, timestamp: ms / 1000 });
    await send("mousePressed", time);
    await send("mouseReleased", time + TAP_MS);
  }

  /** Walks the keyboard cursor to a cell with the arrow keys. */
  async arrowTo(index, cols) {
    const from = Number(await this.page.evaluate(() => document.activeElement.dataset.index));
    const dx = (index % cols) - (from % cols);
    const dy = Math.floor(index / cols) - Math.floor(from / cols);
    for (let n = 0; n < Math.abs(dx); n++)
      await this.page.keyboard.press(dx < 0 ? "ArrowLeft" : "ArrowRight");
    for (let n = 0; n < Math.abs(dy); n++)
      await this.page.keyboard.press(dy < 0 ? "ArrowUp" : "ArrowDown");
  }

  /** Makes the page believe that its window was hidden or shown, which headless Chromium never is. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

export const test = base.extend({
  /** Whether presses keep their true times. */
  realPace: [false, { option: true }],
  app: async ({ page, host, realPace }, use) => {
    if (!realPace) await page.addInitScript(spaceOutPresses);
    const app = new App(page, host);
    await app.connect();
    await use(app);
    expect(app.errors).toEqual([]);
  },
});
