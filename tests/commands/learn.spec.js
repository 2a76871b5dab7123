import { join } from "node:path";
import { expect } from "@playwright/test";
import { codeOf } from "../support/games.js";
import { test } from "../support/host.js";
import { FIXTURES } from "../support/paths.js";
import { BEGINNER, followHints } from "../support/players.js";

const open = (host, cell) => host.play("mines", { type: "open", cell });
const entry = async (host, list, id) =>
  (await host.call("learn_map"))[list].find((it) => it.id === id);

async function finishBoard(host, lesson, board) {
  await host.call("lesson_start", { lesson, board });
  for (let view = await host.view("mines"); view.stage !== "over"; ) {
    const { verdict, cells } = await host.call("mines_hint");
    await host.play("mines", { type: verdict === "mine" ? "flag" : "open", cell: cells[0] });
    view = await host.view("mines");
  }
}

/** A finished drill shows its mines, and a seed deals the same one again. */
async function answerTo(scratch, pattern, seed) {
  const { cells } = await scratch.call("drill_new", { pattern, seed });
  const { odds } = await scratch.call("mines_odds");
  await open(scratch, odds.indexOf(0));
  const { end } = await scratch.view("mines");
  const lucky = cells.findIndex((_, at) => odds[at] > 0 && !end.mines.includes(at));
  return { safe: odds.indexOf(0), lucky };
}

test("the map lists each pattern with its step, and suggests the first lesson", async ({
  host,
}) => {
  const { patterns, lessons, suggested } = await host.call("learn_map");
  const steps = ["oneNumber", "oneNumber", ...Array(10).fill("twoNumbers"), "chain", "mineCount"];
  expect(patterns.map(({ step }) => step)).toEqual(steps);
  expect(lessons.map(({ id }) => id)).toEqual(expect.arrayContaining(patterns.map(({ id }) => id)));
  expect([lessons.filter(({ done }) => done > 0), suggested]).toEqual([[], "numbers"]);
});

test("a drill is part-opened, gives nothing away, and its hint names its pattern", async ({
  host,
}) => {
  for (const { id } of (await host.call("learn_map")).patterns) {
    const view = await host.call("drill_new", { pattern: id, seed: "a" });
    expect(view).toMatchObject({ status: "playing", mines: 10, end: null, inProgress: false });
    expect(view.exercise).toMatchObject({ pattern: id, proof: null, targets: [] });
    expect((await host.call("drill_new", { pattern: id, seed: "a" })).cells).toEqual(view.cells);
    expect((await host.call("mines_hint")).pattern).toBe(id);
  }
  expect((await host.call("drill_new", {})).exercise).toMatchObject({ pattern: null, mixed: true });
  expect(await codeOf(host, "drill_new", { pattern: "none" })).toBe("badArguments");
  expect(await codeOf(host, "lesson_start", { lesson: "chord", board: 1 })).toBe("badArguments");
});

test("a lucky click loses a drill, and only unhinted right answers count", async ({
  start,
  folder,
}) => {
  const { safe, lucky } = await answerTo(start(join(folder, "scratch")), "hole", "a");
  const host = start(join(folder, "player"));
  const deal = () => host.call("drill_new", { pattern: "hole", seed: "a" });

  await deal();
  const lost = await open(host, lucky);
  expect(lost.events).toMatchObject([
    { type: "unproved", at: lucky },
    { type: "end", won: false, exploded: [] },
  ]);
  expect(lost.exercise.proof.pattern).toBe("hole");
  await deal();
  expect((await open(host, safe)).status).toBe("won");
  await deal();
  await host.call("mines_hint");
  await open(host, safe);
  await deal();
  await deal();

  expect(await entry(host, "patterns", "hole")).toMatchObject({ drills: 3, recent: 3, right: 1 });
  expect(await host.call("history_shelves")).toEqual([]);
});

test("Learn and the ordinary game each keep their own board over a restart", async ({ start }) => {
  const host = start();
  await host.call("mines_new", { setup: { ...BEGINNER, seed: "kept" } });
  await open(host, 40);
  const game = await host.view("mines");
  const { exercise } = await host.call("lesson_start", { lesson: "flagging" });
  await host.play("mines", { type: "flag", cell: exercise.targets[0] });
  const lesson = await host.view("mines");
  await host.call("drill_new", {});
  await host.quit();

  const again = start();
  expect(await again.call("games_in_progress")).toMatchObject([{ view: { cells: game.cells } }]);
  expect((await again.call("lesson_start", { lesson: "flagging" })).cells).toEqual(lesson.cells);
  expect(await again.call("mines_switch")).toMatchObject({ cells: game.cells, exercise: null });
  expect(await again.call("history_shelves")).toEqual([]);
});

test("two devices' lessons and drills merge, and a second import adds none", async ({
  start,
  folder,
}) => {
  const [phone, laptop] = ["phone", "laptop"].map((name) => start(join(folder, name)));
  const path = join(folder, "backup.json");
  await finishBoard(phone, "numbers");
  await finishBoard(phone, "oneTwo");
  await finishBoard(laptop, "oneTwo");
  await finishBoard(laptop, "oneTwo");
  for (const device of [phone, laptop]) {
    await device.call("drill_new", { pattern: "corner" });
    await open(device, (await device.call("mines_odds")).odds.indexOf(0));
  }
  await phone.call("backup_export", { path });
  for (const _time of [1, 2]) {
    expect(await laptop.call("backup_import", { path })).toMatchObject({ unreadable: 0 });
    expect((await laptop.call("learn_map")).suggested).toBe("forcedMine");
    expect((await entry(laptop, "lessons", "oneTwo")).done).toBe(2);
    expect((await entry(laptop, "patterns", "corner")).drills).toBe(2);
  }
  expect((await laptop.call("lesson_start", { lesson: "oneTwo" })).exercise.board).toBe(2);
  await laptop.call("erase");
  expect((await laptop.call("learn_map")).suggested).toBe("numbers");
});

test("a graded board needs its grade's step, and has records of its own", async ({ host }) => {
  const steps = { easy: /oneNumber/, tricky: /twoNumbers/, fiendish: /chain|mineCount/ };
  for (const [grade, step] of Object.entries(steps)) {
    await host.call("mines_new", { setup: { ...BEGINNER, noGuess: true, grade, seed: "a" } });
    await followHints(host, { flagging: true });
    expect(await host.view("mines")).toMatchObject({ status: "won", noGuess: true, grade });
    expect((await host.call("mines_review")).hardestStep).toMatch(step);
    expect((await host.call("history_shelves"))[0].shelf.category.board.grade).toBe(grade);
  }
  const setup = { ...BEGINNER, grade: "easy" };
  expect(await codeOf(host, "mines_new", { setup })).toBe("badArguments");
});

test("a backup with lessons, drills, a grade and the newer marks opens whole", async ({ host }) => {
  const path = join(FIXTURES, "learn/backup.json");
  expect(await host.call("backup_import", { path })).toMatchObject({ games: 5, unreadable: 0 });
  expect((await host.call("learn_map")).suggested).toBe("forcedMine");
  expect(await entry(host, "patterns", "hole")).toMatchObject({ drills: 2, right: 1 });
  const [{ view }] = await host.call("games_in_progress");
  expect(view).toMatchObject({ grade: "tricky", assisted: true, questions: [80] });
});
