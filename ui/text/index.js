// Every word that the player reads or hears comes through here.

import { en } from "./en/index.js";
import { ja } from "./ja/index.js";

/** @typedef {keyof typeof en} TextKey */
/** @typedef {string | { one: string, other: string }} Message The plural forms go by `count`. */
/** @typedef {keyof typeof MESSAGES} Language */

/** @satisfies {Record<string, Record<TextKey, Message>>} */
const MESSAGES = { en, ja };

const changes = new EventTarget();
let current = formats(systemLanguage());

/** @param {Language} language */
function formats(language) {
  return {
    language,
    plural: new Intl.PluralRules(language),
    number: new Intl.NumberFormat(language),
    percent: new Intl.NumberFormat(language, { style: "percent" }),
    hundredths: new Intl.NumberFormat(language, { minimumFractionDigits: 2, useGrouping: false }),
  };
}

/** @returns {Language} The first of the system's languages that the app speaks. */
export function systemLanguage() {
  const known = navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((tag) => Object.hasOwn(MESSAGES, tag));
  return /** @type {Language | undefined} */ (known) ?? "en";
}

/** @param {Language} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
  if (language === current.language) return;
  current = formats(language);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onLanguageChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/**
 * A message in the current language, with each `{name}` filled in.
 * @param {TextKey} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  /** @type {Message} */
  const message = MESSAGES[current.language][key];
  const isOne = () => current.plural.select(Number(values.count)) === "one";
  const pattern = typeof message === "string" ? message : message[isOne() ? "one" : "other"];
  return pattern.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : value;
  });
}

/**
 * The current language's side of a text that Rust gives in both.
 * @param {Record<Language, string>} text
 */
export function inLanguage(text) {
  return text[current.language];
}

/** @param {number} value */
export function formatNumber(value) {
  return current.number.format(value);
}

/** @param {number} share From 0 to 1. */
export function formatPercent(share) {
  return current.percent.format(share);
}

/** @param {number} value */
export function formatHundredths(value) {
  return current.hundredths.format(Math.round(value * 100) / 100);
}

/**
 * Seconds to the hundredth, cut rather than rounded, as a stopwatch shows them.
 * @param {number} ms
 */
export function formatSeconds(ms) {
  return current.hundredths.format(Math.floor(ms / 10) / 100);
}
