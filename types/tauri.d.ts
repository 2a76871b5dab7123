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
  candy_swaps: Command<Record<string, never>, Wire.CandySwaps>;
  candy_review: Command<{ id?: string }, Wire.CandyReview>;
  mines_new: Command<{ setup: Wire.MinesSetup }, Wire.MinesView>;
  mines_play: Command<{ turn: number; action: Wire.MinesAction }, Wire.MinesReply>;
  mines_tool: Command<{ tool: Wire.MinesTool }, null>;
  mines_check: Command<{ cols: number; rows: number; mines: number }, null>;
  mines_hint: Command<Record<string, never>, Wire.MinesHint & { turn: number }>;
  mines_odds: Command<Record<string, never>, Wire.MinesOdds & { turn: number }>;
  mines_review: Command<{ id?: string }, Wire.MinesReview>;
  mines_retry: Command<Record<string, never>, Wire.MinesView>;
  mines_switch: Command<Record<string, never>, Wire.MinesView | null>;
  daily_start: Command<{ game: Wire.GameKind; date: string }, Views[Wire.GameKind]>;
  daily_calendar: Command<{ today: string }, Wire.Calendar>;
  history_shelves: Command<Record<string, never>, Wire.ShelfCount[]>;
  history_stats: Command<{ shelf: Wire.Shelf }, Wire.Stats>;
  history_games: Command<{ shelf: Wire.Shelf; skip: number }, Wire.GamePage>;
  history_replay: Command<{ id: string }, Wire.Replay>;
  history_view: Command<{ id: string; step: number }, Views[Wire.GameKind]>;
  history_retry: Command<{ id: string }, Wire.Opened>;
  open_code: Command<{ text: string }, Wire.Opened>;
  mbf_open: Command<{ path: string }, Wire.MinesView>;
  mbf_save: Command<{ path: string; id: string }, null>;
  backup_export: Command<{ path: string }, Wire.Exported>;
  backup_import: Command<{ path: string }, Wire.Imported>;
  erase: Command<Record<string, never>, null>;
}

export interface Events {
  notices: Wire.Notice[];
  slept: null;
  pinch: { factor: number; x: number; y: number };
  "tauri://suspended": null;
}

export interface Store {
  get<T>(key: string): Promise<T | undefined>;
  set(key: string, value: unknown): Promise<void>;
}

export interface FileDialogOptions {
  title?: string;
  defaultPath?: string;
  filters?: { name: string; extensions: string[] }[];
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
      dialog: Record<"open" | "save", (options: FileDialogOptions) => Promise<string | null>>;
      clipboardManager: { readText(): Promise<string>; writeText(text: string): Promise<void> };
      /** Only on Android and iOS. */
      haptics?: { vibrate(ms: number): Promise<unknown> };
      /** These two are allowed only on iOS. */
      path: { documentDir(): Promise<string> };
      fs: { remove(path: string): Promise<void> };
    };
    /** `PageBridge.kt`, only on Android. */
    android?: { share(text: string): void; colorSystemBars(color: string, isDark: boolean): void };
  }
}
