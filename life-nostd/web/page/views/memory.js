// Memory: the board's bytes as they lie in the core, the step in place, and what RAM each rung needs.

import { clamp, middleOf } from "../area.js";
import { Cursor } from "../cursor.js";
import { element, make, onClick, setText } from "../dom.js";
import { Grid } from "../grid.js";
import { word } from "../words.js";

/** @import { Cell } from "../area.js" */
/** @import { Core } from "../core.js" */
/** @import { Game } from "../game.js" */

/** The slow step spends this long on a row, or less if the whole would take too long. */
const ROW_MILLIS = 700;
const SWEEP_MILLIS = 15_000;

const SWEEP_COLOURS = ["--paper", "--tint", "--cell"];

const RUNGS = /** @type {const} */ (["rung1", "rung2", "rung3", "rung4", "rung5", "rung6"]);
const CHIPS = { Uno: 2048, "micro:bit": 16384 };

/**
 * A slow step. It runs on a copy, so the game never holds half of a generation.
 * @typedef {{ row: number, savedAddress: number, changes: number, wait: number }} Sweep
 */

/** @type {(game: Game, scratch: Core) => import("../main.js").View} */
export function memoryView(game, scratch) {
  const grid = new Grid("memory-cells", 0);
  const cursor = new Cursor([grid], game.redraw, () => middleOf(game.core.liveCells));
  /** @type {Sweep | undefined} */
  let sweep;

  /** @param {number} wait milliseconds until the row after this one */
  function nextRow(wait) {
    game.play(false);
    if (!sweep) {
      scratch.open(game.core.rle);
      sweep = { row: 0, savedAddress: scratch.wasm.start_sweep(), changes: game.changes, wait };
    } else if (scratch.wasm.sweep_row() && ++sweep.row < scratch.wasm.rows()) {
      sweep.wait = wait;
    } else {
      sweep = undefined;
      game.run(game.core.wasm.step);
    }
  }
  const pace = () => Math.min(ROW_MILLIS, SWEEP_MILLIS / game.core.wasm.rows());
  onClick("next-row", () => nextRow(Infinity));
  onClick("slow-step", () => nextRow(pace()));

  return (millis) => {
    if (sweep?.changes !== game.changes) sweep = undefined;
    if (sweep && (sweep.wait -= millis) <= 0) nextRow(pace());
    if (sweep && sweep.wait < Infinity) game.redraw();

    const core = sweep ? scratch : game.core;
    const newRows = sweep?.row ?? 0;
    grid.paint(core.area, SWEEP_COLOURS, (row, col) =>
      core.wasm.alive(row, col) ? 2 : Number(row < newRows),
    );
    if (sweep) grid.outline({ row: sweep.row, col: 0 }, 1, core.area.cols);
    const { cell } = cursor;
    if (cell) grid.outline(cell);

    drawBytes(core, cell, sweep);
    drawBit(core, cell);
    const size = core.wasm.row_bytes();
    setText("sweep", sweep ? word("sweeping", sweep.row, size) : word("notSweeping", size));
    drawRungs();
  };
}

/** @param {number} byte */
const hex = (byte) => byte.toString(16).padStart(2, "0");

/** @type {(core: Core, address: number) => number[]} */
const rowAt = ({ wasm }, address) => [...new Uint8Array(wasm.memory.buffer, address, wasm.row_bytes())];

/** @type {(core: Core, row: number) => number[]} */
const rowOf = (core, row) => rowAt(core, core.wasm.rows_address() + row * core.wasm.row_bytes());

/** @type {(core: Core, cell: Cell | undefined, sweep: Sweep | undefined) => void} */
function drawBytes(core, cell, sweep) {
  /** @type {(label: string, bytes: number[], kind: string, lit?: number) => HTMLElement} */
  function line(label, bytes, kind, lit = -1) {
    const text = bytes.map((byte) => ` ${hex(byte)}`).join("");
    const at = 3 * lit + 1;
    const pieces =
      lit < 0 ? [text] : [text.slice(0, at), make("mark", {}, hex(bytes[lit])), text.slice(at + 2)];
    return make("div", { class: kind }, make("small", {}, label.padStart(5)), ...pieces);
  }
  const lines = Array.from({ length: core.wasm.rows() }, (_, row) => {
    const kind = row === sweep?.row ? "next" : row < (sweep?.row ?? 0) ? "new" : "";
    return line(`${row}`, rowOf(core, row), kind, row === cell?.row ? core.wasm.byte_of(cell.col) : -1);
  });
  const box = element("bytes");
  box.replaceChildren(...lines);
  element("saved-row").replaceChildren(
    line(word("savedRow"), sweep ? rowAt(core, sweep.savedAddress) : [], ""),
  );

  const top = ((sweep?.row ?? cell?.row ?? 0) * box.scrollHeight) / lines.length;
  const room = box.clientHeight - (2 * box.scrollHeight) / lines.length;
  box.scrollTop = clamp(box.scrollTop, top - room, top);
}

/** @type {(core: Core, cell: Cell | undefined) => void} */
function drawBit(core, cell) {
  element("bit").hidden = !cell;
  if (!cell) return;
  const { row, col } = cell;
  const [byte, bit, size] = [core.wasm.byte_of(col), core.wasm.bit_of(col), core.wasm.row_bytes()];
  const value = rowOf(core, row)[byte];
  const bits = [7, 6, 5, 4, 3, 2, 1, 0].map((place) =>
    make(place === bit ? "mark" : "span", {}, `${(value >> place) & 1}`, make("small", {}, `${place}`)),
  );
  element("bits").replaceChildren(...bits);
  setText("bit-title", word("bitOfCell", row, col));
  setText(
    "sum",
    [
      `byte = ${row} * ${size} + ${col} / 8 = ${row * size + byte}`,
      `bit  = ${col} % 8 = ${bit}`,
      `(0x${hex(value)} >> ${bit}) & 1 = ${(value >> bit) & 1}`,
    ].join("\n"),
  );
}

function drawRungs() {
  const box = element("rungs");
  if (box.lang === word("locale")) return;
  box.lang = word("locale");
  const needs = element("rung-bytes").textContent.trim().split("\n").map(Number);
  /** @type {(name: string, bytes: number, kind?: string) => HTMLElement[]} */
  const bar = (name, bytes, kind = "") => [
    make("span", { class: kind }, name),
    make("i", { class: kind, style: `width: ${(100 * bytes) / Math.max(...needs)}%` }),
    make("span", { class: kind }, bytes.toLocaleString(box.lang)),
  ];
  box.replaceChildren(
    ...needs.flatMap((bytes, index) => bar(`${index + 1}. ${word(RUNGS[index])}`, bytes)),
    ...Object.entries(CHIPS).flatMap(([chip, bytes]) => bar(word("chipHas", chip), bytes, "chip")),
  );
}
