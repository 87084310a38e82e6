// Why: this generation and the next, with each cell coloured by the rule that decides it.

import { contains } from "../area.js";
import { Cursor } from "../cursor.js";
import { element, make, setText } from "../dom.js";
import { Grid } from "../grid.js";
import { word } from "../words.js";

/** @import { Cell } from "../area.js" */
/** @import { Core } from "../core.js" */

/** The colours of `life run --explain`, by the number of the rule. The last rule has two. */
const COLOURS = ["--paper", "--lonely", "--crowded", "--born", "--survives-on-two", "--survives-on-three"];
const INKS = ["--paper", "--paper", "--lonely", "--lonely", "--paper"];
const BORN = 3;
const SURVIVES = 4;

/** The counts of neighbours for which a survivor is red, and blue. */
const SURVIVORS = { red: [0, 1, 2], blue: [3, 4, 5, 6, 7, 8] };

/** @type {(game: import("../game.js").Game) => import("../main.js").View} */
export function whyView(game) {
  const { core, camera } = game;
  const { wasm } = core;
  const now = new Grid("why-now", camera, 1);
  const next = new Grid("why-next", camera, 1, now);
  const cursor = new Cursor(game, [now, next]);

  function draw() {
    const width = wasm.cols();
    const colours = new Uint8Array(wasm.rows() * width);
    /** @type {(row: number, col: number) => number} */
    const colourNow = (row, col) => colours[row * width + col];
    /** @type {(row: number, col: number) => number} */
    const colourNext = (row, col) => (colourNow(row, col) >= BORN ? colourNow(row, col) : 0);

    now.paint(COLOURS, (row, col) => {
      const law = wasm.law(row, col);
      const isBlue = law === SURVIVES && SURVIVORS.blue.includes(wasm.neighbours(row, col));
      colours[row * width + col] = law + Number(isBlue);
      return colourNow(row, col);
    });
    next.paint(COLOURS, colourNext);
    now.mark(INKS, (row, col) => Math.min(colourNow(row, col), SURVIVES));
    next.mark(INKS, (row, col) => Math.min(colourNext(row, col), SURVIVES));

    const { cell } = cursor;
    if (cell) {
      outlineNeighbours(now, core, cell);
      now.point(cell);
      next.point(cell);
    }
    drawLegend(core);
    element("neighbours").replaceChildren(...(cell ? neighbourhood(core, cell) : []));
    element("why-cell").setAttribute("aria-live", game.playing ? "off" : "polite");
    setText("why-cell", cell ? core.text(wasm.write_why, cell.row, cell.col) : "");
    element("why-view").classList.toggle("held", Boolean(cursor.held));
  }
  return { draw, cursor };
}

/** @param {Core} core */
function drawLegend(core) {
  const { wasm } = core;
  const legend = core.text(wasm.write_legend).trim().split("\n");
  legend.forEach((line, index) => setText(`law-${index + 1}`, line));
  for (const [colour, all] of Object.entries(SURVIVORS)) {
    const counts = all.filter((count) => wasm.survives(count));
    const either = counts.join(", ").replace(/, (\d)$/, ` ${word("or")} $1`);
    element(`key-${colour}`).hidden = counts.length === 0;
    setText(`key-${colour}`, word("livesOnWith", either));
  }
  element("edges-wrap").hidden = !wasm.wraps();
}

/**
 * Where the edges wrap, what goes off one side of the board comes in at the other.
 * @type {(grid: Grid, core: Core, cell: Cell) => void}
 */
function outlineNeighbours(grid, { wasm, area }, { row, col }) {
  const turns = wasm.wraps() ? [-1, 0, 1] : [0];
  for (const down of turns) {
    for (const right of turns) {
      grid.outline({ row: row - 1 + down * area.rows, col: col - 1 + right * area.cols }, 3, 3, true);
    }
  }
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
