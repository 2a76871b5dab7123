// The page's first script. It gives the home screen's copy a frame to itself, and then loads the app.

import { showHomeCopy } from "./home-copy.js";

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const app = /** @type {HTMLTemplateElement} */ (document.getElementById("app"));

function loadApp() {
  document.head.append(document.importNode(app.content, true));
}

// A reload may be on another screen.
if (!location.hash) showHomeCopy(screen);
if (screen.hasChildNodes()) {
  // By `load` the copy's pictures are in, and a task that is queued in a frame runs after it.
  addEventListener("load", () => requestAnimationFrame(() => setTimeout(loadApp)));
} else loadApp();
