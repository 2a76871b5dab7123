/** @import { Game } from "../games/game.js" */
/** @import { Screen } from "../kit/screen.js" */

import { wakeOnGesture } from "../audio/player.js";
import { candy } from "../games/candy/index.js";
import { mines } from "../games/mines/index.js";
import { guardTaps } from "../kit/tap-guard.js";
import { followTextSize } from "../kit/text-size.js";
import { onSettingsChange, openProfile } from "../platform/profile.js";
import { IS_WEBKITGTK, system } from "../platform/system.js";
import { followAppearance } from "./appearance.js";
import { watchForFailures } from "./failure.js";
import { mountHome } from "./home.js";
import { dropHomeCopy } from "./home-copy.js";
import { followLanguage } from "./language.js";
import { dropBrowserHabits } from "./native-feel.js";
import { watchNotices } from "./notices.js";
import { watchOfferedFiles } from "./offered-files.js";
import { supportOrca } from "./orca.js";
import { afterPainting, loadLaterSheets, preloadArt } from "./preload.js";
import { startRouter } from "./router.js";

const GAMES = [candy, mines];

/** @type {(game: Game) => Promise<Screen>} */
async function loadGameScreen(game) {
  const [mount, { openSettings }] = await Promise.all([
    game.loadScreen(),
    import("./settings-dialog.js"),
  ]);
  return (visit) => mount(visit, openSettings);
}

/**
 * @template T
 * @param {(game: Game) => Promise<T>} load
 */
async function loadFromEachGame(load) {
  const parts = await Promise.all([load(candy), load(mines)]);
  return { candy: parts[0], mines: parts[1] };
}

/**
 * Launch waits only for the screen that it shows.
 * @type {Record<string, () => Promise<Screen>>}
 */
const SCREENS = {
  "#/": async () => mountHome.bind(null, GAMES),
  "#/candy": () => loadGameScreen(candy),
  "#/mines": () => loadGameScreen(mines),
  "#/learn": async () => (await import("../games/mines/learn/path.js")).mountPath,
  "#/lesson/": async () => (await import("../games/mines/learn/lesson.js")).mountLesson,
  "#/drill/": async () => (await import("../games/mines/learn/drill.js")).mountDrill,
  "#/zini/": async () => (await import("../games/mines/review/zini.js")).mountZini,
  async "#/daily"() {
    const { mountCalendar } = await import("../features/daily/calendar.js");
    return mountCalendar.bind(null, GAMES);
  },
  async "#/records"() {
    const { mountRecords } = await import("../features/records/screen.js");
    return mountRecords.bind(null, await loadFromEachGame((game) => game.loadRecords()));
  },
  async "#/replay/"() {
    const { mountReplay } = await import("../features/replay/screen.js");
    return mountReplay.bind(null, await loadFromEachGame((game) => game.loadReplay()));
  },
};

async function start() {
  watchForFailures();
  dropBrowserHabits();
  guardTaps();
  if (IS_WEBKITGTK) supportOrca();
  await openProfile();
  onSettingsChange(dropHomeCopy);
  followTextSize();
  followAppearance();
  await followLanguage();
  wakeOnGesture();
  await startRouter(SCREENS);
  await watchNotices();
  if (system() === "desktop") await watchOfferedFiles();
  await afterPainting();
  await loadLaterSheets();
  preloadArt("/games/mines/");
  for (const route of ["#/candy", "#/mines"]) await SCREENS[route]();
}

start();
