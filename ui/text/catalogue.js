// Reads catalogues. Their format is i18next JSON v4, which translation tools can edit.

/** @import { Language, LanguageEntry } from "./languages.js" */
import { LANGUAGES } from "./languages.js";

export class Catalogue {
  #messages;
  #plurals;

  /**
   * @param {Language} language
   * @param {Partial<Record<string, string>>} messages
   */
  constructor(language, messages) {
    this.language = language;
    this.#messages = messages;
    this.#plurals = new Intl.PluralRules(language);
  }

  /**
   * A message, in the plural form for `count` if it has such forms.
   * @param {string} key
   * @param {number} count
   */
  find(key, count) {
    const message = this.#messages[key] ?? this.#messages[`${key}_${this.#plurals.select(count)}`];
    // A webview may know a plural form that is newer than the catalogue.
    return message ?? this.#messages[`${key}_other`];
  }
}

/** @param {Language} language */
async function fetchCatalogue(language) {
  const response = await fetch(new URL(`catalogues/${language}.json`, import.meta.url));
  // Chromium sends no `unhandledrejection` for an error of `response.json()`.
  return new Catalogue(language, JSON.parse(await response.text()));
}

/**
 * The catalogues to look in, in order. English is fetched only if it is needed: after a partial
 * catalogue, or in place of one that cannot be read.
 * @param {Language} language
 */
export async function loadCatalogues(language) {
  /** @type {LanguageEntry} */
  const { partial } = LANGUAGES[language];
  /** @type {Language[]} */
  const needed = partial ? [language, "en"] : [language];
  try {
    return await Promise.all(needed.map(fetchCatalogue));
  } catch (error) {
    if (language === "en") throw error;
    return [await fetchCatalogue("en")];
  }
}
