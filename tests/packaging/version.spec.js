import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { readJson } from "../support/host.js";
import { ROOT } from "../support/paths.js";
import { readElements } from "../support/xml.js";

// The CLI gives a phone's build the version of `tauri.conf.json`, and never Cargo's.
test("every package has Cargo's version", () => {
  const args = ["metadata", "--format-version=1", "--no-deps"];
  const { packages } = JSON.parse(execFileSync("cargo", args, { cwd: ROOT }));
  const { version } = packages.find(({ name }) => name === "bonbomb");
  expect(readJson(ROOT, "tauri.conf.json").version).toBe(version);
  const [latest] = readElements("packaging/org.bonbomb.puzzles.metainfo.xml", "release");
  expect(latest.version).toBe(version);
});
