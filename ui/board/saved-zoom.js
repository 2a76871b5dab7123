// How the player left each shape of board. It suits one screen only, so it is the webview that
// keeps it, and not the profile, which moves between devices.

/** @import { Grid } from "./grid.js" */

/**
 * @typedef {object} SavedZoom
 * @property {number} [size] Pixels to a cell; 0 shows the whole board.
 * @property {number} [chosen] The cell size that was set when `size` was, or 0 for none.
 * @property {number} [x] The point in the middle of the view, in cells of the unturned board.
 * @property {number} [y]
 * @property {boolean} [flat] The player would rather not have it stood upright.
 */

/** @typedef {Grid["shape"]} Shape */

/**
 * @typedef {object} ZoomStore
 * @property {(shape: Shape) => boolean} startsWhole Even if its cells are then too small to tap.
 * @property {(shape: Shape) => SavedZoom} read
 * @property {(shape: Shape, zoom: SavedZoom) => void} save
 */

/** Up to Expert's length, a whole board can be read on a phone. */
const LONGEST_WHOLE = 30;

/** @type {ZoomStore} */
export const FOR_PLAY = { startsWhole: () => false, read: readZoom, save: saveZoom };

/**
 * A replay is watched and not tapped, so it starts with the whole board in view where that can be
 * read. Its zoom is not kept.
 * @type {ZoomStore}
 */
export const FOR_WATCHING = {
  startsWhole: ({ cols, rows }) => Math.max(cols, rows) <= LONGEST_WHOLE,
  read(shape) {
    const { size, flat } = readZoom(shape);
    return FOR_WATCHING.startsWhole(shape) ? { flat } : { size, flat };
  },
  save() {},
};

/** @type {ZoomStore["read"]} */
function readZoom({ cols, rows }) {
  try {
    const text = localStorage.getItem(`view.${cols}x${rows}`) ?? "{}";
    const { size, chosen, x, y, flat } = JSON.parse(text);
    /** @param {unknown} value */
    const measure = (value) => (typeof value === "number" && value >= 0 ? value : undefined);
    return {
      size: measure(size),
      chosen: measure(chosen),
      x: measure(x),
      y: measure(y),
      flat: flat === true,
    };
  } catch {
    return {};
  }
}

/** @type {ZoomStore["save"]} */
function saveZoom({ cols, rows }, zoom) {
  try {
    localStorage.setItem(`view.${cols}x${rows}`, JSON.stringify(zoom));
  } catch {
    // With a full disk the zoom lasts until the screen is left, which is no reason to stop a game.
  }
}
