// The game: a board to draw on, and its settings.

import { contains, lineBetween } from "../area.js";
import { Cursor } from "../cursor.js";
import { element, field, make, onClick, say, scrollToBoard, setText } from "../dom.js";
import { Grid } from "../grid.js";
import { word } from "../words.js";

/** @import { Cell } from "../area.js" */
/** @import { Game } from "../game.js" */

const RANDOM_PERCENT = 30;

/** The dead cells that Fit leaves on each side. */
const FIT_MARGIN = 6;

/** @type {(game: Game) => import("../main.js").View} */
export function boardView(game) {
  const { core } = game;
  const { wasm } = core;
  const grid = new Grid("board");
  const cursor = new Cursor([grid], game.redraw);
  listenForDrawing(game, grid, cursor);

  /** @param {() => void} change */
  function startAgain(change) {
    game.edit(change);
    scrollToBoard();
  }
  onClick("random", () => startAgain(() => wasm.randomize(RANDOM_PERCENT, Math.random() * 2 ** 32)));
  onClick("clear", () => startAgain(() => wasm.randomize(0, 0)));
  onClick("fit", () => {
    const size = `${sideToFit(core, "row", wasm.rows())}x${sideToFit(core, "col", wasm.cols())}`;
    game.configure(() => core.ask(wasm.read_size, size));
    scrollToBoard();
  });
  onClick("wraps", () => game.configure(() => wasm.set_wraps(field("wraps").checked)));
  const showSize = settingField(game, "size", wasm.read_size, wasm.write_size);
  const showRule = settingField(game, "rule", wasm.read_rule, wasm.write_rule);

  for (let index = 0; index < wasm.pattern_count(); index++) {
    const name = core.text(wasm.write_pattern_name, index);
    element("patterns")
      .appendChild(make("button", {}, name))
      .addEventListener("click", () => {
        startAgain(() => wasm.load_pattern(index));
        say(`${name}: ${core.text(wasm.write_pattern_about, index)}`);
      });
  }

  return () => {
    grid.paint(core.area, ["--paper", "--cell"], wasm.alive);
    const { cell } = cursor;
    const usesKeys = grid.canvas.matches(":focus-visible") && !game.playing;
    if (cell && (usesKeys || cursor.hovered)) grid.outline(cell);
    setText("board-cell", cell && usesKeys ? core.text(wasm.write_why, cell.row, cell.col) : "");
    field("wraps").checked = Boolean(wasm.wraps());
    showSize();
    showRule();
  };
}

/**
 * What is left of a side when as many dead cells go from both of its ends.
 * @type {(core: import("../core.js").Core, axis: keyof Cell, side: number) => number}
 */
function sideToFit({ liveCells }, axis, side) {
  const gaps = liveCells.map((cell) => Math.min(cell[axis], side - 1 - cell[axis]));
  return side - 2 * Math.max(Math.min(side >> 1, ...gaps) - FIT_MARGIN, 0);
}

/**
 * A stroke flips its first cell, and makes every other cell that it crosses the same.
 * @type {(game: Game, grid: Grid, cursor: Cursor) => void}
 */
function listenForDrawing(game, grid, cursor) {
  const { wasm } = game.core;
  const { canvas } = grid;
  /** @type {{ last: Cell, alive: boolean } | undefined} */
  let stroke;

  /** @param {Cell} cell */
  function flip({ row, col }) {
    const alive = !wasm.alive(row, col);
    game.touch(() => wasm.set_alive(row, col, alive));
    return alive;
  }

  canvas.addEventListener("pointerdown", (event) => {
    const last = grid.cellAt(event);
    if (event.button !== 0 || !event.isPrimary || !contains(grid.area, last)) return;
    canvas.setPointerCapture(event.pointerId);
    stroke = { last, alive: flip(last) };
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!stroke || !event.isPrimary) return;
    const { last, alive } = stroke;
    stroke.last = grid.cellAt(event);
    const cells = lineBetween(last, stroke.last);
    game.touch(() => cells.forEach(({ row, col }) => wasm.set_alive(row, col, alive)), true);
  });
  canvas.addEventListener("pointerup", () => (stroke = undefined));
  // A second finger has turned the touch into a pinch, which was not meant to draw.
  canvas.addEventListener("pointercancel", () => {
    if (stroke) game.undo();
    stroke = undefined;
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && cursor.cell) flip(cursor.cell);
  });
  canvas.addEventListener("focus", game.redraw);
  canvas.addEventListener("blur", game.redraw);
}

/**
 * A field whose text the core reads and writes. Returns the function that draws it.
 * @type {(game: Game, id: "size" | "rule", read: () => number, write: () => number) => () => void}
 */
function settingField(game, id, read, write) {
  const { core } = game;
  const input = field(id);
  input.addEventListener("change", () => {
    const population = core.liveCells.length;
    const answer = game.configure(() => core.ask(read, input.value.trim()));
    game.play(false);
    input.value = core.text(write);
    if (!answer.ok) say(`${word(id)}: ${answer.text}`, "error");
    else say(core.liveCells.length < population ? word("cutOff") : "");
  });
  let shown = "";
  return () => {
    const value = core.text(write);
    if (value !== shown) input.value = shown = value;
  };
}
