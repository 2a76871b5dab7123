import { button, choices } from "../../../../kit/controls.js";
import { openDialog } from "../../../../kit/dialog.js";
import { el } from "../../../../kit/dom.js";
import { CLASSIC } from "../../../../platform/constants.js";
import { changeSettings, settings } from "../../../../platform/profile.js";
import { formatNumber, t } from "../../../../text/index.js";
import { readTarget } from "./typed-target.js";

const PRESETS = /** @type {const} */ ([
  ["gentle", CLASSIC.target.default],
  ["easy", 3000],
  ["fair", 5000],
  ["hard", 7000],
  ["master", CLASSIC.target.max],
]);

/** @returns {Promise<boolean>} Whether the player asked for a new game. */
export async function openTargetDialog() {
  let wantsNewGame = false;
  await openDialog("target", (close) => {
    const field = el("input", {
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 24,
      "aria-describedby": "target-note",
    });
    const note = el("p", { id: "target-note", role: "status" });
    const options = PRESETS.map(([name, value]) => ({
      value: Number(value),
      content: [el("b", {}, formatNumber(value)), el("small", {}, t(`target.${name}`))],
    }));
    const presets = choices(t("target.presets"), options, (target) => accept(target), "presets");

    /** @param {"range" | "clamped" | "notNumber"} remark */
    const show = (remark) => {
      field.value = formatNumber(settings.target);
      presets.show(settings.target);
      note.textContent = t(`target.${remark}`, { ...CLASSIC.target, target: settings.target });
      note.classList.toggle("alert", remark !== "range");
    };
    /** @type {(target: number, clamped?: boolean) => void} */
    const accept = (target, clamped) => {
      changeSettings({ target });
      show(clamped ? "clamped" : "range");
    };
    /** Set by a correction, until a click on "New game" has paused to let it be read. */
    let unread = false;

    field.addEventListener("focus", () => field.select());
    field.addEventListener("change", () => {
      const typed = readTarget(field.value);
      if (typed) accept(typed.target, typed.clamped);
      else show("notNumber");
      unread = (!typed || typed.clamped) && start.matches(":hover, :active");
    });
    field.addEventListener("keydown", (event) => {
      // A correction is left to be read, and a number that stands leads on to the button.
      if (event.key !== "Enter" || event.isComposing) return;
      if (readTarget(field.value)?.clamped ?? true) return;
      event.preventDefault();
      start.focus();
    });
    const start = button(
      t("newGame"),
      () => {
        wantsNewGame = !unread;
        unread = false;
        if (wantsNewGame) close();
      },
      { icon: "renew", look: "primary" },
    );

    show("range");
    return {
      title: t("target"),
      body: [
        presets.element,
        el(
          "label",
          "field",
          el("span", "caption", t("target.field", { moves: CLASSIC.moves })),
          field,
        ),
        note,
        start,
      ],
    };
  });
  return wantsNewGame;
}
