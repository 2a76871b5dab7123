import { el, setVars } from "../kit/dom.js";

/**
 * A small board that is only looked at, drawn with the real board's styles.
 * @param {string} look The board's class name.
 * @param {string} rows A character a cell, with spaces between the rows.
 * @param {(cell: HTMLElement, letter: string, index: number) => void} paint
 */
export function picture(look, rows, paint) {
  const lines = rows.split(" ").map((line, y) => {
    const cells = [...line].map((letter, x) => {
      const cell = el("div", (x + y) % 2 ? "cell odd" : "cell");
      paint(cell, letter, y * line.length + x);
      return cell;
    });
    return el("div", {}, ...cells);
  });
  return setVars(el("div", `grid picture ${look}`, ...lines), { cols: lines[0].childElementCount });
}
