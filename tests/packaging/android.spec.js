import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { readJson } from "../support/host.js";
import { crateFile, ROOT } from "../support/paths.js";
import { readElements } from "../support/xml.js";

const { identifier } = readJson(ROOT, "tauri.conf.json");
const APP = "gen/android/app";
const MANIFEST = `${APP}/src/main/AndroidManifest.xml`;
const RESOURCES = `${APP}/src/main/res`;
const SOURCES = `${APP}/src/main/java/${identifier.replaceAll(".", "/")}`;

const text = (file) => readFileSync(join(ROOT, file), "utf8");

test("Gradle finds the app where the CLI's template says, under the app's identifier", () => {
  const gradle = text(`${APP}/build.gradle.kts`);
  const [, root] = gradle.match(/rootDirRel = "(.*)"/);
  expect(existsSync(join(ROOT, APP, root, "tauri.conf.json"))).toBe(true);
  expect(readJson(join(ROOT, APP, root), "package.json").scripts.tauri).toBe("tauri");
  for (const key of ["namespace", "applicationId"])
    expect(gradle).toContain(`${key} = "${identifier}"`);
  const [{ name }] = readElements(MANIFEST, "activity");
  expect(text(`${SOURCES}/${name.slice(1)}.kt`)).toContain(`package ${identifier}\n`);
});

test("every resource that is named exists", () => {
  const files = readdirSync(join(ROOT, RESOURCES), { recursive: true }).filter((it) =>
    /\./.test(it),
  );
  const xml = files.filter((it) => it.endsWith(".xml")).map((it) => text(`${RESOURCES}/${it}`));
  const defined = [
    ...files.map((file) => file.replace(/^(\w+)[^/]*\/(\w+).*/, "@$1/$2")),
    ...[...xml.join().matchAll(/<(\w+) name="(.+?)"/g)].map(([, kind, name]) => `@${kind}/${name}`),
  ];
  const named = [text(MANIFEST), ...xml].join().match(/@\w+\/[\w.]+/g);
  expect(named).toContain("@mipmap/ic_launcher");
  expect(named.filter((name) => !defined.includes(name))).toEqual([]);
});

test("a release reaches no network, and its saves go to a new phone but to no cloud", () => {
  expect(readElements(MANIFEST, "uses-permission")).toEqual([]);
  expect(readElements(`${APP}/src/release/AndroidManifest.xml`, "uses-permission")).toMatchObject([
    { name: "android.permission.INTERNET", node: "remove" },
  ]);
  const [{ allowBackup, dataExtractionRules }] = readElements(MANIFEST, "application");
  expect(allowBackup).toBe("false");
  const rules = (tag) => readElements(`${RESOURCES}/${dataExtractionRules.slice(1)}.xml`, tag)[0];
  const saves = { domain: "root", path: ".", children: [] };
  expect(rules("cloud-backup").children).toContainEqual({ tag: "exclude", ...saves });
  expect(rules("device-transfer").children).toEqual([{ tag: "include", ...saves }]);
});

test("MainActivity handles Back, and overrides only what wry leaves open", () => {
  const activity = text(`${SOURCES}/MainActivity.kt`);
  expect(activity).toContain("override val handleBackNavigation: Boolean = true");
  const base = readFileSync(crateFile("wry", "src/android/kotlin/WryActivity.kt"), "utf8");
  for (const [, member] of activity.matchAll(/override ((?:val|fun) \w+)/g))
    expect(base).toMatch(new RegExp(`(open|override) ${member}\\b`));
});

test("the page calls only what the bridge has, by the name that it is given", () => {
  expect(text(`${SOURCES}/MainActivity.kt`)).toContain('PageBridge(this), "android"');
  const offered = text(`${SOURCES}/PageBridge.kt`).match(/(?<=@JavascriptInterface\s+fun )\w+/g);
  const scripts = readdirSync(join(ROOT, "ui"), { recursive: true }).filter((it) =>
    /\.js$/.test(it),
  );
  const page = scripts.map((file) => text(`ui/${file}`)).join();
  expect(new Set(page.match(/(?<=window\.android\??\.)\w+/g))).toEqual(new Set(offered));
});
