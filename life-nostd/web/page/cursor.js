// The cell that the player points at, with a mouse, a finger or the arrow keys.

import { clamp, contains } from "./area.js";

/** @import { Cell } from "./area.js" */
/** @import { Grid } from "./grid.js" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Cursor {
  /** The cell under the mouse, until the mouse leaves. @type {Cell | undefined} */
  hovered;
  /** @type {Cell | undefined} */
  #chosen;
  #grid;
  #suggest;

  /**
   * @param {Grid[]} grids pictures of the same area
   * @param {() => void} moved
   * @param {() => Cell | undefined} [suggest] the cell to start from
   */
  constructor(grids, moved, suggest) {
    this.#grid = grids[0];
    this.#suggest = suggest;
    for (const grid of grids) {
      /** @type {(hovered?: Cell, chosen?: Cell) => void} */
      const move = (hovered, chosen = this.#chosen) => {
        this.hovered = hovered;
        this.#chosen = chosen;
        moved();
      };
      grid.canvas.addEventListener("pointermove", (event) => move(grid.cellAt(event)));
      grid.canvas.addEventListener("pointerdown", (event) => move(undefined, grid.cellAt(event)));
      grid.canvas.addEventListener("pointerleave", () => move());
      grid.canvas.addEventListener("keydown", (event) => {
        const arrow = ARROWS[event.key];
        const { cell } = this;
        if (!arrow || !cell || event.altKey || event.metaKey) return;
        event.preventDefault();
        const { top, left, rows, cols } = grid.area;
        const stride = event.shiftKey ? 10 : 1;
        move(undefined, {
          row: clamp(cell.row + arrow[0] * stride, top, top + rows - 1),
          col: clamp(cell.col + arrow[1] * stride, left, left + cols - 1),
        });
      });
    }
  }

  /** There is none only on a board with no cells. */
  get cell() {
    const { area } = this.#grid;
    const middle = { row: area.top + (area.rows >> 1), col: area.left + (area.cols >> 1) };
    const isShown = (/** @type {Cell | undefined} */ cell) => cell && contains(area, cell);
    return [this.hovered, this.#chosen].find(isShown) ?? [this.#suggest?.(), middle].find(isShown);
  }
}
