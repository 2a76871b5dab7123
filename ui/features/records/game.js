/** @import { Category, GameKind, Summary, TrendPoint } from "../../../types/wire.js" */
/** @import { Child } from "../../kit/dom.js" */

/**
 * All that the records know of a game.
 * @typedef {object} GameRecords
 * @property {() => HTMLElement} art
 * @property {(category: Category) => string} nameOf
 * @property {(category: Category) => number} rankOf Groups are listed from the lowest.
 * @property {(category: Category) => Category} listedUnder Itself, unless it is part of another.
 * @property {(best: number) => string} formatBest
 * @property {Measure[]} measures What its charts show.
 * @property {(summary: Summary) => { figure: string, details: Child[] }} describe
 */

/** @typedef {Record<GameKind, GameRecords>} Games */

/**
 * @typedef {object} Measure
 * @property {"score" | "time" | "pace"} name
 * @property {(point: TrendPoint) => number | undefined} of In the unit that the axis shows.
 * @property {(value: number) => string} format
 */

export {};
