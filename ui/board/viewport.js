// A window on a board that may be larger than its stage. It is a real scroll container, so a wheel
// and a screen reader move it too. While a zoom goes on the board is only stretched, and its cells
// are laid out anew once it rests.

/** @import { Grid } from "./grid.js" */
/** @import { KeptView, Views } from "./kept-view.js" */
/** @import { Pair } from "./lens.js" */
import { textScale } from "../app/appearance.js";
import { el, setVars } from "../kit/dom.js";
import { prefersStillness } from "../kit/motion.js";
import { clamp, Lens } from "./lens.js";
import { takePanning } from "./pan.js";
import { roomIn, seamless, watchStage } from "./stage.js";
import { createZoomControls, floatingReach, takeZoomKeys } from "./zoom-controls.js";

/**
 * In pixels. A board starts whole unless its cells would be under the least size, and then it
 * starts with `roomy` ones. Under `tiny` they are drawn plainly.
 */
const CELL = { leastForMouse: 20, leastForFinger: 22, roomy: 32, tiny: 12 };
/** A board of no more rows and columns than this always starts whole. */
const SMALL_BOARD = 9;
const EASE_MS = 140;
const REST_MS = 160;
const MIDDLE = { x: 0, y: 0 };

export class Viewport {
  /** Whether two fingers are down, which a new layout would shift the board under. */
  pinched = false;
  #grid;
  /** Has the board's size on screen, stretched or not. */
  #sheet;
  #thumbs = { x: el("i", "thumb across"), y: el("i", "thumb down") };
  #controls = createZoomControls(this);
  #lens = new Lens();
  #stage;
  #scroller;
  #views;
  #shape = { cols: 0, rows: 0 };
  /** @type {KeptView} */
  #kept = {};
  /** @type {Pair | undefined} Where to look at the next fitting, in place of the kept point. */
  #wanted;
  #canTurn = false;
  /** The size that the cells are laid out at. */
  #laidOut = 0;
  /** The size that "fit" was last pressed at. */
  #beforeFit = CELL.roomy;
  /** The scroll position that this last set, to tell the player's scrolling from its own. */
  #scrolled = { x: 0, y: 0 };
  /** @type {{ frame: number, size: number } | undefined} */
  #easing;
  /** @type {{ timer: number, about: Pair } | undefined} */
  #unrest;

  /**
   * @param {HTMLElement} stage Its first child is the frame.
   * @param {Grid} grid It has been put in a `.scroller`.
   * @param {AbortSignal} signal
   * @param {Views} views
   */
  constructor(stage, grid, signal, views) {
    const scroller = /** @type {HTMLElement} */ (grid.element.parentElement);
    this.#views = views;
    this.#stage = stage;
    this.#scroller = scroller;
    this.#grid = grid;
    this.#sheet = scroller.appendChild(el("div", "sheet", grid.element));
    scroller.addEventListener("scroll", () => this.#followScroll());
    grid.element.addEventListener("boardlead", () => this.#lookAtCursor());
    stage.classList.add("zoomable");
    stage.firstElementChild?.append(this.#thumbs.x, this.#thumbs.y);
    stage.append(this.#controls.element);
    watchStage(stage, () => this.refit(), signal);
    takePanning(stage, this, signal);
    takeZoomKeys(this, signal);
    addEventListener("pagehide", () => this.#interrupt(), { signal });
    signal.addEventListener("abort", () => this.#interrupt());
  }

  get showsAll() {
    return this.#lens.showsAll;
  }

  /** Lays the board out for its shape and its stage, as the player last left that shape. */
  refit() {
    const [stage, grid, lens] = [this.#stage, this.#grid, this.#lens];
    if (!stage.isConnected || grid.cells.length === 0) return;
    this.#interrupt();
    const { cols, rows } = grid.shape;
    const isNew = cols !== this.#shape.cols || rows !== this.#shape.rows;
    this.#shape = { cols, rows };
    if (isNew) this.#kept = this.#views.read(this.#shape);

    stage.classList.remove("crowded");
    lens.room = roomIn(stage);
    const isCramped = lens.room.x / cols < CELL.roomy && cols > SMALL_BOARD;
    this.#canTurn = cols > rows && innerHeight > innerWidth && isCramped;
    grid.stand(this.#canTurn && !this.#kept.flat);
    lens.extent = { x: grid.cols, y: grid.rows };
    const isCoarse = matchMedia("(pointer: coarse)").matches;
    const least = (isCoarse ? CELL.leastForFinger : CELL.leastForMouse) * textScale();
    const isLarge = lens.fitting < least && Math.max(cols, rows) > SMALL_BOARD;
    // The controls get room of their own. A board that fits has only Fit, which floats over it.
    const isCrowded = stage.classList.toggle("crowded", isLarge || this.#canTurn);
    if (isCrowded) lens.room = roomIn(stage);
    lens.covered = isCrowded ? 0 : floatingReach();

    // Where it can, a large board scrolls one way only.
    const roomy = Math.min(
      CELL.roomy * textScale(),
      lens.filling < least ? Infinity : lens.filling,
    );
    const {
      size = isLarge ? roomy : 0,
      x = cols / 2,
      y = rows / 2,
    } = { ...this.#kept, ...this.#wanted };
    this.#wanted = undefined;
    lens.size = seamless(clamp(size, lens.fitting, lens.largest));
    lens.lookAt(grid.upright ? { x: rows - y, y: x } : { x, y });
    this.#layOut();
    if (!isNew) this.#followCursor();
  }

  /** Stands a wide board upright, or lays it flat again. */
  turn() {
    this.#rest();
    this.#kept.flat = this.#grid.upright;
    this.#views.keep(this.#shape, this.#kept);
    this.refit();
  }

  /**
   * Drags the board. Tells whether it went anywhere.
   * @param {Pair} by In pixels.
   */
  pan(by) {
    const before = this.#lens.centre;
    this.#move(this.#lens.size, MIDDLE, by);
    return before.x !== this.#lens.centre.x || before.y !== this.#lens.centre.y;
  }

  /**
   * @param {number} factor
   * @param {Pair} from Where the fingers were in the window.
   * @param {Pair} to Where they are now.
   */
  pinch(factor, from, to) {
    this.#stopEasing();
    this.#zoom(this.#lens.size * factor, this.#fromMiddle(from), this.#fromMiddle(to));
  }

  /**
   * @param {number} factor
   * @param {Pair} [point] The place in the window that stays still.
   */
  zoomBy(factor, point) {
    const size = (this.#easing ?? this.#lens).size * factor;
    this.#easeTo(size, point ? this.#fromMiddle(point) : MIDDLE);
  }

  /** @param {number} factor */
  zoomAtCursor(factor) {
    this.#followCursor();
    this.#followScroll();
    const { x, y } = this.#grid.position(this.#grid.cursor);
    const about = this.#lens.offsetOf({ x: x + 0.5, y: y + 0.5 });
    this.#easeTo((this.#easing ?? this.#lens).size * factor, this.#isSteered() ? about : MIDDLE);
  }

  /** Shows the whole board; or if that is showing, goes back in at the cursor. */
  toggleFit() {
    if (this.showsAll) {
      const size = Math.max(this.#beforeFit, this.#lens.size);
      return this.#easeTo(size, MIDDLE, this.#grid.position(this.#grid.cursor));
    }
    this.#beforeFit = this.#lens.size;
    this.#easeTo(0, MIDDLE);
  }

  /**
   * @param {number} wanted
   * @param {Pair} about
   * @param {Pair} [cell] To end in the middle of the room.
   */
  #easeTo(wanted, about, cell) {
    const lens = this.#lens;
    this.#stopEasing();
    const [start, began] = [lens.size, performance.now()];
    const size = clamp(wanted, lens.fitting, lens.largest);
    const step = () => {
      const share = prefersStillness() ? 1 : Math.min(1, (performance.now() - began) / EASE_MS);
      this.#easing = share < 1 ? { size, frame: requestAnimationFrame(step) } : undefined;
      const from = cell ? lens.offsetOf({ x: cell.x + 0.5, y: cell.y + 0.5 }) : about;
      this.#zoom(start * (size / start) ** (1 - (1 - share) ** 2), from, about);
    };
    step();
  }

  #stopEasing() {
    if (this.#easing) cancelAnimationFrame(this.#easing.frame);
    this.#easing = undefined;
  }

  /** @type {(size: number, from: Pair, to: Pair) => void} */
  #zoom(size, from, to) {
    const lens = this.#lens;
    this.#move(clamp(size, lens.fitting, lens.largest), from, to);
    this.#kept.size = lens.showsAll ? 0 : lens.size;
  }

  /** @type {(size: number, from: Pair, to: Pair) => void} */
  #move(size, from, to) {
    this.#followScroll();
    this.#announceMove();
    this.#lens.move(size, from, to);
    this.#show();
    this.#restSoon(to);
  }

  #followScroll() {
    const { scrollLeft: x, scrollTop: y } = this.#scroller;
    if (x === this.#scrolled.x && y === this.#scrolled.y) return;
    this.#lens.scroll = this.#scrolled = { x, y };
    this.#announceMove();
    this.#showThumbs();
    this.#restSoon(MIDDLE);
  }

  /** Whatever is under a pointer is no longer what the player aimed at. */
  #announceMove() {
    this.#grid.element.dispatchEvent(new Event("boardmove"));
  }

  /** Whether the cursor is on show, as it is for a player at the keyboard. */
  #isSteered() {
    return this.#grid.element.matches('[data-input="keyboard"] :focus-within');
  }

  /** Now, or once the board is on screen. */
  #lookAtCursor() {
    const { cursor, shape } = this.#grid;
    this.#wanted = { x: (cursor % shape.cols) + 0.5, y: Math.floor(cursor / shape.cols) + 0.5 };
    this.refit();
  }

  #followCursor() {
    if (this.#isSteered()) this.#grid.showCursor();
  }

  /** @param {Pair} about */
  #restSoon(about) {
    clearTimeout(this.#unrest?.timer);
    this.#unrest = { about, timer: setTimeout(() => this.#rest(), REST_MS) };
  }

  #rest() {
    if (!this.#unrest) return;
    const lens = this.#lens;
    if (this.#easing || this.pinched) return this.#restSoon(this.#unrest.about);
    if (lens.size !== this.#laidOut) {
      this.#followScroll();
      lens.move(seamless(lens.size), this.#unrest.about);
      this.#layOut();
      this.#followCursor();
    }
    this.#interrupt();
  }

  /** Ends any movement, and keeps the view that it had reached. */
  #interrupt() {
    this.#stopEasing();
    if (!this.#unrest) return;
    clearTimeout(this.#unrest.timer);
    this.#unrest = undefined;
    this.#views.keep(this.#shape, this.#kept);
  }

  #layOut() {
    const { size } = this.#lens;
    this.#laidOut = size;
    setVars(this.#grid.element, { cell: `${size}px` }).classList.toggle("tiny", size < CELL.tiny);
    this.#show();
  }

  #show() {
    const { size, length, overscroll, scroll, showsAll, clearsButton } = this.#lens;
    const { element, upright } = this.#grid;
    this.#sheet.style.width = `${length.x}px`;
    this.#sheet.style.height = `${length.y}px`;
    this.#scroller.style.scrollPadding = `0 ${overscroll.x}px ${overscroll.y}px 0`;
    element.style.transform = size === this.#laidOut ? "" : `scale(${size / this.#laidOut})`;
    element.style.willChange = size === this.#laidOut ? "" : "transform";
    this.#scroller.parentElement?.classList.toggle("cropped", !showsAll);
    this.#controls.show({ showsAll, clearsButton, canTurn: this.#canTurn, upright });
    this.#scroller.scrollTo(scroll.x, scroll.y);
    this.#scrolled = { x: this.#scroller.scrollLeft, y: this.#scroller.scrollTop };
    this.#showThumbs();
  }

  /** Marks on the rim which part of the board is in view, and notes it for next time. */
  #showThumbs() {
    const { length, extent, room, scroll, centre } = this.#lens;
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const [from, share] = [scroll[axis] / length[axis], room[axis] / length[axis]];
      setVars(this.#thumbs[axis], { from, share }).hidden = share > 0.999;
    }
    const unturned = this.#grid.upright ? { x: centre.y, y: extent.x - centre.x } : centre;
    if (!this.showsAll) Object.assign(this.#kept, unturned);
  }

  /** @param {Pair} point In the window. */
  #fromMiddle(point) {
    const { x, y, width, height } = this.#scroller.getBoundingClientRect();
    return { x: point.x - x - width / 2, y: point.y - y - height / 2 };
  }
}
