// The board's canvas and the scenery, through everything that can happen to a canvas.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { beltAt } from "../../ui/games/candy/board/belts.js";
import { journey, onOwnLevel, withPair } from "../support/journey.js";
import { test } from "../support/page.js";
import { ROOT } from "../support/paths.js";
import { expectPainted } from "../support/pixels.js";

test.use({ reducedMotion: "reduce" });

const EVERY_KIND = "o.-|+*o\nojJxX1o\no23fFoo\nooooooo\nooooooo";

/** In the page: a canvas's pixels to each of the screen's, and the colour of one of them. */
function inspect([selector, across, down]) {
  const canvas = document.querySelector(selector);
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  copy.drawImage(canvas, -Math.round(canvas.width * across), -Math.round(canvas.height * down));
  const [red, green, blue, alpha] = copy.getImageData(0, 0, 1, 1).data;
  const detail = canvas.width / (canvas.getBoundingClientRect().width * devicePixelRatio);
  return { detail: Math.round(detail * 100), isLight: red + green + blue > 400, alpha };
}
const sky = (page) => expect.poll(() => page.evaluate(inspect, [".scenery", 0.5, 0.1]));

onOwnLevel(test, EVERY_KIND)(
  "every cell shows its piece after a resize, and a change of density or theme",
  async ({ app, page }) => {
    await app.open("#/candy");
    const { cells } = await app.host.view("candy");
    const expectSharp = async () => {
      await app.boardRested();
      const board = () => page.evaluate(inspect, [".tray > canvas", 0, 0]);
      await expect.poll(board).toMatchObject({ detail: 100 });
      await expectPainted(page, cells);
    };
    await expectSharp();
    await sky(page).toEqual({ detail: 100, isLight: true, alpha: 255 });
    for (const [width, height, deviceScaleFactor] of [
      [320, 568, 1],
      [320, 568, 3],
      [1400, 900, 1.5],
    ]) {
      const metrics = { width, height, deviceScaleFactor, mobile: false };
      await app.devtools("Emulation.setDeviceMetricsOverride", metrics);
      // An emulated density reaches media queries only with some other change to them.
      await page.emulateMedia({ contrast: deviceScaleFactor === 3 ? "more" : "no-preference" });
      await expectSharp();
    }
    await page.emulateMedia({ colorScheme: "dark" });
    await sky(page).toEqual({ detail: 100, isLight: false, alpha: 255 });
    await expectSharp();
  },
);

onOwnLevel(test, withPair("*+"))(
  "the board and the scenery come back when every canvas has lost its pixels",
  async ({ app, page }) => {
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      window.canvases = [];
      HTMLCanvasElement.prototype.getContext = function (type, options) {
        if (!options) window.canvases.push(this);
        return getContext.call(this, type, options);
      };
    });
    await app.open("#/candy");
    const { cells } = await app.host.view("candy");
    await expectPainted(page, cells);
    await sky(page).toMatchObject({ alpha: 255 });
    // A page cannot lose a 2D context on purpose, so this does what a loss does.
    await page.evaluate(() => {
      const lost = window.canvases.filter((canvas) => !canvas.matches(".scenery"));
      document.querySelector(".scenery").getContext("bitmaprenderer").transferFromImageBitmap(null);
      for (const canvas of lost) canvas.getContext("2d").reset();
      for (const canvas of lost) canvas.dispatchEvent(new Event("contextrestored"));
    });
    await expectPainted(page, cells);
    await sky(page).toMatchObject({ alpha: 255 });
  },
);

test("the canvas's pieces are those of the pictures in help", async ({ app, page }) => {
  await app.open();
  const pieces = [{ special: "bomb" }, { ingredient: true }];
  for (const color of ["red", "blue", "green", "yellow", "purple", "orange"])
    for (const special of [undefined, "stripedRow", "stripedColumn", "wrapped"])
      pieces.push({ color, special });
  await page.evaluate(async (pieces) => {
    const { cellIcon } = await import("/games/candy/board/pictures.js");
    const strip = Object.assign(document.createElement("div"), { id: "strip" });
    strip.style.cssText = "display: inline-flex; background: #000; --cell: 40px";
    strip.append(...pieces.map(cellIcon));
    document.getElementById("screen").replaceChildren(strip);
  }, pieces);
  const closest = async () =>
    page.evaluate(
      async ([png, pieces]) => {
        await (await import("/games/candy/board/art.js")).loadArt(false);
        const sprites = new (await import("/games/candy/board/sprites.js")).Sprites(40);
        const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
        const strip = await createImageBitmap(new Blob([bytes]));
        const pixelsOf = (image, x) => {
          const context = new OffscreenCanvas(40, 40).getContext("2d", { alpha: false });
          context.drawImage(image, x, 0);
          return context.getImageData(0, 0, 40, 40).data;
        };
        const pictures = pieces.map((_, place) => pixelsOf(strip, -40 * place));
        return pieces.map((piece) => {
          const baked = pixelsOf(sprites.piece(piece), 0);
          const distances = pictures.map((picture) =>
            picture.reduce((sum, value, at) => sum + Math.abs(value - baked[at]), 0),
          );
          return distances.indexOf(Math.min(...distances));
        });
      },
      [(await page.locator("#strip").screenshot()).toString("base64"), pieces],
    );
  await expect.poll(closest).toEqual([...pieces.keys()]);
});

test("every level's outline holds its cells, and none of its holes", async ({ app, page }) => {
  const { levels } = await app.host.call("candy_map");
  await app.open();
  const inside = await page.evaluate(async (levels) => {
    const { outlineOf } = await import("/games/candy/board/outline.js");
    const context = new OffscreenCanvas(9, 9).getContext("2d");
    return levels.map(({ cols, rows, cells }) => {
      const outline = outlineOf({ cols, rows }, cells);
      return cells.map((_, at) =>
        context.isPointInPath(outline, (at % cols) + 0.5, Math.floor(at / cols) + 0.5),
      );
    });
  }, levels);
  expect(inside).toHaveLength(120);
  expect(inside).toEqual(levels.map(({ cells }) => cells.map(({ hole }) => !hole)));
});

test("a level with another outline takes the place of the last", async ({ app, page }) => {
  await app.openGame("candy", journey(59, "art"));
  await page.keyboard.press("m");
  await page.getByRole("button", { name: /^Level 60,/ }).click();
  await expect(page.locator(".mission")).toContainText("Level 60");
  await expectPainted(page, (await app.host.view("candy")).cells);
});

test("the cursor starts on a candy where the middle of a level is a hole", async ({
  app,
  page,
}) => {
  await app.openGame("candy", journey(79, "art"));
  await expect(app.cell(40)).toHaveAccessibleName(/^Hole/);
  await expect(app.cell(31)).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(app.cell(40)).toBeFocused();
});

test("the Assisted badge lies on the rim of a board with holes in its corners", async ({
  app,
  page,
}) => {
  const { cells } = await app.host.call("candy_new", { setup: journey(60, "art") });
  await app.host.call("candy_hint");
  await app.open("#/candy");
  const corner = await app.cell(cells.slice(0, 9).findLastIndex(({ hole }) => !hole)).boundingBox();
  const badge = await page.locator(".badge.assisted").boundingBox();
  expect(Math.abs(badge.x + badge.width - corner.x - corner.width)).toBeLessThan(20);
  expect(Math.abs(badge.y + badge.height - corner.y)).toBeLessThan(20);
});

test("every scene fills its picture, by day and in the dark of night", async ({ app, page }) => {
  await app.open();
  const names = readdirSync(join(ROOT, "ui/games/candy/art/scenes"));
  const scenes = await page.evaluate(async (names) => {
    const { urlAtNight } = await import("/games/candy/play/night.js");
    const { loadImage } = await import("/kit/canvas.js");
    async function measure(url) {
      const context = new OffscreenCanvas(500, 300).getContext("2d");
      context.drawImage(await loadImage(url), 0, 0, 500, 300);
      const { data } = context.getImageData(0, 0, 500, 300);
      let [gaps, green] = [0, 0];
      for (let at = 0; at < data.length; at += 4) {
        if (data[at + 3] < 180) gaps++;
        green += data[at + 1];
      }
      return { gaps, isDark: green / (500 * 300) < 100 };
    }
    const measureBoth = async (name) => {
      const path = `/games/candy/art/scenes/${name}`;
      return { name, day: await measure(path), night: await measure(await urlAtNight(path)) };
    };
    return Promise.all(names.map(measureBoth));
  }, names);
  const [day, night] = [false, true].map((isDark) => ({ gaps: 0, isDark }));
  expect(scenes).toEqual(names.map((name) => ({ name, day, night })));
});

test("a belt bends where another leads in from its side", () => {
  const ways = { ">": "right", v: "down", "<": "left", "^": "up" };
  const cells = [...">>v", ..."..>", ..."^.."].map((mark) => ({ conveyor: ways[mark] }));
  expect([1, 2, 5, 6].map((at) => beltAt(cells, 3, at))).toEqual([
    { art: "conveyor", axes: [1, 0, -0, 1] },
    { art: "conveyor-bend", axes: [1, 0, 0, 1] },
    { art: "conveyor-bend", axes: [0, 1, 1, 0] },
    // The belt that ends the row above does not lead into it.
    { art: "conveyor", axes: [0, -1, 1, 0] },
  ]);
});
