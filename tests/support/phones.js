// Stand-ins for a phone's side of the plugins. Each does what the named source file does.

import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { readJson } from "./host.js";
import { ROOT } from "./paths.js";
import { System } from "./system.js";

const { capabilities } = readJson(ROOT, "tauri.conf.json").app.security;

/** What `tauri.conf.json` grants under a name on a platform, if anything. */
function granted(platform, name) {
  return capabilities
    .filter(({ platforms }) => platforms?.includes(platform) ?? true)
    .flatMap(({ permissions }) => permissions)
    .find((permission) => (permission.identifier ?? permission) === name);
}

export class Android extends System {
  static userAgent = "Mozilla/5.0 (Linux; Android 16; wv) AppleWebKit/537.36 Chrome/140 Mobile";
  clipboardType = "text/plain";

  /** In the page: the haptics plugin, and `PageBridge.kt`. */
  static install = () => {
    window.__TAURI__.haptics = { vibrate: async () => {} };
    window.bridged = [];
    window.android = {
      share: (text) => window.bridged.push({ shared: text }),
      colorSystemBars: (color, isDark) => window.bridged.push({ color, isDark }),
    };
  };

  answer(cmd, args) {
    if (cmd === "plugin:dialog|save") return { ok: this.#createDocument(args.options) };
    // ClipboardPlugin.kt
    if (cmd === "plugin:clipboard-manager|read_text" && this.clipboardType !== "text/plain")
      return { err: "Clipboard content reader not implemented" };
    return super.answer(cmd, args);
  }

  /** DialogPlugin.kt. `picks` is a folder. */
  #createDocument({ filters = [], defaultPath }) {
    const known = { json: "application/json" };
    const types = filters
      .flatMap(({ extensions }) => extensions)
      .flatMap((it) => (it.includes("/") ? it : (known[it] ?? [])));
    // With no place on offer, the player can only back out.
    if (types.length !== 1 || !this.picks) return null;
    const document = join(this.picks, basename(defaultPath));
    writeFileSync(document, "");
    return pathToFileURL(document).href;
  }
}

export class Ios extends System {
  static userAgent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15";

  /** In the page: the haptics plugin, and WebKit's share sheet. */
  static install = () => {
    window.__TAURI__.haptics = { vibrate: async () => {} };
    window.shared = [];
    navigator.share = async ({ text }) => {
      if (window.shareFails) throw new DOMException("", window.shareFails);
      window.shared.push(text);
    };
  };

  constructor(sandbox) {
    super();
    this.documents = join(sandbox, "Documents");
    mkdirSync(this.documents, { recursive: true });
  }

  answer(cmd, args) {
    switch (cmd) {
      case "plugin:path|resolve_directory":
        if (!granted("iOS", "core:path:allow-resolve-directory")) return { err: "not allowed" };
        return { ok: this.documents };
      case "plugin:dialog|save":
        return { ok: this.#exportDocument(args.options) };
      case "plugin:fs|remove":
        return this.#remove(args.path);
      // The fs plugin's ios.rs makes a new URL from the text of the old, without its security scope.
      case "backup_export":
      case "mbf_save":
        return dirname(args.path) === this.documents ? undefined : { err: { code: "cannotWrite" } };
      default:
        return super.answer(cmd, args);
    }
  }

  /** DialogPlugin.swift. `picks` is a folder. */
  #exportDocument({ defaultPath }) {
    const source = join(this.documents, basename(defaultPath));
    if (!existsSync(source)) writeFileSync(source, "");
    if (!this.picks) return null;
    const copy = join(this.picks, basename(defaultPath));
    copyFileSync(source, copy);
    return pathToFileURL(copy).href;
  }

  #remove(path) {
    const scopes = granted("iOS", "fs:allow-remove")?.allow ?? [];
    const starts = scopes.map((it) => it.path.replace("$DOCUMENT", this.documents).slice(0, -1));
    if (!starts.some((start) => path.startsWith(start))) return { err: "forbidden path" };
    rmSync(path);
    return { ok: null };
  }
}
