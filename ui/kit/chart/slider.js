// Reading any point off a chart, by pointer or by the arrow keys.

/** @type {Partial<Record<string, number>>} */
const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/**
 * Makes a slider of the canvas, which starts at its last point.
 * @param {HTMLElement} canvas
 * @param {number} last
 * @param {(place: number) => void} show
 */
export function makeSlider(canvas, last, show) {
  let place = last;
  /** @param {number} wanted */
  const choose = (wanted) => {
    place = Math.max(0, Math.min(last, Math.round(wanted)));
    canvas.setAttribute("aria-valuenow", String(place));
    show(place);
  };
  /** @param {PointerEvent} event */
  const follow = ({ clientX }) => {
    const { left, width } = canvas.getBoundingClientRect();
    choose(((clientX - left) / width) * last);
  };
  canvas.setAttribute("aria-valuemin", "0");
  canvas.setAttribute("aria-valuemax", String(last));
  canvas.addEventListener("pointerdown", follow);
  canvas.addEventListener("pointermove", follow);
  canvas.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    choose(place + step);
  });
  choose(last);
}
