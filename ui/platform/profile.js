// Settings and bests, in the store that Rust opened, checked, and keeps safe on disk.

import { inOrder } from "./bridge.js";
/** @import { Store } from "../../types/tauri.js" */
import { CLASSIC } from "./constants.js";

/**
 * @typedef {object} Settings
 * @property {boolean} music
 * @property {boolean} effects
 * @property {number} volume From 0 to 100.
 * @property {boolean} vibration
 * @property {number} holdMs
 * @property {boolean} tapToChord
 * @property {boolean} tapToFlag Whether a tap on a number flags the mines that it forces.
 * @property {boolean} questionMarks
 * @property {boolean} startInFlagMode
 * @property {number} cellSize Minesweeper's, in pixels, or 0 to fit the window.
 * @property {boolean} plainLook
 * @property {boolean} compactLayout
 * @property {boolean} learnOffered
 * @property {boolean} askBeforeAdvice
 * @property {"relaxed" | "normal" | "fast"} speed
 * @property {"system" | "light" | "dark"} theme
 * @property {string} language "system", or a language's tag.
 * @property {number} target
 * @property {[cols: number, rows: number, mines: number]} customBoard
 */

/** @typedef {Partial<Record<string, number>>} Bests */

/** @type {Readonly<Settings>} */
const DEFAULTS = {
  music: true,
  effects: true,
  volume: 70,
  vibration: true,
  holdMs: 480,
  tapToChord: true,
  tapToFlag: false,
  questionMarks: false,
  startInFlagMode: false,
  cellSize: 0,
  plainLook: false,
  compactLayout: false,
  learnOffered: false,
  askBeforeAdvice: true,
  speed: "normal",
  theme: "system",
  language: "system",
  target: CLASSIC.target.default,
  customBoard: [20, 20, 70],
};

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS };

/**
 * Only these are stored, because an import fills in just the settings that are absent.
 * @type {Partial<Settings>}
 */
let chosen = {};

const changes = new EventTarget();
/** @type {Store} */
let store;

export async function openProfile() {
  const opened = await window.__TAURI__.store.getStore("profile.staging.json");
  if (!opened) throw new Error("the profile store is not open");
  store = opened;
  await readSettings();
}

async function readSettings() {
  chosen = (await store.get("settings")) ?? {};
  Object.assign(settings, DEFAULTS, chosen);
}

/** Catches up after an import or an erasure, which change the profile behind the page's back. */
export async function reloadProfile() {
  await inOrder(readSettings);
  changes.dispatchEvent(new Event("change"));
  changes.dispatchEvent(new Event("reload"));
}

/**
 * Calls `listener` when bests, history and games in progress must all be read again.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onProfileReload(listener, signal) {
  changes.addEventListener("reload", listener, { signal });
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  Object.assign(settings, change);
  Object.assign(chosen, change);
  inOrder(() => store.set("settings", chosen));
  changes.dispatchEvent(new Event("change"));
}

/**
 * Calls `listener` after every change of a setting, and after an import or an erasure.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onSettingsChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/**
 * Calls `listener` now, and after every change of a setting.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function followSettings(listener, signal) {
  listener();
  onSettingsChange(listener, signal);
}

/** @returns {Promise<Bests>} */
export function readBests() {
  return inOrder(readBestsNow);
}

/** @returns {Promise<Bests>} For a task that is at the head of the queue already. */
export async function readBestsNow() {
  return (await store.get("bests")) ?? {};
}
