/** @import { Screen, Visit } from "../kit/screen.js" */
import { region } from "../kit/dom.js";
import { say } from "../kit/speech.js";
import { depth, popDialogEntry, splitRoute } from "../platform/history.js";
import { IS_WEBKITGTK } from "../platform/system.js";
import { onLanguageChange } from "../text/index.js";
import { withSheets } from "./preload.js";

/**
 * Resolves once the first screen is up.
 * @param {Record<string, () => Promise<Screen>>} screens Each one's loader, by route. An unknown
 *   route shows `#/`.
 */
export function startRouter(screens) {
  let visit = new AbortController();
  let shown = { route: "", depth: 0 };
  const route = () =>
    Object.hasOwn(screens, splitRoute(location.hash).path) ? location.hash : "#/";

  /** @param {Visit["arrival"]} arrival */
  const mount = async (arrival) => {
    visit.abort(arrival);
    visit = new AbortController();
    shown = { route: route(), depth: depth() };
    const { path, parameter } = splitRoute(shown.route);
    const { signal } = visit;
    const loading = screens[path]();
    const screen = await (path === "#/" ? loading : withSheets(loading));
    if (!signal.aborted) await screen({ root: region("screen"), signal, arrival, parameter });
    if (signal.aborted) return;
    if (arrival === "navigate" || arrival === "return") sayTitleIfUnfocused();
    if (IS_WEBKITGTK && path === "#/" && arrival !== "reload") emptyStyleCache();
  };

  addEventListener("hashchange", () => {
    if (route() !== shown.route) mount(depth() < shown.depth ? "return" : "navigate");
  });
  onLanguageChange(() => mount("reword"));
  // A reload leaves the entry of a dialog that is no longer there.
  popDialogEntry();
  return mount("reload");
}

/** A screen that gives nothing the focus would arrive in silence. */
function sayTitleIfUnfocused() {
  const title = region("screen").querySelector("h1")?.textContent;
  if (title && document.activeElement === document.body) say(title);
}

/**
 * WebKit keeps about 0.25 MB of computed styles from each visit to a game, until the page's fonts
 * change. That restyles the whole page, so it is done on the home screen, which is small.
 */
function emptyStyleCache() {
  const unused = new FontFace("unused", "local(unused)");
  document.fonts.add(unused);
  document.fonts.delete(unused);
}
