import { expect } from "@playwright/test";
import { journey } from "../support/journey.js";
import { test } from "../support/page.js";

test.use({ reducedMotion: "reduce" });

/** In the page: the first candy's picture, and how many of its pixels fall on one of the screen's. */
async function firstCandy() {
  const sweet = document.querySelector(".tray .sweet[data-color=red]:not([data-kind])");
  const image = new Image();
  image.src = getComputedStyle(sweet).backgroundImage.match(/"(.*)"/)[1];
  await image.decode();
  const shrunk = image.naturalWidth / (0.88 * sweet.offsetWidth * devicePixelRatio);
  return { isSprite: image.src.startsWith("blob:"), isSharp: shrunk > 1 && shrunk < 2.2 };
}

test("the board's bitmaps follow its size", async ({ app, page }) => {
  await app.openGame("candy", journey(1, "art"));
  for (const [width, height] of [
    [1040, 700],
    [320, 568],
    [2560, 1440],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(async () =>
      expect(await page.evaluate(firstCandy)).toEqual({ isSprite: true, isSharp: true }),
    ).toPass({ timeout: 15_000 });
  }
});

test("where no bitmap can be made, the board keeps its drawings", async ({ app, page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.toBlob = () => {
      window.refused = true;
      throw new DOMException("tainted", "SecurityError");
    };
  });
  await app.openGame("candy", journey(1, "art"));
  await page.waitForFunction(() => window.refused);
  expect(await page.evaluate(firstCandy)).toMatchObject({ isSprite: false });
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("every level's outline holds its cells, and none of its holes", async ({ app, page }) => {
  const { levels } = await app.host.call("candy_map");
  await app.open();
  const inside = await page.evaluate(async (levels) => {
    const { boardOutline } = await import("/games/candy/board/outline.js");
    return levels.map(({ cols, rows, cells }) => {
      const base = document.body.appendChild(boardOutline({ cols, rows }, cells)).lastChild;
      return cells.map((_, at) =>
        base.isPointInFill(new DOMPoint((at % cols) + 0.5, Math.floor(at / cols) + 0.5)),
      );
    });
  }, levels);
  expect(inside).toHaveLength(60);
  expect(inside).toEqual(levels.map(({ cells }) => cells.map(({ hole }) => !hole)));
});
