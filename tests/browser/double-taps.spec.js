// Every button of every screen and dialog: two taps change no game beyond what one tap does.

import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PHONE, test } from "../support/page.js";
import { ROOT } from "../support/paths.js";
import { SCENES } from "../support/scenes.js";

/** Otherwise every other button gets one of the gaps, and scenes that are alike are left out. */
const EXHAUSTIVE = Boolean(process.env.BONBOMB_EVERY_TAP);
const GAPS_MS = [80, 150, 250];
const TABLET = { width: 1040, height: 700 };
/** These have buttons in their header that a phone has no room for. */
const ALSO_ON_A_TABLET = ["Classic", "a Minesweeper game"];
const MODULES = readdirSync(join(ROOT, "ui"), { recursive: true }).filter((it) => /\.js$/.test(it));
/** Other scenes have all the buttons of these. */
const ALIKE = [
  "home after a year",
  "a new home",
  "Minesweeper's help",
  "the keys",
  "Classic",
  "the offer of a hint",
  "a Candy Match hint",
  "a level with four goals",
  "a level with a lesson",
  "a Minesweeper game",
  "a proof and the odds",
  "a Minesweeper win",
  "an empty calendar",
];
const CHANGES_NO_GAME = /^(load|history_(?!retry)|daily_calendar|mines_check|plugin:store\|get)/;

/** In the page. */
function findButtons(exhaustive) {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const all = [...scope.querySelectorAll("button:enabled, label:has([role=switch])")];
  const shown = all.filter(
    (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest("[inert]"),
  );
  const inner = [".map-level", ".day", ".entry"].flatMap((kind) =>
    shown.filter((it) => it.matches(kind)).slice(1, -1),
  );
  return shown.filter((it) => exhaustive || !inner.includes(it));
}

/** In the page: where to tap. One place past the last button is a dialog's backdrop. */
function aim(buttons, place) {
  const button = buttons[place];
  if (!button) return { name: "the backdrop", point: { x: innerWidth / 2, y: 6 } };
  button.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button.getBoundingClientRect();
  return {
    name: button.ariaLabel ?? button.textContent,
    point: { x: x + width / 2, y: y + height / 2 },
  };
}

/** In the page. After a replay, a game's screen shows the game that was left, even if it is over. */
async function leaveForReplay({ id, modules }) {
  // With all of its code loaded, the page is at rest once its commands are answered.
  await Promise.all(modules.map((file) => import(`/${file}`)));
  for (const toast of document.querySelectorAll(".toast")) toast.remove();
  await (await import("/platform/history.js")).enter(`#/replay/${id}`);
}

/** In the page, once it has a new host. */
async function returnTo(route) {
  const { openProfile, reloadProfile } = await import("/platform/profile.js");
  await openProfile();
  await reloadProfile();
  localStorage.clear();
  history.replaceState(null, "", route);
  dispatchEvent(new Event("hashchange"));
}

/** After any key, the next press is not taken for part of the last. */
const endGesture = ({ page }) => page.keyboard.press("Shift");

/** Waits until the page has nothing left to ask or show. Tells where the player then is. */
async function rest(app) {
  const look = async (screens) => {
    // These take as many turns as the page's own imports of a dialog or a screen.
    for (const file of ["/app/router.js", "/kit/dialog.js"]) await import(file);
    await (await import("/platform/bridge.js")).inOrder(async () => {});
    await new Promise(requestAnimationFrame);
    const [, route] = location.hash.split("/");
    const dialog = document.querySelector("dialog[open]")?.className;
    // A dialog's entry in the history comes and goes a moment after it.
    const isSettled = Boolean(dialog) === Boolean(history.state?.dialog);
    const isShown = document.querySelector(`.screen.${screens[route] ?? route}`);
    return isSettled && isShown ? [location.hash, dialog].join(" ") : null;
  };
  let before;
  for (;;) {
    const sent = app.sent.length;
    const place = await app.page.evaluate(look, { "": "home", daily: "calendar" });
    if (place && place === before && sent === app.sent.length) return place;
    before = place;
  }
}

test.use({ ...PHONE, realPace: true, reducedMotion: "reduce" });
test.describe.configure({ timeout: EXHAUSTIVE ? 900_000 : 240_000 });

// Each button of a failure reloads the page, with both games paused.
const NAMES = Object.keys(SCENES).filter(
  (name) => name !== "a failure" && (EXHAUSTIVE || !ALIKE.includes(name)),
);
const RUNS = [
  ...NAMES.map((name) => [name, PHONE.viewport]),
  ...ALSO_ON_A_TABLET.map((name) => [name, TABLET]),
];
for (const [name, size] of RUNS) {
  test(`${name} at ${size.width} px`, async ({ app, page, folder, start }) => {
    const { arrange, route, steps = [], shows } = SCENES[name];
    const saves = join(folder, "arranged");
    const arranger = start(saves);
    const arranged = await arrange?.(arranger, saves);
    await arranger.store("set", { key: "settings", value: { music: false, effects: false } });
    await arranger.quit();
    const hash = typeof route === "string" ? route : route(arranged);

    let trials = 0;
    let retired;
    await app.open();

    /** Goes back to the scene as it was arranged, which is several times quicker than a reload. */
    async function setUp() {
      const copy = join(folder, `trial-${++trials}`);
      cpSync(saves, copy, { recursive: true });
      const host = start(copy);
      for (const game of ["candy", "mines"]) await host.send("resume", { game });
      await page.evaluate(leaveForReplay, { id: trials, modules: MODULES });
      await rest(app);
      // The last host may still owe the page an answer, but the one before it cannot.
      await retired?.kill();
      [retired, app.host] = [app.host, host];
      await page.evaluate(returnTo, hash);
      await rest(app);
      for (const step of [endGesture, ...steps, endGesture]) await step(app);
      if (page.viewportSize().width !== size.width) await page.setViewportSize(size);
      await page.locator(shows).first().waitFor({ state: "attached" });
      await rest(app);
      return page.evaluateHandle(findButtons, EXHAUSTIVE);
    }

    async function outcome(place, gap) {
      const buttons = await setUp();
      const { name, point } = await buttons.evaluate(aim, place);
      app.sent.length = 0;
      await app.pressInRhythm(gap ? [point, gap, point] : [point]);
      const at = await rest(app);
      const changes = app.sent.map(({ cmd }) => cmd).filter((cmd) => !CHANGES_NO_GAME.test(cmd));
      return { name, at, changes };
    }

    const count = await (await setUp()).evaluate((buttons) => buttons.length);
    const backdrops = await page.locator("dialog[open]").count();
    expect(count).toBeGreaterThan(0);
    for (let place = count + backdrops - 1; place >= 0; place -= EXHAUSTIVE ? 1 : 2) {
      const once = await outcome(place);
      const gaps = EXHAUSTIVE ? GAPS_MS : [GAPS_MS[(place + name.length) % GAPS_MS.length]];
      for (const gap of gaps) expect.soft(await outcome(place, gap), `${gap} ms`).toEqual(once);
    }
  });
}
