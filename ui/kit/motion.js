const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion() {
  return reduced.matches;
}

/**
 * Animates an element, and leaves nothing on it at the end. For a player who asked for less motion,
 * only its opacity changes.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} options
 * @param {() => void} [onEnd] Called when it finishes or is cancelled.
 */
export function animate(element, keyframes, options, onEnd) {
  const frames = prefersReducedMotion()
    ? keyframes.map(({ transform: _, ...rest }) => rest)
    : keyframes;
  const animation = element.animate(frames, options);
  const end = () => {
    // Chromium keeps a cancelled animation for as long as anything listens for its finish.
    animation.onfinish = null;
    animation.oncancel = null;
    // WebKit keeps a finished one, and its keyframes, for as long as it has a timeline.
    animation.cancel();
    animation.effect = null;
    // Older Chrome has no setter for this.
    Reflect.set(animation, "timeline", null);
    onEnd?.();
  };
  animation.onfinish = end;
  animation.oncancel = end;
}

/**
 * Adds an element to `layer` for the length of one animation.
 * @param {Element} layer
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} options
 */
export function showBriefly(layer, element, keyframes, options) {
  layer.append(element);
  animate(element, keyframes, { fill: "both", ...options }, () => element.remove());
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
