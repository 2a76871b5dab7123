/** @import { CandyView } from "../../../types/wire.js" */
import { landOf } from "./modes/journey/lands.js";

export const CLASSIC_SHAPE = { cols: 8, rows: 8 };

/** @param {CandyView} view */
export function positionOf({ cells, level }) {
  const { cols, rows } = level ?? CLASSIC_SHAPE;
  return { cols, rows, cells, land: level && landOf(level.number) };
}
