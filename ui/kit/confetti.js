import { el } from "./dom.js";
import { prefersReducedMotion, showBriefly } from "./motion.js";

const SPRINKLES = 44;
/** `motion.css` has them. */
const COLORS = 6;

/**
 * Two fountains of sprinkles from the bottom corners of `layer`.
 * @param {HTMLElement} layer
 */
export function confetti(layer) {
  if (prefersReducedMotion()) return;
  const { clientWidth: width, clientHeight: height } = layer;
  for (let n = 0; n < SPRINKLES; n++) {
    const startX = (n % 2) * width;
    const reach = (width / 2 - startX) * (0.3 + Math.random() * 1.5);
    const peak = height * (Math.random() * 0.5 - 0.05);
    const spin = Math.random() * 1080 - 540;
    /** @type {(along: number, y: number) => string} */
    const at = (along, y) =>
      `translate(${startX + reach * along}px, ${y}px) rotate(${spin * along}deg)`;
    showBriefly(
      layer,
      el("i", { class: "sprinkle", "data-hue": (n >> 1) % COLORS }),
      [
        { transform: at(0, height), opacity: 0, easing: "cubic-bezier(.15, .6, .5, 1)" },
        {
          transform: at(0.75, peak),
          opacity: 1,
          offset: 0.35,
          easing: "cubic-bezier(.5, 0, .9, .7)",
        },
        { transform: at(1, height), opacity: 0 },
      ],
      { duration: 1500 + Math.random() * 800, delay: n * 9 },
    );
  }
}
