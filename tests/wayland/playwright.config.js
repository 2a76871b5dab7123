// The real window's whole games, played again under Wayland.

import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.js";
import { Weston } from "./weston.js";

export default defineConfig({
  ...config,
  projects: [
    {
      name: "wayland",
      testDir: "../window",
      testMatch: "play.spec.js",
      use: { kind: { Desktop: Weston } },
    },
  ],
});
