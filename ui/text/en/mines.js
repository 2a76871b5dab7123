export const mines = {
  "mines.name": "Minesweeper",
  "mines.tagline": "Read the numbers, spare the bonbons",
  "mines.board": "Minefield",
  "mines.mines": "Mines",
  "mines.time": "Time",
  "mines.level": "Level",
  "mines.level.shape": {
    one: "{cols}×{rows}, {count} mine",
    other: "{cols}×{rows}, {count} mines",
  },
  "mines.beginner": "Beginner",
  "mines.intermediate": "Intermediate",
  "mines.expert": "Expert",
  "mines.custom": "Custom",
  "mines.progress": "{level}, {seconds}\u00a0s",
  "mines.tool": "What a tap does",
  "mines.tool.open": "Open",
  "mines.tool.flag": "Flag",

  "mines.cell.covered": "Covered",
  "mines.cell.flag": "Flag",
  "mines.cell.zero": "Empty",
  "mines.cell.mine": "Mine",
  "mines.cell.exploded": "Exploded mine",
  "mines.cell.wrong": "Wrong flag",

  "mines.said.opened": "Opened: {content}.",
  "mines.said.flood": "{count} cells opened.",
  "mines.said.flagged": "Flagged. Mines left: {left}.",
  "mines.said.unflagged": "Flag removed. Mines left: {left}.",

  "mines.tip.first": "Open any cell. The first is always safe.",
  "mines.tip.start": "Start at the outlined cell. Any other may be a mine.",
  "mines.won": "Cleared in {seconds} s",
  "mines.won.best": "Your best is {seconds} s",
  "mines.lost": "That was a mine",
  "mines.lost.left": { one: "{count} safe cell to go", other: "{count} safe cells to go" },

  "mines.help.open": "Open every safe cell",
  "mines.help.open.text":
    "Click or tap a cell to open it. A number counts the mines in the eight cells around it.",
  "mines.help.flag": "Flag the mines",
  "mines.help.flag.text":
    "This 1 touches only one covered cell, so that is a mine. Right-click it, hold it, or switch to Flag.",
  "mines.help.chord": "Chord for speed",
  "mines.help.chord.text":
    "Once a number has all its flags, tap it to open its other neighbours. Both mouse buttons, or the middle one, do the same.",
  "mines.keys.open": "Open or chord",
  "mines.keys.flag": "Flag",
};
