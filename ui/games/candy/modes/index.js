/** @import { CandyMode } from "../../../../types/wire.js" */
/** @import { ModeEntry } from "./types.js" */
import { classic } from "./classic/index.js";
import { daily } from "./daily/index.js";
import { journey } from "./journey/index.js";

/**
 * Every mode, by its name on the wire, in the order shown. A new player starts in the first.
 * @type {Record<CandyMode, ModeEntry>}
 */
export const MODES = { classic, daily, journey };
