// The sprites that the next move may need. Baking one in the middle of a move would cost a frame.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Sprites } from "./sprites.js" */
import { CASCADE_TINT, tintOf } from "./art.js";
import { artOf, obstacleIn } from "./obstacles.js";
import { COLORS } from "./paint.js";
import { RINGS } from "./rings.js";
import { CRUMB_SHAPES, SPARK, WOUND_UP } from "./sprites.js";
import { bakeWords } from "./words.js";

const SPECIALS = /** @type {const} */ (["stripedRow", "stripedColumn", "wrapped", "homing"]);

/**
 * Bakes them one at a time, those that every move needs first.
 * @param {Sprites} sprites
 * @param {CandyCell[]} cells
 * @param {boolean} isPlain
 */
export function* prebake(sprites, cells, isPlain) {
  for (const ring of RINGS) yield sprites.ring(ring);
  for (const isOdd of [false, true])
    for (const isFresh of [false, true]) yield sprites.tile(isOdd, undefined, isFresh);
  yield* bakeCrumbs(sprites, COLORS);
  yield* bakeWords(sprites);
  for (const size of Object.values(SPARK)) yield sprites.art("spark", size);
  for (const tint of [CASCADE_TINT, tintOf(null), ...COLORS.map(tintOf)]) yield sprites.glow(tint);
  if (isPlain) return;

  for (const isOdd of [false, true]) yield sprites.tile(isOdd, sprites.art("jelly-1"), false);
  yield* bakeCrumbs(sprites, new Set(["bomb", "jelly-2", ...cells.flatMap(obstacleArt)]));
  yield sprites.piece({ color: null, special: "bomb" });
  for (const color of COLORS)
    for (const special of SPECIALS) yield sprites.piece({ color, special });
  for (const cell of cells) if (cell.special) yield sprites.piece(cell, WOUND_UP);
}

/** @type {(sprites: Sprites, names: Iterable<string>) => Iterable<unknown>} */
function* bakeCrumbs(sprites, names) {
  for (const name of names)
    for (let shape = 0; shape < CRUMB_SHAPES; shape++) yield sprites.crumb(name, shape);
}

/** @param {CandyCell} cell */
function obstacleArt(cell) {
  const kind = obstacleIn(cell);
  return kind ? [artOf(kind, cell[kind] ?? 1)] : [];
}
