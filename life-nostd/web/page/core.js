// The WebAssembly core, and the serial port that carries text to and from it.

/** @import { Area, Cell } from "./area.js" */

/**
 * The functions of `../src`, which says what each does. A `bool` arrives as 0 or 1.
 * @typedef {{ memory: WebAssembly.Memory } & Record<
 *   | "rows" | "cols" | "alive" | "set_alive" | "wraps" | "set_wraps" | "neighbours" | "law" | "survives"
 *   | "step" | "randomize" | "pattern_count" | "open_pattern" | "play_opened"
 *   | "hold_opened" | "stamp_rows" | "stamp_cols" | "turn_stamp" | "flip_stamp" | "aim_stamp" | "stamp_covers"
 *   | "put_stamp" | "make_room"
 *   | "speak" | "read_game" | "read_size" | "read_rule" | "write_size" | "write_rule"
 *   | "text_address" | "text_room" | "open_text" | "choice_count" | "write_choice" | "choose"
 *   | "write_game" | "write_loss" | "write_status" | "write_legend" | "write_why"
 *   | "write_pattern_name" | "write_pattern_about"
 *   | "rows_address" | "row_bytes" | "byte_of" | "bit_of" | "start_sweep" | "sweep_row" | "saved_address" | "beyond_address"
 *   | "console_start" | "console_need" | "console_turn" | "console_stop" | "console_dropped" | "console_saved"
 *   | "console_replaced",
 *   (...values: (number | boolean)[]) => number
 * >} Exports
 */

/** @typedef {{ ok: boolean, text: string }} Answer */

/** @param {string} packed the module, through gzip and base64 */
export async function compileCore(packed) {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export class Core {
  wasm = /** @type {Exports} */ ({});
  /** @type {Uint8Array} */
  #input = new Uint8Array();
  #taken = 0;
  /** @type {number[]} */
  #output = [];

  /**
   * Each core has its own memory, and so its own game.
   * @param {WebAssembly.Module} module
   */
  static async start(module) {
    const core = new Core();
    const port = {
      receive: () => (core.#taken < core.#input.length ? core.#input[core.#taken++] : -1),
      send: (/** @type {number} */ byte) => core.#output.push(byte),
    };
    const instance = await WebAssembly.instantiate(module, { port });
    core.wasm = /** @type {Exports} */ (instance.exports);
    return core;
  }

  /**
   * Makes a call with `input` waiting at the port. Gives what it returned, sent and left unread.
   * @param {() => number} call
   */
  ask(call, input = "") {
    this.#input = new TextEncoder().encode(input);
    this.#taken = 0;
    this.#output = [];
    const ok = Boolean(call());
    const text = new TextDecoder().decode(Uint8Array.from(this.#output));
    return { ok, text, unread: new TextDecoder().decode(this.#input.subarray(this.#taken)) };
  }

  /** @type {(write: (...values: (number | boolean)[]) => number, ...values: (number | boolean)[]) => string} */
  text(write, ...values) {
    return this.ask(() => write(...values)).text;
  }

  /** Goes back to a game that the page wrote. @param {string} rle */
  open(rle) {
    return this.ask(this.wasm.read_game, rle);
  }

  /**
   * Reads anyone's file, and leaves the game as it is. One that does not fit is cut off, but is still too
   * large for the core.
   * @type {(text: string, needsSize: boolean) => Answer}
   */
  openText(text, needsSize) {
    const { wasm } = this;
    const buffer = new Uint8Array(wasm.memory.buffer, wasm.text_address(), wasm.text_room());
    const { written = 0 } = new TextEncoder().encodeInto(text, buffer);
    return this.ask(() => wasm.open_text(written, needsSize));
  }

  /** The whole game: its cells, size, rule, edges and generation. */
  get rle() {
    return this.text(this.wasm.write_game, true);
  }

  /** @returns {Area} */
  get area() {
    return { top: 0, left: 0, rows: this.wasm.rows(), cols: this.wasm.cols() };
  }

  get liveCells() {
    return this.liveCellsIn(this.area);
  }

  /** @param {Area} area */
  liveCellsIn({ top, left, rows, cols }) {
    /** @type {Cell[]} */
    const cells = [];
    for (let row = top; row < top + rows; row++) {
      for (let col = left; col < left + cols; col++) {
        if (this.wasm.alive(row, col)) cells.push({ row, col });
      }
    }
    return cells;
  }
}
