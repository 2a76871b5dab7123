// Android's back button walks the page's history, so the history is kept as a short stack:
// home, then a screen, then a dialog.

/** Resolves once a step back that the page asked for has happened. */
let arrived = Promise.resolve();

/** @param {() => void | Promise<void>} step */
function afterArrival(step) {
  arrived = arrived.then(step);
  return arrived;
}

/** @returns {Promise<void>} */
function back() {
  history.back();
  return new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }));
}

/** @param {string} route */
export function enter(route) {
  return afterArrival(() => {
    if (location.hash === route) return;
    const fromHome = location.hash.length <= "#/".length;
    if (fromHome) history.pushState({ aboveHome: true }, "", route);
    else history.replaceState(history.state, "", route);
    dispatchEvent(new Event("hashchange"));
  });
}

export function goHome() {
  return afterArrival(() => (history.state?.aboveHome ? back() : location.replace("#/")));
}

export function inDialogEntry() {
  return Boolean(history.state?.dialog);
}

export function pushDialogEntry() {
  return afterArrival(() => {
    if (!inDialogEntry()) history.pushState({ dialog: true }, "");
  });
}

export function popDialogEntry() {
  return afterArrival(() => (inDialogEntry() ? back() : undefined));
}
