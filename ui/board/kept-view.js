// How the player left each shape of board. It suits one screen only, so it is the webview that
// keeps it, and not the profile, which moves between devices.

/**
 * @typedef {object} KeptView
 * @property {number} [size] Pixels to a cell; 0 shows the whole board.
 * @property {number} [x] The point in the middle of the view, in cells of the unturned board.
 * @property {number} [y]
 * @property {boolean} [flat] The player would rather not have it stood upright.
 */

/**
 * @param {string} shape
 * @returns {KeptView}
 */
export function readView(shape) {
  try {
    const { size, x, y, flat } = JSON.parse(localStorage.getItem(`view.${shape}`) ?? "{}");
    /** @param {unknown} value */
    const measure = (value) => (typeof value === "number" && value >= 0 ? value : undefined);
    return { size: measure(size), x: measure(x), y: measure(y), flat: flat === true };
  } catch {
    return {};
  }
}

/**
 * @param {string} shape
 * @param {KeptView} view
 */
export function keepView(shape, view) {
  try {
    localStorage.setItem(`view.${shape}`, JSON.stringify(view));
  } catch {
    // With a full disk the zoom lasts until the screen is left, which is no reason to stop a game.
  }
}
