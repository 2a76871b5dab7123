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

  #source() {
    return `/games/candy/art/scenes/${this.#name}.svg${isDarkTheme() ? "#night" : ""}`;
  }

  async #draw() {
    if (!this.#name) return;
    const source = this.#source();
    const image = await loadImage(source);
    if (source !== this.#source() || this.#signal.aborted) return;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const [width, height] = [innerWidth, innerHeight].map((size) => Math.ceil(size * density));
    Object.assign(this.element, { width, height });
    const scale = Math.max(width / image.width, height / image.height);
    const [across, down] = [image.width * scale, image.height * scale];
    this.#context.drawImage(image, (width - across) / 2, height - down, across, down);
  }
}
