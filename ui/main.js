import { wakeOnGesture } from "./audio/player.js";
import { candy } from "./candy/index.js";
import { mountCalendar } from "./daily/calendar.js";
import { mines } from "./mines/index.js";
import { followAppearance } from "./shell/appearance.js";
import { watchForFailures } from "./shell/failure.js";
import { mountHome } from "./shell/home.js";
import { dropBrowserHabits } from "./shell/native-feel.js";
import { watchNotices } from "./shell/notices.js";
import { preloadArt } from "./shell/preload.js";
import { openProfile } from "./shell/profile.js";
import { startRouter } from "./shell/router.js";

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
  });
  await watchNotices();
  preloadArt();
}

start();
