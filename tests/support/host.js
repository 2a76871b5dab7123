// The app's real commands and storage, in a process with no window.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { EMULATOR, HOST } from "./paths.js";

export class Host extends EventEmitter {
  #waiting = [];
  stderr = "";

  /** `wrapper` is a command to run the host under. */
  constructor(folder, wrapper = []) {
    super();
    const [command, ...args] = [...wrapper, ...EMULATOR, HOST, folder, "--events"];
    this.process = spawn(command, args);
    this.process.stdin.on("error", () => {});
    this.process.stderr.on("data", (text) => {
      this.stderr += text;
    });
    // A kill may cut the last line short, so only whole ones are read.
    let unread = "";
    this.process.stdout.setEncoding("utf8").on("data", (text) => {
      const lines = (unread + text).split("\n");
      unread = lines.pop();
      for (const message of lines.map((line) => JSON.parse(line))) {
        if (message.event) this.emit("event", message);
        else this.#waiting.shift()(message);
      }
    });
    this.exited = once(this.process, "close").then(([code]) => code);
  }

  /** Sends one raw line, and resolves to `{ok}` or `{err}`. */
  sendLine(line) {
    this.process.stdin.write(`${line}\n`);
    const gone = this.exited.then(() => ({ err: { code: "hostGone", message: this.stderr } }));
    return Promise.race([new Promise((resolve) => this.#waiting.push(resolve)), gone]);
  }

  send(cmd, args) {
    return this.sendLine(JSON.stringify({ cmd, args }));
  }

  async call(cmd, args) {
    const { ok, err } = await this.send(cmd, args);
    if (err) throw Object.assign(new Error(`${cmd}: ${err.message}`), { code: err.code });
    return ok;
  }

  async view(game) {
    return (await this.call("load"))[game];
  }

  /** Plays an action on the current turn. */
  async play(game, action) {
    return this.call(`${game}_play`, { turn: (await this.view(game)).turn, action });
  }

  /** Calls the store plugin on the profile, as the page does. */
  async store(verb, args) {
    const rid = await this.call("plugin:store|get_store", { path: "profile.staging.json" });
    return this.call(`plugin:store|${verb}`, { rid, ...args });
  }

  async stored(key) {
    return (await this.store("get", { key }))[0];
  }

  quit() {
    this.process.stdin.end();
    return this.exited;
  }

  kill() {
    this.process.kill("SIGKILL");
    return this.exited;
  }
}

export function readJson(folder, name) {
  return JSON.parse(readFileSync(join(folder, name), "utf8"));
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "bonbomb-"));
    await use(folder);
    // The webview's processes outlive the app by a moment, and may still be writing caches here.
    await expect(() => rmSync(folder, { recursive: true, force: true })).toPass();
  },
  /** Starts a host on the test's data folder. */
  start: async ({ folder }, use) => {
    const hosts = [];
    await use((at = folder, wrapper = []) => hosts[hosts.push(new Host(at, wrapper)) - 1]);
    await Promise.all(hosts.map((host) => host.kill()));
  },
  host: ({ start }, use) => use(start()),
});
