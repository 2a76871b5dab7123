import { join } from "node:path";
import { expect } from "@playwright/test";
import { readJson, test } from "../support/host.js";
import { BEGINNER, EXPERT, layoutOf, swapFor, winBeginner } from "../support/players.js";
import { savedGame } from "../support/saves.js";

const WALL = layoutOf("...*. ..... ...*. ..... ...*.");

/** Lets time pass, by the other game's clock. */
async function letTimePass(host) {
  await host.play(
    "candy",
    swapFor(await host.call("candy_new", { setup: { mode: "classic", seed: "t" } })),
  );
  await expect.poll(async () => (await host.view("candy")).elapsedMs).toBeGreaterThan(30);
}

test("the clock runs only while the board can be played", async ({ host }) => {
  const elapsed = async () => (await host.view("mines")).elapsedMs;
  await host.call("mines_new", { setup: WALL });
  await host.play("mines", { type: "flag", cell: 3 });
  await letTimePass(host);
  expect(await elapsed()).toBe(0);

  await host.play("mines", { type: "open", cell: 0 });
  await letTimePass(host);
  const paused = await host.call("pause", { game: "mines" });
  expect(paused.elapsedMs).toBeGreaterThan(30);
  await letTimePass(host);
  expect((await host.call("resume", { game: "mines" })).elapsedMs).toBeLessThan(
    paused.elapsedMs + 30,
  );

  const end = await host.play("mines", { type: "open", cell: 13 });
  await letTimePass(host);
  expect(await elapsed()).toBe(end.elapsedMs);
});

test("the best score is on disk the moment that it is beaten", async ({ host, folder }) => {
  const view = await host.call("candy_new", { setup: { mode: "classic", target: 10_000 } });
  expect(view.best).toBeNull();
  const reply = await host.play("candy", swapFor(view));
  expect(reply).toMatchObject({ status: "playing", best: reply.score, newBest: true });
  for (const file of ["profile.json", "profile.copy.json"]) {
    expect(readJson(folder, file).bests).toEqual({ "candy.classic": reply.score });
  }
});

test("a best is replaced only by a better one, and each level has its own", async ({ host }) => {
  await host.store("set", {
    key: "bests",
    value: { "mines.beginner": 900_000, "candy.classic": 90_000 },
  });
  const won = await winBeginner(host);
  expect(won).toMatchObject({ newBest: true, best: won.elapsedMs });
  expect((await host.call("mines_new", { setup: EXPERT })).best).toBeNull();
  const view = await host.call("candy_new", { setup: { mode: "classic" } });
  expect(await host.play("candy", swapFor(view))).toMatchObject({ newBest: false, best: 90_000 });

  await host.store("set", { key: "bests", value: { "mines.beginner": 1 } });
  expect(await winBeginner(host)).toMatchObject({ newBest: false, best: 1 });
});

test("a deal from a seed or a layout sets no best", async ({ host }) => {
  await host.play(
    "candy",
    swapFor(await host.call("candy_new", { setup: { mode: "classic", seed: "" } })),
  );
  let tries = 0;
  await winBeginner(host, () => ({ ...BEGINNER, seed: `try ${tries++}` }));
  await winBeginner(host, () => ({ cols: 9, rows: 9, layout: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] }));
  expect(await host.stored("bests")).toEqual({});
});

test("playing on after a win raises the best, and the game ends as won", async ({ host }) => {
  let reply = await host.call("candy_new", { setup: { mode: "classic", target: 100 } });
  const playToTheEnd = async () => {
    while (reply.status === "playing")
      reply = await host.play("candy", swapFor(await host.view("candy")));
  };
  await playToTheEnd();
  const won = reply;
  reply = await host.play("candy", { type: "playOn" });
  expect(reply).toMatchObject({ status: "playing", turn: won.turn + 1, movesLeft: won.movesLeft });
  await playToTheEnd();
  expect(reply).toMatchObject({ status: "won", movesLeft: 0, best: reply.score });
  expect(reply.score).toBeGreaterThan(won.score);
});

test("Undo brings back the game in progress, even after two new games", async ({ host }) => {
  await host.call("mines_new", { setup: WALL });
  await host.play("mines", { type: "open", cell: 0 });
  const { cells, turn } = await host.view("mines");
  expect((await host.call("mines_new", { setup: EXPERT })).undoable).toBe(true);
  expect((await host.call("mines_new", { setup: BEGINNER })).undoable).toBe(false);
  const back = await host.call("undo_new", { game: "mines" });
  expect(back).toMatchObject({ cells, status: "playing", paused: false, turn: turn + 3 });
  expect((await host.send("undo_new", { game: "mines" })).err.code).toBe("nothingToUndo");
});

test("the record holds the layout and every action, wasted ones too", async ({ host, folder }) => {
  await host.call("mines_new", { setup: { ...BEGINNER, seed: "bonbomb" } });
  const actions = [
    { type: "open", cell: 40 },
    { type: "open", cell: 40 },
    { type: "flag", cell: 12 },
  ];
  for (const action of actions) await host.play("mines", action);
  await host.quit();
  expect(savedGame(folder, "mines").record).toMatchObject({
    origin: "seed",
    rules: 1,
    deal: { cols: 9, rows: 9, layout: [12, 23, 25, 51, 65, 69, 71, 75, 79, 80], start: 40 },
    actions: expect.stringMatching(/^o40@0 o40@\d+ f12@\d+$/),
  });
});

test("each Minesweeper game keeps its own tool, on disk and in a backup", async ({
  host,
  start,
  folder,
}) => {
  await host.call("mines_new", { setup: WALL });
  const { turn } = await host.play("mines", { type: "open", cell: 0 });
  await host.call("mines_tool", { tool: "flag" });
  expect(await host.view("mines")).toMatchObject({ tool: "flag", turn });
  await expect.poll(() => savedGame(folder, "mines")?.controls).toBe("flag");

  expect((await host.call("daily_start", { game: "mines", date: "2027-01-01" })).tool).toBe("open");
  expect((await host.call("mines_standard")).tool).toBe("flag");
  expect((await host.view("mines")).tool).toBe("open");
  expect((await host.call("mines_switch")).tool).toBe("flag");
  const path = join(folder, "backup.json");
  await host.call("backup_export", { path });
  const other = start(join(folder, "other"));
  await other.call("backup_import", { path });
  expect((await other.view("mines")).tool).toBe("flag");
  expect((await host.call("mines_new", { setup: WALL })).tool).toBe("open");
});
