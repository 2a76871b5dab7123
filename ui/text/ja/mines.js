export const mines = {
  "mines.name": "マインスイーパー",
  "mines.tagline": "数字を読んで、地雷をよけよう",
  "mines.board": "地雷原",
  "mines.mines": "地雷",
  "mines.time": "タイム",
  "mines.level": "レベル",
  "mines.level.shape": "{cols}×{rows}・地雷{count}個",
  "mines.beginner": "初級",
  "mines.intermediate": "中級",
  "mines.expert": "上級",
  "mines.custom": "カスタム",
  "mines.progress": "{level}・{seconds}秒",
  "mines.tool": "タップしたときの動作",
  "mines.tool.open": "開く",
  "mines.tool.flag": "旗",

  "mines.cell.covered": "未開放",
  "mines.cell.flag": "旗",
  "mines.cell.zero": "空白",
  "mines.cell.mine": "地雷",
  "mines.cell.exploded": "爆発した地雷",
  "mines.cell.wrong": "間違った旗",

  "mines.said.opened": "{content}でした。",
  "mines.said.flood": "{count}マス開きました。",
  "mines.said.flagged": "旗を立てました。残り{left}個。",
  "mines.said.unflagged": "旗を外しました。残り{left}個。",

  "mines.tip.first": "好きなマスを開きましょう。最初は必ず安全です。",
  "mines.tip.start": "枠のついたマスから始めましょう。ほかは地雷かもしれません。",
  "mines.won": "{seconds}秒でクリア！",
  "mines.won.best": "ベストは{seconds}秒",
  "mines.lost": "地雷でした",
  "mines.lost.left": "クリアまであと{count}マス",

  "mines.help.open": "安全なマスをすべて開く",
  "mines.help.open.text":
    "クリックかタップでマスを開きます。数字は、まわり8マスにある地雷の数です。",
  "mines.help.flag": "地雷に旗を立てる",
  "mines.help.flag.text":
    "この「1」に接する未開放のマスは1つだけなので、そこが地雷です。右クリック、長押し、または「旗」に切り替えて旗を立てます。",
  "mines.help.chord": "まとめて開く",
  "mines.help.chord.text":
    "数字と同じ数の旗を立てたら、その数字をタップして残りをまとめて開けます。左右同時クリックや中クリックでも開けます。",
  "mines.keys.open": "開く・まとめて開く",
  "mines.keys.flag": "旗を立てる・外す",
};
