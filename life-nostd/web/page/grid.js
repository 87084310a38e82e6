// Draws cells on a canvas, as large as fits in the canvas's parent.

import { clamp } from "./area.js";
import { element } from "./dom.js";

/** @import { Area, Cell } from "./area.js" */

/** In CSS pixels: the room for numbers, the largest cell, and the least that holds a digit. */
const MARGIN = 28;
const LARGEST_SIDE = 110;
const LEGIBLE_SIDE = 11;

/** Lengths are in the screen's own pixels. A colour is the name of a CSS property. */
export class Grid {
  /** @type {Area} */
  area = { top: 0, left: 0, rows: 0, cols: 0 };
  #side = 1;
  #margin = 0;
  #firstNumber;
  #pen;
  #style;

  /**
   * @param {string} id
   * @param {number} [firstNumber] what to call the first row and column, if they are numbered
   */
  constructor(id, firstNumber) {
    this.canvas = /** @type {HTMLCanvasElement} */ (element(id));
    this.#firstNumber = firstNumber;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.#style = getComputedStyle(this.canvas);
  }

  /**
   * Starts a picture of this area, in which each cell has one of the colours. Most have the first.
   * @type {(area: Area, colours: string[], indexOf: (row: number, col: number) => number) => void}
   */
  paint(area, colours, indexOf) {
    const { canvas } = this;
    const box = /** @type {HTMLElement} */ (canvas.parentElement);
    const [rows, cols] = [Math.max(area.rows, 1), Math.max(area.cols, 1)];
    box.style.setProperty("--shape", `${cols} / ${rows}`);

    this.area = area;
    this.#margin = this.#firstNumber === undefined ? 0 : Math.round(MARGIN * devicePixelRatio);
    const room = (/** @type {number} */ length) => length * devicePixelRatio - this.#margin - 1;
    const fits = Math.min(room(box.clientWidth) / cols, room(box.clientHeight) / rows);
    this.#side = clamp(fits, 1, LARGEST_SIDE * devicePixelRatio);

    const [width, height] = [this.#edge(area.cols) + 1, this.#edge(area.rows) + 1];
    canvas.width = this.#margin + width;
    canvas.height = this.#margin + height;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    this.#pen.translate(this.#margin, this.#margin);

    const values = colours.map((colour) => this.#style.getPropertyValue(colour));
    this.#use(colours[0]).fillRect(0, 0, width, height);
    for (let row = 0; row < area.rows; row++) {
      for (let col = 0; col < area.cols; col++) {
        const index = indexOf(area.top + row, area.left + col);
        if (index === 0) continue;
        this.#pen.fillStyle = values[index];
        const [x, y] = [this.#edge(col), this.#edge(row)];
        this.#pen.fillRect(x, y, this.#edge(col + 1) - x, this.#edge(row + 1) - y);
      }
    }

    const pen = this.#use("--grid");
    // Very small cells have no lines between them.
    const [down, across] = this.#side >= 5 ? [1, 1] : [rows, cols];
    for (let row = 0; row <= rows; row += down) pen.fillRect(0, this.#edge(row), width, 1);
    for (let col = 0; col <= cols; col += across) pen.fillRect(this.#edge(col), 0, 1, height);
    if (this.#firstNumber !== undefined) this.#number(this.#firstNumber);
  }

  /**
   * Writes each cell's digit but 0 in that digit's ink, if there is room to read it.
   * @type {(inks: string[], digitOf: (row: number, col: number) => number) => void}
   */
  mark(inks, digitOf) {
    if (this.#side < LEGIBLE_SIDE * devicePixelRatio) return;
    const { top, left, rows, cols } = this.area;
    this.#useFont("--text", this.#side * 0.62, "center");
    for (let row = top; row < top + rows; row++) {
      for (let col = left; col < left + cols; col++) {
        const digit = digitOf(row, col);
        const [x, y] = this.#corner({ row, col });
        if (digit)
          this.#use(inks[digit]).fillText(`${digit}`, x + (this.#side + 1) / 2, y + this.#side * 0.57);
      }
    }
  }

  /**
   * Draws a border, from this cell on. It has an edge of paper, so that it shows on any colour.
   * @type {(cell: Cell, rows?: number, cols?: number) => void}
   */
  outline(cell, rows = 1, cols = 1) {
    const [x, y] = this.#corner(cell);
    const width = clamp(this.#side / 7, devicePixelRatio, 4 * devicePixelRatio);
    for (const [colour, scale] of Object.entries({ "--paper": 1.8, "--pointer": 1 })) {
      this.#pen.strokeStyle = this.#style.getPropertyValue(colour);
      this.#pen.lineWidth = width * scale;
      this.#pen.strokeRect(x + 0.5, y + 0.5, cols * this.#side, rows * this.#side);
    }
  }

  /**
   * The cell under the pointer, which may be outside the area.
   * @type {(event: PointerEvent) => Cell}
   */
  cellAt(event) {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    const along = (/** @type {number} */ offset) => Math.floor((offset * scale - this.#margin) / this.#side);
    return {
      row: this.area.top + along(event.clientY - box.top),
      col: this.area.left + along(event.clientX - box.left),
    };
  }

  /**
   * Numbers every row and column, or as many as have room.
   * @param {number} first
   */
  #number(first) {
    const { top, left, rows, cols } = this.area;
    const height = clamp(this.#side / 2, 10 * devicePixelRatio, 16 * devicePixelRatio);
    const every = [1, 2, 5, 10].find((step) => step * this.#side >= height * 1.7) ?? 20;
    const gap = height / 2.5;
    const middle = (/** @type {number} */ index) => (index + 0.5) * this.#side + 1;
    let pen = this.#useFont("--muted", height, "right");
    for (let row = 0; row < rows; row++) {
      const number = first + top + row;
      const y = Math.min(middle(row), rows * this.#side - height / 2);
      if (number % every === 0) pen.fillText(`${number}`, -gap, y, this.#margin - gap);
    }
    pen = this.#useFont("--muted", height, "center");
    for (let col = 0; col < cols; col++) {
      const number = first + left + col;
      if (number % every !== 0) continue;
      const x = Math.min(middle(col), cols * this.#side - pen.measureText(`${number}`).width / 2);
      pen.fillText(`${number}`, x, -gap - height / 2);
    }
  }

  /** @param {Cell} cell */
  #corner({ row, col }) {
    return [this.#edge(col - this.area.left), this.#edge(row - this.area.top)];
  }

  /**
   * A side need not be a whole number of pixels, but an edge is, so that it is sharp.
   * @param {number} cells
   */
  #edge(cells) {
    return Math.round(cells * this.#side);
  }

  /** @param {string} colour */
  #use(colour) {
    this.#pen.fillStyle = this.#style.getPropertyValue(colour);
    return this.#pen;
  }

  /** @type {(colour: string, height: number, align: CanvasTextAlign) => CanvasRenderingContext2D} */
  #useFont(colour, height, align) {
    this.#pen.font = `500 ${height}px ${this.#style.fontFamily}`;
    this.#pen.textAlign = align;
    this.#pen.textBaseline = "middle";
    return this.#use(colour);
  }
}
