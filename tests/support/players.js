// Simple players that go by what can be seen.

export const BEGINNER = { cols: 9, rows: 9, mines: 10 };
export const EXPERT = { cols: 30, rows: 16, mines: 99 };
/** Opening cell 0 leaves a block of covered mines in the middle, where Resume is. */
export const MINES_UNDER_RESUME = {
  cols: 9,
  rows: 9,
  layout: [30, 31, 32, 39, 40, 41, 48, 49, 50, 78, 80],
};

/** A small seeded generator: `random(n)` is a whole number below `n`. */
export function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

/** A `mines_new` set-up from rows of `*` and `.`. */
export function layoutOf(picture) {
  const rows = picture.trim().split(/\s+/);
  const layout = [...rows.join("")].flatMap((mark, at) => (mark === "*" ? [at] : []));
  return { cols: rows[0].length, rows: rows.length, layout };
}

/** Every swap on an 8×8 board of colours, with the number of lines of three that it makes. */
function swaps(colors) {
  const lines = colors.flatMap((_, at) => [
    ...(at % 8 < 6 ? [[at, at + 1, at + 2]] : []),
    ...(at < 48 ? [[at, at + 8, at + 16]] : []),
  ]);
  return lines
    .flatMap(([a, b, c]) => [
      [a, b],
      [b, c],
    ])
    .map(([from, to]) => {
      const after = colors.with(from, colors[to]).with(to, colors[from]);
      const made = lines.filter((line) => line.every((at) => after[at] === after[line[0]]));
      return { from, to, size: made.length };
    });
}

/** The smallest match nearest the top, which scores little. */
export function legalSwap(colors) {
  const legal = swaps(colors).filter(({ size }) => size > 0);
  const { from, to } = legal.find(({ size }) => size === 1) ?? legal[0];
  return { from, to };
}

export function uselessSwap(colors) {
  const { from, to } = swaps(colors).find(({ size }) => size === 0);
  return { from, to };
}

export const colorsOf = (view) => view.cells.map(({ color }) => color);

/** The next swap for a `CandyView`, as an action. */
export const swapFor = (view) => ({ type: "swap", ...legalSwap(colorsOf(view)) });

export function neighbours(cell, cols, count) {
  return Array.from({ length: count }, (_, at) => at).filter(
    (at) =>
      at !== cell &&
      Math.abs((at % cols) - (cell % cols)) <= 1 &&
      Math.abs(Math.floor(at / cols) - Math.floor(cell / cols)) <= 1,
  );
}

/** What single numbers prove, with flags trusted; failing that, a guess. */
export function deduce(cells, cols) {
  for (const [at, count] of cells.entries()) {
    if (typeof count !== "number") continue;
    const around = neighbours(at, cols, cells.length);
    const covered = around.filter((cell) => cells[cell] === "covered");
    const flags = around.filter((cell) => cells[cell] === "flag").length;
    if (covered.length === 0) continue;
    if (flags === count) return { type: "chord", cell: at };
    if (flags + covered.length === count) return { type: "flag", cell: covered[0] };
  }
  const middle = cells.length >> 1;
  return { type: "open", cell: cells[middle] === "covered" ? middle : cells.indexOf("covered") };
}

/** Plays Beginner through the host until a game is won, and returns the last reply. */
export async function winBeginner(host, setup = () => BEGINNER) {
  for (;;) {
    let reply = await host.call("mines_new", { setup: setup() });
    while (reply.stage !== "over") {
      reply = await host.play("mines", deduce((await host.view("mines")).cells, BEGINNER.cols));
    }
    if (reply.status === "won") return reply;
  }
}

/** A cell as the wire would give it, from its English label. */
export function fromLabel(label) {
  const word = label.split(/[ ,]/)[0].toLowerCase();
  return word === "empty" ? 0 : Number(word) || word;
}

/**
 * Does as the hints say until the game ends, or until `stop` holds for a hint, which is left
 * undone. Returns every hint.
 */
export async function followHints(host, { flagging = true, stop = () => false } = {}) {
  const hints = [];
  for (let reply = await host.view("mines"); reply.stage !== "over"; ) {
    const hint = await host.call("mines_hint");
    hints.push(hint);
    if (stop(hint)) break;
    if (hint.verdict === "mine" && !flagging) continue;
    const type = hint.verdict === "mine" || hint.unflag ? "flag" : "open";
    for (const cell of hint.cells) {
      if (reply.stage === "over") break;
      reply = await host.call("mines_play", { turn: reply.turn, action: { type, cell } });
    }
  }
  return hints;
}
