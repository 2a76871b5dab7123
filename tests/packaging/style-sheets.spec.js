// The conventions that `ui/cascade.css` sets for the style sheets.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../support/paths.js";

const CASCADE = "cascade.css";
const read = (file) => readFileSync(join(ROOT, "ui", file), "utf8");
const withoutComments = (css) => css.replaceAll(/\/\*.*?\*\//gs, "");
const captures = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

const sheets = readdirSync(join(ROOT, "ui"), { recursive: true })
  .filter((file) => file.endsWith(".css") && file !== CASCADE)
  .map((file) => file.replaceAll(sep, "/"));

/** A sheet's top level with every block emptied, such as `@layer kit {}`. */
function topLevel(css) {
  let depth = 0;
  let kept = "";
  for (const character of withoutComments(css)) {
    if (character === "}") depth--;
    if (depth === 0) kept += character;
    if (character === "{") depth++;
  }
  return kept.trim();
}

/** Each listed breakpoint, and its other side. */
function breakpoints() {
  const listed = read(CASCADE).matchAll(/max-(width|height): (\d+)px/g);
  return [...listed].flatMap(([condition, axis, pixels]) => [
    condition,
    `min-${axis}: ${Number(pixels) + 1}px`,
  ]);
}

test("the page links every sheet once, after the order of the layers", () => {
  const [first, ...rest] = captures(
    read("index.html"),
    /rel="(?:later-)?stylesheet" href="(.+?)"/g,
  );
  expect(first).toBe(CASCADE);
  expect(rest.sort()).toEqual([...sheets].sort());
});

test("every rule is in the layer of its folder", () => {
  const [, layers] = topLevel(read(CASCADE)).match(/^@layer ([\w, ]+);$/);
  for (const sheet of sheets) {
    const [folder] = sheet.split("/");
    expect.soft(layers.split(", "), sheet).toContain(folder);
    expect.soft(topLevel(read(sheet)), sheet).toBe(`@layer ${folder} {}`);
  }
});

test("the size queries are exactly the shared breakpoints", () => {
  const shared = breakpoints();
  const sizeQueries = sheets.flatMap((sheet) =>
    captures(withoutComments(read(sheet)), /@(?:media|container)([^{]+)/g)
      .flatMap((query) => captures(query, /\(([^()]*(?:width|height|aspect-ratio)[^()]*)/g))
      .map((condition) => ({ sheet, condition })),
  );
  expect(sizeQueries.filter(({ condition }) => !shared.includes(condition))).toEqual([]);
  const used = sizeQueries.map(({ condition }) => condition);
  const unused = shared.filter((it) => it.startsWith("max-") && !used.includes(it));
  expect(unused).toEqual([]);
});
