// The home screen's markup as the player last saw it, which a launch paints before it loads the app.
// This imports nothing, so that it is quick to load.

/**
 * @typedef {object} HomeCopy
 * @property {string} fits The window that it was laid out for.
 * @property {{ lang: string, dataset: DOMStringMap, style: string }} root
 * @property {string} markup
 */

const KEY = "home";
const root = document.documentElement;

function describeWindow() {
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  return [innerWidth, innerHeight, isDark, navigator.language].join();
}

/** @param {HTMLElement} home */
export function saveHomeCopy(home) {
  const { theme, look, text } = root.dataset;
  /** @type {HomeCopy} */
  const copy = {
    fits: describeWindow(),
    root: { lang: root.lang, dataset: { theme, look, text }, style: root.style.cssText },
    // The content security policy forbids a `style` attribute in markup.
    markup: home.outerHTML.replaceAll(' style="', ' data-style="'),
  };
  ignoringErrors(() => localStorage.setItem(KEY, JSON.stringify(copy)));
}

export function dropHomeCopy() {
  ignoringErrors(() => localStorage.removeItem(KEY));
}

/**
 * The copy takes no input, and the first screen replaces it.
 * @param {HTMLElement} parent
 */
export function showHomeCopy(parent) {
  ignoringErrors(() => {
    /** @type {HomeCopy | null} */
    const copy = JSON.parse(localStorage.getItem(KEY) ?? "null");
    if (copy?.fits !== describeWindow()) return;
    root.lang = copy.root.lang;
    Object.assign(root.dataset, copy.root.dataset);
    root.style.cssText = copy.root.style;
    parent.innerHTML = copy.markup;
    parent.firstElementChild?.setAttribute("inert", "");
    /** @type {NodeListOf<HTMLElement>} */
    const styled = parent.querySelectorAll("[data-style]");
    for (const element of styled) element.style.cssText = element.dataset.style ?? "";
  });
}

/** @param {() => void} task The storage may be full, missing or damaged, which only costs time. */
function ignoringErrors(task) {
  try {
    task();
  } catch {}
}
