/** Held so that the webview keeps them in memory. */
const pictures = new Map();

/** A slow machine is still drawing the first screen for some time after its first frame. */
const PAINTING_MS = 250;

export async function afterPainting() {
  await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done, PAINTING_MS));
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
