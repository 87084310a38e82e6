// Memory: the board's bytes as they lie in the core, the step in place, and what RAM each rung needs.

import { clamp, contains } from "../area.js";
import { Cursor } from "../cursor.js";
import { element, make, onClick, scrollToBoard, setDisabled, setText, textOf } from "../dom.js";
import { Grid } from "../grid.js";
import { word } from "../words.js";

/** @import { Area, Cell } from "../area.js" */
/** @import { Core } from "../core.js" */
/** @import { Game } from "../game.js" */

/** The slow step spends this long on a row in sight, or less if they would all take too long. */
const ROW_MILLIS = 700;
const SWEEP_MILLIS = 15_000;

const SWEEP_COLOURS = ["--paper", "--tint", "--cell"];

const RUNGS = /** @type {const} */ (["rung1", "rung2", "rung3", "rung4", "rung5", "rung6"]);
const CHIPS = { Uno: 2048, "micro:bit": 16384 };

/** A slow step. It runs on a copy, so the game never holds half of a generation. */
class Sweep {
  /** The row to be stepped next. */
  row = 0;
  playing = false;
  #waited = 0;
  #changes;
  #game;

  /**
   * @param {Game} game
   * @param {Core} core where the copy goes
   */
  constructor(game, core) {
    this.core = core;
    this.#game = game;
    this.#changes = game.changes;
    core.open(game.core.rle);
    core.wasm.start_sweep();
  }

  /** It ends by stepping the game, or when anything else changes the game. */
  get isOver() {
    return this.#changes !== this.#game.changes;
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    this.#game.play(false);
  }

  stepRow() {
    const { wasm } = this.core;
    this.#waited = 0;
    if (wasm.sweep_row()) this.row++;
    if (this.row === wasm.rows()) this.#game.run(this.#game.core.wasm.step);
  }

  /**
   * Steps a row, and any after it that are out of sight.
   * @param {Area} inSight
   */
  stepInto(inSight) {
    do this.stepRow();
    while (!this.isOver && this.#isOutside(inSight));
  }

  /**
   * A row that is out of sight takes one frame.
   * @type {(millis: number, inSight: Area) => void}
   */
  pass(millis, inSight) {
    if (!this.playing) return;
    this.#waited += millis;
    const isDue = this.#waited >= Math.min(ROW_MILLIS, SWEEP_MILLIS / inSight.rows);
    if (isDue || this.#isOutside(inSight)) this.stepRow();
    this.#game.redraw();
  }

  /** @param {Area} area */
  #isOutside(area) {
    return !contains(area, { row: this.row, col: area.left });
  }
}

/** @type {(game: Game, sweepCore: Core) => import("../main.js").View} */
export function memoryView(game, sweepCore) {
  const grid = new Grid("memory-cells", game.camera, 0);
  const cursor = new Cursor(game, [grid]);
  /** @type {Sweep | undefined} */
  let latest;
  const current = () => (latest?.isOver ? undefined : latest);
  const start = () => (latest = new Sweep(game, sweepCore));

  onClick("slow-step", () => {
    // Space presses this button while it has the focus, and must pause.
    const sweep = current() ?? start();
    sweep.play(!sweep.playing);
    scrollToBoard();
  });
  onClick("next-row", () => {
    const sweep = current();
    sweep?.stepInto(grid.area);
    (sweep ?? start()).play(false);
  });

  /**
   * A slow step shows a copy that is half new, where a flip of the game's cell would not be seen.
   * @param {Cell | undefined} cell
   */
  function flip(cell) {
    if (!cell || current()) return;
    cursor.chosen = cell;
    game.flip(cell);
  }
  // On its way to the button the mouse points at other cells, so the button is for a held one.
  onClick("flip", () => flip(cursor.held));
  grid.canvas.addEventListener("keydown", ({ key }) => key === "Enter" && flip(cursor.cell));

  /** @param {number} millis */
  function draw(millis) {
    current()?.pass(millis, grid.area);
    const sweep = current();
    const { core } = sweep ?? game;
    const newRows = sweep?.row ?? 0;
    grid.paint(SWEEP_COLOURS, (row, col) => (core.wasm.alive(row, col) ? 2 : Number(row < newRows)));
    if (sweep) grid.outline({ row: sweep.row, col: 0 }, 1, core.area.cols);
    const { cell } = cursor;
    if (cell) grid.point(cell);

    drawBytes(core, cell, sweep, game.playing);
    drawBit(core, cell);
    drawCopies(sweep);
    setText("sweep", sweepInWords(core, sweep));
    drawRungs();
    setDisabled("flip", !cursor.held || Boolean(sweep));
    element("slow-step").setAttribute("aria-pressed", `${Boolean(sweep?.playing)}`);
    element("memory-view").classList.toggle("held", Boolean(cursor.held));
    element("memory-view").classList.toggle("sweeping", Boolean(sweep));
  }

  function leave() {
    current()?.play(false);
    scrolledTo = -1;
  }
  return { draw, cursor, player: current, leave };
}

/** @type {(core: Core, sweep: Sweep | undefined) => string} */
function sweepInWords({ wasm }, sweep) {
  const bytes = wasm.row_bytes();
  const last = wasm.rows() - 1;
  if (!sweep) return word(wasm.wraps() ? "twoCopies" : "oneCopy", bytes);
  if (sweep.row === 0) return wasm.wraps() ? word("firstRowWrapped", last) : word("firstRow");
  const sweeping = word("sweeping", sweep.row, sweep.row - 1);
  if (!wasm.wraps()) return sweeping;
  return `${sweeping} ${sweep.row === last ? word("lastRowWrapped") : word("waitingCopy", last)}`;
}

/** @param {number} byte */
const hex = (byte) => byte.toString(16).padStart(2, "0");

/** @type {(core: Core, address: number) => number[]} */
const rowAt = ({ wasm }, address) => [...new Uint8Array(wasm.memory.buffer, address, wasm.row_bytes())];

/** @type {(core: Core, row: number) => number[]} */
const rowOf = (core, row) => rowAt(core, core.wasm.rows_address() + row * core.wasm.row_bytes());

/** @param {number[]} bytes */
const inHex = (bytes) => bytes.map((byte) => ` ${hex(byte)}`).join("");

/** The row that the bytes were last scrolled to. The player may scroll away from it. */
let scrolledTo = -1;

/**
 * Scrolls the bytes to a row, and gives the first and last rows that are then in sight.
 * @type {(box: HTMLElement, row: number) => number[]}
 */
function scrollBytes(box, row) {
  const height = box.scrollHeight / box.children.length;
  if (row !== scrolledTo) {
    box.scrollTop = clamp(box.scrollTop, (row + 3) * height - box.clientHeight, (row - 2) * height);
  }
  scrolledTo = row;
  return [box.scrollTop / height - 1, (box.scrollTop + box.clientHeight) / height];
}

/** @type {(core: Core, cell: Cell | undefined, sweep: Sweep | undefined, isPlaying: boolean) => void} */
function drawBytes(core, cell, sweep, isPlaying) {
  const box = element("bytes");
  const rows = core.wasm.rows();
  if (box.children.length !== rows) {
    const line = (/** @type {number} */ row) => make("div", {}, make("small", {}, `${row}`.padStart(2)), "");
    box.replaceChildren(...Array.from({ length: rows }, (_, row) => line(row)));
  }
  const [first, last] = scrollBytes(box, sweep?.row ?? cell?.row ?? 0);
  [...box.children].forEach((line, row) => {
    // To lay out a hundred new lines would take much of each frame.
    if (isPlaying && (row < first || row > last)) return;
    const [, before, ...marked] = line.childNodes;
    const text = inHex(rowOf(core, row));
    const at = row === cell?.row ? 3 * core.wasm.byte_of(cell.col) + 1 : text.length;
    if (before.nodeValue !== text.slice(0, at)) before.nodeValue = text.slice(0, at);
    for (const node of marked) node.remove();
    if (row === cell?.row) line.append(make("mark", {}, text.slice(at, at + 2)), text.slice(at + 2));
    line.classList.toggle("next", row === sweep?.row);
    line.classList.toggle("new", row < (sweep?.row ?? 0));
  });
}

/**
 * The old rows that the step has saved, each under its name.
 * @param {Sweep | undefined} sweep
 */
function drawCopies(sweep) {
  element("copies").hidden = !sweep;
  if (!sweep) return;
  const { core, row } = sweep;
  const { wasm } = core;
  /** @type {(name: string, address: number) => HTMLElement[]} */
  const copy = (name, address) => [
    make("small", {}, name),
    make("div", {}, `  ${inHex(rowAt(core, address))}`),
  ];
  const isEdge = row === 0 && !wasm.wraps();
  const above = isEdge ? word("deadEdge") : word("copyOfRow", (row || wasm.rows()) - 1, row);
  const first = wasm.wraps() ? copy(word("copyOfRow", 0, wasm.rows() - 1), wasm.beyond_address()) : [];
  element("copies").replaceChildren(...copy(above, wasm.saved_address()), ...first);
}

/** @type {(core: Core, cell: Cell | undefined) => void} */
function drawBit(core, cell) {
  element("bit").hidden = !cell;
  if (!cell) return;
  const { row, col } = cell;
  const byte = core.wasm.byte_of(col);
  const bit = core.wasm.bit_of(col);
  const size = core.wasm.row_bytes();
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
  const needs = textOf("rung-bytes").trim().split("\n").map(Number);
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
