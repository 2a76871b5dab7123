/** @import { Category, GameKind, Period, RecordGroup, Summary, TrendPoint } from "../../../types/wire.js" */
/** @import { Child } from "../../kit/dom.js" */

/**
 * All that the records know of a game.
 * @typedef {object} GameRecords
 * @property {() => HTMLElement} art
 * @property {(category: Category) => string} nameOf
 * @property {(category: Category) => number} rankOf Groups are listed from the lowest.
 * @property {(category: Category) => Category} listedUnder Itself, unless it is part of another.
 * @property {(best: number) => string} formatBest
 * @property {boolean} isLowerBetter
 * @property {(category: Category) => boolean} [isNeverLost] Then its wins would say nothing.
 * @property {(category: Category) => boolean} [isUnranked] Then it has no top ten, charts or averages.
 * @property {(of: number) => string} nameOfAverage For the mean of so many of the latest results.
 * @property {(group: RecordGroup, period: Period | undefined, watch: Watch) => Promise<MoreProgress>} [moreProgress]
 * @property {Measure[]} measures What its charts show.
 * @property {(summary: Summary) => { figure: string, details: Child[] }} describe
 */

/** @typedef {(id: string, row: HTMLElement) => void} Watch */

/** @typedef {{ card: Child, section: Child }} MoreProgress To stand beside the averages, and under the charts. */

/** @typedef {Record<GameKind, GameRecords>} Games */

/**
 * @typedef {object} Measure
 * @property {"score" | "time" | "pace"} name
 * @property {(point: TrendPoint) => number | undefined} of In the unit that the axis shows.
 * @property {(value: number) => string} format
 */

export {};
