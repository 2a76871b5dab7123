import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { readJson, test } from "../support/host.js";
import { crateFile, ROOT } from "../support/paths.js";
import { readPlist } from "../support/xml.js";

const { bundle } = readJson(ROOT, "tauri.conf.json");
const ICON_SET = "gen/apple/Assets.xcassets/AppIcon.appiconset";
/** The files that the CLI's template of the icon set names. */
const ICONS = `20x20@1x 20x20@2x 20x20@2x-1 20x20@3x 29x29@1x 29x29@2x 29x29@2x-1 29x29@3x 40x40@1x
  40x40@2x 40x40@2x-1 40x40@3x 60x60@2x 60x60@3x 76x76@1x 76x76@2x 83.5x83.5@2x 512@2x`
  .split(/\s+/)
  .map((size) => `AppIcon-${size}.png`);

/**
 * `tauri ios init` exists only on macOS. This does as its `mobile/ios/project.rs` does, and then as
 * XcodeGen does with the template's `project.yml`. The app's name there is the Cargo package's.
 */
const IOS_INIT = `#!/bin/sh -e
[ "$*" = "run tauri -- ios init --ci" ]
name=$(sed -n 's/^name = "\\(.*\\)"/\\1/p' Cargo.toml | head -n 1)
mkdir -p ${ICON_SET} "gen/apple/\${name}_iOS"
for icon in ${ICONS.join(" ")}; do [ -e ${ICON_SET}/$icon ] || echo template > ${ICON_SET}/$icon; done
cd gen/apple
[ -d ../../src ] || { echo "Invalid file group ../../src" >&2; exit 1; }
ls "\${name}_iOS" > files-in-project
`;

test("the Xcode project gets its file group, the privacy manifest and our icons", ({ folder }) => {
  for (const part of ["Cargo.toml", "scripts/prepare-ios", "packaging", "icons/ios"])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  mkdirSync(join(folder, "bin"));
  writeFileSync(join(folder, "bin/npm"), IOS_INIT, { mode: 0o755 });
  const env = { PATH: `${folder}/bin:${process.env.PATH}` };
  const run = (...command) => execFileSync("env", command, { cwd: folder, env, stdio: "pipe" });

  expect(() => run("npm", "run", "tauri", "--", "ios", "init", "--ci")).toThrow(
    "Invalid file group",
  );
  run("scripts/prepare-ios");
  const inProject = readFileSync(join(folder, "gen/apple/files-in-project"), "utf8");
  expect(inProject).toBe("PrivacyInfo.xcprivacy\n");
  expect(readdirSync(join(folder, ICON_SET)).sort()).toEqual([...ICONS].sort());
  for (const icon of ICONS) {
    const ours = readFileSync(join(ROOT, "icons/ios", icon));
    expect(readFileSync(join(folder, ICON_SET, icon)).equals(ours), icon).toBe(true);
  }
});

test("each iOS icon has the size of its name, and no alpha channel", () => {
  const RGB = 2;
  for (const icon of ICONS) {
    const [, points, scale] = icon.match(/([\d.]+)@(\d)x/);
    const png = readFileSync(join(ROOT, "icons/ios", icon));
    const header = [png.readUInt32BE(16), png.readUInt32BE(20), png[25]];
    expect(header, icon).toEqual([points * scale, points * scale, RGB]);
    expect(png.includes("tRNS"), icon).toBe(false);
  }
});

test("iOS has one scene, whose delegate is the class that tao registers", () => {
  const { UIApplicationSceneManifest: manifest } = readPlist(bundle.iOS.infoPlist);
  expect(manifest.UIApplicationSupportsMultipleScenes).toBe(false);
  const scenes = manifest.UISceneConfigurations.UIWindowSceneSessionRoleApplication;
  expect(scenes).toHaveLength(1);
  const source = readFileSync(crateFile("tao", "src/platform_impl/ios/scene.rs"), "utf8");
  expect(source).toContain(`#[name = "${scenes[0].UISceneDelegateClassName}"]`);
  expect(readPlist(bundle.macOS.infoPlist)).not.toHaveProperty("UIApplicationSceneManifest");
});

test("the privacy manifest collects nothing, and gives a reason for each API", () => {
  const manifest = readPlist("packaging/ios/PrivacyInfo.xcprivacy");
  expect(manifest).toMatchObject({ NSPrivacyTracking: false, NSPrivacyCollectedDataTypes: [] });
  const reasons = manifest.NSPrivacyAccessedAPITypes.map((api) => [
    api.NSPrivacyAccessedAPIType,
    ...api.NSPrivacyAccessedAPITypeReasons,
  ]);
  expect(reasons).toEqual([
    ["NSPrivacyAccessedAPICategoryFileTimestamp", "C617.1", "3B52.1"],
    ["NSPrivacyAccessedAPICategorySystemBootTime", "35F9.1"],
  ]);
});
