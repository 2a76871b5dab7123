import { candy } from "./candy.js";
import { mines } from "./mines.js";
import { shell } from "./shell.js";
import { solver } from "./solver.js";

export const en = { ...shell, ...candy, ...mines, ...solver };
