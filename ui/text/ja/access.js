export const access = {
  zoom: "ズーム",
  "zoom.in": "拡大",
  "zoom.out": "縮小",
  "zoom.fit": "盤面全体を表示",
  "zoom.upright": "盤面を縦向きにする",

  "edge.left": "左端です。",
  "edge.right": "右端です。",
  "edge.top": "上端です。",
  "edge.bottom": "下端です。",

  "mines.cell.start": "ここから開始",
};
