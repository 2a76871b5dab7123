// The scene behind a game. It is drawn once into a canvas, because WebKit would draw an SVG
// background from its paths again under every frame of the board.

import {
  createContext,
  isDarkTheme,
  loadImage,
  onDisplayChange,
  onPixelsLost,
  release,
  releaseOnceLeft,
} from "../../../kit/canvas.js";
import { el } from "../../../kit/dom.js";
import { urlAtNight } from "./night.js";

/** Scenery is soft, so more pixels than this would only cost memory. */
const MOST_DENSITY = 2;

/** @type {(name: string, isNight: boolean) => Promise<HTMLImageElement>} */
async function loadScene(name, isNight) {
  const path = `/games/candy/art/scenes/${name}.svg`;
  return loadImage(isNight ? await urlAtNight(path) : path);
}

export class Scenery {
  element = el("canvas", { class: "scenery", "aria-hidden": "true", width: 0 });
  /** Without a GPU, Chromium would copy a 2D canvas again for every frame of the board. */
  #context = /** @type {ImageBitmapRenderingContext} */ (this.element.getContext("bitmaprenderer"));
  #name = "";
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    const draw = () => this.#draw();
    addEventListener("resize", draw, { signal });
    onDisplayChange(draw, signal);
    onPixelsLost(draw, signal);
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
    const context = createContext(width, height);
    const scale = Math.max(width / image.width, height / image.height);
    const [across, down] = [image.width * scale, image.height * scale];
    context.drawImage(image, (width - across) / 2, height - down, across, down);
    const bitmap = await createImageBitmap(context.canvas);
    release(context.canvas);
    Object.assign(this.element, { width, height });
    this.#context.transferFromImageBitmap(bitmap);
  }
}
