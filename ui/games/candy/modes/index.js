/** @import { CandyMode } from "../../../../types/wire.js" */
/** @import { ModeEntry } from "./types.js" */
import { blitz } from "./blitz/index.js";
import { classic } from "./classic/index.js";
import { daily } from "./daily/index.js";
import { journey } from "./journey/index.js";
import { puzzle } from "./puzzle/index.js";
import { zen } from "./zen/index.js";

/**
 * Every mode, by its name on the wire, in the order shown. A new player starts in the first.
 * @type {Record<CandyMode, ModeEntry>}
 */
export const MODES = { classic, daily, journey, puzzle, blitz, zen };
