// Cells, and rectangles of them. Rows and columns count from 0.

/** @typedef {{ row: number, col: number }} Cell */
/** @typedef {{ top: number, left: number, rows: number, cols: number }} Area */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @type {(area: Area, cell: Cell) => boolean} */
export const contains = ({ top, left, rows, cols }, { row, col }) =>
  row >= top && row < top + rows && col >= left && col < left + cols;

/** @type {(outer: Area, inner: Area) => boolean} */
export const surrounds = (outer, { top, left, rows, cols }) =>
  contains(outer, { row: top, col: left }) && contains(outer, { row: top + rows - 1, col: left + cols - 1 });

/** The cell of the area that is nearest to this one. @type {(area: Area, cell: Cell) => Cell} */
export const nearestIn = ({ top, left, rows, cols }, { row, col }) => ({
  row: clamp(row, top, top + rows - 1),
  col: clamp(col, left, left + cols - 1),
});

/** @type {(one: Cell, other: Cell) => number} */
export const cellsApart = (one, other) => Math.hypot(one.row - other.row, one.col - other.col);

/** @type {(area: Area) => Cell[]} */
export const cellsOf = ({ top, left, rows, cols }) =>
  Array.from({ length: rows * cols }, (_, at) => ({
    row: top + Math.floor(at / cols),
    col: left + (at % cols),
  }));

/** @type {(area: Area) => Cell} */
export const middleOf = ({ top, left, rows, cols }) => ({ row: top + (rows >> 1), col: left + (cols >> 1) });

/** @type {(one: Area, other: Area) => boolean} */
export const isSameSize = (one, other) => one.rows === other.rows && one.cols === other.cols;

/**
 * The box round some cells with a margin, as far as the board goes. With no cells, it is the board's middle.
 * @type {(cells: Cell[], margin: number, board: Area) => Area}
 */
export function boxRound(cells, margin, board) {
  /** @type {(axis: keyof Cell, side: number) => number[]} */
  function along(axis, side) {
    const places = cells.length > 0 ? cells.map((cell) => cell[axis]) : [side >> 1];
    const first = Math.max(Math.min(...places) - margin, 0);
    return [first, Math.min(Math.max(...places) + margin + 1, side) - first];
  }
  const [top, rows] = along("row", board.rows);
  const [left, cols] = along("col", board.cols);
  return { top, left, rows, cols };
}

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
