// A replay's controls, and their keys.

/** @import { Projector } from "./projector.js" */
import { button, iconButton } from "../../kit/controls.js";
import { isDialogOpen } from "../../kit/dialog.js";
import { el, fill, setVars, write } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { shortcutOf } from "../../platform/keys.js";
import { t } from "../../text/index.js";
import { SPEEDS } from "./projector.js";

/** What Page Up and Page Down move by, as a share of the game. */
const PAGE = 0.1;

/**
 * @param {Projector} projector
 * @param {(position: number) => string} describe What the last step did, for a screen reader.
 * @param {Record<string, () => unknown>} moreKeys
 * @param {AbortSignal} signal
 */
export function createTransport(projector, describe, moreKeys, signal) {
  const { length } = projector;
  const stepBack = () => projector.seek(projector.position - 1);
  /** @param {number} by */
  const speedBy = (by) => SPEEDS[SPEEDS.indexOf(projector.speed) + by];

  const back = iconButton("stepBack", t("replay.back"), stepBack);
  const forward = iconButton("stepForward", t("replay.forward"), () => projector.stepForward());
  const toggle = iconButton("play", t("replay.play"), () => projector.toggle(), "primary toggle");
  const speed = button("", () => projector.setSpeed(speedBy(1) ?? SPEEDS[0]), { look: "speed" });
  const scrubber = el("input", { type: "range", max: length, "aria-label": t("replay.position") });
  scrubber.addEventListener("input", () => projector.seek(scrubber.valueAsNumber));
  const readout = el("span", { class: "readout", "aria-hidden": "true" });

  /** @type {boolean | undefined} */
  let shownPlaying;
  function show() {
    const { position, playing, atEnd } = projector;
    scrubber.valueAsNumber = position;
    setVars(scrubber, { filled: position / length });
    scrubber.setAttribute("aria-valuetext", describe(position));
    readout.textContent = t("replay.count", { position, length });
    // Not `disabled`, which would drop the focus of a keyboard that has stepped to the end.
    back.setAttribute("aria-disabled", String(position === 0));
    forward.setAttribute("aria-disabled", String(atEnd));
    name(speed, t("replay.speed", { times: projector.speed }));
    name(toggle, t(playing ? "pause" : "replay.play"));
    // Words or an icon that are replaced between press and release would lose the click.
    write(speed, t("replay.times", { times: projector.speed }));
    if (playing !== shownPlaying) fill(toggle, icon(playing ? "pause" : "play"));
    shownPlaying = playing;
  }
  projector.addEventListener("change", show);
  show();

  const page = Math.ceil(length * PAGE);
  /** @type {Partial<Record<string, () => unknown>>} */
  const keys = {
    ...moreKeys,
    " ": () => projector.toggle(),
    p: () => projector.toggle(),
    arrowleft: stepBack,
    arrowright: () => projector.stepForward(),
    pageup: () => projector.seek(projector.position + page),
    pagedown: () => projector.seek(projector.position - page),
    home: () => projector.seek(0),
    end: () => projector.seek(length),
    "<": () => projector.setSpeed(speedBy(-1) ?? projector.speed),
    ">": () => projector.setSpeed(speedBy(1) ?? projector.speed),
  };
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const act = keys[shortcutOf(event)];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!act || pressesButton || event.defaultPrevented || isDialogOpen()) return;
    event.preventDefault();
    act();
  }
  addEventListener("keydown", onKey, { signal });

  const digits = String(length).length;
  return {
    toggle,
    scrubber,
    elements: [
      setVars(el("div", "slider timeline", scrubber, readout), { digits }),
      el("div", "transport repeats", back, toggle, forward, speed),
    ],
  };
}

/** @type {(control: HTMLElement, label: string) => void} */
function name(control, label) {
  if (control.title === label) return;
  control.title = label;
  control.setAttribute("aria-label", label);
}
