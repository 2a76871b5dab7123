// What the mouse and touch each report, whichever buttons or fingers made it.

/**
 * @typedef {object} Gestures
 * @property {(cell: number) => void} tap
 * @property {(cell: number) => void} hold
 * @property {(cell: number) => void} flag
 * @property {(cell: number) => void} chord
 * @property {(cell: number) => "open" | "flag" | undefined} meaningOfHold
 * @property {(cell?: number, gesture?: "tap" | "chord") => void} preview Shows cells pushed in.
 */

export {};
