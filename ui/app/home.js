/** @import { GameInProgress } from "../../types/wire.js" */
/** @import { Game, Tile, Way } from "../games/game.js" */
/** @import { Visit } from "../kit/screen.js" */

import { readCalendar } from "../features/daily/attempts.js";
import { onNewDay } from "../features/daily/dates.js";
import { dailyHomeCard } from "../features/daily/home-card.js";
import { button, iconButton } from "../kit/controls.js";
import { el, fill, setVars } from "../kit/dom.js";
import { inOrder, invoke } from "../platform/bridge.js";
import { enter } from "../platform/history.js";
import { onProfileReload, onSettingsChange, readBests } from "../platform/profile.js";
import { openGame } from "../play/open-game.js";
import { unlessRefused } from "../play/refusal.js";
import { t } from "../text/index.js";
import { chooseGame, continueGame, gameList } from "./games-in-progress.js";
import { saveHomeCopy } from "./home-copy.js";
import { afterPainting, withSheets } from "./preload.js";

/** As `ways.css` lays them out. */
const WAYS_PER_ROW = 3;

/**
 * @param {Game[]} games
 * @param {Visit} visit
 */
export async function mountHome(games, { root, signal }) {
  const main = el("main");
  const home = el("div", "screen home", header(), main);
  const saveCopy = async () => {
    await afterPainting();
    if (!signal.aborted) saveHomeCopy(home);
  };
  const sizer = new ResizeObserver((entries) => {
    fitTiles(entries);
    saveCopy();
  });
  let isStarting = false;
  /**
   * Home stays up until the game's screen is ready. A key pressed again meanwhile is ignored,
   * since a second deal would take away the first one's Undo.
   * @param {() => Promise<unknown>} start
   */
  const startOnce = async (start) => {
    if (isStarting || signal.aborted) return;
    isStarting = true;
    await start().finally(() => {
      isStarting = false;
    });
  };
  const draw = async () => {
    const [inProgress, bests, calendar] = await Promise.all([
      inOrder(() => invoke("games_in_progress", {})),
      readBests(),
      readCalendar(),
    ]);
    const contents = await Promise.all(games.map((game) => game.tile(bests)));
    if (signal.aborted) return;
    const buttons = () => [...main.querySelectorAll("button")];
    const focused = buttons().findIndex((control) => control.matches(":focus"));
    const tiles = games.map((game, place) => {
      const own = inProgress.filter((kept) => kept.game === game.kind);
      return tile(game, contents[place], own, startOnce);
    });
    fill(main, ...tiles, dailyHomeCard(calendar));
    buttons()[focused]?.focus();
    sizer.disconnect();
    for (const middle of main.querySelectorAll(".middle")) sizer.observe(middle);
  };
  signal.addEventListener("abort", () => sizer.disconnect());
  onNewDay(draw, signal);
  onProfileReload(draw, signal);
  onSettingsChange(saveCopy, signal);
  await draw();
  if (!signal.aborted) fill(root, home);
}

// Launch does not wait for the dialogs.
const openShared = async () =>
  (await withSheets(import("../features/share/open-dialog.js"))).openShared();
const openSettings = async () => (await withSheets(import("./settings-dialog.js"))).openSettings();
/** @param {Game["loadHelp"]} loadHelp */
const showHelp = async (loadHelp) =>
  (await withSheets(import("../play/help-dialog.js"))).openHelp(...(await loadHelp()));

function header() {
  const links = [
    button(t("home.records"), () => enter("#/records"), { icon: "records" }),
    button(t("open"), openShared, { icon: "code" }),
  ];
  // Where there is no room, only the icon shows.
  for (const link of links) link.title = link.textContent;
  return el(
    "header",
    "bar",
    el("span", "logo"),
    el("h1", {}, "Bonbomb"),
    ...links,
    iconButton("settings", t("settings"), openSettings),
  );
}

/**
 * @param {Game} game
 * @param {Tile} content
 * @param {GameInProgress[]} inProgress The most recently played first.
 * @param {(start: () => Promise<unknown>) => unknown} startOnce
 */
function tile(game, { art, ways, link }, inProgress, startOnce) {
  const { kind, loadHelp } = game;
  const name = t(`${kind}.name`);
  const latest = inProgress.find((kept) => !kept.setAside);
  const others = inProgress.filter((kept) => kept !== latest);
  const start = () => (latest ? continueGame(latest) : enter(`#/${kind}`));
  const play = button(t(latest ? "continue" : "play"), start, { icon: "play", look: "play" });
  const progress = latest && game.describeGame(latest.view).progress;
  const showAll =
    others.length > 0 &&
    el(
      "button",
      {
        type: "button",
        class: "all-games",
        title: t("inProgress"),
        onclick: () => chooseGame(game, inProgress),
      },
      el("span", {}, progress),
      " ",
      el("b", {}, t("inProgress.count", { count: inProgress.length })),
    );
  play.setAttribute("aria-describedby", `${kind}-name`);
  const classes = ["tile", kind, showAll && "has-others", ways.length > WAYS_PER_ROW && "crowded"];
  return el(
    "section",
    classes.filter(Boolean).join(" "),
    el("div", {}, el("h2", { id: `${kind}-name` }, name), el("p", "tagline", t(`${kind}.tagline`))),
    el(
      "footer",
      {},
      play,
      el("span", "progress", progress),
      showAll,
      iconButton("help", t("help.for", { game: name }), () => showHelp(loadHelp)),
    ),
    el(
      "div",
      { class: "ways", role: "group", "aria-label": t("home.modes", { game: name }) },
      ...ways.map((way) => wayButton(way, () => startOnce(() => enterWay(game, way, inProgress)))),
    ),
    link && button(link.name, () => enter(link.route), { icon: link.icon, look: "tile-link" }),
    // Shown above the footer, but placed after it so that Tab reaches Play first.
    el(
      "div",
      "middle",
      el("div", { class: "art", "aria-hidden": "true" }, art),
      others.length > 0 && gameList(game, others, continueGame),
    ),
  );
}

/**
 * @param {Way} way
 * @param {() => unknown} onclick
 */
function wayButton({ name, picture, progress, note, completed }, onclick) {
  picture.setAttribute("aria-hidden", "true");
  return el(
    "button",
    { type: "button", class: "way", onclick },
    picture,
    el("b", {}, name),
    " ",
    el("small", {}, progress, " ", note && el("span", "way-note", note)),
    completed !== undefined && setVars(el("span", "way-bar"), { completed }),
  );
}

/**
 * Continues the way's game in progress, or else starts one.
 * @param {Game} game
 * @param {Way} way
 * @param {GameInProgress[]} inProgress
 */
function enterWay({ kind }, way, inProgress) {
  const kept = inProgress.find(({ view }) => way.owns(view));
  if (kept) return continueGame(kept);
  return unlessRefused(openGame(async () => ({ game: kind, view: await way.start() })));
}

/**
 * Fills the room that each tile's words leave: with its other games in progress if they all fit,
 * and the rest with its picture, of at most seven cells by two.
 * @param {ResizeObserverEntry[]} entries
 */
function fitTiles(entries) {
  for (const { target, contentRect } of entries) {
    const listHeight = target.querySelector(".in-progress")?.scrollHeight ?? 0;
    const fits = listHeight > 0 && listHeight <= contentRect.height;
    target.parentElement?.classList.toggle("lists-games", fits);
    const taken = fits ? listHeight : 0;
    const cell = Math.floor(Math.min(contentRect.width / 7.4, (contentRect.height - taken) / 2.6));
    setVars(/** @type {HTMLElement} */ (target), { cell: `${cell}px`, list: `${taken}px` });
    target.classList.toggle("cramped", cell < (fits ? 28 : 22));
    fitLink(/** @type {HTMLElement} */ (target.parentElement));
  }
}

/**
 * Hides the label of a tile's link where it would run into the game's name.
 * @param {HTMLElement} tile
 */
function fitLink(tile) {
  const [heading, link] = tile.querySelectorAll("h2, .tile-link");
  if (!link) return;
  link.classList.remove("icon-only");
  const [name, box] = [heading.getBoundingClientRect(), link.getBoundingClientRect()];
  link.classList.toggle("icon-only", name.right > box.left && name.bottom > box.top);
}
