// Reads XML files with Python's standard library, which refuses any that is ill-formed.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./paths.js";

const PLIST = `
import json, plistlib, sys
print(json.dumps(plistlib.load(open(sys.argv[1], "rb"))))`;

const ELEMENTS = `
import json, sys, xml.etree.ElementTree as tree
def plain(it):
    attributes = {name.split("}")[-1]: value for name, value in it.attrib.items()}
    return {**attributes, "tag": it.tag, "children": [plain(child) for child in it]}
print(json.dumps([plain(it) for it in tree.parse(sys.argv[1]).iter()]))`;

const read = (script, file) =>
  JSON.parse(execFileSync("python3", ["-c", script, join(ROOT, file)]));

export const readPlist = (file) => read(PLIST, file);

/** The elements with a tag, each as `{...attributes, tag, children}` with no namespaces. */
export const readElements = (file, tag) => read(ELEMENTS, file).filter((it) => it.tag === tag);
