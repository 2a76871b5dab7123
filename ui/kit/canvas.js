/** @typedef {CanvasRenderingContext2D} Context */

/**
 * The context of a new canvas that is not on the page.
 * @param {number} width In pixels.
 * @param {number} [height]
 */
export function createContext(width, height = width) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: Math.ceil(width), height: Math.ceil(height) });
  return /** @type {Context} */ (canvas.getContext("2d"));
}

/**
 * Frees a canvas's pixels now. WebKit would keep them until a full garbage collection.
 * @param {HTMLCanvasElement} canvas
 */
export function release(canvas) {
  Object.assign(canvas, { width: 0, height: 0 });
}

/** A screen that has been left stays in view until the next is ready. */
const LINGER_MS = 2000;

/**
 * @param {HTMLCanvasElement} canvas One that is on a screen.
 * @param {AbortSignal} signal Aborts when that screen is left.
 */
export function releaseOnceLeft(canvas, signal) {
  signal.addEventListener("abort", () => setTimeout(release, LINGER_MS, canvas));
}

/** @param {string} src */
export async function loadImage(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

export function isDarkTheme() {
  return document.documentElement.dataset.theme === "dark";
}

/**
 * Calls `redraw` when the theme or the screen's density has changed.
 * @param {() => void} redraw
 * @param {AbortSignal} signal
 */
export function onDisplayChange(redraw, signal) {
  const theme = new MutationObserver(redraw);
  theme.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => theme.disconnect());

  const watchDensity = () => {
    const onChange = () => {
      watchDensity();
      redraw();
    };
    // Safari before 16 has no `resolution`.
    const density = matchMedia(`(-webkit-device-pixel-ratio: ${devicePixelRatio})`);
    density.addEventListener("change", onChange, { once: true, signal });
  };
  watchDensity();
}

/**
 * Calls `redraw` when the system may have taken the pixels of every canvas.
 * @param {() => void} redraw
 * @param {AbortSignal} signal
 */
export function onPixelsLost(redraw, signal) {
  // Only a 2D canvas is told, so any one on the page speaks for all.
  document.addEventListener("contextrestored", redraw, { capture: true, signal });
  // WebKit does not say when it has, as it may while the app is in the background.
  document.addEventListener("visibilitychange", () => document.hidden || redraw(), { signal });
}
