/** @import { Shape } from "../levels.js" */

import { openDialog } from "../../../kit/dialog.js";
import { el } from "../../../kit/dom.js";
import { invoke, isRefusal } from "../../../platform/bridge.js";
import { changeSettings, settings } from "../../../platform/profile.js";
import { formatPercent, t } from "../../../text/index.js";
import { readNumber } from "../../../text/typed-number.js";

const FIELDS = /** @type {const} */ (["cols", "rows", "mines"]);
/** The wire takes only counts. Anything beyond them is just as far out of range at their ends. */
const LARGEST_COUNT = 2 ** 31;

/**
 * Has Rust judge what was typed.
 * @param {string[]} typed
 * @returns {Promise<{ shape?: Shape, remark: string, faulty: string[] }>}
 */
async function validate(typed) {
  const numbers = typed.map(readNumber);
  const faulty = FIELDS.filter((_, place) => !Number.isInteger(numbers[place]));
  if (faulty.length > 0) {
    const remark = t(numbers.includes(null) ? "mines.custom.notNumber" : "mines.custom.notWhole");
    return { remark, faulty };
  }
  const [cols, rows, mines] = numbers.map((n) => Math.max(0, Math.min(LARGEST_COUNT, n ?? 0)));
  try {
    const shape = { cols, rows, mines };
    await invoke("mines_check", shape);
    const percent = formatPercent(mines / (cols * rows));
    return { shape, remark: t("mines.custom.density", { percent }), faulty };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.mines === undefined
      ? { remark: t("error.sizeOutOfRange"), faulty: ["cols", "rows"] }
      : { remark: t("mines.custom.most", { cols, rows, most: error.mines }), faulty: ["mines"] };
  }
}

/** @param {(shape: Shape) => void} onChoose */
export function openCustomDialog(onChoose) {
  return openDialog("custom", (close) => {
    const inputs = FIELDS.map((name, place) =>
      el("input", {
        name,
        value: settings.customBoard[place],
        type: "text",
        inputmode: "numeric",
        autocomplete: "off",
        maxlength: 24,
        "aria-describedby": "custom-note",
      }),
    );
    const note = el("p", { id: "custom-note", role: "status" });
    const typed = () => inputs.map(({ value }) => value);

    const check = async () => {
      const asked = typed();
      const { shape, remark, faulty } = await validate(asked);
      if (String(asked) !== String(typed())) return undefined;
      note.textContent = remark;
      note.className = shape ? "soft" : "alert";
      for (const input of inputs) {
        input.setAttribute("aria-invalid", String(faulty.includes(input.name)));
      }
      return shape;
    };

    const fields = inputs.map((input, place) =>
      el("label", "field", el("span", "caption", t(`mines.custom.${FIELDS[place]}`)), input),
    );
    const start = el("button", { type: "submit", class: "button primary" }, t("play"));
    const form = el("form", { oninput: check }, el("div", "fields", ...fields), note, start);
    for (const input of inputs) input.addEventListener("focus", () => input.select());
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const shape = await check();
      if (!shape) return inputs.find((input) => input.matches("[aria-invalid=true]"))?.focus();
      changeSettings({ customBoard: [shape.cols, shape.rows, shape.mines] });
      close();
      onChoose(shape);
    });
    check();
    return { title: t("mines.custom.title"), body: [form] };
  });
}
