// What a win changes on the map. The map already shows the outcome, so nothing waits for this.

/** @import { MapLevel } from "../../../../../../types/wire.js" */
/** @import { Landmark } from "./landmarks.js" */
import { el, fill } from "../../../../../kit/dom.js";
import { animate, prefersReducedMotion, showBriefly, wait } from "../../../../../kit/motion.js";
import { t } from "../../../../../text/index.js";
import { landOf } from "../lands.js";
import { star } from "../stars.js";
import { landmarkOpened, landmarkPicture } from "./landmarks.js";
import { distanceOf, pointAt } from "./road.js";
import { starsIn } from "./star-count.js";
import { stopOf } from "./stop.js";

const MS = { start: 300, star: 240, travel: 900, scroll: 500, opening: 700, admire: 1800 };
const TRAVEL = { frames: 24, hops: 3 };
const SPARKS = 10;

/**
 * @param {{ world: HTMLElement, news: HTMLElement }} parts
 * @param {MapLevel[]} levels
 * @param {{ won: number, gained: number, here: number }} win `here` is where the marker ends.
 */
export async function showWin({ world, news }, levels, { won, gained, here }) {
  const land = landOf(won);
  const stars = starsIn(levels.filter(({ number }) => landOf(number) === land));
  const opened = landmarkOpened(land, stars - gained, stars);
  const departure = MS.start + gained * MS.star;
  const arrival = departure + MS.travel;
  const moves = !prefersReducedMotion();
  if (moves) popStars(world, won, gained);
  if (moves && here !== won) travel(world, won, here, departure);
  if (!opened) return;

  if (moves) {
    const landmark = /** @type {HTMLElement} */ (world.querySelector(`[data-id="${opened}"]`));
    comeToLife(landmark, opened, arrival + MS.scroll);
    visit(world, landmark, stopOf(world, here), arrival);
  }
  // A status is spoken only if it changes after it has appeared.
  await wait(moves ? arrival + MS.scroll : MS.start);
  fill(news, landmarkPicture(opened, true), t(`landmark.${opened}.opened`));
}

/** @type {(world: HTMLElement, level: number, gained: number) => void} */
function popStars(world, level, gained) {
  const won = [...(stopOf(world, level).parentElement?.querySelectorAll(".star.won") ?? [])];
  for (const [place, element] of won.slice(won.length - gained).entries()) {
    animate(
      element,
      [
        { transform: "scale(0) rotate(-90deg)", opacity: 0 },
        { transform: "scale(2.4)", opacity: 1, offset: 0.55 },
        { transform: "scale(1)", opacity: 1 },
      ],
      { duration: 2 * MS.star, delay: MS.start + place * MS.star, fill: "backwards" },
    );
  }
}

/** @type {(world: HTMLElement, from: number, to: number, delay: number) => void} */
function travel(world, from, to, delay) {
  const marker = /** @type {HTMLElement} */ (world.querySelector(".map-marker"));
  const trail = /** @type {HTMLElement} */ (marker.closest(".map-trail"));
  const { clientWidth, clientHeight } = trail;
  const [start, end] = [distanceOf(from), distanceOf(to)];
  const goal = pointAt(end);
  const frames = Array.from({ length: TRAVEL.frames + 1 }, (_, frame) => {
    const along = frame / TRAVEL.frames;
    const { x, y } = pointAt(start + (end - start) * along);
    const hop = Math.abs(Math.sin(along * TRAVEL.hops * Math.PI));
    const [across, down] = [(x - goal.x) * clientWidth, (y - goal.y) * clientHeight];
    return { transform: `translate(${across}px, ${down}px) translateY(${-30 * hop}%)` };
  });
  animate(marker, frames, { duration: MS.travel, delay, fill: "backwards" });
}

/** @type {(landmark: HTMLElement, id: Landmark, delay: number) => void} */
function comeToLife(landmark, id, delay) {
  const timing = { duration: MS.opening, delay, easing: "ease-out" };
  animate(
    /** @type {Element} */ (landmark.firstElementChild),
    [
      { transform: "scale(1.1, 0.8)", opacity: 0 },
      { transform: "scale(1.1, 1.25)", opacity: 1, offset: 0.4 },
      { transform: "scale(1)", opacity: 1 },
    ],
    { ...timing, fill: "backwards" },
  );
  const fade = [{ opacity: 1 }, { opacity: 0, offset: 0.3 }, { opacity: 0 }];
  showBriefly(landmark, landmarkPicture(id, false), fade, timing);
  for (let spark = 0; spark < SPARKS; spark++) {
    /** @param {number} reach */
    const at = (reach) => `rotate(${spark / SPARKS}turn) translateY(${reach}%)`;
    showBriefly(
      landmark,
      el("i", "map-spark", star(true)),
      [
        { transform: at(100), opacity: 0 },
        { transform: at(340), opacity: 1, offset: 0.6 },
        { transform: at(420), opacity: 0 },
      ],
      { ...timing, duration: 1.5 * MS.opening },
    );
  }
}

/**
 * Scrolls to a landmark and back to the marker, unless the player takes over.
 * @type {(world: HTMLElement, landmark: Element, stop: Element, delay: number) => Promise<void>}
 */
async function visit(world, landmark, stop, delay) {
  let isTakenOver = false;
  const takeOver = () => {
    isTakenOver = true;
  };
  for (const type of ["pointerdown", "wheel", "keydown"])
    world.closest("dialog")?.addEventListener(type, takeOver, { once: true, passive: true });
  await wait(delay);
  if (!isTakenOver) landmark.scrollIntoView({ block: "nearest", behavior: "smooth" });
  await wait(MS.scroll + MS.opening + MS.admire);
  if (!isTakenOver) stop.scrollIntoView({ block: "nearest", behavior: "smooth" });
}
