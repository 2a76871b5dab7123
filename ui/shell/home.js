/** @import { GameKind, Loaded } from "../../types/wire.js" */
/** @import { Help } from "./help-dialog.js" */
/** @import { Bests } from "./profile.js" */
/** @import { Screen, Visit } from "./router.js" */
import { t } from "../text/index.js";
import { inOrder, invoke } from "./bridge.js";
import { button, iconButton } from "./controls.js";
import { el, fill, setVars } from "./dom.js";
import { openHelp } from "./help-dialog.js";
import { enter } from "./history.js";
import { readBests } from "./profile.js";
import { openSettings } from "./settings-dialog.js";

/**
 * All that the shell knows of a game.
 * @typedef {object} Game
 * @property {GameKind} kind
 * @property {Screen} mount
 * @property {() => Help} help
 * @property {(loaded: Loaded, bests: Bests) => Tile} tile
 */

/**
 * @typedef {object} Tile
 * @property {HTMLElement} art
 * @property {[name: string, value: string][]} bests Only those that have been set.
 * @property {string | false} progress Where the game in progress stands, if there is one.
 */

/**
 * @param {Game[]} games
 * @param {Visit} visit
 */
export async function mountHome(games, { root, signal }) {
  const [loaded, bests] = await Promise.all([inOrder(() => invoke("load", {})), readBests()]);
  if (signal.aborted) return;
  const header = el(
    "header",
    "bar",
    el("span", "logo"),
    el("h1", {}, "Bonbomb"),
    iconButton("settings", t("settings"), openSettings),
  );
  const tiles = games.map((game) => tile(game, game.tile(loaded, bests)));
  fill(root, el("div", "screen home", header, el("main", {}, ...tiles)));
  fitArt(root, signal);
}

/**
 * @param {Game} game
 * @param {Tile} content
 */
function tile({ kind, help }, { art, bests, progress }) {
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
      iconButton("help", t("help.for", { game: name }), () => openHelp(help)),
    ),
  );
}

/**
 * Sizes each picture, of at most seven cells by three, to the room that the words leave it.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function fitArt(root, signal) {
  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const cell = Math.floor(Math.min(contentRect.width / 7.4, contentRect.height / 3.7));
      setVars(/** @type {HTMLElement} */ (target), { cell: `${cell}px` });
      target.classList.toggle("cramped", cell < 14);
    }
  });
  for (const art of root.querySelectorAll(".art")) observer.observe(art);
  signal.addEventListener("abort", () => observer.disconnect());
}
