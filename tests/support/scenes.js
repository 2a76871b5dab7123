// Every screen and dialog, each reached as a player would reach it, in any language.

import { join } from "node:path";
import { CONTROLS_SCENES } from "./controls-scenes.js";
import { solveCandy, solveMines } from "./dailies.js";
import { loseMines, playClassic, withBestToLose } from "./games.js";
import { journey, loseLevel, winLevel } from "./journey.js";
import { LEARN_SCENES } from "./learn-scenes.js";
import { MODE_SCENES } from "./mode-scenes.js";
import { ROOT } from "./paths.js";
import { BEGINNER, EXPERT, MINES_UNDER_RESUME, swapFor, winBeginner } from "./players.js";
import { HINTS, LOSSES, reach } from "./positions.js";
import { importSlowGame } from "./replays.js";
import { fillYear } from "./year.js";

const BACKUP = join(ROOT, "tests/fixtures/version-1/backup.json");
const BESTS = {
  "candy.classic": 12_340,
  "candy.stars.1": 3,
  "mines.beginner": 17_800,
  "mines.intermediate": 64_020,
  "mines.expert": 218_420,
  "mines.expert.noGuess": 198_420,
};

const deal = (game, setup) => (host) => host.call(`${game}_new`, { setup });
const classic = deal("candy", { mode: "classic", seed: "tour" });
const won = (host) => playClassic(host, { target: 900, seed: "tour" });
const underwayOn = (setup) => (host) =>
  deal("mines", setup)(host).then(() => host.play("mines", { type: "open", cell: 0 }));
const underway = underwayOn(MINES_UNDER_RESUME);
const withBests = (host) => host.store("set", { key: "bests", value: BESTS });

async function several(host) {
  await withBests(host);
  await won(host);
  for (const date of [26, 27, 28, 29, 30].map((day) => `2020-09-${day}`))
    await host.play("candy", swapFor(await host.call("daily_start", { game: "candy", date })));
  await underway(host);
  const { start } = await host.call("daily_start", { game: "mines", date: "2020-09-30" });
  await host.play("mines", { type: "open", cell: start });
}

const word = (app, key) =>
  app.page.evaluate(async (key) => (await import("/text/index.js")).t(key), key);
/** A step that presses the button with this text key as its name. */
const press = (key) => async (app) =>
  app
    .button(await word(app, key))
    .last()
    .click();
const openShelf = (key) => async (app) =>
  app.page
    .getByRole("button", { name: await word(app, key) })
    .first()
    .click();
const click = (selector) => (app) => app.page.locator(selector).last().click();
const key = (name) => (app) => app.page.keyboard.press(name);
const dealUnderway = (app) => underway(app.host);
const wide = (app) => app.page.setViewportSize({ width: 1040, height: 700 });
const narrow = (app) => app.page.setViewportSize({ width: 390, height: 844 });
const openLicence = (app) => app.page.locator("summary").first().click();

async function openFindings({ page }) {
  await page.locator(".pace-chart .wait").first().waitFor({ state: "attached" });
  // In a wide window they stand beside the board, and need no button.
  const button = page.locator("body:not(:has(dialog)) .to-review");
  if (await button.isVisible()) await button.click();
}

async function comeBackAsNew(app) {
  await app.open("#/");
  await app.page.locator(".home").waitFor();
  await app.page.evaluate(async () => {
    (await import("/platform/profile.js")).settings.learnOffered = false;
    // Once seen, the offer saves the settings, which would put their language back.
    IntersectionObserver.prototype.observe = () => {};
  });
  await app.open("#/mines");
}

const MORE_SETTINGS = [press("settings"), press("settings.more")];

/**
 * `arrange` sets the host up, and `route` may be made from its result. After the `steps`,
 * `shows` must be on the page. `stepsAgain` bring back what a change of language clears.
 */
export const SCENES = {
  "a new home": { route: "#/", shows: ".home" },
  "home after a year": {
    async arrange(host, folder) {
      await fillYear(host, folder);
      await withBests(host);
      await reach(host, HINTS.chain);
    },
    route: "#/",
    shows: ".way-bar",
  },
  "home with several games in progress": { arrange: several, route: "#/", shows: ".has-others" },
  "the games in progress": {
    arrange: several,
    route: "#/",
    steps: [narrow, click(".candy .all-games")],
    shows: "dialog.games-in-progress",
  },
  settings: { route: "#/", steps: [press("settings")], shows: "dialog.settings" },
  "more settings": { route: "#/", steps: MORE_SETTINGS, shows: "dialog .about-row" },
  about: {
    route: "#/",
    steps: [...MORE_SETTINGS, press("about"), openLicence],
    stepsAgain: [openLicence],
    shows: "dialog.about details p",
  },
  erasing: { route: "#/", steps: [...MORE_SETTINGS, press("data.erase")], shows: "dialog.erase" },
  "an import": {
    route: "#/",
    steps: [
      (app) => Object.assign(app.system, { picks: BACKUP }),
      ...MORE_SETTINGS,
      press("data.import"),
    ],
    shows: "dialog.imported",
  },
  "opening a code": {
    route: "#/",
    steps: [press("open")],
    shows: "dialog.open-shared",
    keepsWords: true,
  },
  "Candy Match's help": {
    route: "#/",
    steps: [click(".candy footer > *:last-child")],
    shows: "dialog.help",
  },
  "Minesweeper's help": {
    route: "#/",
    steps: [click(".mines footer > *:last-child")],
    shows: "dialog.help",
  },
  "a failure": {
    route: "#/",
    steps: [(app) => app.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: 1 })))],
    shows: "dialog.failure",
  },

  Classic: { arrange: classic, route: "#/candy", shows: ".moves" },
  "a pause": { arrange: classic, route: "#/candy", steps: [key("p")], shows: ".cover" },
  "the keys": { arrange: classic, route: "#/candy", steps: [key("?")], shows: "dialog.help" },
  "the offer of a hint": {
    arrange: classic,
    route: "#/candy",
    steps: [key("h")],
    shows: "dialog.advice",
  },
  "a Candy Match hint": {
    arrange: classic,
    route: "#/candy",
    steps: [key("h"), press("advice.accept")],
    stepsAgain: [key("h")],
    shows: ".tray .swap-arrow",
  },
  "the target": {
    arrange: classic,
    route: "#/candy",
    steps: [click(".target")],
    shows: "dialog.target",
  },
  "the modes": {
    arrange: classic,
    route: "#/candy",
    steps: [narrow, click(".opener")],
    shows: "dialog.mode",
    keepsWords: true,
  },
  "a Classic win": { arrange: won, route: "#/candy", shows: ".result" },
  "a review": {
    arrange: won,
    route: "#/candy",
    steps: [press("review")],
    shows: "dialog.review [role=slider]",
  },
  "a code to copy by hand": {
    arrange: won,
    route: "#/candy",
    steps: [(app) => Object.assign(app.system, { clipboardWorks: false }), press("share")],
    shows: "dialog.share",
  },
  "a level's card": { arrange: deal("candy", journey(60)), route: "#/candy", shows: ".opening" },
  "a level with four goals": {
    arrange: deal("candy", journey(60)),
    route: "#/candy",
    steps: [press("play")],
    shows: ".moves",
  },
  "a level with a lesson": {
    arrange: deal("candy", journey(22)),
    route: "#/candy",
    steps: [press("play")],
    stepsAgain: [press("play")],
    shows: ".hand",
  },
  "a lost level": { arrange: (host) => loseLevel(host, 60), route: "#/candy", shows: ".result" },
  "a won level": { arrange: (host) => winLevel(host, 6), route: "#/candy", shows: ".result" },
  "the map": {
    arrange: (host) => winLevel(host, 1),
    route: "#/candy",
    steps: [key("m")],
    shows: "dialog.map",
  },
  "a finished Candy Match daily": {
    arrange: (host) => solveCandy(host, "2020-09-30"),
    route: "#/candy",
    shows: ".result",
  },

  Expert: {
    arrange: (host) => withBests(host).then(() => deal("mines", EXPERT)(host)),
    route: "#/mines",
    shows: ".best",
  },
  "a first Minesweeper game": {
    route: "#/mines",
    stepsAgain: [comeBackAsNew],
    shows: ".learn-offer",
  },
  "a Minesweeper game": { arrange: underway, route: "#/mines", shows: "[data-status=playing]" },
  "a Minesweeper pause": {
    arrange: underway,
    route: "#/mines",
    steps: [key("p")],
    shows: ".covered",
  },
  "the offer of a Minesweeper hint": {
    arrange: async (host) => underwayOn(await withBestToLose(host))(host),
    route: "#/mines",
    steps: [key("h")],
    shows: "dialog.advice",
  },
  "the offer of Undo": {
    arrange: underway,
    route: "#/mines",
    steps: [key("F2")],
    stepsAgain: [dealUnderway, key("F2")],
    shows: ".toast",
  },
  "the levels": {
    arrange: (host) => withBests(host).then(() => underway(host)),
    route: "#/mines",
    steps: [narrow, click(".opener"), click("dialog input")],
    shows: "dialog.levels",
  },
  "the grades": {
    arrange: deal("mines", { ...BEGINNER, noGuess: true, grade: "fiendish" }),
    route: "#/mines",
    steps: [wide, click(".no-guess .opener")],
    shows: "dialog.grade",
  },
  "a custom board": {
    arrange: underway,
    route: "#/mines",
    steps: [wide, press("mines.custom")],
    shows: "dialog.custom",
  },
  "no fair board": {
    arrange: deal("mines", { cols: 9, rows: 9, mines: 72, noGuess: true, seed: "x0" }),
    route: "#/mines",
    steps: [click('[data-index="0"]')],
    shows: "dialog.none-found",
  },
  "a proof and the odds": {
    arrange: (host) => reach(host, HINTS.countBeside).then(() => host.call("mines_odds")),
    route: "#/mines",
    steps: [key("o"), key("h")],
    stepsAgain: [key("o"), key("h")],
    shows: ".note .card",
  },
  "a Minesweeper win": {
    arrange: (host) => winBeginner(host),
    route: "#/mines",
    shows: ".outcome",
  },
  "a win's figures": {
    arrange: (host) => winBeginner(host),
    route: "#/mines",
    steps: [press("mines.figures")],
    shows: "dialog.mines-figures",
  },
  "a Minesweeper loss": {
    arrange: (host) => reach(host, LOSSES.missedSafe),
    route: "#/mines",
    shows: ".outcome",
  },
  "a cleared Minesweeper daily": {
    arrange: (host) => solveMines(host, "2020-09-30"),
    route: "#/mines",
    shows: ".outcome",
  },
  ...CONTROLS_SCENES,
  ...LEARN_SCENES,
  ...MODE_SCENES,

  "an empty calendar": { route: "#/daily", shows: "[role=grid]" },
  "a year's calendar": { arrange: fillYear, route: "#/daily", shows: "[role=grid]" },
  "no records": { route: "#/records", shows: "main" },
  "a year's records": {
    arrange: fillYear,
    route: "#/records",
    steps: [wide, openShelf("mines.beginner")],
    shows: "[role=slider]",
  },
  "the shelves": {
    arrange: fillYear,
    route: "#/records",
    steps: [narrow, click("[aria-haspopup]")],
    shows: "dialog.record-groups",
    keepsWords: true,
  },
  "a Candy Match replay": {
    arrange: won,
    route: ({ id }) => `#/replay/${id}`,
    shows: "[role=gridcell]",
  },
  "a Minesweeper replay": {
    arrange: (host) =>
      deal("mines", { ...BEGINNER, seed: "tour" })(host).then(() => loseMines(host)),
    route: ({ id }) => `#/replay/${id}`,
    shows: "[role=gridcell]",
  },
  "a Minesweeper review": {
    arrange: importSlowGame,
    route: ({ id }) => `#/replay/${id}`,
    steps: [(app) => app.page.locator(".pace-chart .wait").first().waitFor(), openFindings],
    stepsAgain: [openFindings],
    shows: ".finding:visible",
  },
  "a replay of no game": { route: "#/replay/0", shows: "main" },
};

export async function visit(app, folder, { arrange, route, steps = [], shows }, settings) {
  const arranged = await arrange?.(app.host, folder);
  await app.open(typeof route === "string" ? route : route(arranged), settings);
  for (const step of steps) await step(app);
  await app.page.locator(shows).first().waitFor();
  await app.settled();
}
