// Small Minesweeper positions, one for each kind of hint and of loss. Each is a layout and the
// moves that lead there: `o7` opens cell 7, `f` flags and `c` chords.

import { layoutOf } from "./players.js";

const CORNER = "...... ...... ...... ..*... .*...*";
const PAIR_SAFE = "*..**. *..... *.*..* ....*. ......";
const PAIR_MINES = "...*. *.**. ..... *.*.. *....";
const STUCK = "....*. .....* .**.*. ....*. ....*.";

export const HINTS = {
  oneMine: [CORNER, "o7"],
  oneSafe: [CORNER, "o7 f20"],
  oneMore: [".....* ...... *..... *..... *.*..*", "o1 f12"],
  wrongFlag: [CORNER, "o7 f27"],
  pairInside: ["...*** .....* *..... .**... ...*..", "o1"],
  pairSafe: [PAIR_SAFE, "o26"],
  pairMines: [PAIR_MINES, "o19 o12"],
  chain: ["*...*. ..*... ...... ..*... .*....", "o12"],
  countAway: ["..*.. ..... ..... .**.. ....*", "o5 o12 o18"],
  countBeside: ["..... ....* *.... *.*.. **.*.", "o7 o14 f10 o18 f17 o16 f15"],
  countMines: ["**.... ...... *..... .*.... *..*.*", "o10 o13 o26 f29 o28 f27"],
  countDone: [".*.*. ...** *.... *.... .....", "o18 f8 f9 o6 o7 f10 o0 o5 f1 o2 f15 o20 f3"],
  guess: [STUCK, "o2"],
  boldGuess: [".....* *..... *..*.. *..... .**...", "o2"],
};

export const LOSSES = {
  provenMine: [PAIR_MINES, "o19 o12 o7"],
  missedSafe: [PAIR_SAFE, "o26 o3"],
  forcedGuess: [STUCK, "o2 o13"],
  chord: [CORNER, "o7 f24 f26 c19"],
};

const ACTIONS = { o: "open", f: "flag", c: "chord" };

/** Starts a game and plays it to a position. Returns the last reply. */
export async function reach(host, [picture, moves]) {
  let reply = await host.call("mines_new", { setup: layoutOf(picture) });
  for (const move of moves.split(" ")) {
    const action = { type: ACTIONS[move[0]], cell: Number(move.slice(1)) };
    reply = await host.call("mines_play", { turn: reply.turn, action });
  }
  return reply;
}
