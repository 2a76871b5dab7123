// The slowest tests try a sample of their cases, unless they are told to try every one.

import { createHash } from "node:crypto";

export const EVERY_CASE = Boolean(process.env.BONBOMB_EVERY_CASE);

/** The cases to try: all, or one. That goes by a name, so that adding a test changes no other's. */
export function sampleOf(name, cases) {
  const hash = createHash("sha256").update(name).digest().readUInt32BE();
  return EVERY_CASE ? cases : [cases[hash % cases.length]];
}
