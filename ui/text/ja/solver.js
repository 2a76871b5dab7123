export const solver = {
  "mines.betweenSentences": "",
  "mines.betweenRemarks": "、",
  "mines.about": "約{percent}",
  "mines.said.explained": "{title}。{text}",
  "mines.said.figure": "{name}は{value}。",

  "mines.noGuess": "推測なし",
  "mines.noGuess.text": "どの盤面も推理だけで解けます",
  "mines.noGuess.level": "{level}・推測なし",
  "mines.noneFound": "盤面が見つかりません",
  "mines.noneFound.text":
    "地雷{count}個では、推理だけで解ける盤面が見つかりませんでした。地雷を減らすと見つかりやすくなります。",
  "mines.noneFound.fewer": "地雷{count}個で遊ぶ",
  "mines.noneFound.guess": "地雷はそのまま、推測ありで遊ぶ",
  "error.noFairBoard": "推理だけで解ける盤面が見つかりませんでした",
  "error.notOver": "このゲームはまだ終わっていません",

  "mines.custom.title": "カスタム盤面",
  "mines.custom.cols": "横",
  "mines.custom.rows": "縦",
  "mines.custom.mines": "地雷",
  "mines.custom.density": "マスの{percent}が地雷です",
  "mines.custom.most": "{cols}×{rows}の盤面に置ける地雷は1〜{most}個です",
  "mines.custom.notNumber": "それぞれの欄に数を入力してください",

  "mines.step.oneNumber": "数字1つ",
  "mines.step.twoNumbers": "数字2つ",
  "mines.step.chain": "数字の連鎖",
  "mines.step.mineCount": "残り地雷数",
  "mines.step.guess": "運まかせ",

  "mines.mark.safe": "安全",
  "mines.mark.mine": "地雷",
  "mines.mark.guess": "おすすめ",
  "mines.mark.clue": "手がかり",
  "mines.mark.other": "手がかり",
  "mines.mark.shared": "2つの数字に共通",
  "mines.mark.known": "確定した地雷",
  "mines.mark.safe.name": "（安全の印）",
  "mines.mark.mine.name": "（地雷の印）",
  "mines.mark.guess.name": "（おすすめの印）",
  "mines.mark.clue.name": "（手がかりの印）",
  "mines.mark.other.name": "（手がかりの印）",
  "mines.mark.shared.name": "（共通の印）",
  "mines.mark.known.name": "（確定の印）",
  "mines.mark.number": "{row}行{column}列の「{number}」",

  "mines.hint.safe": "安全に開けます",
  "mines.hint.mine": "地雷が確定します",
  "mines.hint.guess": "ここは運だめし",
  "mines.hint.wrongFlag": "旗が間違っています",
  "mines.hint.unflag": "旗を外しましょう。",

  "mines.why.first": "最初のマスは必ず安全です。このマス{safe}から始めるのがおすすめです。",
  "mines.why.one.zero": "空白のマス{clue}のまわりに地雷はないので、となりのマス{safe}は安全です。",
  "mines.why.one.safe":
    "この{clue}のまわりには、もう地雷{known}が{count}個あります。だから残りのマス{safe}は安全です。",
  "mines.why.one.mine":
    "この{clue}のまわりで開いていないマス{mine}は{count}つだけ。だからそこが地雷です。",
  "mines.why.one.rest":
    "この{clue}には、確定した地雷{known}のほかにあと{count}個必要です。残るマス{mine}も{count}つなので、そこが地雷です。",
  "mines.why.two.inside": "{clue}に必要なあと{count}個の地雷は、しま模様のマス{shared}にあります。",
  "mines.why.two.atLeast":
    "{clue}の地雷はあと{needs}個。しま模様{shared}の外には{alone}個しか入らず、{count}個は中にあります。",
  "mines.why.two.safe": "これで{other}も足りるので、その残りのマス{safe}は安全です。",
  "mines.why.two.none": "{other}を見ると、しま模様のマス{shared}に地雷は入りません。",
  "mines.why.two.atMost": "{other}を見ると、しま模様のマス{shared}に入る地雷は{count}個までです。",
  "mines.why.two.mine": "{clue}にはあと{needs}個必要なので、残りの{count}マス{mine}は地雷です。",
  "mines.why.chain": "丸のついた{count}個の数字{clue}を合わせて考えます。",
  "mines.why.chain.safe": "印のマス{safe}が地雷だとすると、どこかで数が合わなくなります。",
  "mines.why.chain.mine": "印のマス{mine}が安全だとすると、どこかで数が合わなくなります。",
  "mines.why.count.done":
    "数えてみると、地雷{known}はすべて見つかっています。残りのマス{safe}は安全です。",
  "mines.why.count.all": "地雷は全部で{count}個。",
  "mines.why.count.left": "確定分{known}を除くと、地雷は残り{count}個。",
  "mines.why.count.away.safe": "丸の数字{clue}のまわりで使い切るので、離れたマス{safe}は安全です。",
  "mines.why.count.away.mine":
    "丸の数字{clue}のまわりには{most}個までしか入らないので、離れたマス{mine}はすべて地雷です。",
  "mines.why.count.beside.safe":
    "印のマス{safe}が地雷だと、丸の数字{clue}をどう満たしても{count}個になりません。",
  "mines.why.count.beside.mine":
    "印のマス{mine}が安全だと、丸の数字{clue}をどう満たしても{count}個になりません。",
  "mines.why.guess": "安全と言い切れるマスはありません。",
  "mines.why.tangled": "盤面が複雑で読み切れず、安全なマスは見つかりません。",
  "mines.why.guess.safest": "おすすめはこのマス{guess}で、地雷の確率は{risk}です。",
  "mines.why.guess.wisest":
    "このマス{guess}の地雷の確率は{risk}。{lowest}のマスもありますが、こちらのほうがクリアに近づきます。",

  "mines.lost.chord": "旗が違いました",
  "mines.loss.provenMine": "推理で分かる場面でした",
  "mines.loss.missedSafe": "安全なマスがありました",
  "mines.loss.forcedGuess": "運まかせの局面でした",
  "mines.loss.gamble": "確率{risk}の賭けでした。",
  "mines.loss.safest": "地雷の確率は{risk}で、これより低いマスはなし。運が悪かっただけです。",
  "mines.loss.safer": "地雷の確率は{risk}。いちばん低いマスなら{lowest}でした。",
  "mines.retry": "同じ盤面で",
  "mines.retry.text": "同じ盤面でやり直す（アシストあり）",

  "mines.result.threeBv": "3BV",
  "mines.result.pace": "3BV/秒",
  "mines.result.efficiency": "効率",
  "mines.result.hardest": "最難の推理",

  "mines.odds": "確率",
  "mines.odds.cell": "地雷の確率{risk}",
  "mines.odds.exact": "各マスの数字は、そこが地雷である正確な確率（%）です。",
  "mines.odds.estimated": "盤面が複雑なため、確率は推定値です。0と100は確実です。",

  "mines.help.hint": "ヒントで理由を知る",
  "mines.help.hint.text":
    "「ヒント」は安全なマスと手がかりの数字を示し、理由を説明します。「推測なし」なら、必ず推理で進めます。",
  "mines.help.odds": "確率を見る",
  "mines.help.odds.text":
    "「確率」は各マスが地雷である確率（%）を表示します。ヒントや確率を使うと、ベストには記録されません。",
  "mines.help.result": "結果の見かた",
  "mines.help.result.text":
    "3BVは、まとめ開きなしでクリアできる最少クリック数です（この盤面は2）。効率は3BV÷クリック数です。",
};
