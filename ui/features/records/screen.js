// History and statistics: the groups of finished games, and the one that is open.

import { button, iconButton } from "../../kit/controls.js";
import { el, fill } from "../../kit/dom.js";
/** @import { GameKind, GroupCount, RecordGroup } from "../../../types/wire.js" */
/** @import { Visit } from "../../kit/screen.js" */
/** @import { Games } from "./game.js" */
import { inOrder, invoke } from "../../platform/bridge.js";
import { enter, goHome } from "../../platform/history.js";
import { t } from "../../text/index.js";
import { imports } from "../share/replay-import.js";
import { openRecordFiles } from "./files-dialog.js";
import { groupContent, readGroup } from "./group.js";
import { createGroupPicker, sameGroup } from "./group-picker.js";
/** @import { Dates } from "./period.js" */
import { ALL_TIME, periodOf, periodPicker } from "./period.js";

/** @type {{ group: RecordGroup, dates: Dates, listed: number, scroll: number, row: number } | undefined} */
let leftAt;

/**
 * @param {Games} games
 * @param {Visit} visit
 */
export function mountRecords(games, visit) {
  const showAgain = () => showRecords(games, { ...visit, arrival: "navigate" });
  imports.addEventListener("change", showAgain, { signal: visit.signal });
  return showRecords(games, visit);
}

/** @type {(games: Games, visit: Visit) => Promise<void>} */
async function showRecords(games, { root, signal, arrival }) {
  const groups = await inOrder(() => invoke("history_shelves", {}));
  if (signal.aborted) return;
  if (groups.length === 0) return fill(root, emptyScreen(games));

  const isKept = groups.some(({ shelf }) => leftAt && sameGroup(shelf, leftAt.group));
  const place = arrival === "return" && isKept ? leftAt : undefined;
  let current = place?.group ?? groups[0].shelf;
  let dates = place?.dates ?? ALL_TIME;
  let opening = Symbol();
  const content = el("div", "record-group-content");
  const picker = createGroupPicker(games, groups, open);
  const period = periodPicker(dates, (chosen) => {
    dates = chosen;
    open(current);
  });
  picker.heading.append(period);
  const page = el("div", "record-group", picker.heading, content);
  const rows = () => [
    .../** @type {NodeListOf<HTMLElement>} */ (content.querySelectorAll(".entry")),
  ];

  /** @param {RecordGroup} group */
  async function open(group, listed = 0) {
    current = group;
    const request = Symbol();
    opening = request;
    const [game, selection] = [games[group.game], { shelf: group, period: periodOf(dates) }];
    const found = await readGroup(selection, listed);
    if (signal.aborted || opening !== request) return;
    picker.show(group);
    const { parts, addMore } = groupContent(game, selection, found, watch);
    fill(content, ...parts);
    page.scrollTo({ top: 0 });
    const more = game.moreProgress?.(group, selection.period, watch).then(addMore);
    // To come back to a row, everything above it must be there.
    if (listed > 0) await more;
  }

  /** @type {(id: string, row: HTMLElement) => void} */
  function watch(id, row) {
    const listed = content.querySelectorAll(".recent .entry").length;
    leftAt = { group: current, dates, listed, scroll: page.scrollTop, row: rows().indexOf(row) };
    enter(`#/replay/${id}`);
  }

  await open(current, place?.listed);
  if (signal.aborted) return;
  const main = el("main", {}, picker.list, page);
  fill(root, el("div", "screen records", header(games, groups, picker.opener), main));
  picker.list.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  if (!place) return;
  page.scrollTo({ top: place.scroll });
  rows()[place.row]?.focus({ preventScroll: true });
}

/** @type {(games: Games, groups: GroupCount[], opener?: HTMLElement) => HTMLElement} */
function header(games, groups, opener) {
  const files = iconButton(
    "file",
    t("records.files"),
    () => openRecordFiles(games, groups),
    "files",
  );
  const home = iconButton("back", t("home"), goHome);
  return el("header", "bar", home, el("h1", {}, t("records.title")), opener, files);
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
  return el("div", "screen records empty", header(games, []), main);
}
