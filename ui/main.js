/** @import { Screen } from "./shell/router.js" */
import { wakeOnGesture } from "./audio/player.js";
import { candy } from "./candy/index.js";
import { mines } from "./mines/index.js";
import { followAppearance } from "./shell/appearance.js";
import { watchForFailures } from "./shell/failure.js";
import { mountHome } from "./shell/home.js";
import { dropBrowserHabits } from "./shell/native-feel.js";
import { watchNotices } from "./shell/notices.js";
import { afterPainting, preloadArt } from "./shell/preload.js";
import { openProfile } from "./shell/profile.js";
import { startRouter } from "./shell/router.js";
import { guardTaps } from "./shell/tap-guard.js";

async function loadRecords() {
  const [{ candyRecords }, { minesRecords }] = await Promise.all([
    import("./candy/records.js"),
    import("./mines/records.js"),
  ]);
  return { candy: candyRecords, mines: minesRecords };
}

/**
 * Launch waits only for the screen that it shows.
 * @type {Record<string, () => Promise<Screen>>}
 */
const SCREENS = {
  "#/": async () => mountHome.bind(null, [candy, mines]),
  "#/candy": async () => (await import("./candy/screen.js")).mountCandy,
  "#/mines": async () => (await import("./mines/screen.js")).mountMines,
  "#/daily": async () => (await import("./daily/calendar.js")).mountCalendar,
  "#/records": async () =>
    (await import("./records/screen.js")).mountRecords.bind(null, await loadRecords()),
  "#/replay/": async () =>
    (await import("./replay/screen.js")).mountReplay.bind(null, await loadRecords()),
};

async function start() {
  watchForFailures();
  dropBrowserHabits();
  guardTaps();
  await openProfile();
  followAppearance();
  wakeOnGesture();
  await startRouter(SCREENS);
  await watchNotices();
  await afterPainting();
  preloadArt();
  for (const route of ["#/candy", "#/mines"]) await SCREENS[route]();
}

start();
