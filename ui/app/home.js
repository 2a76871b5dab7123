/** @import { Game, Tile } from "../games/game.js" */
/** @import { Visit } from "../kit/screen.js" */

import { readCalendar } from "../features/daily/attempts.js";
import { onNewDay } from "../features/daily/dates.js";
import { dailyHomeCard } from "../features/daily/home-card.js";
import { button, iconButton } from "../kit/controls.js";
import { el, fill, setVars } from "../kit/dom.js";
import { inOrder, invoke } from "../platform/bridge.js";
import { enter } from "../platform/history.js";
import { onProfileReload, readBests } from "../platform/profile.js";
import { t } from "../text/index.js";

/**
 * @param {Game[]} games
 * @param {Visit} visit
 */
export async function mountHome(games, { root, signal }) {
  const main = el("main");
  const sizer = new ResizeObserver(fitArt);
  const draw = async () => {
    const [loaded, bests, calendar] = await Promise.all([
      inOrder(() => invoke("load", {})),
      readBests(),
      readCalendar(),
    ]);
    if (signal.aborted) return;
    const buttons = () => [...main.querySelectorAll("button")];
    const focused = buttons().findIndex((control) => control.matches(":focus"));
    const tiles = games.map((game) => tile(game, game.tile(loaded, bests)));
    fill(main, ...tiles, dailyHomeCard(calendar));
    buttons()[focused]?.focus();
    sizer.disconnect();
    for (const art of main.querySelectorAll(".art")) sizer.observe(art);
  };
  signal.addEventListener("abort", () => sizer.disconnect());
  onNewDay(draw, signal);
  onProfileReload(draw, signal);
  await draw();
  if (!signal.aborted) fill(root, el("div", "screen home", header(), main));
}

// Launch does not wait for the dialogs.
const openShared = async () => (await import("../features/share/open-dialog.js")).openShared();
const openSettings = async () => (await import("./settings-dialog.js")).openSettings();
/** @param {Game["loadHelp"]} loadHelp */
const showHelp = async (loadHelp) =>
  (await import("../play/help-dialog.js")).openHelp(...(await loadHelp()));

function header() {
  const links = [
    button(t("home.records"), () => enter("#/records"), { icon: "records" }),
    button(t("open"), openShared, { icon: "receive" }),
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
 */
function tile({ kind, loadHelp }, { art, bests, progress }) {
  const name = t(`${kind}.name`);
  const play = button(t(progress ? "continue" : "play"), () => enter(`#/${kind}`), {
    icon: "play",
    look: "play",
  });
  play.setAttribute("aria-describedby", `${kind}-name`);
  const records = bests.map(([level, value]) =>
    el("div", {}, el("dt", {}, level), el("dd", {}, value)),
  );
  return el(
    "section",
    { class: `tile ${kind}`, "aria-labelledby": `${kind}-name` },
    el(
      "div",
      {},
      el("h2", { id: `${kind}-name` }, name),
      records.length > 0 ? el("dl", "bests", ...records) : el("p", {}, t(`${kind}.tagline`)),
    ),
    el("div", { class: "art", "aria-hidden": "true" }, art),
    el(
      "footer",
      {},
      play,
      el("span", "progress", progress),
      iconButton("help", t("help.for", { game: name }), () => showHelp(loadHelp)),
    ),
  );
}

/**
 * Sizes each picture, of at most seven cells by three, to the room that the words leave it.
 * @param {ResizeObserverEntry[]} entries
 */
function fitArt(entries) {
  for (const { target, contentRect } of entries) {
    const cell = Math.floor(Math.min(contentRect.width / 7.4, contentRect.height / 3.7));
    setVars(/** @type {HTMLElement} */ (target), { cell: `${cell}px` });
    target.classList.toggle("cramped", cell < 14);
  }
}
