// Turns scenery to night. A dark veil over it would leave every colour grey.

import { memoize } from "../../../kit/memoize.js";

/** All that comes before this is moonlit. What follows is the night's own lights. */
const LIGHTS = /(?=<g class="night")/;
const COLOR = /(fill|stroke|color)="(#\w+)/g;

/** @type {(path: string) => Promise<string>} Of an SVG. Each is a few kilobytes, and is kept. */
export const urlAtNight = memoize(async (path) => {
  const night = atNight(await (await fetch(path)).text());
  return URL.createObjectURL(new Blob([night], { type: "image/svg+xml" }));
});

/** @param {string} picture An SVG's text. */
function atNight(picture) {
  const [scenery, ...lights] = picture.split(LIGHTS);
  const moonlit = scenery.replaceAll(COLOR, (_, name, hex) => `${name}="${inMoonlight(hex)}`);
  // WebKit's canvas ignores the fragment that would turn these rules on.
  return moonlit.replaceAll(":target", ":root") + lights.join("");
}

/**
 * Deepens a colour and turns it toward blue, so that greens become teal and creams violet.
 * @param {string} hex
 */
export function inMoonlight(hex) {
  const digits = hex.length === 4 ? hex.replaceAll(/\w/g, "$&$&") : hex;
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (Number.parseInt(digits.slice(at, at + 2), 16) / 255) ** 1.8,
  );
  const channels = [
    10 + 122 * red - 36 * green,
    8 + 92 * green,
    46 + 104 * blue + 36 * green - 22 * red,
  ];
  return `rgb(${channels.map(Math.round)})`;
}
