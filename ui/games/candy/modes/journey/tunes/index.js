import { HONEY_SONG } from "./honey.js";
import { MATCHA_SONG } from "./matcha.js";
import { SODA_SONG } from "./soda.js";
import { STARLIGHT_SONG } from "./starlight.js";
import { STRAWBERRY_SONG } from "./strawberry.js";

export const LAND_SONGS = {
  strawberry: STRAWBERRY_SONG,
  soda: SODA_SONG,
  honey: HONEY_SONG,
  matcha: MATCHA_SONG,
  starlight: STARLIGHT_SONG,
};
