// biome.json holds the page's layers. These tests run Biome on copies of the page.

import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT } from "../support/paths.js";

/** From the top. Folders on one line may not import each other. */
const LAYERS = [
  ["app"],
  ["games/candy", "games/mines", "games/candy/board", "games/mines/board"],
  ["features"],
  ["play"],
  ["board"],
  ["kit"],
  ["audio", "text"],
  ["platform"],
];

const test = base.extend({
  /** An empty project with the real biome.json. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "bonbomb-layers-"));
    cpSync(join(ROOT, "biome.json"), join(folder, "biome.json"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

function write(project, file, text) {
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), text);
}

/** Each refused import as "rule file". */
function refusals(project) {
  const args = ["lint", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none", "ui"];
  const biome = join(ROOT, "node_modules/.bin/biome");
  const { stdout, error } = spawnSync(biome, args, { cwd: project, encoding: "utf8" });
  if (error) throw error;
  const found = stdout.matchAll(
    /^::error title=\S*(noRestrictedImports|noImportCycles),file=\S*?(ui\/[^,]+),/gm,
  );
  return [...new Set(Array.from(found, ([, rule, file]) => `${rule} ${file}`))].sort();
}

test("Biome refuses every import that goes up or across, and none that goes down", ({
  project,
}) => {
  const folders = LAYERS.flatMap((line, depth) => line.map((folder) => ({ folder, depth })));
  const owner = (folder) => folder.split("/").slice(0, 2).join("/");
  const expected = [];
  for (const from of folders) {
    for (const to of folders.filter(({ folder }) => owner(folder) !== owner(from.folder))) {
      const path = relative(from.folder, `${to.folder}/view.js`);
      const forms = { static: `import "${path}";`, dynamic: `import("${path}");` };
      for (const [form, text] of Object.entries(forms)) {
        const file = `ui/${from.folder}/${form}-${to.folder.replaceAll("/", "-")}.js`;
        write(project, file, text);
        if (to.depth <= from.depth) expected.push(`noRestrictedImports ${file}`);
      }
    }
  }
  expect(refusals(project)).toEqual(expected.sort());
});

test("Biome refuses a circle, and an import of a board's insides", ({ project }) => {
  write(project, "ui/kit/one.js", 'import "./other.js";');
  write(project, "ui/kit/other.js", 'import "./one.js";');
  for (const game of ["candy", "mines"]) {
    write(project, `ui/games/${game}/play/inside.js`, 'import "../board/renderer.js";');
    write(project, `ui/games/${game}/play/outside.js`, 'import "../board/view.js";');
  }
  expect(refusals(project)).toEqual([
    "noImportCycles ui/kit/one.js",
    "noImportCycles ui/kit/other.js",
    "noRestrictedImports ui/games/candy/play/inside.js",
    "noRestrictedImports ui/games/mines/play/inside.js",
  ]);
});

test("imports of types keep to the layers too", ({ project }) => {
  const scripts = readdirSync(join(ROOT, "ui"), { recursive: true }).filter((file) =>
    file.endsWith(".js"),
  );
  const sources = scripts.map((file) => [file, readFileSync(join(ROOT, "ui", file), "utf8")]);
  const planted = [
    ["kit/planted-tag.js", '/** @import { Game } from "../games/game.js" */'],
    ["kit/planted-type.js", '/** @type {import("../games/game.js").Game} */'],
  ];
  // Biome does not read comments, so each import in one is repeated as code.
  for (const [file, text] of [...sources, ...planted]) {
    const paths = text.matchAll(/(?:@import\b[^"]*|\bimport\()"([^"]+)"/g);
    const imports = Array.from(paths, ([, path]) => `import "${path}";`);
    write(project, `ui/${file}`, [text, ...imports].join("\n"));
  }
  expect(refusals(project)).toEqual(planted.map(([file]) => `noRestrictedImports ui/${file}`));
});
