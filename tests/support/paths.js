import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const FIXTURES = join(ROOT, "tests/fixtures");
/** The fixtures that have a format version's saves and backup. */
export const VERSIONS = readdirSync(FIXTURES).filter((name) => name.startsWith("version-"));

/** Set by the scripts that run benchmarks and long tests whole, on the release build. */
export const IN_FULL = Boolean(process.env.BONBOMB_IN_FULL);

const BUILD = join(
  process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"),
  IN_FULL ? "release" : "debug",
);
export const EMPTY_WINDOW = join(BUILD, "examples/empty");
export const HOST = process.env.BONBOMB_HOST ?? join(BUILD, "examples/host");
/** What runs a host that was built for another machine. */
export const EMULATOR = process.env.BONBOMB_EMULATOR ? [process.env.BONBOMB_EMULATOR] : [];
export const APP = process.env.BONBOMB_BINARY ?? join(BUILD, "bonbomb");

let packages;

/** A file in the source of a crate that the app depends on. */
export function crateFile(crate, file) {
  const args = ["metadata", "--format-version=1", "--filter-platform=host-tuple"];
  packages ??= JSON.parse(execFileSync("cargo", args, { cwd: ROOT, maxBuffer: 1 << 26 })).packages;
  return join(dirname(packages.find(({ name }) => name === crate).manifest_path), file);
}
