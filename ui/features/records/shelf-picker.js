// Choosing a shelf: from a list at the side, or in a sheet where there is no room; then one of its
// parts, such as a level of Journey; then its assisted games or the others.

/** @import { GameKind, Shelf, ShelfCount } from "../../../types/wire.js" */
/** @import { Games } from "./screen.js" */
import { choices, sheetOpener } from "../../kit/controls.js";
import { openDialog } from "../../kit/dialog.js";
import { el, fill } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { formatNumber, t } from "../../text/index.js";

/**
 * A category's one or two shelves, the unassisted first.
 * @typedef {{ key: string, listedKey: string, game: GameKind, name: string, counts: ShelfCount[] }} Pair
 */

/** @param {Pick<Shelf, "game" | "category">} shelf */
function keyOf({ game, category }) {
  return JSON.stringify([game, category]);
}

/** @type {(one: Shelf, other: Shelf) => boolean} */
export function sameShelf(one, other) {
  return keyOf(one) === keyOf(other) && one.assisted === other.assisted;
}

/** @type {(games: Games, shelves: ShelfCount[]) => Pair[]} */
function pairUp(games, shelves) {
  /** @type {(count: ShelfCount) => number} */
  const rank = ({ shelf }) => 2 * games[shelf.game].rankOf(shelf.category) + Number(shelf.assisted);
  /** @type {Map<string, Pair>} */
  const pairs = new Map();
  for (const count of [...shelves].sort((one, other) => rank(one) - rank(other))) {
    const { game, category } = count.shelf;
    const key = keyOf(count.shelf);
    const listedKey = keyOf({ game, category: games[game].listedUnder(category) });
    const counts = [...(pairs.get(key)?.counts ?? []), count];
    pairs.set(key, { key, listedKey, game, name: games[game].nameOf(category), counts });
  }
  return [...pairs.values()];
}

/**
 * @param {Games} games
 * @param {ShelfCount[]} shelves
 * @param {(shelf: Shelf) => void} onChoose
 */
export function createShelfPicker(games, shelves, onChoose) {
  const pairs = pairUp(games, shelves);
  const kinds = /** @type {GameKind[]} */ (Object.keys(games));
  /** @param {Pair} pair */
  const choose = ({ counts }) => onChoose(counts[0].shelf);
  const side = listOf(kinds, pairs, choose);
  const opener = sheetOpener(() =>
    openDialog("shelves", (close) => {
      const sheet = listOf(kinds, pairs, (pair) => {
        close();
        choose(pair);
      });
      sheet.show(shown.listed);
      return { title: t("records.title"), body: sheet.sections };
    }),
  );
  const [title, parts, halves] = [el("h2"), el("div", "parts"), el("div", "halves")];
  /** @type {{ listed?: Pair, pair?: Pair, apart?: ReturnType<typeof assistedSwitch> }} */
  const shown = {};

  /** @param {Pair} listed */
  function showListed(listed) {
    const [above, name] = [t(`${listed.game}.name`), listed.name];
    side.show(listed);
    opener.show({ above, name, label: t("records.change", { game: above, level: name }) });
    fill(title, el("small", "caption", above), " ", name);
    const family = pairs.filter(({ listedKey }) => listedKey === listed.key);
    fill(parts, partMenu(family, choose), icon("down"));
    parts.hidden = family.length < 2;
  }

  return {
    list: el("nav", { "aria-label": t("records.shelves") }, ...side.sections),
    opener: opener.element,
    heading: el("header", {}, title, parts, halves),
    /**
     * Redraws only what has changed, so that the control in use keeps the focus.
     * @param {Shelf} shelf
     */
    show(shelf) {
      const pair = pairs.find(({ key }) => key === keyOf(shelf)) ?? pairs[0];
      const listed = pairs.find(({ key }) => key === pair.listedKey) ?? pair;
      if (listed !== shown.listed) showListed(listed);
      if (pair !== shown.pair) {
        shown.apart = assistedSwitch(pair, onChoose);
        fill(halves, shown.apart.element);
        halves.hidden = pair.counts.length < 2;
      }
      Object.assign(shown, { listed, pair });
      shown.apart?.show(shelf.assisted);
      for (const option of parts.querySelectorAll("option"))
        option.selected = option.value === pair.key;
    },
  };
}

/**
 * @param {GameKind[]} kinds
 * @param {Pair[]} pairs
 * @param {(pair: Pair) => void} choose
 */
function listOf(kinds, pairs, choose) {
  const groups = kinds.flatMap((kind) => {
    const options = pairs
      .filter(({ game, key, listedKey }) => game === kind && key === listedKey)
      .map((pair) => {
        const count = pair.counts.reduce((sum, { played }) => sum + played, 0);
        const content = [el("span", {}, pair.name), el("small", {}, t("records.games", { count }))];
        return { value: pair, content };
      });
    const name = t(`${kind}.name`);
    return options.length > 0 ? { name, ...choices(name, options, choose, "option-list") } : [];
  });
  return {
    sections: groups.map(({ name, element }) => el("div", {}, el("p", "caption", name), element)),
    /** @param {Pair} [current] */
    show(current) {
      for (const group of groups) group.show(current);
    },
  };
}

/** @type {(family: Pair[], choose: (pair: Pair) => void) => HTMLElement} */
function partMenu(family, choose) {
  const options = family.map(({ key, listedKey, name }) =>
    el("option", { value: key }, key === listedKey ? t("records.allParts") : name),
  );
  const menu = el("select", { class: "button", "aria-label": t("records.part") }, ...options);
  menu.addEventListener("change", () => choose(family[menu.selectedIndex]));
  return menu;
}

/**
 * @param {Pair} pair
 * @param {(shelf: Shelf) => void} onChoose
 */
function assistedSwitch({ counts }, onChoose) {
  const options = counts.map(({ shelf: { assisted }, played }) => ({
    value: assisted,
    content: [
      t(assisted ? "assisted" : "records.unassisted"),
      " ",
      el("small", {}, formatNumber(played)),
    ],
  }));
  return choices(t("records.apart"), options, (assisted) =>
    onChoose({ ...counts[0].shelf, assisted }),
  );
}
