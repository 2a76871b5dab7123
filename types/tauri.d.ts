// The wire, and as much of Tauri's global as the page uses.

import type * as Wire from "./wire.js";

export interface Views {
  candy: Wire.CandyView;
  mines: Wire.MinesView;
}

export type Commands = Wire.Commands;

export type Events = { [E in Wire.PageEvent as E["name"]]: E["payload"] } & {
  "tauri://suspended": null;
};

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
      dialog: {
        open(options: FileDialogOptions & { multiple: true }): Promise<string[] | null>;
        open(options: FileDialogOptions): Promise<string | null>;
        save(options: FileDialogOptions): Promise<string | null>;
      };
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
