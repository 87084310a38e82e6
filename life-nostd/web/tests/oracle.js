// The obvious game, which shares no code with the core. A board is rows of `.` and `O`.

/** @typedef {{ birth?: string, survival?: string, wraps?: boolean }} Laws */

/** @type {(board: string[], row: number, col: number, wraps?: boolean) => number} */
export function neighbours(board, row, col, wraps = false) {
  const around = (at, side) => [at - 1, at, at + 1].map((to) => (wraps ? (to + side) % side : to));
  const block = around(row, board.length).flatMap((r) =>
    around(col, board[0].length).map((c) => board[r]?.[c]),
  );
  return block.filter((cell) => cell === "O").length - Number(board[row][col] === "O");
}

/** @type {(board: string[], generations: number, laws?: Laws) => string[]} */
export function after(board, generations, laws = {}) {
  if (generations === 0) return board;
  const { birth = "3", survival = "23", wraps } = laws;
  const lives = (cell, row, col) =>
    (cell === "O" ? survival : birth).includes(neighbours(board, row, col, wraps));
  const next = board.map((line, row) =>
    [...line].map((cell, col) => (lives(cell, row, col) ? "O" : ".")).join(""),
  );
  return after(next, generations - 1, laws);
}

/** @type {(rows: number, cols: number, seed: number) => string[]} */
export function soup(rows, cols, seed) {
  const cell = () => ((seed = (seed * 48271) % 2147483647) % 100 < 35 ? "O" : ".");
  return Array.from({ length: rows }, () => Array.from({ length: cols }, cell).join(""));
}

/** @type {(board: string[], laws?: Laws) => string} */
export function rle(board, { birth = "3", survival = "23", wraps } = {}) {
  const [rows, cols] = [board.length, board[0].length];
  const cells = board.join("$\n").replaceAll(".", "b").replaceAll("O", "o");
  return `x = ${cols}, y = ${rows}, rule = B${birth}/S${survival}:${wraps ? "T" : "P"}${cols},${rows}\n${cells}!`;
}

/** @param {string[]} board */
export function boardFile(board) {
  const rows = board.map((line) => [...line].map((cell) => Number(cell === "O")).join(" "));
  return `${board.length} ${board[0].length}\n${rows.join("\n")}\n`;
}

export const GLIDER = [".O....", "..O...", "OOO...", "......", "......"];

export const BARE_GLIDER = [".O.", "..O", "OOO"];

/** A pattern with no size, which goes in the middle of 100×100. */
export const LONE_GLIDER = "bo$2bo$3o!";

/** Under this rule a soup never settles. */
export const CHAOS = { birth: "34", survival: "34", wraps: true };
