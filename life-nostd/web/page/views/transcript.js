// The console's screen. The dialogue writes for 80 columns, so its boards and lists are fitted to a phone.

import { boxRound, isSameSize } from "../area.js";
import { element, heightOf, make, textOf } from "../dom.js";
import { partInWords } from "../words.js";

/** The characters that can be scrolled back to. */
const SCROLLBACK = 100_000;

/** The dead cells round the live part of a frame that is cut down. */
const FRAME_MARGIN = 2;

/** The lines that come with a frame: the status, the prompt and the like. */
const LINES_WITH_FRAME = 4;

/** A character of a fixed-width font is this much of its size across. */
const CHARACTER_WIDTH = 0.6;

/** In CSS pixels, the least size of the characters of a frame. */
const LEAST_FONT = 8;

/** A framed board, the rows of a board file, or a name and a phrase in two columns, as `help` has. */
const NOT_PROSE = /^(_+\n(?:\|.*\|\n)+_+\n|(?:[01](?: [01])+\n)+|[A-Za-z].* {2}[a-z].{8,}\n)/m;

export class Transcript {
  #screen = element("screen");
  /** In CSS pixels, the room for a frame. */
  #room = { width: 0, height: 0 };

  /** Tells the style sheet how much room there is, which it fits each frame to. */
  measure() {
    const screen = this.#screen;
    const { padding, lineHeight } = getComputedStyle(screen);
    const inset = 2 * parseFloat(padding);
    // A message comes and goes, and the frames keep their size.
    const underMessage = heightOf("middle") - heightOf("main");
    const width = screen.clientWidth - inset;
    const height = Math.round(
      heightOf("screen") + underMessage - inset - LINES_WITH_FRAME * parseFloat(lineHeight),
    );
    if (width === this.#room.width && height === this.#room.height) return;
    this.#room = { width, height };
    screen.style.setProperty("--wide", `${width / CHARACTER_WIDTH}px`);
    screen.style.setProperty("--high", `${height}px`);
    screen.style.setProperty("--least", `${LEAST_FONT}px`);
    this.scrollToEnd();
  }

  /** @param {string} text */
  show(text) {
    if (!text) return;
    const pieces = text.slice(-SCROLLBACK).split(NOT_PROSE);
    this.#screen.append(...pieces.flatMap((piece, index) => (index % 2 ? this.#fit(piece) : [piece])));
    while (textOf("screen").length > SCROLLBACK) this.#screen.firstChild?.remove();
    this.scrollToEnd();
  }

  scrollToEnd() {
    this.#screen.scrollTop = this.#screen.scrollHeight;
  }

  /** @type {(piece: string) => (HTMLElement | string)[]} */
  #fit(piece) {
    if (piece.startsWith("_")) return this.#fitFrame(piece);
    if (/^[01]/.test(piece)) return [make("samp", { class: "digits" }, piece)];
    const start = piece.lastIndexOf("  ") + 2;
    return [
      make(
        "span",
        { class: "listed" },
        make("span", {}, piece.slice(0, start)),
        make("span", {}, piece.slice(start)),
      ),
    ];
  }

  /**
   * A frame that does not fit in the smallest characters is cut down to its live part, and says so.
   * @param {string} frame
   */
  #fitFrame(frame) {
    const lines = frame.split("\n").slice(1, -2);
    const board = { top: 0, left: 0, rows: lines.length, cols: lines[0].length - 2 };
    const { width, height } = this.#room;
    const font = Math.min(width / CHARACTER_WIDTH / (board.cols + 2), height / (board.rows + 2));
    if (font >= LEAST_FONT) return [framed(frame, board)];

    const cells = lines.flatMap((line, row) =>
      [...line.slice(1, -1)].flatMap((mark, col) => (mark === " " ? [] : [{ row, col }])),
    );
    const part = boxRound(cells, FRAME_MARGIN, board);
    if (isSameSize(part, board)) return [framed(frame, board)];
    const { top, left, rows, cols } = part;
    const border = "_".repeat(cols + 2);
    const inner = lines.slice(top, top + rows).map((line) => `|${line.slice(left + 1, left + 1 + cols)}|`);
    const cut = [border, ...inner, border, ""].join("\n");
    return [framed(cut, part), make("small", {}, `${partInWords(part, board)}\n`)];
  }
}

/** @type {(frame: string, area: import("../area.js").Area) => HTMLElement} */
const framed = (frame, { rows, cols }) =>
  make("samp", { class: "frame", style: `--rows: ${rows + 2}; --cols: ${cols + 2}` }, frame);
