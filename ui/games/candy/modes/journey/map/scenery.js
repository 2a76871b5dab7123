// The pictures and the ground of the map, by day and by night.

/** @import { Land } from "./landmarks.js" */
import { isDarkTheme } from "../../../../../kit/canvas.js";
import { setVars } from "../../../../../kit/dom.js";
import { inMoonlight, urlAtNight } from "../../../play/night.js";
import { LANDS } from "../lands.js";

/** @type {Record<Land, [north: string, south: string]>} */
const GROUNDS = {
  strawberry: ["#b8e498", "#a4dc88"],
  soda: ["#7fe0e4", "#62cfe4"],
  honey: ["#ffe08a", "#fcc95c"],
  matcha: ["#acd68c", "#8cc47c"],
  starlight: ["#c8b4f4", "#a48ce4"],
  cocoa: ["#dcc48c", "#cdb078"],
  mint: ["#d4f6ec", "#b8ecdc"],
  toffee: ["#f8cf9c", "#f0b880"],
  mango: ["#b8e880", "#8fd880"],
  cloud: ["#c4dcff", "#f4d0f0"],
};

/** @param {HTMLElement} world */
export function paintScenery(world) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (world.querySelector(selector));
  /** @param {string} color */
  const lit = (color) => (isDarkTheme() ? inMoonlight(color) : color);
  showPicture(part(".map-horizon"), "horizon", "horizon");
  for (const land of LANDS) {
    const [north, south] = GROUNDS[land].map(lit);
    const section = setVars(part(`.map-${land}`), { north, south });
    for (const name of ["ground", "props", "country"])
      showPicture(section, name, `${land}-${name}`);
    if (land !== LANDS[0]) showPicture(section, "border", `${land}-border`);
  }
  setVars(part(".map-end"), { south: lit(GROUNDS[LANDS[LANDS.length - 1]][1]) });
}

/** @type {(element: HTMLElement, variable: string, file: string) => Promise<void>} */
async function showPicture(element, variable, file) {
  const [path, isDark] = [`/games/candy/art/map/${file}.svg`, isDarkTheme()];
  const url = isDark ? await urlAtNight(path) : path;
  if (isDark === isDarkTheme()) setVars(element, { [variable]: `url("${url}")` });
}
