// The one list of languages. Each has a catalogue in `catalogues/`, named by its BCP 47 tag.

/**
 * @typedef {object} LanguageEntry
 * @property {string} name In the language itself.
 * @property {boolean} [partial] Its catalogue lacks messages, so English is loaded with it.
 */

/** @satisfies {Record<string, LanguageEntry>} */
export const LANGUAGES = {
  en: { name: "English" },
  ja: { name: "日本語" },
};

/** @typedef {keyof typeof LANGUAGES} Language */

export const LANGUAGE_TAGS = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** @returns {Language} The first of the system's languages that is listed, or else English. */
export function systemLanguage() {
  for (const preferred of navigator.languages) {
    const match = LANGUAGE_TAGS.find((tag) => preferred === tag || preferred.startsWith(`${tag}-`));
    if (match) return match;
  }
  return "en";
}

/** @param {string} setting "system" or a tag, perhaps one that only a later release lists. */
export function chosenLanguage(setting) {
  return LANGUAGE_TAGS.find((tag) => tag === setting) ?? systemLanguage();
}
