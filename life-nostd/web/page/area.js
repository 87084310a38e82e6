// Cells, and rectangles of them. Rows and columns count from 0.

/** @typedef {{ row: number, col: number }} Cell */
/** @typedef {{ top: number, left: number, rows: number, cols: number }} Area */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(area: Area, cell: Cell) => boolean} */
export const contains = ({ top, left, rows, cols }, { row, col }) =>
  row >= top && row < top + rows && col >= left && col < left + cols;

/** @type {(cells: Cell[]) => Cell | undefined} */
export const middleOf = (cells) => cells[cells.length >> 1];

/**
 * The cells of a straight line, with both of its ends.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
export function lineBetween(from, to) {
  const down = to.row - from.row;
  const right = to.col - from.col;
  const steps = Math.max(Math.abs(down), Math.abs(right), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + Math.round((down * step) / steps),
    col: from.col + Math.round((right * step) / steps),
  }));
}
