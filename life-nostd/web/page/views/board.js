// The game: a board to draw on, with its settings beside it.

import { Cursor } from "../cursor.js";
import { setText } from "../dom.js";
import { Grid } from "../grid.js";
import { listenForSettings } from "../settings.js";
import { Stamp } from "../stamp.js";
import { word } from "../words.js";

/** @import { Cuts } from "../cuts.js" */
/** @import { Game } from "../game.js" */

/** @type {(game: Game, cuts: Cuts) => import("../main.js").View & { stamp: Stamp }} */
export function boardView(game, cuts) {
  const { core } = game;
  const { wasm } = core;
  const grid = new Grid("board", game.camera);
  const drawSettings = listenForSettings(game, cuts);

  /** The stroke under the hand. It flips its first cell, and makes every other the same. */
  const stroke = { cells: new Set(), alive: false };
  /** @type {(row: number, col: number) => number} */
  const placeOf = (row, col) => row * grid.area.cols + col;

  /** @type {Cursor} */
  const cursor = new Cursor(game, [grid], {
    draws: true,
    pressing(cells) {
      stamp.dragged = cells.at(-1);
      if (cells.length === 1) stroke.alive = !wasm.alive(cells[0].row, cells[0].col);
      stroke.cells = new Set(cells.map(({ row, col }) => placeOf(row, col)));
    },
    pressed(cells, isFinger) {
      if (stamp.isEcho && !isFinger) return;
      cursor.chosen = cells.at(-1);
      if (!stamp.isHeld) game.draw(cells, stroke.alive);
      // A finger hides the stamp and cannot hover, so it only moves it.
      else if (!isFinger && stamp.fits) stamp.put();
    },
  });
  const stamp = new Stamp(game, cursor);

  grid.canvas.addEventListener("keydown", ({ key, repeat }) => {
    if (key !== "Enter" || repeat || stamp.isHeld || !cursor.cell) return;
    cursor.chosen = cursor.cell;
    game.flip(cursor.chosen);
  });
  grid.canvas.addEventListener("focus", game.redraw);
  grid.canvas.addEventListener("blur", game.redraw);

  /** @type {(row: number, col: number) => number} */
  const withStroke = (row, col) =>
    stroke.cells.has(placeOf(row, col)) ? +stroke.alive : wasm.alive(row, col);

  function drawWithStamp() {
    const { top, left, rows, cols } = stamp.aim();
    const colours = ["--paper", "--cell", stamp.fits ? "--pointer" : "--error"];
    grid.paint(colours, (row, col) => (wasm.stamp_covers(row, col) ? 2 : wasm.alive(row, col)));
    grid.outline({ row: top, col: left }, rows, cols, true);
    const place = word("place", top + (rows >> 1) + 1, left + (cols >> 1) + 1);
    setText("board-cell", place);
    setText("place", place);
  }

  function drawWithCursor() {
    grid.paint(["--paper", "--cell"], stroke.cells.size > 0 ? withStroke : wasm.alive);
    const usesKeys = grid.canvas.matches(":focus-visible") && !game.playing;
    const cell = usesKeys ? cursor.cell : cursor.pointed;
    if (cell && (usesKeys || cursor.hovered)) grid.outline(cell);
    setText("board-cell", cell && usesKeys ? core.text(wasm.write_why, cell.row, cell.col) : "");
    setText("place", cell ? word("place", cell.row + 1, cell.col + 1) : "");
  }

  function draw() {
    if (stamp.isHeld) drawWithStamp();
    else drawWithCursor();
    drawSettings();
  }
  return { draw, cursor, stamp, leave: () => stamp.drop() };
}
