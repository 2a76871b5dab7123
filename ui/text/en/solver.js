// `{clue}`, `{other}`, `{shared}`, `{known}`, `{safe}`, `{mine}` and `{guess}` are drawn as small
// copies of the marks on the board, and spoken by their `.name`.

export const solver = {
  "mines.betweenSentences": " ",
  "mines.betweenRemarks": ", ",
  "mines.about": "about {percent}",
  "mines.said.explained": "{title}. {text}",
  "mines.said.figure": "{name}: {value}.",

  "mines.noGuess": "No guessing",
  "mines.noGuess.text": "Logic alone can finish every board",
  "mines.noGuess.level": "{level}, no guessing",
  "mines.noneFound": "No fair board found",
  "mines.noneFound.text":
    "With {count} mines, no board turned up that logic alone can finish. Fewer mines leave more to reason from.",
  "mines.noneFound.fewer": { one: "Play with {count} mine", other: "Play with {count} mines" },
  "mines.noneFound.guess": "Keep the mines and allow guessing",
  "error.noFairBoard": "No board was found that needs no guess",
  "error.notOver": "This game is not over yet",

  "mines.custom.title": "Custom board",
  "mines.custom.cols": "Columns",
  "mines.custom.rows": "Rows",
  "mines.custom.mines": "Mines",
  "mines.custom.density": "{percent} of the cells are mines",
  "mines.custom.most": "{cols}×{rows} holds from 1 to {most} mines",
  "mines.custom.notNumber": "Type a number in each box",

  "mines.step.oneNumber": "One number",
  "mines.step.twoNumbers": "Two numbers",
  "mines.step.chain": "A chain",
  "mines.step.mineCount": "Mine count",
  "mines.step.guess": "A guess",

  "mines.mark.safe": "safe",
  "mines.mark.mine": "a mine",
  "mines.mark.guess": "best guess",
  "mines.mark.clue": "part of the proof",
  "mines.mark.other": "part of the proof",
  "mines.mark.shared": "shared by both numbers",
  "mines.mark.known": "proven mine",
  "mines.mark.safe.name": "(marked safe)",
  "mines.mark.mine.name": "(marked as a mine)",
  "mines.mark.guess.name": "(marked best guess)",
  "mines.mark.clue.name": "(marked as part of the proof)",
  "mines.mark.other.name": "(marked as part of the proof)",
  "mines.mark.shared.name": "(marked shared)",
  "mines.mark.known.name": "(marked proven)",
  "mines.mark.number": "{number} at row {row}, column {column}",

  "mines.hint.safe": "Safe to open",
  "mines.hint.mine": "A mine for certain",
  "mines.hint.guess": "Time to guess",
  "mines.hint.wrongFlag": "A flag is wrong",
  "mines.hint.unflag": "Take the flag off.",

  "mines.why.first": "The first cell is always safe, and this one {safe} is a good place to start.",
  "mines.why.one.zero": "An empty cell {clue} touches no mine, so every neighbour {safe} is safe.",
  "mines.why.one.safe": {
    one: "This {clue} already touches its mine {known}, so any other neighbour {safe} is safe.",
    other:
      "This {clue} already touches its {count} mines {known}, so any other neighbour {safe} is safe.",
  },
  "mines.why.one.mine": {
    one: "This {clue} touches only one covered cell {mine}, so that is its mine.",
    other: "This {clue} touches only {count} covered cells {mine}, so each of them is a mine.",
  },
  "mines.why.one.rest": {
    one: "This {clue} needs one more mine besides the proven {known}, and has just one cell {mine} left for it.",
    other:
      "This {clue} needs {count} more mines besides the proven {known}, and has just {count} cells {mine} left for them.",
  },
  "mines.why.two.inside": {
    one: "The {clue} still needs one mine, which must be in the striped cells {shared}.",
    other: "The {clue} still needs {count} mines, which must be in the striped cells {shared}.",
  },
  "mines.why.two.atLeast": {
    one: "The {clue} still needs {needs} mines. Only {alone} can lie outside the stripes {shared}, so one is inside.",
    other:
      "The {clue} still needs {needs} mines. Only {alone} can lie outside the stripes {shared}, so {count} are inside.",
  },
  "mines.why.two.safe": {
    one: "That is all the {other} needs, so its other cell {safe} is safe.",
    other: "That is all the {other} needs, so its other cells {safe} are safe.",
  },
  "mines.why.two.none": "The {other} allows no mine in the striped cells {shared}.",
  "mines.why.two.atMost": {
    one: "The {other} allows only one mine in the striped cells {shared}.",
    other: "The {other} allows only {count} mines in the striped cells {shared}.",
  },
  "mines.why.two.mine": {
    one: "The {clue} still needs {needs}, so its one other cell {mine} is a mine.",
    other: "The {clue} still needs {needs}, so its {count} other cells {mine} are mines.",
  },
  "mines.why.chain": "Read the {count} circled numbers {clue} together.",
  "mines.why.chain.safe":
    "Suppose a ticked cell {safe} were a mine: one of them would end up with too many or too few.",
  "mines.why.chain.mine":
    "Suppose a marked cell {mine} were safe: one of them would end up with too many mines or too few.",
  "mines.why.count.done":
    "Count the mines: every one {known} has been found, so any other cell {safe} is safe.",
  "mines.why.count.all": {
    one: "The board has just one mine.",
    other: "The board has {count} mines in all.",
  },
  "mines.why.count.left": {
    one: "Besides the proven mines {known}, just one is left.",
    other: "Besides the proven mines {known}, {count} are left.",
  },
  "mines.why.count.away.safe": {
    one: "A circled number {clue} needs it, so any cell further off {safe} is safe.",
    other:
      "It takes them all to satisfy each circled number {clue}, so any cell further off {safe} is safe.",
  },
  "mines.why.count.away.mine":
    "At most {most} can touch a circled number {clue}, so the rest fill every cell further off {mine}.",
  "mines.why.count.beside.safe":
    "If a ticked cell {safe} were a mine, you could not satisfy each circled number {clue} with exactly {count}.",
  "mines.why.count.beside.mine":
    "If a marked cell {mine} were safe, you could not satisfy each circled number {clue} with exactly {count}.",
  "mines.why.guess": "No cell can be proved safe.",
  "mines.why.tangled": "The board is too tangled to work out in full, and no safe cell showed.",
  "mines.why.guess.safest": "This one {guess} is the best bet: its chance of a mine is {risk}.",
  "mines.why.guess.wisest":
    "This one {guess} has a risk of {risk}. The lowest is {lowest}, but this is likelier to lead to a win.",

  "mines.lost.chord": "A flag was wrong",
  "mines.loss.provenMine": "It could be proved",
  "mines.loss.missedSafe": "There was a safe cell",
  "mines.loss.forcedGuess": "You had to guess",
  "mines.loss.gamble": "You risked {risk}.",
  "mines.loss.safest": "Your risk was {risk}, and none was lower. That is just bad luck.",
  "mines.loss.safer": "Your risk was {risk}; the lowest on the board was {lowest}.",
  "mines.retry": "Same board",
  "mines.retry.text": "Try the same board again, assisted",

  "mines.result.threeBv": "3BV",
  "mines.result.pace": "3BV/s",
  "mines.result.efficiency": "Efficiency",
  "mines.result.hardest": "Hardest step",

  "mines.odds": "Odds",
  "mines.odds.cell": "{risk} chance of a mine",
  "mines.odds.exact": "Each covered cell shows its exact chance of being a mine, in per cent.",
  "mines.odds.estimated":
    "These odds are estimates: the board is too tangled to count in full. 0 and 100 are still certain.",

  "mines.help.hint": "Ask why",
  "mines.help.hint.text":
    "Hint ticks what is safe, circles the numbers that prove it, and explains. With No guessing on, there is always a proof.",
  "mines.help.odds": "See the odds",
  "mines.help.odds.text":
    "Odds shows each cell’s chance of a mine, in per cent. A game with hints or odds sets no best.",
  "mines.help.result": "Read your result",
  "mines.help.result.text":
    "3BV is the fewest clicks that clear a board without chords; this one takes 2. Efficiency is 3BV divided by your clicks.",
};
