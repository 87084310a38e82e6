// Why: this generation and the next, with each cell coloured by the rule that decides it.

import { contains, middleOf } from "../area.js";
import { Cursor } from "../cursor.js";
import { element, make, setText } from "../dom.js";
import { Grid } from "../grid.js";

/** @import { Cell } from "../area.js" */
/** @import { Core } from "../core.js" */

/** The colours of `life run --explain`, by their names in the style sheet. */
const FATES = [
  { law: 1, colour: "--lonely", ink: "--paper", livesOn: false },
  { law: 2, colour: "--crowded", ink: "--lonely", livesOn: false },
  { law: 3, colour: "--born", ink: "--lonely", livesOn: true },
  { law: 4, colour: "--survives-on-two", ink: "--paper", livesOn: true },
  { law: 4, colour: "--survives-on-three", ink: "--paper", livesOn: true },
];

/** A longer side of a board is cut down to its live part, in steps of `CROP_STEP` cells. */
const WHOLE_SIDE = 40;
const CROP_STEP = 5;

/** @type {(game: import("../game.js").Game) => import("../main.js").View} */
export function whyView(game) {
  const { core } = game;
  const { wasm } = core;
  const now = new Grid("why-now", 1);
  const next = new Grid("why-next", 1);
  const cursor = new Cursor(
    [now, next],
    () => middleOf(core.liveCells),
    () => game.redraw(),
  );

  return () => {
    const cells = core.cellsWhere(wasm.law);
    const [top, rows] = partToShow(
      wasm.rows(),
      cells.map((cell) => cell.row),
    );
    const [left, cols] = partToShow(
      wasm.cols(),
      cells.map((cell) => cell.col),
    );
    now.begin({ top, left, rows, cols });
    next.begin(now.area);

    const groups = FATES.map(() => /** @type {Cell[]} */ ([]));
    for (const cell of cells) {
      const law = wasm.law(cell.row, cell.col);
      const hasSecondColour = law === 4 && wasm.neighbours(cell.row, cell.col) > 2;
      groups[hasSecondColour ? law : law - 1].push(cell);
    }
    FATES.forEach(({ law, colour, ink, livesOn }, index) => {
      for (const grid of livesOn ? [now, next] : [now]) {
        grid.fill(groups[index], colour);
        grid.mark(groups[index], law, ink);
      }
    });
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
 * The start and the length of the part of one side that holds these places.
 * @type {(side: number, places: number[]) => number[]}
 */
function partToShow(side, places) {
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
