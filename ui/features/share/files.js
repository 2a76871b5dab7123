// The system's file dialogs.

import { system } from "../../platform/system.js";
import { t } from "../../text/index.js";

/** @typedef {keyof typeof KINDS} FileKind */

/** A file is saved with the first extension. Arbiter saves its MBF boards as `.abf`. */
const KINDS = {
  mbf: { extensions: ["mbf", "abf"], mimeType: "application/octet-stream" },
  replay: {
    extensions: ["avf", "rmv", "evf", "rawvf", "txt"],
    mimeType: "application/octet-stream",
  },
  evf: { extensions: ["evf"], mimeType: "application/octet-stream" },
  rawvf: { extensions: ["rawvf"], mimeType: "application/octet-stream" },
  csv: { extensions: ["csv"], mimeType: "text/csv" },
  backup: { extensions: ["json"], mimeType: "application/json" },
};

let asking = false;

/**
 * Each open dialog blocks one of the threads that answer commands, so two could stop the game.
 * @template T
 * @param {() => Promise<T | null>} ask
 */
async function oneAtATime(ask) {
  if (asking) return null;
  asking = true;
  try {
    return await ask();
  } finally {
    asking = false;
  }
}

/**
 * @param {FileKind} kind
 * @returns {Promise<string | null>} Null if the player backs out.
 */
export function askToOpen(kind) {
  return oneAtATime(() => window.__TAURI__.dialog.open({ filters: filtersToOpen(kind) }));
}

/**
 * @param {FileKind} kind
 * @returns {Promise<string[] | null>} Null if the player backs out.
 */
export function askToOpenMany(kind) {
  return oneAtATime(() =>
    window.__TAURI__.dialog.open({ filters: filtersToOpen(kind), multiple: true }),
  );
}

/**
 * A phone's picker drops extensions that it does not know, and would grey the file out.
 * @param {FileKind} kind
 */
function filtersToOpen(kind) {
  return system() === "desktop" ? [desktopFilter(kind)] : [];
}

/**
 * Saves a file where the player chooses. Rejects if `write` does.
 * @template T
 * @param {FileKind} kind
 * @param {string} title The file is offered as `bonbomb-` and this.
 * @param {(path: string) => Promise<T>} write
 * @returns {Promise<{ written: T } | null>} Null if the player backs out.
 */
export function saveFile(kind, title, write) {
  const name = `bonbomb-${title}.${KINDS[kind].extensions[0]}`;
  return oneAtATime(async () => {
    if (system() === "ios") return writeThenExport(name, write);
    const filter = system() === "android" ? androidFilter(kind) : desktopFilter(kind);
    const path = await window.__TAURI__.dialog.save({ defaultPath: name, filters: [filter] });
    return path ? { written: await write(path) } : null;
  });
}

/**
 * iOS has no save dialog. The plugin copies the file of this name from the app's documents, or else
 * an empty one, and the app may not write to the copy.
 * @template T
 * @param {string} name
 * @param {(path: string) => Promise<T>} write
 */
async function writeThenExport(name, write) {
  const { dialog, fs, path } = window.__TAURI__;
  const original = `${await path.documentDir()}/${name}`;
  const written = await write(original);
  try {
    return (await dialog.save({ defaultPath: name })) ? { written } : null;
  } finally {
    // One that is left over takes up room, but does no harm.
    await fs.remove(original).catch(() => {});
  }
}

/**
 * Android's picker lists no places to save in unless it is given exactly one MIME type.
 * @param {FileKind} kind
 */
function androidFilter(kind) {
  return { name: t(`file.${kind}`), extensions: [KINDS[kind].mimeType] };
}

/** @param {FileKind} kind */
function desktopFilter(kind) {
  // GTK minds the case, and older Windows programs write capitals.
  const extensions = KINDS[kind].extensions.flatMap((it) => [it, it.toUpperCase()]);
  return { name: t(`file.${kind}`), extensions };
}
