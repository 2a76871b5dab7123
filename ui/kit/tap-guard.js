// Keeps a press from reaching something that it was not aimed at: whatever the first half of a
// double tap has put under the pointer, or a cell of a board that is still sliding.
// A control acts once for a double tap, unless it has the class `repeats`.

/** A press this soon after a release, and this near it in pixels, is the same gesture. */
const DOUBLE_TAP = { ms: 400, reach: 32 };
/** Nobody has aimed at a board that stopped moving less than this long ago. */
const SETTLE_MS = 150;
const REPEATING = ".repeats, [type=text], [type=range], [role=slider], textarea";

/**
 * @typedef {object} Gesture A press, and any taps that follow it up.
 * @property {Element | null} control What it began on.
 * @property {boolean} isStray Whether its latest press is kept from the page.
 * @property {{ x: number, y: number }} [place] Where it was first released.
 * @property {number} [releasedAt]
 */

/** @type {Gesture | undefined} */
let gesture;
/** @type {{ board: EventTarget | null, time: number } | undefined} */
let lastMove;

/**
 * Goes by the events' own times, so that a busy page judges as an idle one does. Other listeners
 * that capture on the window still hear every press.
 */
export function guardTaps() {
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  // Besides the click, `mousedown` acts: it moves the focus, or a slider's thumb.
  addEventListener("mousedown", onMouseEvent, true);
  addEventListener("click", onMouseEvent, true);
  addEventListener("boardmove", onBoardMove, true);
  addEventListener("pointercancel", endGesture, true);
  addEventListener("keydown", endGesture, true);
}

/** @param {PointerEvent} event */
function onPress(event) {
  if (!event.isPrimary) return;
  const control = controlOf(event);
  const repeats = control === gesture?.control && control?.matches(REPEATING);
  if (gesture && isSecondTap(gesture, event) && !repeats) {
    gesture.isStray = true;
    gesture.releasedAt = undefined;
  } else {
    gesture = { control, isStray: isSliding(control, event) };
  }
  if (gesture.isStray) event.stopPropagation();
}

/** @param {PointerEvent} event */
function onRelease({ isPrimary, clientX, clientY, timeStamp }) {
  if (!gesture || !isPrimary) return;
  gesture.place ??= { x: clientX, y: clientY };
  gesture.releasedAt = timeStamp;
}

/** @param {MouseEvent} event */
function onMouseEvent(event) {
  // A key or a screen reader clicks with no press.
  if (!gesture || event.detail === 0 || hasLapsed(gesture, event)) return;
  // A touch's click goes to whatever is under the finger once it has lifted.
  const isElsewhere = gesture.control !== null && gesture.control !== controlOf(event);
  if (gesture.isStray || isElsewhere) {
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {Event} event */
function onBoardMove({ target, timeStamp }) {
  lastMove = { board: target, time: timeStamp };
}

function endGesture() {
  gesture = undefined;
}

/** @param {Event} event */
function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  return target.closest(REPEATING) ?? target.closest("label, button");
}

/** @type {(gesture: Gesture, event: Event) => boolean} */
function hasLapsed({ releasedAt }, { timeStamp }) {
  return releasedAt !== undefined && timeStamp - releasedAt > DOUBLE_TAP.ms;
}

/** @type {(gesture: Gesture, event: PointerEvent) => boolean} */
function isSecondTap(gesture, event) {
  const { place, releasedAt } = gesture;
  if (!place || releasedAt === undefined || hasLapsed(gesture, event)) return false;
  return Math.hypot(event.clientX - place.x, event.clientY - place.y) <= DOUBLE_TAP.reach;
}

/** @type {(control: Element | null, event: Event) => boolean} */
function isSliding(control, { timeStamp }) {
  return control === lastMove?.board && timeStamp - lastMove.time < SETTLE_MS;
}
