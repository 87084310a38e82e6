// Why: this generation and the next, with each cell coloured by the rule that decides it.

import { contains, middleOf } from "../area.js";
import { Cursor } from "../cursor.js";
import { element, make, setText } from "../dom.js";
import { Grid } from "../grid.js";

/** @import { Cell } from "../area.js" */
/** @import { Core } from "../core.js" */

/** The colours of `life run --explain`, by the number of the rule. The last rule has two. */
const COLOURS = ["--paper", "--lonely", "--crowded", "--born", "--survives-on-two", "--survives-on-three"];
const INKS = ["--paper", "--paper", "--lonely", "--lonely", "--paper"];
const [BORN, SURVIVES] = [3, 4];

/** A longer side of a board is cut down to its live part, in steps of `CROP_STEP` cells. */
const WHOLE_SIDE = 40;
const CROP_STEP = 5;

/** @type {(game: import("../game.js").Game) => import("../main.js").View} */
export function whyView(game) {
  const { core } = game;
  const { wasm } = core;
  const now = new Grid("why-now", 1);
  const next = new Grid("why-next", 1);
  const cursor = new Cursor([now, next], game.redraw, () => middleOf(core.liveCells));

  /** @type {(row: number, col: number) => number} */
  function colourNow(row, col) {
    const law = wasm.law(row, col);
    return law + Number(law === SURVIVES && wasm.neighbours(row, col) > 2);
  }

  return () => {
    const colours = Array.from({ length: wasm.rows() }, (_, row) =>
      Array.from({ length: wasm.cols() }, (_, col) => colourNow(row, col)),
    );
    const [top, rows] = partToShow(wasm.rows(), (row) => colours[row].some(Boolean));
    const [left, cols] = partToShow(wasm.cols(), (col) => colours.some((line) => line[col]));
    for (const grid of [now, next]) {
      const least = grid === next ? BORN : 0;
      /** @type {(row: number, col: number) => number} */
      const colourOf = (row, col) => (colours[row]?.[col] >= least ? colours[row][col] : 0);
      grid.paint({ top, left, rows, cols }, COLOURS, colourOf);
      grid.mark(INKS, (row, col) => Math.min(colourOf(row, col), SURVIVES));
    }
    const legend = core.text(wasm.write_legend).trim().split("\n");
    legend.forEach((line, index) => setText(`law-${index + 1}`, line));

    const { cell } = cursor;
    if (cell) {
      now.outline({ row: cell.row - 1, col: cell.col - 1 }, 3, 3);
      now.outline(cell);
      next.outline(cell);
    }
    element("neighbours").replaceChildren(...(cell ? neighbourhood(core, cell) : []));
    element("why-cell").ariaLive = game.playing ? "off" : "polite";
    setText("why-cell", cell ? core.text(wasm.write_why, cell.row, cell.col) : "");
  };
}

/**
 * The start and the length of the part of one side that holds the places in use.
 * @type {(side: number, isUsed: (place: number) => boolean) => number[]}
 */
function partToShow(side, isUsed) {
  const places = [...Array(side).keys()].filter(isUsed);
  if (places.length === 0 || side <= WHOLE_SIDE) return [0, side];
  const from = Math.max(Math.floor((Math.min(...places) - 1) / CROP_STEP) * CROP_STEP, 0);
  const to = Math.min(Math.ceil((Math.max(...places) + 2) / CROP_STEP) * CROP_STEP, side);
  return [from, to - from];
}

/**
 * Squares for the cell and the eight around it, row by row.
 * @type {(core: Core, cell: Cell) => HTMLElement[]}
 */
function neighbourhood({ wasm, area }, cell) {
  /** @type {(at: number, side: number) => number[]} */
  const three = (at, side) => [at - 1, at, at + 1].map((to) => (wasm.wraps() ? (to + side) % side : to));
  return three(cell.row, area.rows).flatMap((row) =>
    three(cell.col, area.cols).map((col) => {
      const state = wasm.alive(row, col) ? "alive" : "dead";
      return make("i", { class: contains(area, { row, col }) ? state : "outside" });
    }),
  );
}
