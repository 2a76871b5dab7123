// Measuring the space that a board is given.

/**
 * The width and height that a stage leaves for cells.
 * @param {HTMLElement} stage Its first child is the frame, whose padding is the board's rim.
 */
export function spaceIn(stage) {
  const frame = stage.firstElementChild ?? stage;
  const rim = 2 * Number.parseFloat(getComputedStyle(frame).paddingTop);
  const { paddingRight, paddingBottom } = getComputedStyle(stage);
  const { width, height } = stage.getBoundingClientRect();
  return {
    x: width - rim - Number.parseFloat(paddingRight),
    y: height - rim - Number.parseFloat(paddingBottom),
  };
}

/**
 * A cell's size in whole device pixels, so that no seam shows between cells.
 * @param {number} size
 */
export function snapToPixels(size) {
  return Math.max(1, Math.floor(size * devicePixelRatio + 0.01)) / devicePixelRatio;
}

/**
 * @param {HTMLElement} stage
 * @param {() => void} onResize
 * @param {AbortSignal} signal
 */
export function watchStage(stage, onResize, signal) {
  const observer = new ResizeObserver(onResize);
  observer.observe(stage, { box: "border-box" });
  signal.addEventListener("abort", () => observer.disconnect());
}
