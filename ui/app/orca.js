// What Orca 43 would leave unsaid in WebKitGTK, or say wrongly.

import { el, write } from "../kit/dom.js";
import { GRID_ROLES } from "../kit/grid-roles.js";
import { inOrder, invoke } from "../platform/bridge.js";

const LIVE_REGION = "[aria-live], [role=status], [role=alert]";
const PLAIN_TEXT = ":is(div, dl, ul, p, section):not([role])";

export function supportOrca() {
  announceLiveRegions();
  announceFocusedText();
  labelFocusedCell();
}

function announceLiveRegions() {
  new MutationObserver((changes) => {
    const regions = changes.map((change) => holderOfNewText(change)?.closest(LIVE_REGION));
    for (const region of new Set(regions)) {
      if (!region) continue;
      // An Orca that does speak live regions would say it twice.
      region.setAttribute("aria-live", "off");
      announce(region);
    }
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}

/** @param {MutationRecord} change */
function holderOfNewText({ type, target, addedNodes }) {
  if (type === "characterData") return target.parentElement;
  return addedNodes.length > 0 ? asElement(target) : null;
}

function announceFocusedText() {
  addEventListener("focusin", ({ target }) => {
    const focused = asElement(target);
    if (focused?.matches(PLAIN_TEXT)) announce(focused);
  });
}

/**
 * WebKit reports no change of name, so Orca would read a cell as it was when the board was dealt.
 * It does read a label's text afresh each time.
 */
function labelFocusedCell() {
  const label = document.body.appendChild(el("p", { id: "focused-cell", class: "unseen" }));
  /** @type {Element | null} */
  let cell = null;
  const copyName = () => write(label, cell?.getAttribute("aria-label") ?? "");
  const renames = new MutationObserver(copyName);
  addEventListener("focusin", ({ target }) => {
    cell?.removeAttribute("aria-labelledby");
    renames.disconnect();
    cell = asElement(target)?.closest(`[role=${GRID_ROLES.cell}]`) ?? null;
    copyName();
    if (!cell) return;
    cell.setAttribute("aria-labelledby", label.id);
    renames.observe(cell, { attributeFilter: ["aria-label"] });
  });
}

/** @param {EventTarget | null} target */
function asElement(target) {
  return target instanceof Element ? target : null;
}

/** @param {Element} element */
function announce(element) {
  const text = wordsOf(element);
  if (text) inOrder(() => invoke("announce", { text }));
}

/**
 * `innerText` would force a layout in the middle of a move.
 * @param {Node} node
 * @returns {string}
 */
function wordsOf(node) {
  if (!(node instanceof Element)) return node.textContent?.trim() ?? "";
  if (node.matches("[aria-hidden=true], [hidden]")) return "";
  const parts = [...node.childNodes].map(wordsOf).filter(Boolean);
  return parts.join(" ") || (node.getAttribute("aria-label") ?? "");
}
