/** @import { Category } from "../../../../types/wire.js" */
/** @import { Mode, Modes } from "./types.js" */
import { defaultsFor } from "./defaults.js";
import { MODES } from "./index.js";

/** @returns {Promise<Modes>} Every mode in full, with its defaults filled in. */
export async function loadModes() {
  const loading = Object.entries(MODES).map(async ([id, entry]) => {
    const mode = { id, ...entry, ...defaultsFor(entry), ...(await entry.load()) };
    /** @type {Mode["position"]} */
    const position = (view) => ({ ...mode.position(view), hidesPoints: !mode.isScored });
    return [id, { ...mode, position }];
  });
  return Object.fromEntries(await Promise.all(loading));
}

/**
 * A category is its mode's name on the wire, alone or as the key of its details.
 * @param {Modes} modes
 * @param {Category} category
 */
export function modeOfCategory(modes, category) {
  const id = typeof category === "string" ? category : Object.keys(category)[0];
  return modes[/** @type {Mode["id"]} */ (id)];
}
