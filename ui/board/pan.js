// Drags, pinches and Ctrl+wheel over a board.

/** @import { Vector } from "./camera.js" */
import { prefersReducedMotion } from "../kit/motion.js";
import { clamp } from "./camera.js";
import { onTouchpadPinch } from "./touchpad.js";

/**
 * @typedef {object} Pannable
 * @property {boolean} pinched
 * @property {boolean} showsAll
 * @property {(by: Vector) => boolean} pan
 * @property {(factor: number, from: Vector, to: Vector) => void} pinch
 * @property {(factor: number, point: Vector) => void} zoomBy
 */

/** A finger that travels further than this, in pixels, is not pointing at a cell. */
export const SLOP = 10;
/** A quick player's mouse is still moving as it clicks. */
const MOUSE_SLOP = 28;
/** A flick's speed is taken over its last `sampleMs`, and dies away over about `fadeMs`. */
const GLIDE = { sampleMs: 80, fadeMs: 260, leastSpeed: 0.08 };
/** A touchpad's pinch comes in small steps, and a wheel's notch as one that must be capped. */
const WHEEL = { perPixel: 0.01, mostPixels: 22 };

/**
 * @param {HTMLElement} stage
 * @param {Pannable} viewport
 * @param {AbortSignal} signal
 */
export function bindPanning(stage, viewport, signal) {
  /** @type {Map<number, Vector>} */
  const pointers = new Map();
  let moving = false;
  /** @type {(Vector & { time: number })[]} */
  let trail = [];
  let glide = 0;

  /** @param {{ target: EventTarget | null }} event */
  const isForBoard = ({ target }) =>
    target instanceof Element && stage.contains(target) && !target.closest("button, .cover");

  /** The middle of the first two pointers, and the distance between them. */
  const measurePointers = () => {
    const [one, other = one] = pointers.values();
    const spread = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
  };

  const stopGliding = () => cancelAnimationFrame(glide);

  /** @param {number} now */
  const startGliding = (now) => {
    const recent = trail.filter(({ time }) => now - time < GLIDE.sampleMs);
    if (recent.length < 2 || prefersReducedMotion()) return;
    const [first, last] = [recent[0], recent[recent.length - 1]];
    const ms = Math.max(1, now - first.time);
    const speed = { x: (last.x - first.x) / ms, y: (last.y - first.y) / ms };
    let before = performance.now();
    const step = () => {
      const elapsed = performance.now() - before;
      before += elapsed;
      const left = Math.exp(-elapsed / GLIDE.fadeMs);
      const reach = GLIDE.fadeMs * (1 - left);
      const moved = viewport.pan({ x: speed.x * reach, y: speed.y * reach });
      speed.x *= left;
      speed.y *= left;
      const goesOn = Math.hypot(speed.x, speed.y) > GLIDE.leastSpeed && (moved || elapsed === 0);
      if (goesOn) glide = requestAnimationFrame(step);
    };
    glide = requestAnimationFrame(step);
  };

  /** @param {PointerEvent} event */
  const press = (event) => {
    // A first finger means that any earlier release went missing.
    if (event.isPrimary) pointers.clear();
    if (event.button !== 0 || !isForBoard(event)) return;
    stopGliding();
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    moving = pointers.size > 1;
    viewport.pinched = moving;
    trail = [];
  };

  /** @param {PointerEvent} event */
  const move = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    const isMouse = event.pointerType === "mouse";
    // A second button makes it a chord.
    if (isMouse && event.buttons !== 1) return pointers.clear();
    const here = { x: event.clientX, y: event.clientY };
    if (!moving) {
      const distance = Math.hypot(here.x - last.x, here.y - last.y);
      if (distance <= (isMouse ? MOUSE_SLOP : SLOP) || viewport.showsAll) return;
      moving = true;
    }
    const from = measurePointers();
    pointers.set(event.pointerId, here);
    const to = measurePointers();
    if (from.spread > 0 && to.spread > 0) return viewport.pinch(to.spread / from.spread, from, to);
    viewport.pan({ x: to.x - from.x, y: to.y - from.y });
    if (!isMouse) trail = [...trail.slice(-15), { ...here, time: event.timeStamp }];
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    viewport.pinched = pointers.size > 1;
    if (pointers.size === 0 && event.type === "pointerup") startGliding(event.timeStamp);
    trail = [];
  };

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    if (!(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!isForBoard(event)) return;
    const pixels = clamp(event.deltaY, -WHEEL.mostPixels, WHEEL.mostPixels);
    viewport.zoomBy(Math.exp(-pixels * WHEEL.perPixel), { x: event.clientX, y: event.clientY });
  };

  onTouchpadPinch(({ factor, x, y }) => {
    if (isForBoard({ target: document.elementFromPoint(x, y) })) viewport.zoomBy(factor, { x, y });
  }, signal);
  stage.addEventListener("wheel", wheel, { passive: false });
  // On the window, since a press that is kept from the cells may still catch or drag the board.
  addEventListener("pointerdown", press, { capture: true, signal });
  addEventListener("pointermove", move, { capture: true, signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
  signal.addEventListener("abort", stopGliding);
}
