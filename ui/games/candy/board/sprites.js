// Bitmaps of the board's art. A webview draws an SVG from its paths again for every cell that it
// paints, and WebKitGTK leaves jagged edges on a bitmap that it shrinks by more than half. So they
// are drawn here, for the size in use.

import { setVars } from "../../../kit/dom.js";

const NAMES = [
  ...["red", "blue", "green", "yellow", "purple", "orange"],
  ...["stripes", "stripes-down", "darts", "wrapper", "bomb", "cherries", "spark"],
  ...["jelly-1", "jelly-2", "frosting-1", "frosting-2", "frosting-3", "cage"],
];
/** A sprite's pixels to each of a cell's: as it is drawn, and the range in which it is kept. */
const DETAIL = { drawn: 1.6, least: 1.25, most: 1.85 };

/** @type {{ size: number, sprites: Promise<HTMLImageElement[]> } | undefined} */
let latest;
/** @type {(Promise<HTMLImageElement[]> | undefined)[]} */
const unused = [];

/** @param {string} src */
async function decoded(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** @type {(name: string, size: number) => Promise<HTMLImageElement>} */
async function draw(name, size) {
  const art = await decoded(`/games/candy/art/${name}.svg`);
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(art, 0, 0, size, size);
  /** @type {Blob | null} */
  const png = await new Promise((done) => canvas.toBlob(done));
  if (!png) throw new Error(`${name} could not be drawn`);
  return decoded(URL.createObjectURL(png));
}

/**
 * Has a board show sprites once they are ready. Until then, or if they fail, it shows the SVGs.
 * @param {HTMLElement} tray
 * @param {number} cell In CSS pixels.
 */
export async function showSprites(tray, cell) {
  const pixels = cell * devicePixelRatio;
  if (!latest || latest.size < pixels * DETAIL.least || latest.size > pixels * DETAIL.most) {
    const size = Math.round(pixels * DETAIL.drawn);
    unused.push(latest?.sprites);
    latest = { size, sprites: Promise.all(NAMES.map((name) => draw(name, size))).catch(() => []) };
  }
  const wanted = latest;
  const sprites = await wanted.sprites;
  if (wanted !== latest) return;
  const urls = NAMES.map((name, at) => [
    `sprite-${name}`,
    sprites[at] ? `url(${sprites[at].src})` : "",
  ]);
  setVars(tray, Object.fromEntries(urls));
  for (const set of unused.splice(0))
    for (const { src } of (await set) ?? []) URL.revokeObjectURL(src);
}
