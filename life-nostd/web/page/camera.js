// The part of the board that Game, Why and Memory show.
//
// The camera holds a middle, and the rows and columns that must be in sight round it. Each
// picture makes those as large as it can, and fills any room that is left with more cells.

import { boxRound, clamp, contains, isSameSize, nearestIn } from "./area.js";

/** @import { Area, Cell } from "./area.js" */

/** A board with no longer side than this opens whole. */
const WHOLE_SIDE = 40;

/** The dead cells in sight on each side of a pattern, and of the middle of an empty board. */
const PATTERN_MARGIN = 5;
const EMPTY_MARGIN = 10;

/** The cells along the longer side, at the closest. */
const FEWEST_CELLS = 5;

/** In CSS pixels. */
const LARGEST_SIDE = 110;

export class Camera {
  /** Counted from the board's top left corner, in cells and their fractions. */
  #middle = { row: 0, col: 0 };
  #sight = { rows: 0, cols: 0 };
  /** @type {Area} */
  #board = { top: 0, left: 0, rows: 0, cols: 0 };
  /** The part that the camera chose, until the player moves it. @type {Area | undefined} */
  #framed;
  /** The part that was last on the screen, if it had life in it. @type {Area | undefined} */
  #watched;
  #core;

  /** @param {import("./core.js").Core} core */
  constructor(core) {
    this.#core = core;
  }

  get isClosest() {
    return Math.max(this.#sight.rows, this.#sight.cols) <= FEWEST_CELLS;
  }

  /**
   * What a picture of this many CSS pixels shows, and how large a cell is there.
   * @type {(width: number, height: number) => { area: Area, side: number }}
   */
  view(width, height) {
    const sides = [width / Math.max(this.#sight.cols, 1), height / Math.max(this.#sight.rows, 1)];
    const side = clamp(Math.min(...sides), 0.5, LARGEST_SIDE);
    /** @type {(room: number, middle: number, length: number) => number[]} */
    function along(room, middle, length) {
      // A division that should be exact may fall just short.
      const count = clamp(Math.floor(room / side + 1e-6), 0, length);
      return [clamp(Math.round(middle - count / 2), 0, length - count), count];
    }
    const [top, rows] = along(height, this.#middle.row, this.#board.rows);
    const [left, cols] = along(width, this.#middle.col, this.#board.cols);
    return { area: { top, left, rows, cols }, side };
  }

  /**
   * Shows a small board whole. On a large one it goes to the live cells, or else to the middle.
   * @param {Cell[]} [others] cells that must be in sight as well
   */
  frame(others = []) {
    const { area } = this.#core;
    const cells = [...this.#core.liveCells, ...others];
    const isWhole = Math.max(area.rows, area.cols) <= WHOLE_SIDE;
    this.#board = area;
    const margin = cells.length > 0 ? PATTERN_MARGIN : EMPTY_MARGIN;
    this.#framed = isWhole ? area : boxRound(cells, margin, area);
    this.#show(this.#framed);
  }

  /** Frames again, unless the player has moved the camera. */
  reframe() {
    if (this.#framed) this.frame();
  }

  /** Is told what is on the screen. @param {Area} area */
  notice(area) {
    const hasLife = () => this.#core.liveCellsIn(area).length > 0;
    this.#watched = !isSameSize(area, this.#board) && hasLife() ? area : undefined;
  }

  /**
   * Call it when the board has changed, to keep up with life that leaves the picture. Once the player has
   * chosen a zoom, the camera keeps to it, and follows only life that was in sight and still fits.
   */
  follow() {
    if (!isSameSize(this.#board, this.#core.area)) return this.frame();
    const part = this.#framed ?? this.#watched;
    if (!part || isSameSize(part, this.#board)) return;
    const { liveCells } = this.#core;
    if (liveCells.every((cell) => contains(part, cell))) return;
    if (this.#framed) return this.frame();
    const { top, left, rows, cols } = boxRound(liveCells, 0, this.#board);
    if (rows <= part.rows && cols <= part.cols) this.centre({ row: top + rows / 2, col: left + cols / 2 });
  }

  showWhole() {
    this.#show(this.#board);
    this.#framed = undefined;
  }

  /** @param {number} factor more than 1 to come closer */
  zoom(factor) {
    const { rows, cols } = this.#sight;
    const closer = Math.min(factor, Math.max(rows / FEWEST_CELLS, cols / FEWEST_CELLS, 1));
    this.#sight = {
      rows: Math.min(rows / closer, this.#board.rows),
      cols: Math.min(cols / closer, this.#board.cols),
    };
    this.#framed = undefined;
  }

  /**
   * Moves by some cells, from where a picture of this area has its middle.
   * @type {(area: Area, down: number, right: number) => void}
   */
  move({ rows, cols }, down, right) {
    this.#middle = {
      row: clamp(this.#middle.row, rows / 2, this.#board.rows - rows / 2) + down,
      col: clamp(this.#middle.col, cols / 2, this.#board.cols - cols / 2) + right,
    };
    this.#framed = undefined;
  }

  /**
   * Moves just far enough for a picture of this area to show the cell.
   * @type {(area: Area, cell: Cell) => void}
   */
  reveal(area, cell) {
    const nearest = nearestIn(area, cell);
    const down = cell.row - nearest.row;
    const right = cell.col - nearest.col;
    if (down || right) this.move(area, down, right);
  }

  /** @param {Cell} place in cells and their fractions */
  centre(place) {
    this.#middle = place;
  }

  /** @param {Area} area */
  #show({ top, left, rows, cols }) {
    this.#middle = { row: top + rows / 2, col: left + cols / 2 };
    this.#sight = { rows, cols };
  }
}
