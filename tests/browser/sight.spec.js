// Large text, forced colours, no colour at all, and a screen that keeps still.

import { expect } from "@playwright/test";
import { journey, winLevel } from "../support/journey.js";
import { LANGUAGES, switchLanguage } from "../support/language.js";
import { test } from "../support/page.js";
import { EXPERT } from "../support/players.js";
import { LOSSES, reach } from "../support/positions.js";

/** In the page: whatever is cut short, overlaps, is too small to read or press, or is off a side. */
function flaws() {
  const box = (element) => element.getBoundingClientRect();
  const parts = [
    ...document.querySelectorAll(
      "#screen :is(button, input[type=range], .stat, .mission, .stage, .note p, .tip-line p)",
    ),
  ].filter((part) => part.checkVisibility({ visibilityProperty: true }));
  return parts.flatMap((part, place) => {
    const { left, top, right, bottom, width, height } = box(part);
    const overlaps = (other) =>
      !part.contains(other) &&
      !other.closest(".result") &&
      Math.min(right, box(other).right) - Math.max(left, box(other).left) > 1 &&
      Math.min(bottom, box(other).bottom) - Math.max(top, box(other).top) > 1;
    const found = {
      "off a side": left < 0 || right > innerWidth + 0.5,
      "cut short": !part.matches(".stage") && part.scrollWidth > part.clientWidth + 1,
      "small print": Number.parseFloat(getComputedStyle(part).fontSize) < 24,
      small: part.matches("button:not(.target)") && Math.min(width, height) < 43.5,
      overlap: !part.closest(".result") && parts.slice(place + 1).some(overlaps),
    };
    const name = `${part.className} "${part.textContent.slice(0, 20)}"`;
    return Object.keys(found).flatMap((flaw) => (found[flaw] ? `${flaw}: ${name}` : []));
  });
}

const GAMES = {
  Expert: ["mines", (host) => host.call("mines_new", { setup: EXPERT })],
  "a Minesweeper loss": ["mines", (host) => reach(host, LOSSES.missedSafe)],
  Classic: ["candy", (host) => host.call("candy_new", { setup: { mode: "classic" } })],
  "a level with four goals": ["candy", (host) => host.call("candy_new", { setup: journey(120) })],
  "a won level": ["candy", (host) => winLevel(host, 6)],
  "a Candy Match replay": ["replay", (host) => winLevel(host, 6)],
  "a Minesweeper replay": ["replay", (host) => reach(host, LOSSES.missedSafe)],
};

// The tour tries every screen, but at one size.
for (const [name, [screen, arrange]] of Object.entries(GAMES)) {
  test(`${name} holds text at 200%`, async ({ app, page, host }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await app.devtools("Page.setFontSizes", { fontSizes: { standard: 32 } });
    const { id } = await arrange(host);
    await app.open(screen === "replay" ? `#/replay/${id}` : `#/${screen}`);
    await page.locator("[role=gridcell]").first().waitFor({ state: "attached" });
    await app.settled();
    const found = [];
    for (const language of LANGUAGES) {
      await switchLanguage(app, language);
      for (const [width, height] of [
        [320, 568],
        [390, 844],
        [844, 390],
        [1040, 700],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
        );
        const where = `${width}×${height} ${language}`;
        found.push(...(await page.evaluate(flaws)).map((flaw) => `${where} ${flaw}`));
      }
    }
    expect(found).toEqual([]);
  });
}

test("forced colours keep the board's look, the buttons' edges and the switch's state", async ({
  app,
  page,
}) => {
  await reach(app.host, LOSSES.chord);
  await app.open("#/mines");
  await page.locator(".mark").first().waitFor();
  const looks = () =>
    page.locator(".cell, .mark").evaluateAll((parts) =>
      parts.map((part) => {
        const { color, background, borderColor } = getComputedStyle(part);
        return [color, background, borderColor].join();
      }),
    );
  const usual = await looks();
  await page.emulateMedia({ forcedColors: "active" });
  expect(await looks()).toEqual(usual);

  await page.keyboard.press("F2");
  await expect(app.button("Hint")).toHaveCSS("outline-style", "solid");
  const fill = (name) => app.button(name).evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await fill("Open")).not.toBe(await fill("Flag"));
});

/**
 * In the page: the likeness of each pair in a picture of 40 px squares. It is the correlation of
 * their lightness, so the same shape in another colour scores nearly 1.
 */
async function likenesses({ png, names }) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const pen = new OffscreenCanvas(40 * names.length, 40).getContext("2d");
  pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
  const squares = names.map((_, place) => {
    const { data } = pen.getImageData(40 * place, 0, 40, 40);
    const greys = Array.from(
      { length: 1600 },
      (_, at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2],
    );
    const mean = greys.reduce((sum, grey) => sum + grey) / greys.length;
    const length = Math.hypot(...greys.map((grey) => grey - mean));
    return greys.map((grey) => (grey - mean) / length);
  });
  return squares.flatMap((one, a) =>
    squares.slice(0, a).map((other, b) => ({
      pair: `${names[b]} and ${names[a]}`,
      likeness: one.reduce((sum, grey, at) => sum + grey * other[at], 0),
    })),
  );
}

test("every piece and every mark differs in shape at 40 px, in greyscale", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 2400, height: 300 });
  await app.open();
  const names = await page.evaluate(async () => {
    await (await import("/app/preload.js")).loadLaterSheets();
    const { cellIcon } = await import("/games/candy/board/pictures.js");
    const { minesPicture } = await import("/games/mines/board/pictures.js");
    const { paintFace } = await import("/games/mines/board/paint.js");
    const things = new Map();
    for (const color of ["red", "blue", "green", "yellow", "purple", "orange"]) {
      things.set(color, cellIcon({ color }));
      things.set(`${color} countdown`, cellIcon({ color, countdown: 7 }));
      for (const special of ["stripedRow", "stripedColumn", "wrapped", "homing"])
        things.set(`${color} ${special}`, cellIcon({ color, special }));
    }
    things
      .set("bomb", cellIcon({ special: "bomb" }))
      .set("cherries", cellIcon({ ingredient: true }));
    things.set("caged", cellIcon({ color: "red", caged: true }));
    things.set("chocolate", cellIcon({ chocolate: 1 })).set("cake", cellIcon({ cake: 6 }));
    for (const face of ["covered", "flag", "wrong", "mine", "exploded"]) {
      things.set(face, minesPicture("#"));
      paintFace(things.get(face).querySelector(".cell"), face);
    }
    for (const mark of ["safe", "mine", "guess", "shared", "known"])
      things.set(`${mark} mark`, minesPicture("#", { [mark]: [0] }));
    for (const mark of ["clue", "other"])
      things.set(`${mark} mark`, minesPicture("1", { [mark]: [0] }));
    things.set("dim red", cellIcon({ color: "red" })).get("dim red").style.filter =
      "brightness(.8)";

    const strip = Object.assign(document.createElement("div"), { id: "strip" });
    strip.style.cssText = "display: inline-flex; background: #2f1a45; --cell: 40px";
    for (const thing of things.values()) Object.assign(thing.style, { border: 0, borderRadius: 0 });
    strip.append(...things.values());
    document.getElementById("screen").replaceChildren(strip);
    return [...things.keys()];
  });
  await page.evaluate(async () => {
    const paths = [...document.querySelectorAll("#strip *")].flatMap((element) =>
      [null, "::before", "::after"].flatMap((part) => [
        ...getComputedStyle(element, part).backgroundImage.matchAll(/url\("(.+?)"\)/g),
      ]),
    );
    await Promise.all(paths.map(([, src]) => Object.assign(new Image(), { src }).decode()));
  });
  const png = (await page.locator("#strip").screenshot()).toString("base64");
  const pairs = await page.evaluate(likenesses, { png, names });
  const alike = pairs.filter(({ likeness }) => !(likeness < 0.99)).map(({ pair }) => pair);
  expect(alike, "only the recoloured control").toEqual(["red and dim red"]);
});

for (const [game, setup] of [
  ["mines", { ...EXPERT, seed: "still" }],
  ["candy", journey(60)],
]) {
  test(`while the player thinks over a hint in ${game}, nothing moves and little wakes`, async ({
    app,
    page,
  }) => {
    await page.clock.install();
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    await app.openGame(game, setup, { music: false, askBeforeAdvice: false });
    for (const key of ["Enter", "h"]) await page.keyboard.press(key);
    await app.settled();
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
    const audio = () => page.evaluate(() => window.audio.state);
    await page.clock.runFor(10_000);
    await expect.poll(audio).toBe("suspended");
    await page.evaluate(() => {
      window.wakings = 0;
      for (const name of ["setTimeout", "requestAnimationFrame"]) {
        const real = window[name];
        window[name] = (...args) => ++window.wakings && real(...args);
      }
    });
    await page.clock.runFor(10_000);
    // Minesweeper's clock ticks once a second.
    expect(await page.evaluate(() => window.wakings)).toBeLessThan(game === "mines" ? 20 : 1);
    await page.keyboard.press("Home");
    await expect.poll(audio).toBe("running");
  });
}
