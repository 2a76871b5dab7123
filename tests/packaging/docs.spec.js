import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/paths.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");

function filesIn(folder, ending) {
  const names = readdirSync(join(ROOT, folder), { recursive: true });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const headings = read(page).match(/(?<=^#+ ).+/gm);
  const withoutPunctuation = headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, ""));
  return withoutPunctuation.map((heading) => heading.toLowerCase().replaceAll(" ", "-"));
}

function resolves(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(join(ROOT, target))) return false;
  return anchor === undefined || anchorsOf(target).includes(anchor);
}

test("every relative link in the README and the docs resolves", () => {
  const broken = [];
  for (const page of ["README.md", ...filesIn("docs", ".md")]) {
    for (const [, link] of read(page).matchAll(/\]\((?!\w+:)([^)]+)\)/g))
      if (!resolves(page, link)) broken.push(`${page}: ${link}`);
  }
  expect(broken).toEqual([]);
});

test("every page of the docs that the code names exists", () => {
  const args = ["grep", "-ohE", "docs/[a-z/-]+\\.md"];
  const named = execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).trim().split("\n");
  expect(named.filter((page) => !existsSync(join(ROOT, page)))).toEqual([]);
});

test("the wire reference has a row for every command", () => {
  const types = filesIn("types", ".d.ts").map(read).join("\n");
  const [declaration] = types.match(/^export interface Commands\b.*?^\}/ms);
  const commands = declaration.match(/(?<=^\s*"?)\w+(?="?:)/gm);
  expect(commands).toContain("candy_play");
  const firstCells = read("docs/development/wire.md")
    .match(/^\|[^|]+/gm)
    .join();
  expect(commands.filter((command) => !firstCells.includes(`\`${command}\``))).toEqual([]);
});
