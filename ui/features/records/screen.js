// History and statistics: the groups of finished games, and the one that is open.

import { button, iconButton } from "../../kit/controls.js";
import { el, fill } from "../../kit/dom.js";
/** @import { GameKind, RecordGroup } from "../../../types/wire.js" */
/** @import { Visit } from "../../kit/screen.js" */
/** @import { Games } from "./game.js" */
import { inOrder, invoke } from "../../platform/bridge.js";
import { enter, goHome } from "../../platform/history.js";
import { t } from "../../text/index.js";
import { groupContent, readGroup } from "./group.js";
import { createGroupPicker, sameGroup } from "./group-picker.js";

/** @type {{ group: RecordGroup, listed: number, scroll: number, row: number } | undefined} */
let leftAt;

/**
 * @param {Games} games
 * @param {Visit} visit
 */
export async function mountRecords(games, { root, signal, arrival }) {
  const groups = await inOrder(() => invoke("history_shelves", {}));
  if (signal.aborted) return;
  if (groups.length === 0) return fill(root, emptyScreen(games));

  const isKept = groups.some(({ shelf }) => leftAt && sameGroup(shelf, leftAt.group));
  const place = arrival === "return" && isKept ? leftAt : undefined;
  let current = place?.group ?? groups[0].shelf;
  const content = el("div", "record-group-content");
  const picker = createGroupPicker(games, groups, open);
  const page = el("div", "record-group", picker.heading, content);
  const rows = () => [
    .../** @type {NodeListOf<HTMLElement>} */ (content.querySelectorAll(".entry")),
  ];

  /** @param {RecordGroup} group */
  async function open(group, listed = 0) {
    current = group;
    const found = await readGroup(group, listed);
    if (signal.aborted || current !== group) return;
    picker.show(group);
    fill(content, ...groupContent(games[group.game], group, found, watch));
    page.scrollTo({ top: 0 });
  }

  /** @type {(id: string, row: HTMLElement) => void} */
  function watch(id, row) {
    const listed = content.querySelectorAll(".recent .entry").length;
    leftAt = { group: current, listed, scroll: page.scrollTop, row: rows().indexOf(row) };
    enter(`#/replay/${id}`);
  }

  await open(current, place?.listed);
  if (signal.aborted) return;
  const main = el("main", {}, picker.list, page);
  fill(root, el("div", "screen records", header(picker.opener), main));
  picker.list.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  if (!place) return;
  page.scrollTo({ top: place.scroll });
  rows()[place.row]?.focus({ preventScroll: true });
}

/** @param {HTMLElement} [opener] */
function header(opener) {
  const home = iconButton("back", t("home"), goHome);
  return el("header", "bar", home, el("h1", {}, t("records.title")), opener);
}

/** @param {Games} games */
function emptyScreen(games) {
  const kinds = /** @type {GameKind[]} */ (Object.keys(games));
  /** @param {GameKind} kind */
  const invitation = (kind) =>
    el(
      "div",
      {},
      el("div", { "aria-hidden": "true" }, games[kind].art()),
      button(t(`${kind}.name`), () => enter(`#/${kind}`), { icon: "play", look: "primary" }),
    );
  const main = el(
    "main",
    {},
    el("h2", {}, t("records.empty.title")),
    el("p", "soft", t("records.empty.body")),
    el("div", "invitations", ...kinds.map(invitation)),
  );
  return el("div", "screen records empty", header(), main);
}
