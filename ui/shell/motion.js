const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness() {
  return reduced.matches;
}

/**
 * Animates an element. For a player who asked for less motion, only its opacity changes.
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} options
 */
export function animate(element, keyframes, options) {
  const frames = prefersStillness()
    ? keyframes.map(({ transform: _, ...rest }) => rest)
    : keyframes;
  return element.animate(frames, options);
}

/**
 * Adds an element to `layer` for the length of one animation.
 * @param {Element} layer
 * @param {Element} element
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions} options
 */
export function flourish(layer, element, keyframes, options) {
  layer.append(element);
  const animation = animate(element, keyframes, { fill: "both", ...options });
  animation.onfinish = animation.oncancel = () => element.remove();
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
