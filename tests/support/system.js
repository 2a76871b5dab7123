// Stands in for what only a desktop has: the file dialogs and the clipboard.

export class System {
  /** Null while it holds no text. */
  clipboard = null;
  clipboardWorks = true;
  /** The path that the player picks in the next file dialog, or null to cancel it. */
  picks = null;
  /** The options of every file dialog that was opened. */
  dialogs = [];

  /** Answers a plugin's command as the host would, or returns nothing if it is not one of these. */
  answer(cmd, args) {
    switch (cmd) {
      case "plugin:dialog|open":
      case "plugin:dialog|save":
        this.dialogs.push(args.options);
        return { ok: this.picks };
      case "plugin:clipboard-manager|read_text":
        return this.clipboard === null ? { err: "the clipboard is empty" } : { ok: this.clipboard };
      case "plugin:clipboard-manager|write_text":
        if (!this.clipboardWorks) return { err: "the clipboard is occupied" };
        this.clipboard = args.text;
        return { ok: null };
      default:
        return undefined;
    }
  }
}
