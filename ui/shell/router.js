import { onLanguageChange } from "../text/index.js";
import { region } from "./dom.js";
import { depth, popDialogEntry, splitRoute } from "./history.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root Where the screen puts itself.
 * @property {AbortSignal} signal Aborts when the screen is left.
 * @property {"reload" | "navigate" | "return" | "reword"} arrival A `return` is from a screen on top.
 * @property {string} parameter What follows a route that ends in a slash.
 */

/** @typedef {(visit: Visit) => unknown} Screen */

/** @param {Record<string, Screen>} screens By route; an unknown route shows `#/`. */
export function startRouter(screens) {
  let visit = new AbortController();
  let shown = { route: "", depth: 0 };
  const route = () =>
    Object.hasOwn(screens, splitRoute(location.hash).path) ? location.hash : "#/";

  /** @param {Visit["arrival"]} arrival */
  const mount = (arrival) => {
    visit.abort();
    visit = new AbortController();
    shown = { route: route(), depth: depth() };
    const { path, parameter } = splitRoute(shown.route);
    screens[path]({ root: region("screen"), signal: visit.signal, arrival, parameter });
  };

  addEventListener("hashchange", () => {
    if (route() !== shown.route) mount(depth() < shown.depth ? "return" : "navigate");
  });
  onLanguageChange(() => mount("reword"));
  // A reload leaves the entry of a dialog that is no longer there.
  popDialogEntry();
  mount("reload");
}
