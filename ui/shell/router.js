import { onLanguageChange } from "../text/index.js";
import { region } from "./dom.js";
import { popDialogEntry } from "./history.js";

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root Where the screen puts itself.
 * @property {AbortSignal} signal Aborts when the screen is left.
 * @property {"reload" | "navigate" | "reword"} arrival
 */

/** @typedef {(visit: Visit) => unknown} Screen */

/** @param {Record<string, Screen>} screens By route; an unknown route shows `#/`. */
export function startRouter(screens) {
  let visit = new AbortController();
  let shown = "";
  const route = () => (Object.hasOwn(screens, location.hash) ? location.hash : "#/");

  /** @param {Visit["arrival"]} arrival */
  const mount = (arrival) => {
    visit.abort();
    visit = new AbortController();
    shown = route();
    screens[shown]({ root: region("screen"), signal: visit.signal, arrival });
  };

  addEventListener("hashchange", () => route() !== shown && mount("navigate"));
  onLanguageChange(() => mount("reword"));
  // A reload leaves the entry of a dialog that is no longer there.
  popDialogEntry();
  mount("reload");
}
