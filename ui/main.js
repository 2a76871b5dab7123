import { wakeOnGesture } from "./audio/player.js";
import { candy } from "./candy/index.js";
import { candyRecords } from "./candy/records.js";
import { mountCalendar } from "./daily/calendar.js";
import { mines } from "./mines/index.js";
import { minesRecords } from "./mines/records.js";
import { mountRecords } from "./records/screen.js";
import { mountReplay } from "./replay/screen.js";
import { followAppearance } from "./shell/appearance.js";
import { watchForFailures } from "./shell/failure.js";
import { mountHome } from "./shell/home.js";
import { dropBrowserHabits } from "./shell/native-feel.js";
import { watchNotices } from "./shell/notices.js";
import { preloadArt } from "./shell/preload.js";
import { openProfile } from "./shell/profile.js";
import { startRouter } from "./shell/router.js";

const records = { candy: candyRecords, mines: minesRecords };

async function start() {
  watchForFailures();
  dropBrowserHabits();
  await openProfile();
  followAppearance();
  wakeOnGesture();
  startRouter({
    "#/": (visit) => mountHome([candy, mines], visit),
    "#/candy": candy.mount,
    "#/mines": mines.mount,
    "#/daily": mountCalendar,
    "#/records": (visit) => mountRecords(records, visit),
    "#/replay/": (visit) => mountReplay(records, visit),
  });
  await watchNotices();
  preloadArt();
}

start();
