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
  }).observe(document.querySelector(".grid[role]"), {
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

/** Resolves in the frame after the board has shown a move. Polling from outside would cost frames. */
export function moveShown() {
  const grid = document.querySelector(".grid[role]").closest("[aria-busy]");
  window.moveShown = new Promise((done) => {
    let wasBusy = false;
    new MutationObserver(() => {
      if (grid.getAttribute("aria-busy") === "true") wasBusy = true;
      else if (wasBusy) requestAnimationFrame(done);
    }).observe(grid, { attributeFilter: ["aria-busy"] });
  });
}

/** Keeps the empty page drawing, so that it has frames to time. */
export function keepDrawing() {
  document.body.animate({ translate: ["0", "100px"] }, { duration: 1000, iterations: Infinity });
}

/** The least that such a move could cost: a bare canvas of 81 falling discs and 300 fading ones. */
export function drawBareCanvas() {
  const SIZE = 612;
  const contextOf = (width) =>
    Object.assign(document.createElement("canvas"), { width, height: width }).getContext("2d");
  const [candy, crumb] = [68, 16].map((size) => {
    const context = contextOf(size);
    context.arc(size / 2, size / 2, size * 0.42, 0, 7);
    context.fill();
    return context.canvas;
  });
  const board = contextOf(SIZE);
  document.body.replaceChildren(board.canvas);
  const frame = (now) => {
    const drop = Math.round(now / 5);
    Object.assign(board, { globalAlpha: 1, fillStyle: "purple" });
    board.fillRect(0, 0, SIZE, SIZE);
    for (let n = 0; n < 81; n++)
      board.drawImage(candy, (n % 9) * 68, (Math.floor(n / 9) * 68 + drop) % SIZE);
    board.globalAlpha = 0.7;
    for (let n = 0; n < 300; n++) board.drawImage(crumb, (n * 97) % SIZE, (n * 61 + drop) % SIZE);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
