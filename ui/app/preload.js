// What is fetched once the first screen is up.

/** @type {Promise<unknown> | undefined} */
let laterSheets;
/** Held so that the webview keeps them in memory. */
const pictures = new Map();

/** A slow machine is still drawing the first screen for some time after its first frame. */
const PAINTING_MS = 250;

export async function afterPainting() {
  await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done, PAINTING_MS));
}

/** Resolves once every style sheet applies. */
export function loadLaterSheets() {
  const links = document.querySelectorAll("link[rel=later-stylesheet]");
  laterSheets ??= Promise.all(Array.from(links, loadSheet));
  return laterSheets;
}

/** @param {Element} link */
function loadSheet(link) {
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => reject(new Error(`cannot load ${link.outerHTML}`)));
    link.setAttribute("rel", "stylesheet");
  });
}

/**
 * Whatever opens from the home screen loads through this, or it could be shown unstyled.
 * @template T
 * @param {Promise<T>} code Of a screen or a dialog.
 */
export async function withSheets(code) {
  const [loaded] = await Promise.all([code, loadLaterSheets()]);
  return loaded;
}

/**
 * Fetches the pictures that some style sheets name. A webview waits until one is first shown, and
 * the first flag would be drawn late.
 * @param {string} folder Where those sheets are.
 */
export function preloadArt(folder) {
  for (const sheet of [...document.styleSheets].filter(({ href }) => href?.includes(folder))) {
    const css = Array.from(sheet.cssRules, (rule) => rule.cssText).join();
    for (const [, path] of css.matchAll(/url\("(.+?)"\)/g)) {
      const src = new URL(path, sheet.href ?? undefined).href;
      if (!pictures.has(src)) pictures.set(src, Object.assign(new Image(), { src }));
    }
  }
}
