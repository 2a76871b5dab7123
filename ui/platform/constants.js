// Generated from Rust by `UPDATE_TYPES=1 cargo test --lib`.

export const CLASSIC = {
  cols: 8,
  rows: 8,
  moves: 30,
  target: { min: 100, max: 10000, default: 1200 },
};

export const MINES_LEVELS = {
  beginner: { cols: 9, rows: 9, mines: 10 },
  intermediate: { cols: 16, rows: 16, mines: 40 },
  expert: { cols: 30, rows: 16, mines: 99 },
};
