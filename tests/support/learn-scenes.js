// Learn's screens, for the tour. They have the shape of those in `scenes.js`.

const PROGRESS = {
  "learn.numbers": 1,
  "learn.forcedMine": 1,
  "learn.oneOne": 3,
  "learn.oneTwoReduced": 2,
};

/** The move that a hint asks for. */
export const moveFor = ({ verdict, cells }) => ({
  type: verdict === "mine" ? "flag" : "open",
  cell: cells[0],
});

async function missDrill(app) {
  const { verdict, cells } = await app.host.call("mines_hint");
  await app.cell(cells[0]).click({ button: verdict === "mine" ? "left" : "right" });
}

export const LEARN_SCENES = {
  "Learn's path": {
    async arrange(host) {
      await host.store("set", { key: "bests", value: PROGRESS });
      await host.call("drill_new", { pattern: "oneTwoOne", seed: "tour" });
      const { turn } = await host.view("mines");
      await host.call("mines_play", { turn, action: moveFor(await host.call("mines_hint")) });
    },
    route: "#/learn",
    shows: ".path-stages",
  },
  "a pattern's lesson": { route: "#/lesson/hole", shows: ".message .proof" },
  "a missed drill": {
    route: "#/drill/oneTwoReduced",
    steps: [missDrill],
    stepsAgain: [missDrill],
    shows: ".ended",
  },
};
