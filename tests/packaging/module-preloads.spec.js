import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/paths.js";

const SCRIPTS = ["app/launch.js", "app/main.js"];
const read = (file) => readFileSync(join(ROOT, "ui", file), "utf8");
const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

test("the page preloads exactly the modules that launch imports", () => {
  const imported = new Set(SCRIPTS);
  for (const file of imported)
    for (const path of captures(read(file), /^(?:import|export) [^;]*? from "(.+?)";/gm))
      imported.add(posix.join(file, "..", path));
  const preloaded = captures(read("index.html"), /rel="modulepreload" href="(.+?)"/g);
  expect([...SCRIPTS, ...preloaded].sort()).toEqual([...imported].sort());
});
