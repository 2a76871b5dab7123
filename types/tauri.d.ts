// The commands of the wire, and as much of Tauri's global as the page uses.

import type * as Wire from "./wire.js";

export interface Views {
  candy: Wire.CandyView;
  mines: Wire.MinesView;
}

type Command<Args, Reply> = { args: Args; reply: Reply };
type GameCommand = Command<{ game: Wire.GameKind }, Views[Wire.GameKind]>;

export interface Commands {
  load: Command<Record<string, never>, Wire.Loaded>;
  pause: GameCommand;
  resume: GameCommand;
  undo_new: GameCommand;
  log_failure: Command<{ message: string }, null>;
  candy_new: Command<{ setup: Wire.CandySetup }, Wire.CandyView>;
  candy_play: Command<{ turn: number; action: Wire.CandyAction }, Wire.CandyReply>;
  candy_switch: Command<{ mode: Wire.CandyMode }, Wire.CandyView | null>;
  candy_map: Command<Record<string, never>, Wire.CandyMap>;
  candy_hint: Command<Record<string, never>, Wire.CandyHint>;
  candy_review: Command<Record<string, never>, Wire.CandyReview>;
  mines_new: Command<{ setup: Wire.MinesSetup }, Wire.MinesView>;
  mines_play: Command<{ turn: number; action: Wire.MinesAction }, Wire.MinesReply>;
  mines_check: Command<{ cols: number; rows: number; mines: number }, null>;
  mines_hint: Command<Record<string, never>, Wire.MinesHint & { turn: number }>;
  mines_odds: Command<Record<string, never>, Wire.MinesOdds & { turn: number }>;
  mines_review: Command<Record<string, never>, Wire.MinesReview>;
  mines_retry: Command<Record<string, never>, Wire.MinesView>;
}

export interface Events {
  notices: Wire.Notice[];
  slept: null;
  "tauri://suspended": null;
}

export interface Store {
  get<T>(key: string): Promise<T | undefined>;
  set(key: string, value: unknown): Promise<void>;
}

declare global {
  interface Window {
    __TAURI__: {
      core: {
        invoke<C extends keyof Commands>(
          command: C,
          args: Commands[C]["args"],
        ): Promise<Commands[C]["reply"]>;
      };
      event: {
        listen<E extends keyof Events>(
          name: E,
          handler: (event: { payload: Events[E] }) => void,
        ): Promise<unknown>;
      };
      store: { getStore(path: string): Promise<Store | null> };
      /** Only on Android and iOS. */
      haptics?: { vibrate(ms: number): Promise<unknown> };
    };
  }
}
