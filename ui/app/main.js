/** @import { Screen } from "./router.js" */
import { wakeOnGesture } from "../audio/player.js";
import { candy } from "../games/candy/index.js";
import { mines } from "../games/mines/index.js";
import { guardTaps } from "../kit/tap-guard.js";
import { openProfile } from "../platform/profile.js";
import { followAppearance } from "./appearance.js";
import { watchForFailures } from "./failure.js";
import { mountHome } from "./home.js";
import { followLanguage } from "./language.js";
import { dropBrowserHabits } from "./native-feel.js";
import { watchNotices } from "./notices.js";
import { afterPainting, preloadArt } from "./preload.js";
import { startRouter } from "./router.js";

async function loadRecords() {
  const [{ candyRecords }, { minesRecords }] = await Promise.all([
    import("../games/candy/records.js"),
    import("../games/mines/records.js"),
  ]);
  return { candy: candyRecords, mines: minesRecords };
}

/**
 * Launch waits only for the screen that it shows.
 * @type {Record<string, () => Promise<Screen>>}
 */
const SCREENS = {
  "#/": async () => mountHome.bind(null, [candy, mines]),
  "#/candy": async () => (await import("../games/candy/play/screen.js")).mountCandy,
  "#/mines": async () => (await import("../games/mines/play/screen.js")).mountMines,
  "#/daily": async () => (await import("../features/daily/calendar.js")).mountCalendar,
  "#/records": async () =>
    (await import("../features/records/screen.js")).mountRecords.bind(null, await loadRecords()),
  "#/replay/": async () =>
    (await import("../features/replay/screen.js")).mountReplay.bind(null, await loadRecords()),
};

async function start() {
  watchForFailures();
  dropBrowserHabits();
  guardTaps();
  await openProfile();
  followAppearance();
  await followLanguage();
  wakeOnGesture();
  await startRouter(SCREENS);
  await watchNotices();
  await afterPainting();
  preloadArt();
  for (const route of ["#/candy", "#/mines"]) await SCREENS[route]();
}

start();
