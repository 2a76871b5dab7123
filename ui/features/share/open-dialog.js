// Playing what someone has shared: a code, found anywhere in a message, or a board or replay from a file.

import { button } from "../../kit/controls.js";
import { openDialog } from "../../kit/dialog.js";
import { el } from "../../kit/dom.js";
import { invoke } from "../../platform/bridge.js";
import { system } from "../../platform/system.js";
import { openGame } from "../../play/open-game.js";
import { unlessRefused } from "../../play/refusal.js";
import { t } from "../../text/index.js";
import { openMbf } from "./mbf.js";
import { chooseReplay } from "./replay-files.js";

export function openShared() {
  const form = codeForm();
  openDialog("open-shared", () => ({ title: t("open.title"), body: [form, boardSection()] }));
  // Ready for Ctrl+V. On a phone, the keyboard would rise over the Paste button.
  if (matchMedia("(pointer: fine)").matches) form.querySelector("textarea")?.focus();
}

function codeForm() {
  const field = el("textarea", {
    rows: 3,
    placeholder: "BNBM1-XXXXX-XXXXX-…",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-describedby": "code-problem",
  });
  const problem = el("p", { id: "code-problem", class: "problem", role: "alert" });
  let opening = false;

  /** @param {string} words */
  const complain = (words) => {
    problem.textContent = words;
    field.setAttribute("aria-invalid", String(words !== ""));
  };
  const open = async () => {
    // A second press would deal again, and its Undo would not know of the game that was dropped.
    if (opening) return;
    opening = true;
    complain("");
    const text = wellFormed(field.value);
    await unlessRefused(
      openGame(() => invoke("open_code", { text })),
      complain,
    );
    opening = false;
  };
  const paste = async () => {
    // The plugin rejects when the clipboard is empty or holds a picture.
    const text = await window.__TAURI__.clipboardManager.readText().catch(() => "");
    if (!text) {
      // On Android it also rejects styled text, as a browser copies it. The field takes that.
      field.focus();
      return complain(t(system() === "android" ? "open.pasteByHand" : "open.nothingToPaste"));
    }
    field.value = text;
    complain("");
    play.focus();
  };

  field.addEventListener("input", () => complain(""));
  field.addEventListener("keydown", (event) => {
    // Safari ends a composition before it reports the Enter that did so, as key 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || event.shiftKey || composing) return;
    event.preventDefault();
    open();
  });
  const play = button(t("play"), open, { icon: "play", look: "primary" });
  return el(
    "section",
    {},
    el("label", "field", el("span", {}, t("open.code")), field),
    problem,
    el("div", "actions", button(t("open.paste"), paste, { icon: "paste" }), play),
  );
}

/**
 * A message that was cut through an emoji ends in half of one, which is no text to Rust.
 * @param {string} text
 */
function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, " ");
}

function boardSection() {
  const problem = el("p", { class: "problem", role: "alert" });
  /** @param {() => Promise<void>} choose */
  const open = (choose) => {
    problem.textContent = "";
    return unlessRefused(choose(), (words) => {
      problem.textContent = words;
    });
  };
  return el(
    "section",
    {},
    el("p", "soft", t("mbf.text")),
    problem,
    el(
      "div",
      "actions files",
      button(t("mbf.open"), () => open(openMbf), { icon: "file" }),
      button(t("replay.open"), () => open(chooseReplay), { icon: "replay" }),
    ),
  );
}
