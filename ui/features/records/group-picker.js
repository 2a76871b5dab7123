// Choosing a group of records: a category, from a list at the side or in a sheet where there is no
// room; then one of its parts, such as a level of Journey; then its unassisted, assisted or imported games.

/** @import { GameKind, RecordGroup, GroupCount } from "../../../types/wire.js" */
/** @import { Games } from "./game.js" */
import { choices, sheetOpener } from "../../kit/controls.js";
import { openDialog } from "../../kit/dialog.js";
import { el, fill } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { formatNumber, t } from "../../text/index.js";

/**
 * A category's groups, in the order of `SORTS`.
 * @typedef {{ key: string, listedKey: string, game: GameKind, name: string, counts: GroupCount[] }} CategoryGroups
 */

const SORTS = /** @type {const} */ (["records.unassisted", "assisted", "records.imported"]);

/** @param {RecordGroup} group Gives its place in `SORTS`. */
function sortOf({ assisted, imported }) {
  return imported ? 2 : Number(assisted);
}

/** @param {Pick<RecordGroup, "game" | "category">} group */
function keyOf({ game, category }) {
  return JSON.stringify([game, category]);
}

/** @type {(one: RecordGroup, other: RecordGroup) => boolean} */
export function sameGroup(one, other) {
  return keyOf(one) === keyOf(other) && sortOf(one) === sortOf(other);
}

/** @type {(games: Games, groups: GroupCount[]) => CategoryGroups[]} */
function byCategory(games, groups) {
  /** @type {(count: GroupCount) => number} */
  const rank = ({ shelf: group }) =>
    SORTS.length * games[group.game].rankOf(group.category) + sortOf(group);
  /** @type {Map<string, CategoryGroups>} */
  const categories = new Map();
  for (const count of [...groups].sort((one, other) => rank(one) - rank(other))) {
    const { game, category } = count.shelf;
    const key = keyOf(count.shelf);
    const listedKey = keyOf({ game, category: games[game].listedUnder(category) });
    const counts = [...(categories.get(key)?.counts ?? []), count];
    categories.set(key, { key, listedKey, game, name: games[game].nameOf(category), counts });
  }
  return [...categories.values()];
}

/**
 * @param {Games} games
 * @param {GroupCount[]} groups
 * @param {(group: RecordGroup) => void} onChoose
 */
export function createGroupPicker(games, groups, onChoose) {
  const categories = byCategory(games, groups);
  const kinds = /** @type {GameKind[]} */ (Object.keys(games));
  /** @param {CategoryGroups} entry */
  const choose = ({ counts }) => onChoose(counts[0].shelf);
  const side = listOf(kinds, categories, choose);
  const opener = sheetOpener(() =>
    openDialog("record-groups", (close) => {
      const sheet = listOf(kinds, categories, (entry) => {
        close();
        choose(entry);
      });
      sheet.show(shown.listed);
      return { title: t("records.title"), body: sheet.sections };
    }),
  );
  const [title, parts, sortChoice] = [el("h2"), el("div", "parts"), el("div", "halves")];
  /** @type {{ listed?: CategoryGroups, entry?: CategoryGroups, sortSwitch?: ReturnType<typeof createSortSwitch> }} */
  const shown = {};

  /** @param {CategoryGroups} listed */
  function showListed(listed) {
    const [above, name] = [t(`${listed.game}.name`), listed.name];
    side.show(listed);
    opener.show({ above, name, label: t("records.change", { game: above, level: name }) });
    fill(title, el("small", "caption", above), " ", name);
    const related = categories.filter(({ listedKey }) => listedKey === listed.key);
    fill(parts, partMenu(related, choose), icon("down"));
    parts.hidden = related.length < 2;
  }

  return {
    list: el("nav", { "aria-label": t("records.groups") }, ...side.sections),
    opener: opener.element,
    heading: el("header", {}, title, parts, sortChoice),
    /**
     * Redraws only what has changed, so that the control in use keeps the focus.
     * @param {RecordGroup} group
     */
    show(group) {
      const entry = categories.find(({ key }) => key === keyOf(group)) ?? categories[0];
      const listed = categories.find(({ key }) => key === entry.listedKey) ?? entry;
      if (listed !== shown.listed) showListed(listed);
      if (entry !== shown.entry) {
        shown.sortSwitch = createSortSwitch(entry, onChoose);
        fill(sortChoice, shown.sortSwitch.element);
        sortChoice.hidden = entry.counts.length < 2;
      }
      Object.assign(shown, { listed, entry });
      shown.sortSwitch?.show(sortOf(group));
      for (const option of parts.querySelectorAll("option"))
        option.selected = option.value === entry.key;
    },
  };
}

/**
 * @param {GameKind[]} kinds
 * @param {CategoryGroups[]} categories
 * @param {(entry: CategoryGroups) => void} choose
 */
function listOf(kinds, categories, choose) {
  const lists = kinds.flatMap((kind) => {
    const options = categories
      .filter(({ game, key, listedKey }) => game === kind && key === listedKey)
      .map((entry) => {
        const count = entry.counts.reduce((sum, { played }) => sum + played, 0);
        const content = [
          el("span", {}, entry.name),
          el("small", {}, t("records.games", { count })),
        ];
        return { value: entry, content };
      });
    const name = t(`${kind}.name`);
    return options.length > 0 ? { name, ...choices(name, options, choose, "option-list") } : [];
  });
  return {
    sections: lists.map(({ name, element }) => el("div", {}, el("p", "caption", name), element)),
    /** @param {CategoryGroups} [current] */
    show(current) {
      for (const list of lists) list.show(current);
    },
  };
}

/** @type {(related: CategoryGroups[], choose: (entry: CategoryGroups) => void) => HTMLElement} */
function partMenu(related, choose) {
  const options = related.map(({ key, listedKey, name }) =>
    el("option", { value: key }, key === listedKey ? t("records.allParts") : name),
  );
  const menu = el("select", { class: "button", "aria-label": t("records.part") }, ...options);
  menu.addEventListener("change", () => choose(related[menu.selectedIndex]));
  return menu;
}

/**
 * @param {CategoryGroups} entry
 * @param {(group: RecordGroup) => void} onChoose
 */
function createSortSwitch({ counts }, onChoose) {
  const options = counts.map(({ shelf, played }) => ({
    value: sortOf(shelf),
    content: [t(SORTS[sortOf(shelf)]), " ", el("small", {}, formatNumber(played))],
  }));
  return choices(t("records.apart"), options, (sort) =>
    onChoose(counts[options.findIndex(({ value }) => value === sort)].shelf),
  );
}
