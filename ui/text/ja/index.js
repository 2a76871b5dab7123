import { access } from "./access.js";
import { candy } from "./candy.js";
import { coach } from "./coach.js";
import { daily } from "./daily.js";
import { journey } from "./journey.js";
import { mines } from "./mines.js";
import { records } from "./records.js";
import { share } from "./share.js";
import { shell } from "./shell.js";
import { solver } from "./solver.js";

export const ja = {
  ...shell,
  ...access,
  ...candy,
  ...journey,
  ...coach,
  ...mines,
  ...solver,
  ...records,
  ...daily,
  ...share,
};
