import { expect } from "@playwright/test";
import { playClassic } from "../support/games.js";
import { journey } from "../support/journey.js";
import { PHONE, test } from "../support/page.js";
import { EXPERT, layoutOf, swapFor } from "../support/players.js";
import { LOSSES, reach } from "../support/positions.js";

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [1040, 700],
];
const SCREENS = [
  ["#/mines", (host) => reach(host, LOSSES.missedSafe)],
  ["#/mines", (host) => host.call("mines_new", { setup: EXPERT })],
  ["#/candy", (host) => host.call("candy_new", { setup: journey(22) })],
];

/** In the page: what each toast covers, of the board, its words and the way back. */
async function covered() {
  const [{ toast }, { button }, { t }] = await Promise.all(
    ["/kit/toast.js", "/kit/controls.js", "/text/index.js"].map((file) => import(file)),
  );
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const parts = [...document.querySelectorAll(".frame, .note, .tip-line, .lead > button")];
  const toasts = [
    [t("newGame.started"), button(t("undo"), () => {}, { icon: "undo" })],
    [t("share.copied"), button(t("mbf.save"), () => {})],
    [t("error.cannotWrite")],
    [t("error.backupCutShort")],
  ];
  return toasts.flatMap(([message, action]) => {
    const box = toast(message, action).getBoundingClientRect();
    const overlaps = (part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    };
    return parts.filter(overlaps).map((part) => `"${message}" covers ${part.className}`);
  });
}

test.use({ ...PHONE, reducedMotion: "reduce" });

for (const language of ["en", "ja"]) {
  test(`no toast covers a board or its words in ${language}`, async ({ app, page }) => {
    const found = [];
    for (const [route, arrange] of SCREENS) {
      await page.goto("about:blank");
      await arrange(app.host);
      await app.open(route, { language });
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        found.push(...(await page.evaluate(covered)).map((it) => `${width}×${height} ${it}`));
      }
    }
    expect(found).toEqual([]);
  });
}

test("a hint can be read beside a toast, which a tap puts away", async ({ app, page }) => {
  const view = await app.host.call("candy_new", { setup: { mode: "classic" } });
  await app.host.play("candy", swapFor(view));
  await app.open("#/candy", { askBeforeAdvice: false });
  await app.button("New game").tap();
  await app.button("Hint").tap();
  await expect(page.locator(".tip-line .advice")).toBeVisible();
  await expect(page.locator(".tip-line")).toHaveCSS("opacity", "1");
  await page.getByText("New game started").tap();
  await expect(page.locator(".toast")).toHaveCount(0, { timeout: 2000 });
  expect(app.sent.map(({ cmd }) => cmd)).not.toContain("undo_new");
});

test("in a wide window, a press where Pause was does not undo a new game", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1040, height: 700 });
  await app.host.play(
    "candy",
    swapFor(await app.host.call("candy_new", { setup: { mode: "classic" } })),
  );
  await app.open("#/candy");
  const { x, y } = await app.middleOf(app.button("Pause"));
  await app.button("New game").tap();
  await app.button("Undo").waitFor();
  await page.touchscreen.tap(x, y);
  await expect(page.locator(".toast")).toHaveCount(0, { timeout: 2000 });
  expect(app.sent.map(({ cmd }) => cmd)).not.toContain("undo_new");
});

test("once a new game is lost, U takes back its last click", async ({ app, page }) => {
  await app.host.call("mines_new", { setup: EXPERT });
  await app.host.play("mines", { type: "open", cell: 200 });
  await app.open("#/mines");
  // The next deal is a known one.
  app.intercept = (cmd) =>
    cmd === "mines_new"
      ? app.host.send(cmd, { setup: layoutOf("*.*.. ..... *.*.. ..... .....") })
      : undefined;
  await page.keyboard.press("F2");
  await app.button("Undo").waitFor();
  await app.cell(6).tap();
  await app.cell(0).tap();
  await page.locator(".grid[data-status=lost]").waitFor();
  await page.keyboard.press("u");
  await expect.poll(() => app.host.view("mines")).toMatchObject({ cols: 5, status: "playing" });
});

test("a toast does not follow the player to another screen", async ({ app, page }) => {
  await playClassic(app.host);
  await app.open("#/candy");
  await app.button("Share").tap();
  await expect(page.locator(".toast")).toBeVisible();
  await app.button("Home").tap();
  await expect(page.locator(".home")).toBeVisible();
  expect(await page.locator(".toast").count()).toBe(0);
});
