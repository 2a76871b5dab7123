// The scene behind a game. It is drawn once into a canvas, because WebKit would draw an SVG
// background from its paths again under every frame of the board.

import {
  createContext,
  isDarkTheme,
  loadImage,
  onDisplayChange,
  onPixelsLost,
  releaseOnceLeft,
} from "../../../kit/canvas.js";

/** Scenery is soft, so more pixels than this would only cost memory. */
const MOST_DENSITY = 2;

/**
 * A scene's `:target` rules are its night. WebKit's canvas ignores the fragment that would turn
 * them on, so they are turned on in its text.
 * @type {(name: string, isNight: boolean) => Promise<HTMLImageElement>}
 */
async function loadScene(name, isNight) {
  const path = `/games/candy/art/scenes/${name}.svg`;
  if (!isNight) return loadImage(path);
  const night = (await (await fetch(path)).text()).replaceAll(":target", ":root");
  const url = URL.createObjectURL(new Blob([night], { type: "image/svg+xml" }));
  return loadImage(url).finally(() => URL.revokeObjectURL(url));
}

export class Scenery {
  #context = createContext(0);
  element = this.#context.canvas;
  #name = "";
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    this.element.className = "scenery";
    this.element.setAttribute("aria-hidden", "true");
    const draw = () => this.#draw();
    addEventListener("resize", draw, { signal });
    onDisplayChange(draw, signal);
    onPixelsLost(this.element, draw, signal);
    releaseOnceLeft(this.element, signal);
  }

  /** @param {string} name A file of `art/scenes`. */
  show(name) {
    if (name === this.#name) return;
    this.#name = name;
    this.#draw();
  }

  async #draw() {
    const [name, isDark] = [this.#name, isDarkTheme()];
    if (!name) return;
    const image = await loadScene(name, isDark);
    if (name !== this.#name || isDark !== isDarkTheme() || this.#signal.aborted) return;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const [width, height] = [innerWidth, innerHeight].map((size) => Math.ceil(size * density));
    Object.assign(this.element, { width, height });
    const scale = Math.max(width / image.width, height / image.height);
    const [across, down] = [image.width * scale, image.height * scale];
    this.#context.drawImage(image, (width - across) / 2, height - down, across, down);
  }
}
