import { candy } from "./candy.js";
import { coach } from "./coach.js";
import { journey } from "./journey.js";
import { mines } from "./mines.js";
import { shell } from "./shell.js";
import { solver } from "./solver.js";

export const ja = { ...shell, ...candy, ...journey, ...coach, ...mines, ...solver };
