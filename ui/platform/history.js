// Android's back button walks the page's history, so the history is kept as a short stack:
// home, then a screen, then a screen about one game such as its replay, then a dialog.

const HOME = "#/";

/** Resolves once a step back that the page asked for has happened. */
let arrived = Promise.resolve();

/** @param {() => void | Promise<void>} step */
function afterArrival(step) {
  arrived = arrived.then(step);
  return arrived;
}

/** @returns {Promise<void>} */
function back(steps = 1) {
  history.go(-steps);
  return new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
}

function atHome() {
  return location.hash.length <= HOME.length;
}

/** @returns {number} How many screens lie under this one. */
export function depth() {
  return history.state?.depth ?? 0;
}

/**
 * Parts a route such as `#/replay/1f` into `#/replay/` and `1f`.
 * @param {string} route
 */
export function splitRoute(route) {
  const end = route.indexOf("/", HOME.length) + 1 || route.length;
  return { path: route.slice(0, end), parameter: route.slice(end) };
}

/**
 * Goes to a screen, closing any dialog. One with a parameter goes on top of the screen that it
 * was opened from; any other takes that screen's place.
 * @param {string} route
 */
export function enter(route) {
  return afterArrival(async () => {
    if (inDialogEntry()) await back();
    if (location.hash === route) return;
    if (history.state?.under === route) return back();
    if (atHome() || splitRoute(route).parameter)
      history.pushState({ depth: depth() + 1, under: location.hash }, "", route);
    else history.replaceState(history.state, "", route);
    dispatchEvent(new Event("hashchange"));
  });
}

/**
 * Goes to a screen in this one's place, so that a run of them is left by one step back.
 * @param {string} route
 */
export function replaceScreen(route) {
  return afterArrival(() => {
    if (location.hash === route) return;
    if (history.state?.under === route) return back();
    history.replaceState(history.state, "", route);
    dispatchEvent(new Event("hashchange"));
  });
}

/** Returns to the screen that this one was opened from. */
export function goBack() {
  return afterArrival(() => (depth() > 0 ? back() : location.replace(HOME)));
}

export function goHome() {
  return afterArrival(async () => {
    if (inDialogEntry()) await back();
    if (depth() > 0) await back(depth());
    if (!atHome()) location.replace(HOME);
  });
}

export function inDialogEntry() {
  return Boolean(history.state?.dialog);
}

export function pushDialogEntry() {
  return afterArrival(() => {
    if (!inDialogEntry()) history.pushState({ ...history.state, dialog: true }, "");
  });
}

export function popDialogEntry() {
  return afterArrival(() => (inDialogEntry() ? back() : undefined));
}
