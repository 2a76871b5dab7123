// Turns a scene's SVG to night. A dark veil over it would leave every colour grey.

/** All that comes before this is moonlit. What follows is the night's own lights. */
const LIGHTS = '<g class="night"';
const COLOR = /(fill|stroke|color)="(#\w+)/g;

/** @param {string} scene An SVG's text. */
export function atNight(scene) {
  const lightsAt = scene.indexOf(LIGHTS);
  const moonlit = scene
    .slice(0, lightsAt)
    .replaceAll(COLOR, (_, name, hex) => `${name}="${inMoonlight(hex)}`);
  // WebKit's canvas ignores the fragment that would turn these rules on.
  return moonlit.replaceAll(":target", ":root") + scene.slice(lightsAt);
}

/**
 * Deepens a colour and turns it toward blue, so that greens become teal and creams violet.
 * @param {string} hex
 */
function inMoonlight(hex) {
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
