// The system's file dialogs. Each answers with a path, or null if the player backs out.

import { t } from "../text/index.js";

/** @typedef {keyof typeof EXTENSIONS} FileKind */

const EXTENSIONS = { mbf: "mbf", backup: "json" };

let asking = false;

/**
 * Each open dialog blocks one of the threads that answer commands, so a double click that opened
 * two could stop the game.
 * @param {() => Promise<string | null>} ask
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

/** @param {FileKind} kind */
export function askToOpen(kind) {
  return oneAtATime(() => window.__TAURI__.dialog.open({ filters: filtersFor(kind) }));
}

/**
 * @param {FileKind} kind
 * @param {string} name Without its extension.
 */
export function askToSave(kind, name) {
  const defaultPath = `${name}.${EXTENSIONS[kind]}`;
  return oneAtATime(() => window.__TAURI__.dialog.save({ defaultPath, filters: filtersFor(kind) }));
}

/** @param {FileKind} kind */
function filtersFor(kind) {
  // A phone's picker drops extensions that it does not know, and would grey the file out.
  const onPhone = Boolean(window.__TAURI__.haptics);
  const extension = EXTENSIONS[kind];
  // GTK minds the case, and older Windows programs write capitals.
  const extensions = [extension, extension.toUpperCase()];
  return onPhone ? [] : [{ name: t(`file.${kind}`), extensions }];
}
