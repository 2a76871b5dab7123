import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export default defineConfig({
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1040, height: 700 },
    locale: "en-US",
    actionTimeout: 15_000,
    launchOptions: { executablePath: chromium },
  },
  projects: ["commands", "browser", "window", "bench"].map((name) => ({
    name,
    testDir: `tests/${name}`,
  })),
});
