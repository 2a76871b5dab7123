// Every button of every screen and dialog: two taps change no game beyond what one tap does.

import { cpSync, mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { PHONE, test } from "../support/page.js";
import { ROOT } from "../support/paths.js";
import { EVERY_CASE, sampleOf } from "../support/sample.js";
import { SCENES } from "../support/scenes.js";
import { System } from "../support/system.js";

/** A sample tries one button in this many, and leaves out scenes that are alike. */
const STRIDE = EVERY_CASE ? 1 : 6;
/** A page takes longer to load than a scene takes to sample. */
const SCENES_A_PAGE = EVERY_CASE ? 1 : 5;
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
  "Blitz",
];
/** The class of each route's screen, where that is not the route's name. */
const SCREENS = {
  "": "home",
  daily: "calendar",
  learn: "learn-path",
  lesson: "exercise",
  drill: "exercise",
  zini: "replay",
};
const CHANGES_NO_GAME =
  /^(load|learn_map|history_(?!retry)|daily_calendar|candy_(medals|chances)|mines_(check|analysis|pointer|odds_at|progress|zini)|plugin:store\|get)/;

/** In the page. */
function findButtons(exhaustive) {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const all = [...scope.querySelectorAll("button:enabled, label:has([role=switch])")];
  const shown = all.filter(
    (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest("[inert]"),
  );
  const inner = [
    ".map-level",
    ".day",
    ".entry",
    ".puzzle-tile",
    ".open-lesson",
    ".open-drill",
  ].flatMap((kind) => shown.filter((it) => it.matches(kind)).slice(1, -1));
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

/**
 * In the page. After a replay, a game's screen shows the game that was left, even if it is over.
 * A replay would show the step that was left, so it is not come back to.
 */
async function leaveForReplay({ id, modules, route }) {
  // With all of its code loaded, the page is at rest once its commands are answered.
  await Promise.all(modules.map((file) => import(`/${file}`)));
  for (const toast of document.querySelectorAll(".toast")) toast.remove();
  const { enter, replaceScreen } = await import("/platform/history.js");
  const isReplay = route.startsWith("#/replay/");
  if (isReplay) history.replaceState(null, "");
  await (isReplay ? replaceScreen : enter)(`#/replay/${id}`);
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
    // What a frame has brought into view is reported some time after it, to all observers in one task.
    await new Promise((done) => {
      const observer = new IntersectionObserver(() => setTimeout(done, 0, observer.disconnect()));
      observer.observe(document.body);
    });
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
    // The host answers in order, so this also waits for what the page asks outside its queue.
    await app.host.stored("settings");
    const place = await app.page.evaluate(look, SCREENS);
    if (place && place === before && sent === app.sent.length) return place;
    before = place;
  }
}

/** Gives a function that puts the page on a new host, with a copy of some saves, at a route. */
function hostSwitcher(app, folder, start) {
  let trials = 0;
  let retired;
  return async (saves, route) => {
    const copy = join(folder, `trial-${++trials}`);
    cpSync(saves, copy, { recursive: true });
    const host = start(copy);
    for (const game of ["candy", "mines"]) await host.send("resume", { game });
    await app.page.evaluate(leaveForReplay, { id: trials, modules: MODULES, route });
    await rest(app);
    // The last host may still owe the page an answer, but the one before it cannot.
    await retired?.kill();
    [retired, app.host, app.system] = [app.host, host, new System()];
    await app.page.evaluate(returnTo, route);
    await rest(app);
  };
}

/** Taps at one place of a scene that was just set up: once, or twice with a gap. */
async function outcome(app, buttons, place, gap) {
  const { name, point } = await buttons.evaluate(aim, place);
  app.sent.length = 0;
  await app.pressInRhythm(gap ? [point, gap, point] : [point]);
  const at = await rest(app);
  const changes = app.sent.map(({ cmd }) => cmd).filter((cmd) => !CHANGES_NO_GAME.test(cmd));
  return { name, at, changes };
}

async function tryScene({ app, folder, start, switchHost }, name, size) {
  const { page } = app;
  const { arrange, route, steps = [], shows } = SCENES[name];
  const saves = mkdtempSync(join(folder, "arranged-"));
  const arranger = start(saves);
  const arranged = await arrange?.(arranger, saves);
  await arranger.store("set", { key: "settings", value: { music: false, effects: false } });
  await arranger.quit();
  await page.setViewportSize(PHONE.viewport);

  /** Goes back to the scene as it was arranged, which is several times quicker than a reload. */
  async function setUp() {
    await switchHost(saves, typeof route === "string" ? route : route(arranged));
    for (const step of [endGesture, ...steps, endGesture]) await step(app);
    if (page.viewportSize().width !== size.width) await page.setViewportSize(size);
    await page.locator(shows).first().waitFor({ state: "attached" });
    await rest(app);
    return page.evaluateHandle(findButtons, EVERY_CASE);
  }

  const untouched = await setUp();
  const count = await untouched.evaluate((buttons) => buttons.length);
  expect(count).toBeGreaterThan(0);
  const places = [...Array(count + (await page.locator("dialog[open]").count())).keys()];
  const [first] = sampleOf(name, places.slice(0, STRIDE));
  for (const place of places.filter((it) => it % STRIDE === first)) {
    const once = await outcome(app, place === first ? untouched : await setUp(), place);
    for (const gap of sampleOf(`${name} ${place}`, GAPS_MS))
      expect
        .soft(await outcome(app, await setUp(), place, gap), `${name}, ${gap} ms`)
        .toEqual(once);
  }
}

test.use({ ...PHONE, realPace: true, reducedMotion: "reduce" });
test.describe.configure({ timeout: EVERY_CASE ? 900_000 : 240_000 });

// Each button of a failure reloads the page, with both games paused.
const NAMES = Object.keys(SCENES).filter(
  (name) => name !== "a failure" && (EVERY_CASE || !ALIKE.includes(name)),
);
const RUNS = [
  ...NAMES.map((name) => [name, PHONE.viewport]),
  ...ALSO_ON_A_TABLET.map((name) => [name, TABLET]),
];
for (let from = 0; from < RUNS.length; from += SCENES_A_PAGE) {
  const runs = RUNS.slice(from, from + SCENES_A_PAGE);
  const title = runs.map(([name, size]) => (size === TABLET ? `${name} on a tablet` : name));
  test(title.join("; "), async ({ app, folder, start }) => {
    await app.open();
    const switchHost = hostSwitcher(app, folder, start);
    for (const run of runs) await tryScene({ app, folder, start, switchHost }, ...run);
  });
}
