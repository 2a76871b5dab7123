// A window on a board that may be larger than its stage. It is a real scroll container, so a wheel
// and a screen reader move it too. While a zoom goes on the board is only stretched, and its cells
// are laid out anew once it rests.

import { el, setVars } from "../kit/dom.js";
import { prefersReducedMotion } from "../kit/motion.js";
/** @import { Grid } from "./grid.js" */
/** @import { SavedZoom, ZoomStore } from "./saved-zoom.js" */
/** @import { Vector } from "./camera.js" */
import { Camera, clamp } from "./camera.js";
import { CELL, fitToStage } from "./fitting.js";
import { bindPanning } from "./pan.js";
import { snapToPixels, watchStage } from "./stage.js";
import { bindZoomKeys, createZoomControls, floatingReach } from "./zoom-controls.js";

const EASE_MS = 140;
const IDLE_MS = 160;
const MIDDLE = { x: 0, y: 0 };

export class Viewport {
  /** Whether two fingers are down, which a new layout would shift the board under. */
  pinched = false;
  #grid;
  /** Has the board's size on screen, stretched or not. */
  #sheet;
  #thumbs = { x: el("i", "thumb across"), y: el("i", "thumb down") };
  #controls = createZoomControls(this);
  #camera = new Camera();
  #stage;
  #scroller;
  #zoomStore;
  #shape = { cols: 0, rows: 0 };
  /** @type {SavedZoom} */
  #saved = {};
  /** @type {Vector | undefined} Where to look at the next fitting, in place of the kept point. */
  #wanted;
  #canTurn = false;
  /** The size that the cells are laid out at. */
  #laidOut = 0;
  /** The size that "fit" was last pressed at, or 0. */
  #beforeFit = 0;
  /** The scroll position that this last set, to tell the player's scrolling from its own. */
  #scrolled = { x: 0, y: 0 };
  /** @type {{ frame: number, size: number } | undefined} */
  #easing;
  /** @type {{ timer: number, about: Vector } | undefined} */
  #pendingLayout;

  /**
   * @param {HTMLElement} stage Its first child is the frame.
   * @param {Grid} grid It has been put in a `.scroller`.
   * @param {AbortSignal} signal
   * @param {ZoomStore} zoomStore
   */
  constructor(stage, grid, signal, zoomStore) {
    const scroller = /** @type {HTMLElement} */ (grid.element.parentElement);
    this.#zoomStore = zoomStore;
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
    bindPanning(stage, this, signal);
    bindZoomKeys(this, signal);
    addEventListener("pagehide", () => this.#interrupt(), { signal });
    signal.addEventListener("abort", () => this.#interrupt());
  }

  get showsAll() {
    return this.#camera.showsAll;
  }

  /** @param {number} size The pixels that a cell has until the player zooms, or 0 to fit. */
  setCellSize(size) {
    if (size === this.#camera.chosen) return;
    this.#camera.chosen = size;
    this.#beforeFit = 0;
    this.#stage.classList.toggle("sized", size > 0);
    this.refit();
  }

  /** Lays the board out for its shape and its stage, as the player last left that shape. */
  refit() {
    const [stage, grid, camera] = [this.#stage, this.#grid, this.#camera];
    if (!stage.isConnected || grid.cells.length === 0) return;
    this.#interrupt();
    const { cols, rows } = grid.shape;
    const isNew = cols !== this.#shape.cols || rows !== this.#shape.rows;
    this.#shape = { cols, rows };
    if (isNew) this.#saved = this.#zoomStore.read(this.#shape);
    const { chosen } = camera;
    // A new choice of size outranks an older zoom.
    if (chosen !== (this.#saved.chosen ?? 0)) {
      this.#saved = { ...this.#saved, chosen, size: undefined };
      this.#zoomStore.save(this.#shape, this.#saved);
    }

    const whole = this.#zoomStore.startsWhole(this.#shape);
    const fit = fitToStage(stage, grid, { chosen, whole, flat: this.#saved.flat ?? false });
    this.#canTurn = fit.canTurn;
    camera.room = fit.room;
    camera.extent = { x: grid.cols, y: grid.rows };
    camera.covered = fit.controlsFloat ? floatingReach() : 0;

    const { size = fit.size, x = cols / 2, y = rows / 2 } = { ...this.#saved, ...this.#wanted };
    this.#wanted = undefined;
    camera.size = snapToPixels(clamp(size, camera.smallest, camera.largest));
    camera.lookAt(grid.upright ? { x: rows - y, y: x } : { x, y });
    this.#layOut();
    if (!isNew) this.#followCursor();
  }

  /** Stands a wide board upright, or lays it flat again. */
  turn() {
    this.#finishMove();
    this.#saved.flat = this.#grid.upright;
    this.#zoomStore.save(this.#shape, this.#saved);
    this.refit();
  }

  /**
   * Drags the board. Tells whether it went anywhere.
   * @param {Vector} by In pixels.
   */
  pan(by) {
    const before = this.#camera.centre;
    this.#move(this.#camera.size, MIDDLE, by);
    return before.x !== this.#camera.centre.x || before.y !== this.#camera.centre.y;
  }

  /**
   * @param {number} factor
   * @param {Vector} from Where the fingers were in the window.
   * @param {Vector} to Where they are now.
   */
  pinch(factor, from, to) {
    this.#stopEasing();
    this.#zoom(this.#camera.size * factor, this.#fromMiddle(from), this.#fromMiddle(to));
  }

  /**
   * @param {number} factor
   * @param {Vector} [point] The place in the window that stays still.
   */
  zoomBy(factor, point) {
    const size = (this.#easing ?? this.#camera).size * factor;
    this.#easeTo(size, point ? this.#fromMiddle(point) : MIDDLE);
  }

  /** @param {number} factor */
  zoomAtCursor(factor) {
    const { aim } = this.#grid;
    if (aim) return this.zoomBy(factor, { x: aim.clientX, y: aim.clientY });
    this.#followCursor();
    this.#followScroll();
    const { x, y } = this.#grid.position(this.#grid.cursor);
    const about = this.#camera.offsetOf({ x: x + 0.5, y: y + 0.5 });
    this.#easeTo(
      (this.#easing ?? this.#camera).size * factor,
      this.#hasKeyboardFocus() ? about : MIDDLE,
    );
  }

  /** As `toggleFit`, but a board that was whole from the start stays whole. */
  fitOrZoomBack() {
    if (!this.#camera.isZoomedOut || this.#beforeFit) this.toggleFit();
  }

  /** Zooms right out; or from there, goes back in where keys act. */
  toggleFit() {
    if (this.#camera.isZoomedOut) {
      const size = this.#beforeFit || this.#camera.chosen || CELL.roomy;
      const cell = this.#grid.aimedCell ?? this.#grid.cursor;
      return this.#easeTo(size, MIDDLE, this.#grid.position(cell));
    }
    this.#beforeFit = this.#camera.size;
    this.#easeTo(0, MIDDLE);
  }

  /**
   * @param {number} wanted
   * @param {Vector} about
   * @param {Vector} [cell] To end in the middle of the room.
   */
  #easeTo(wanted, about, cell) {
    const camera = this.#camera;
    this.#stopEasing();
    const [start, began] = [camera.size, performance.now()];
    const size = clamp(wanted, camera.smallest, camera.largest);
    const step = () => {
      const share = prefersReducedMotion() ? 1 : Math.min(1, (performance.now() - began) / EASE_MS);
      this.#easing = share < 1 ? { size, frame: requestAnimationFrame(step) } : undefined;
      const from = cell ? camera.offsetOf({ x: cell.x + 0.5, y: cell.y + 0.5 }) : about;
      this.#zoom(start * (size / start) ** (1 - (1 - share) ** 2), from, about);
    };
    step();
  }

  #stopEasing() {
    if (this.#easing) cancelAnimationFrame(this.#easing.frame);
    this.#easing = undefined;
  }

  /** @type {(size: number, from: Vector, to: Vector) => void} */
  #zoom(size, from, to) {
    const camera = this.#camera;
    this.#move(clamp(size, camera.smallest, camera.largest), from, to);
    this.#saved.size = camera.isZoomedOut ? 0 : camera.size;
  }

  /** @type {(size: number, from: Vector, to: Vector) => void} */
  #move(size, from, to) {
    this.#followScroll();
    this.#announceMove();
    this.#camera.move(size, from, to);
    this.#show();
    this.#finishMoveSoon(to);
  }

  #followScroll() {
    const { scrollLeft: x, scrollTop: y } = this.#scroller;
    if (x === this.#scrolled.x && y === this.#scrolled.y) return;
    this.#scrolled = { x, y };
    this.#camera.scroll = this.#scrolled;
    this.#announceMove();
    this.#showThumbs();
    this.#finishMoveSoon(MIDDLE);
  }

  /** Whatever is under a pointer is no longer what the player aimed at. */
  #announceMove() {
    this.#grid.element.dispatchEvent(new Event("boardmove"));
  }

  /** Whether the cursor is on show, as it is for a player at the keyboard. */
  #hasKeyboardFocus() {
    return this.#grid.element.matches('[data-input="keyboard"] :focus-within:not(.aimed)');
  }

  /** Now, or once the board is on screen. */
  #lookAtCursor() {
    const { cursor, shape } = this.#grid;
    this.#wanted = { x: (cursor % shape.cols) + 0.5, y: Math.floor(cursor / shape.cols) + 0.5 };
    this.refit();
  }

  #followCursor() {
    if (this.#hasKeyboardFocus()) this.#grid.showCursor();
  }

  /** @param {Vector} about */
  #finishMoveSoon(about) {
    clearTimeout(this.#pendingLayout?.timer);
    this.#pendingLayout = { about, timer: setTimeout(() => this.#finishMove(), IDLE_MS) };
  }

  #finishMove() {
    if (!this.#pendingLayout) return;
    const camera = this.#camera;
    if (this.#easing || this.pinched) return this.#finishMoveSoon(this.#pendingLayout.about);
    if (camera.size !== this.#laidOut) {
      this.#followScroll();
      camera.move(snapToPixels(camera.size), this.#pendingLayout.about);
      this.#layOut();
      this.#followCursor();
    }
    this.#interrupt();
  }

  /** Ends any movement, and keeps the view that it had reached. */
  #interrupt() {
    this.#stopEasing();
    if (!this.#pendingLayout) return;
    clearTimeout(this.#pendingLayout.timer);
    this.#pendingLayout = undefined;
    this.#zoomStore.save(this.#shape, this.#saved);
  }

  #layOut() {
    const { size, room, length } = this.#camera;
    this.#laidOut = size;
    // For a screen that closes up round a small board.
    const screen = this.#stage.parentElement;
    if (screen) setVars(screen, { "spare-height": `${Math.max(0, room.y - length.y)}px` });
    setVars(this.#grid.element, { cell: `${size}px` });
    this.#grid.element.classList.toggle("tiny", size < CELL.tiny);
    this.#show();
  }

  #show() {
    const { size, length, overscroll, scroll, showsAll, isZoomedOut, clearsButton } = this.#camera;
    const { element, upright } = this.#grid;
    this.#sheet.style.width = `${length.x}px`;
    this.#sheet.style.height = `${length.y}px`;
    this.#scroller.style.scrollPadding = `0 ${overscroll.x}px ${overscroll.y}px 0`;
    element.style.transform = size === this.#laidOut ? "" : `scale(${size / this.#laidOut})`;
    element.style.willChange = size === this.#laidOut ? "" : "transform";
    this.#scroller.parentElement?.classList.toggle("cropped", !showsAll);
    this.#controls.show({ isZoomedOut, clearsButton, canTurn: this.#canTurn, upright });
    this.#scroller.scrollTo(scroll.x, scroll.y);
    this.#scrolled = { x: this.#scroller.scrollLeft, y: this.#scroller.scrollTop };
    this.#showThumbs();
  }

  /** Marks on the rim which part of the board is in view, and notes it for next time. */
  #showThumbs() {
    const { length, extent, room, scroll, centre } = this.#camera;
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const [from, share] = [scroll[axis] / length[axis], room[axis] / length[axis]];
      setVars(this.#thumbs[axis], { from, share });
      this.#thumbs[axis].hidden = share > 0.999;
    }
    const unturned = this.#grid.upright ? { x: centre.y, y: extent.x - centre.x } : centre;
    if (!this.showsAll) Object.assign(this.#saved, unturned);
  }

  /** @param {Vector} point In the window. */
  #fromMiddle(point) {
    const { x, y, width, height } = this.#scroller.getBoundingClientRect();
    return { x: point.x - x - width / 2, y: point.y - y - height / 2 };
  }
}
