// What the benchmarks share. In CI they run as a short sample, and no time is ever asserted.

import { readdirSync, readFileSync } from "node:fs";
import { IN_FULL } from "../support/paths.js";

export const times = (inFull, asSample) => (IN_FULL ? inFull : asSample);

export function percentile(values, percent) {
  if (values.length === 0) throw new Error("nothing was measured");
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

export function report(measure, figures) {
  const round = (value) => (typeof value === "number" ? Number(value.toPrecision(3)) : value);
  const listed = Object.entries(figures).map(([name, value]) => `${name} ${round(value)}`);
  if (IN_FULL) console.log(`${measure}: ${listed.join(", ")}`);
}

/** A figure from one of Linux's `name: number` files about a process. */
export function procFigure(pid, file, name) {
  const text = readFileSync(`/proc/${pid}/${file}`, "utf8");
  return Number(text.match(new RegExp(`^${name}:\\s*(\\d+)`, "m"))[1]);
}

/** A thread or a helper process may end between being listed and being read. */
function unlessEnded(read, otherwise) {
  try {
    return read();
  } catch (error) {
    if (error.code === "ENOENT" || error.code === "ESRCH") return otherwise;
    throw error;
  }
}

function descendants(pid) {
  const childrenOf = (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8");
  const children = unlessEnded(() => readdirSync(`/proc/${pid}/task`), []).flatMap(
    (task) => unlessEnded(() => childrenOf(task), "").match(/\d+/g) ?? [],
  );
  return children.flatMap((child) => [child, ...descendants(child)]);
}

const overProcesses = ({ driver }, figure) =>
  descendants(driver.pid).reduce((sum, pid) => sum + unlessEnded(() => figure(pid), 0), 0);

/** Proportional set size, so that what the processes share counts once. */
export const megabytesOf = (window) =>
  overProcesses(window, (pid) => procFigure(pid, "smaps_rollup", "Pss") / 1024);

export const cpuMsOf = (window) =>
  overProcesses(window, (pid) => {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    const MS_A_TICK = 10;
    return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
  });
