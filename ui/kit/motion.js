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
 */
export function animate(element, keyframes, options) {
  const frames = prefersReducedMotion()
    ? keyframes.map(({ transform: _, ...rest }) => rest)
    : keyframes;
  const animation = element.animate(frames, options);
  // WebKit keeps a finished animation, and its keyframes, for as long as the page lives.
  const release = () => {
    animation.cancel();
    animation.effect = null;
    // Older Chrome has no setter for this.
    Reflect.set(animation, "timeline", null);
  };
  for (const end of ["finish", "cancel"]) animation.addEventListener(end, release);
  return animation;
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
  const animation = animate(element, keyframes, { fill: "both", ...options });
  const remove = () => element.remove();
  animation.onfinish = remove;
  animation.oncancel = remove;
}

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
