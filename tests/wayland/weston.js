// A Wayland desktop. Weston shows its screen in a window of Xvfb, so xdotool's input reaches the
// app as Wayland's, which a headless Weston has no way to give.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { Desktop } from "../support/window.js";

export class Weston extends Desktop {
  windowSearch = ["--class", "weston"];

  async start(home) {
    await super.start(home);
    this.env.XDG_RUNTIME_DIR = home;
    // Weston can lose track of a pointer that is already where its window opens.
    this.xdotool("mousemove", 1200, 800);
    this.spawn("weston", [
      "--backend=x11-backend.so",
      // The app fills the screen, so a place on the page is the same place in Weston's window.
      "--shell=kiosk-shell.so",
      "--width=1040",
      "--height=700",
      "--use-pixman",
      "--socket=wayland",
      "--no-config",
      "--debug",
    ]);
    // DISPLAY stays, as on a desktop with Xwayland: the app has the choice.
    this.env.WAYLAND_DISPLAY = "wayland";
    delete this.env.GDK_BACKEND;
    await expect(() => this.#scene()).toPass();
    return this;
  }

  /** Weston's own account of its clients' windows. */
  #scene() {
    const options = { env: this.env, encoding: "utf8", stdio: "pipe" };
    return execFileSync("weston-debug", ["scene-graph"], options);
  }

  async launch(binary) {
    const window = await super.launch(binary);
    await expect
      .poll(() => this.#scene(), "the app is a Wayland client")
      .toMatch(/role xdg_toplevel.*'Bonbomb'/);
    return window;
  }
}
