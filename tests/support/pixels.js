// Reads the Candy Match board from its canvas's pixels.

import { expect } from "@playwright/test";

/** In the page: each cell as the most alike of all that a cell can be, in the wire's terms. */
export async function readCanvas(expected = []) {
  await new Promise(requestAnimationFrame);
  await (await import("/games/candy/board/art.js")).loadArt(false);
  const { Sprites } = await import("/games/candy/board/sprites.js");
  const { beltAt } = await import("/games/candy/board/belts.js");
  const SIDE = 10;
  const board = document.querySelector(".tray > canvas");
  const box = board.getBoundingClientRect();
  const density = board.width / box.width;
  const cells = [...document.querySelectorAll(".cell[role]")];
  const cols = cells.filter((cell) => cell.offsetTop === cells[0].offsetTop).length;
  const size = Math.round(cells[0].getBoundingClientRect().width * density);
  const contextOf = (width) =>
    Object.assign(document.createElement("canvas"), { width, height: width }).getContext("2d", {
      willReadFrequently: true,
    });
  /** A cell's mean colour in each of a few squares. Its foot is left out, as an exit lies there. */
  const sample = (context, left, top) => {
    const { data } = context.getImageData(Math.round(left), Math.round(top), size, size);
    const squares = new Float32Array(4 * SIDE * (SIDE - 2));
    const weight = (SIDE / size) ** 2;
    for (let y = 0; y < (size * (SIDE - 2)) / SIDE; y++) {
      for (let x = 0; x < size; x++) {
        const square = Math.floor((y * SIDE) / size) * SIDE + Math.floor((x * SIDE) / size);
        for (let channel = 0; channel < 4; channel++)
          squares[4 * square + channel] += data[4 * (y * size + x) + channel] * weight;
      }
    }
    return squares;
  };

  const sprites = new Sprites(size);
  const context = contextOf(size);
  const lay = (sprite, across = 0, down = 0) => {
    const margin = (size - sprite.width) / 2;
    context.drawImage(sprite, Math.round(margin + across * size), Math.round(margin + down * size));
  };
  function referenceOf(cell, belt) {
    const kind = ["frosting", "chocolate", "cake"].find((name) => cell[name]);
    const scale = cell.jelly && (cell.caged || kind) ? 0.8 : 1;
    context.fillStyle = "#3a2153";
    context.fillRect(0, 0, size, size);
    if (cell.jelly) lay(sprites.art(`jelly-${cell.jelly}`));
    if (cell.conveyor) lay(sprites.belt(belt));
    if (cell.color || cell.special || cell.ingredient) lay(sprites.piece(cell, scale));
    const art = `${kind}-${cell[kind]}`;
    if (cell.part)
      lay(sprites.art(art, 1 + scale), (cell.part % 2) - 0.5, cell.part > 2 ? -0.5 : 0.5);
    else if (kind) lay(sprites.art(art, scale));
    if (cell.caged) lay(sprites.art("cage", scale));
    return { cell, pixels: sample(context, 0, 0) };
  }
  const pieces = [{ color: null, special: "bomb" }, { color: null }];
  for (const color of ["red", "blue", "green", "yellow", "purple", "orange"]) {
    pieces.push({ color }, { color, caged: true });
    for (const special of ["stripedRow", "stripedColumn", "wrapped", "homing"])
      pieces.push({ color, special });
  }
  pieces.push({ color: null, ingredient: true }, { color: null, chocolate: 1 });
  for (const frosting of [1, 2, 3]) pieces.push({ color: null, frosting });
  const on = (ground) => pieces.map((piece) => ({ ...piece, ...ground }));
  if (window.references?.size !== size)
    window.references = {
      size,
      all: [{}, { jelly: 1 }, { jelly: 2 }].flatMap(on).map((cell) => referenceOf(cell)),
    };
  /** There are too many of these kinds to try all, so only those near what is expected are. */
  const alike = (cell) => [
    ...(cell.conveyor ? on({ conveyor: cell.conveyor }) : []),
    ...(cell.countdown
      ? [-1, 0, 1].map((by) => ({ ...cell, countdown: cell.countdown + by }))
      : []),
    ...(cell.cake ? [cell.cake, 1, 2, 3, 4, 5, 6].map((cake) => ({ ...cell, cake })) : []),
  ];

  const copy = contextOf(Math.max(board.width, board.height));
  copy.drawImage(board, 0, 0);
  const read = cells.map((cell, place) => {
    const { x, y } = cell.getBoundingClientRect();
    const pixels = sample(copy, (x - box.x) * density, (y - box.y) * density);
    if (pixels[4 * (SIDE * 5 + 5) + 3] < 100) return { color: null, hole: true };
    // A dispenser is the only thing that is ever drawn in a hole.
    if (expected[place]?.dispenser) return expected[place];
    let best = { distance: Infinity };
    for (const reference of [
      ...window.references.all,
      ...alike(expected[place] ?? {}).map((it) => referenceOf(it, beltAt(expected, cols, place))),
    ]) {
      let distance = 0;
      for (let at = 0; at < pixels.length; at++)
        distance += (pixels[at] - reference.pixels[at]) ** 2;
      if (distance < best.distance) best = { distance, cell: reference.cell };
    }
    // A ring, a crumb or a piece out of place makes a cell like none of them.
    return Math.sqrt(best.distance / pixels.length) < 12 ? best.cell : "unclear";
  });
  sprites.release();
  return read;
}

/** Waits until the canvas shows exactly these cells. */
export function expectPainted(page, cells) {
  const withoutExits = cells.map(({ exit: _, ...cell }) => cell);
  const read = () => page.evaluate(readCanvas, withoutExits).catch(String);
  return expect.poll(read, { intervals: [50, 100, 250] }).toEqual(withoutExits);
}

const RINGS = {
  gold: [255, 201, 60],
  white: [229, 226, 232],
  mint: [95, 245, 212],
  left: [255, 255, 255],
};

/** The cells that have a ring of this colour, as the last frame shows them. */
export function ringed(page, color) {
  return page.evaluate((wanted) => {
    const board = document.querySelector(".tray > canvas");
    const box = board.getBoundingClientRect();
    const copy = new OffscreenCanvas(board.width, board.height).getContext("2d");
    copy.drawImage(board, 0, 0);
    const cells = [...document.querySelectorAll(".cell[role]")];
    return cells.flatMap((cell, at) => {
      const { x, y, width } = cell.getBoundingClientRect();
      const hasColor = (across, down) => {
        const place = [x - box.x + across, y - box.y + down].map((it) => it * devicePixelRatio);
        const { data } = copy.getImageData(...place.map(Math.round), 1, 1);
        return wanted.every((value, channel) => Math.abs(data[channel] - value) < 20);
      };
      // A candy in flight may cover one side, but not all.
      const sides = [0.25, 0.75].flatMap((along) => [
        hasColor(1, width * along),
        hasColor(width - 2, width * along),
      ]);
      return sides.filter(Boolean).length >= 2 ? at : [];
    });
  }, RINGS[color]);
}
