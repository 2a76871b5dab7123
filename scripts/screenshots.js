// Sets each scene up through the host, then opens it in the real window and takes its picture.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Host } from "../tests/support/host.js";
import { journey, playHint } from "../tests/support/journey.js";
import { BEGINNER, deduce, EXPERT, swapFor } from "../tests/support/players.js";
import { Desktop } from "../tests/support/window.js";
import { fillYear } from "../tests/support/year.js";

const [DESKTOP, PHONE] = [
  [1040, 700],
  [376, 740],
];
const BESTS = {
  "candy.classic": 7460,
  "candy.stars.1": 3,
  "candy.stars.2": 2,
  "mines.beginner": 17_800,
  "mines.expert.noGuess": 118_420,
};

async function sweep(host, setup, moves) {
  await host.call("mines_new", { setup: { ...setup, seed: "picture" } });
  for (let move = 0; move < moves; move++) {
    const action = deduce((await host.view("mines")).cells, setup.cols);
    if (move > 0 && action.type === "open") return;
    await host.play("mines", action);
  }
}

async function playClassic(host) {
  await host.call("candy_new", { setup: { mode: "classic", seed: "picture", target: 3000 } });
  for (let move = 0; move < 16; move++) await host.play("candy", swapFor(await host.view("candy")));
}

async function playJourney(host, level, moves) {
  await host.call("candy_new", { setup: journey(level, "picture") });
  for (let move = 0; move < moves; move++) await playHint(host);
}

const SCENES = {
  "desktop-1": { size: DESKTOP, game: "candy", arrange: (host) => playJourney(host, 60, 1) },
  "desktop-2": {
    size: DESKTOP,
    game: "mines",
    key: "h",
    arrange: (host) => sweep(host, { ...EXPERT, noGuess: true }, 150),
  },
  "records-1": {
    size: DESKTOP,
    route: "#/records",
    press: "nav > :last-child button",
    theme: "dark",
    arrange: fillYear,
  },
  "records-2": {
    size: DESKTOP,
    route: "#/daily",
    press: ".month header button",
    arrange: fillYear,
  },
  "phone-1": { size: PHONE, arrange: playClassic },
  "phone-2": { size: PHONE, game: "candy", language: "ja", arrange: playClassic },
  "phone-3": { size: PHONE, game: "candy", key: "m", arrange: (host) => playJourney(host, 3, 0) },
  "phone-4": {
    size: PHONE,
    game: "candy",
    theme: "dark",
    arrange: (host) => playJourney(host, 7, 2),
  },
  "phone-5": {
    size: PHONE,
    game: "mines",
    theme: "dark",
    language: "ja",
    key: "h",
    arrange: (host) => sweep(host, BEGINNER, 6),
  },
};

const folder = process.argv[2];
for (const [name, scene] of Object.entries(SCENES)) {
  const { size, game, route, press, key, arrange, theme = "light", language = "en" } = scene;
  const desktop = await new Desktop().start(folder);
  try {
    const host = new Host(desktop.dataFolder);
    await host.call("erase");
    await host.store("set", {
      key: "settings",
      value: { theme, language, askBeforeAdvice: false },
    });
    await host.store("set", { key: "bests", value: BESTS });
    await arrange(host, folder);
    await host.quit();

    const window = await desktop.launch();
    await window.resize(...size);
    if (route) await window.evaluate((route) => location.assign(route), route);
    if (route) await window.waitFor(".screen:not(.home)");
    if (press) await window.click(press);
    if (game) await window.click(`.tile.${game} .play`);
    if (game === "mines") await window.click(".cover .primary");
    if (game) await window.waitFor(".frame:not(.covered)");
    desktop.xdotool("mousemove", 1270, 890);
    if (key) {
      window.keys(key);
      await window.waitFor(key === "h" ? ".note .card" : "dialog");
    }
    await window.still();
    // The screen is behind the page, and nothing tells when it has caught up.
    await sleep(2000);
    await window.screenshot(join(folder, `${name}.png`));
  } finally {
    await desktop.stop();
  }
}
