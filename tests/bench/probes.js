// These run in the page.

/** Notes, for each release of a button, when the board changed and when that had been painted. */
export function watchClicks() {
  window.clicks = [];
  const released = (event) => window.clicks.push({ at: event.timeStamp });
  addEventListener("pointerup", released, true);
  new MutationObserver(() => {
    const click = window.clicks.at(-1);
    if (!click || click.changed !== undefined) return;
    click.changed = performance.now() - click.at;
    // A task that is queued in a frame runs once that frame is drawn.
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        click.painted = performance.now() - click.at;
      };
      port2.postMessage(null);
    });
  }).observe(document.querySelector("[role=grid]"), {
    subtree: true,
    attributeFilter: ["aria-label"],
  });
}

/** Notes the time between frames, from now until `window.frameGaps` is replaced. */
export function watchFrames() {
  const gaps = [];
  window.frameGaps = gaps;
  let last;
  const frame = () => {
    const now = performance.now();
    if (last) gaps.push(now - last);
    last = now;
    if (window.frameGaps === gaps) requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

export function takeFrames() {
  const gaps = window.frameGaps;
  window.frameGaps = null;
  return gaps;
}

/** Resolves once the board has finished showing a move. Polling from outside would cost frames. */
export function moveShown() {
  const grid = document.querySelector("[role=grid]").closest("[aria-busy]");
  window.moveShown = new Promise((done) => {
    let wasBusy = false;
    new MutationObserver(() => {
      if (grid.getAttribute("aria-busy") === "true") wasBusy = true;
      else if (wasBusy) done();
    }).observe(grid, { attributeFilter: ["aria-busy"] });
  });
}

/** Keeps the empty page drawing, so that it has frames to time. */
export function keepDrawing() {
  document.body.animate({ translate: ["0", "100px"] }, { duration: 1000, iterations: Infinity });
}
