// The cell that the player points at, with a mouse, a finger or the arrow keys.

import { cellsApart, contains, isSameSize, middleOf, nearestIn } from "./area.js";
import { listenForGestures, pointOf } from "./gestures.js";

/** @import { Cell } from "./area.js" */
/** @import { Game } from "./game.js" */
/** @import { Grid, Point } from "./grid.js" */

export class Cursor {
  /** The cell that was last pressed, or reached with the keys. @type {Cell | undefined} */
  chosen;
  /** @type {{ grid: Grid, point: Point } | undefined} */
  #mouse;
  #game;
  #holds;

  /**
   * @param {Game} game
   * @param {Grid[]} grids pictures of the same area
   * @param {import("./gestures.js").Hand} [hand] what a press does. With none, it holds a cell or lets go.
   */
  constructor(game, grids, hand) {
    this.grid = grids[0];
    this.#game = game;
    this.#holds = !hand;
    game.addEventListener("replace", () => (this.chosen = undefined));
    for (const grid of grids) {
      const pressed = (/** @type {Cell[]} */ [cell]) => {
        this.chosen = this.held?.row === cell.row && this.held.col === cell.col ? undefined : cell;
      };
      listenForGestures(grid, hand ?? { draws: false, pressing() {}, pressed }, game.redraw);
      for (const type of /** @type {const} */ (["pointermove", "pointerleave"])) {
        grid.stage.addEventListener(type, (event) => {
          const hovers = type === "pointermove" && event.pointerType !== "touch";
          this.#mouse = hovers ? { grid, point: pointOf(event) } : undefined;
          game.redraw();
        });
      }
    }
  }

  /** It stays, wherever the mouse and the camera go. */
  get held() {
    return this.#holds && this.chosen && contains(this.#game.core.area, this.chosen)
      ? this.chosen
      : undefined;
  }

  get hovered() {
    return this.#inSight(this.#mouse?.grid.cellAt(this.#mouse.point));
  }

  /** The cell that the player has picked out, if any. */
  get pointed() {
    return this.held ?? this.hovered ?? this.#inSight(this.chosen);
  }

  /** There is none only on a board with no cells. */
  get cell() {
    return this.pointed ?? this.#suggestion;
  }

  /**
   * Moves by the keys.
   * @type {(down: number, right: number) => void}
   */
  move(down, right) {
    const from = this.#inSight(this.cell) ?? this.#suggestion;
    if (from) this.goTo(nearestIn(this.#game.core.area, { row: from.row + down, col: from.col + right }));
  }

  /**
   * Takes over from the mouse, and takes the camera along.
   * @param {Cell} cell
   */
  goTo(cell) {
    const { camera, redraw } = this.#game;
    this.#mouse = undefined;
    this.chosen = cell;
    camera.reveal(this.grid.view.area, this.chosen);
    this.grid.canvas.focus();
    redraw();
  }

  /**
   * Zooms by a button or a key. It comes closer to the chosen cell, or from the whole board to the life.
   * @param {number} factor
   */
  zoom(factor) {
    const { core, camera, redraw } = this.#game;
    const { area } = this.grid.view;
    const aim = this.#inSight(this.chosen) ?? (isSameSize(area, core.area) ? this.#suggestion : undefined);
    camera.move(area, 0, 0);
    if (aim && factor > 1) camera.centre({ row: aim.row + 0.5, col: aim.col + 0.5 });
    camera.zoom(factor);
    redraw();
  }

  /** The live cell nearest to the middle of the picture, or else that middle. */
  get #suggestion() {
    const { area } = this.grid.view;
    const middle = middleOf(area);
    /** @param {Cell} cell */
    const away = (cell) => cellsApart(cell, middle);
    const [first = middle, ...others] = this.#game.core.liveCellsIn(area);
    return this.#inSight(others.reduce((best, cell) => (away(cell) < away(best) ? cell : best), first));
  }

  /** @param {Cell | undefined} cell */
  #inSight(cell) {
    return cell && contains(this.grid.view.area, cell) ? cell : undefined;
  }
}
