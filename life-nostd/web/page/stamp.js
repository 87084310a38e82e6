// The stamp: a pattern held over the board, which is moved, turned and flipped before it is put down.

import { cellsApart, cellsOf, contains, middleOf, nearestIn, surrounds } from "./area.js";
import { element, isA, onClick, setText } from "./dom.js";
import { word } from "./words.js";

/** @import { Area, Cell } from "./area.js" */

/** A stamp first appears this many cells away from all life, if there is such a place in sight. */
const CLEARANCE = 2;

/** The dead cells on each side of a stamp for which the board is enlarged. */
const STAMP_MARGIN = 6;

export class Stamp {
  isHeld = false;
  /** The cell under a press that has not ended. @type {Cell | undefined} */
  dragged;
  /** Whether the last press was the rest of a double click that ended a stamp. It must do nothing more. */
  isEcho = false;
  #wasHeldAtFirstClick = false;
  #name = "";
  #game;
  #cursor;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./cursor.js").Cursor} cursor the stamp's middle follows it
   */
  constructor(game, cursor) {
    this.#game = game;
    this.#cursor = cursor;
    game.addEventListener("replace", () => this.drop());
    onClick("turn-stamp", () => this.turn());
    onClick("flip-stamp", () => this.flip());
    onClick("put-stamp", () => this.put());
    onClick("drop-stamp", () => this.drop());
    addEventListener("mousedown", ({ detail }) => this.#noticePress(detail), true);
    addEventListener("click", (event) => this.#stopEcho(event), true);
  }

  /**
   * Takes up what the core has opened, unless that has no live cell.
   * @param {string} name
   */
  hold(name) {
    if (!this.#game.core.wasm.hold_opened()) return false;
    element("game-tab").click();
    this.#game.play(false);
    this.#name = name;
    this.isHeld = true;
    this.#start();
    return true;
  }

  turn() {
    this.#game.core.wasm.turn_stamp();
    this.#game.redraw();
  }

  flip() {
    this.#game.core.wasm.flip_stamp();
    this.#game.redraw();
  }

  /** @type {(down: number, right: number) => void} */
  move(down, right) {
    const { row, col } = this.#middle;
    this.#cursor.goTo(nearestIn(this.#reach, { row: row + down, col: col + right }));
  }

  /** Adds it to the board, as a new drawing. If the board is too small, this enlarges the board instead. */
  put() {
    const { wasm } = this.#game.core;
    if (this.fits) {
      this.aim();
      this.#game.byHand(wasm.put_stamp);
      this.drop();
    } else {
      this.#game.configure(() => wasm.make_room(STAMP_MARGIN));
      this.#start();
    }
  }

  drop() {
    if (!this.isHeld) return;
    this.isHeld = false;
    // Its buttons go, and one of them may have the focus.
    if (element("stamp").contains(document.activeElement)) this.#cursor.grid.canvas.focus();
    this.#game.redraw();
  }

  /** Tells the core where it is, and gives the box round it. */
  aim() {
    const area = this.#areaRound(this.#middle);
    this.#game.core.wasm.aim_stamp(area.top, area.left);
    return area;
  }

  get fits() {
    const { wasm } = this.#game.core;
    return wasm.stamp_rows() <= wasm.rows() && wasm.stamp_cols() <= wasm.cols();
  }

  /** Draws its words and buttons, which cover the bar below the view. */
  drawControls() {
    document.body.classList.toggle("stamping", this.isHeld);
    if (!this.isHeld) return;
    const { rows, cols } = this.#areaRound(this.#middle);
    element("stamp").classList.toggle("too-large", !this.fits);
    setText("stamp-name", word(this.fits ? "adding" : "tooLarge", this.#name, rows, cols));
    setText("put-stamp", word(this.fits ? "putDown" : "enlarge"));
  }

  /** @param {number} count 1 for the first press of a double click, and 2 for the second */
  #noticePress(count) {
    if (count === 1) this.#wasHeldAtFirstClick = this.isHeld;
    this.isEcho = this.#wasHeldAtFirstClick && !this.isHeld;
  }

  /**
   * A first click changes the buttons: Undo comes back, or Enlarge becomes Put it down.
   * @param {MouseEvent} event
   */
  #stopEcho(event) {
    if (event.detail > 1 && (this.isEcho || isA(event.target, "#put-stamp"))) event.stopPropagation();
  }

  get #middle() {
    const { hovered, chosen, grid } = this.#cursor;
    const inSight = grid.view.area;
    const wanted = this.dragged ?? hovered ?? chosen ?? middleOf(inSight);
    return nearestIn(this.#reach, nearestIn(inSight, wanted));
  }

  /** Where its middle can be. Dead edges hold it in, so that no cell of it is cut off. */
  get #reach() {
    const { area, wasm } = this.#game.core;
    if (wasm.wraps() || !this.fits) return area;
    const { top, left, rows, cols } = this.#areaRound({ row: 0, col: 0 });
    return { top: -top, left: -left, rows: area.rows - rows + 1, cols: area.cols - cols + 1 };
  }

  /** @type {(middle: Cell, margin?: number) => Area} */
  #areaRound({ row, col }, margin = 0) {
    const { wasm } = this.#game.core;
    const rows = wasm.stamp_rows() + 2 * margin;
    const cols = wasm.stamp_cols() + 2 * margin;
    return { top: row - (rows >> 1), left: col - (cols >> 1), rows, cols };
  }

  /** Shows all of it, near the middle of the picture and clear of the life there. */
  #start() {
    const { core, camera } = this.#game;
    const { grid } = this.#cursor;
    const centred = this.#areaRound(nearestIn(this.#reach, middleOf(grid.view.area)));
    if (!surrounds(grid.view.area, centred)) camera.frame(cellsOf(centred));

    const inSight = grid.view.area;
    const middle = middleOf(inSight);
    const life = core.liveCellsIn(inSight);
    /** @param {Cell} place */
    const isClear = (place) => {
      const area = this.#areaRound(place, CLEARANCE);
      return !life.some((cell) => contains(area, cell));
    };
    const places = cellsOf(inSight).filter((place) => surrounds(inSight, this.#areaRound(place)));
    places.sort((one, other) => cellsApart(one, middle) - cellsApart(other, middle));
    this.#cursor.goTo(places.find(isClear) ?? middle);
  }
}
