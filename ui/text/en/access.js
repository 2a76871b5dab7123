export const access = {
  zoom: "Zoom",
  "zoom.in": "Zoom in",
  "zoom.out": "Zoom out",
  "zoom.fit": "Fit the whole board",
  "zoom.upright": "Stand the board upright",

  "edge.left": "Left edge.",
  "edge.right": "Right edge.",
  "edge.top": "Top edge.",
  "edge.bottom": "Bottom edge.",

  "mines.cell.start": "start here",
};
