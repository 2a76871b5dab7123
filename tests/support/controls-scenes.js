// The scenes of Minesweeper's settings, and of what they change.

import { HINTS, reach } from "./positions.js";

const PRACTISED = { cellSize: 24, plainLook: true, compactLayout: true, askBeforeAdvice: false };

export const CONTROLS_SCENES = {
  "Minesweeper's settings": {
    route: "#/",
    steps: [
      (app) => app.page.locator(".bar button").last().click(),
      (app) => app.page.locator(".settings .dialog-body > .segmented button").nth(1).click(),
    ],
    shows: ".cell-sample",
  },
  "a hint in the plain look and the compact layout": {
    async arrange(host) {
      await reach(host, HINTS.oneMine);
      await host.play("mines", { type: "question", cell: 29 });
    },
    route: "#/mines",
    steps: [
      (app) =>
        app.page.evaluate(
          async (change) => (await import("/platform/profile.js")).changeSettings(change),
          PRACTISED,
        ),
      (app) => app.page.keyboard.press("h"),
    ],
    stepsAgain: [(app) => app.page.keyboard.press("h")],
    shows: ".neighbourhood",
  },
};
