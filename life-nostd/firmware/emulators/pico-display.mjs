// An SSD1306 of 128×64 pixels on I2C0, at 400 kHz. It keeps the display's memory, as the
// horizontal addressing mode fills it, and ignores how that is mirrored or dimmed.

/** @import { RP2040 } from "rp2040js" */

const ADDRESS = 0x3c;
const WIDTH = 128;
const HEIGHT = 64;
/** Eight bits, and the answer. */
const BYTE_NANOS = 9e9 / 400_000;

/** In the first byte of a transfer: the rest are pixels, and not commands. */
const DATA = 0x40;

const SET_COLUMNS = 0x21;
const SET_PAGES = 0x22;
const OFF = 0xae;
const ON = 0xaf;
const WITH_ONE_ARGUMENT = [0x20, 0x81, 0x8d, 0xa8, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];

/** @param {number} command */
function argumentCount(command) {
  if (command === SET_COLUMNS || command === SET_PAGES) return 2;
  return WITH_ONE_ARGUMENT.includes(command) ? 1 : 0;
}

export class Display {
  /** Each whole picture that it has shown, as lines of `*` and spaces. @type {string[][]} */
  pictures = [];

  /** A byte is a column of eight pixels, with its lowest bit at the top. A page is a row of bytes. */
  #memory = new Uint8Array((WIDTH * HEIGHT) / 8);
  #isOn = false;
  /** The first and last column, and page, of the area that pixels go to. */
  #columns = [0, WIDTH - 1];
  #pages = [0, HEIGHT / 8 - 1];
  #bytesInArea = 0;
  /** @type {number[]} */
  #command = [];

  /** @param {RP2040} chip */
  constructor(chip) {
    const bus = chip.i2c[0];
    const answer = chip.clock.createAlarm(() => bus.completeWrite(true));
    /** @type {number | undefined} */
    let firstByte;
    bus.onConnect = (address) => {
      firstByte = undefined;
      bus.completeConnect(address === ADDRESS);
    };
    bus.onWriteByte = (byte) => {
      if (firstByte === undefined) firstByte = byte;
      else if (firstByte & DATA) this.#takePixels(byte);
      else this.#takeCommand(byte);
      answer.schedule(BYTE_NANOS);
    };
  }

  /** @param {number} byte */
  #takeCommand(byte) {
    this.#command.push(byte);
    if (this.#command.length <= argumentCount(this.#command[0])) return;
    const [command, ...range] = this.#command.splice(0);
    if (command === ON || command === OFF) this.#isOn = command === ON;
    if (command === SET_COLUMNS) this.#columns = range;
    if (command === SET_PAGES) this.#pages = range;
    if (command === SET_COLUMNS || command === SET_PAGES) this.#bytesInArea = 0;
  }

  /** @param {number} byte */
  #takePixels(byte) {
    const [left, right] = this.#columns;
    const [top, bottom] = this.#pages;
    const width = right - left + 1;
    const page = top + Math.floor(this.#bytesInArea / width);
    this.#memory[page * WIDTH + left + (this.#bytesInArea % width)] = byte;
    this.#bytesInArea = (this.#bytesInArea + 1) % (width * (bottom - top + 1));
    if (this.#bytesInArea === 0 && this.#isOn) this.pictures.push(this.#picture());
  }

  #picture() {
    /** @type {(x: number, y: number) => string} */
    const pixel = (x, y) => ((this.#memory[(y >> 3) * WIDTH + x] >> y % 8) & 1 ? "*" : " ");
    return Array.from({ length: HEIGHT }, (_, y) => Array.from({ length: WIDTH }, (_, x) => pixel(x, y)).join(""));
  }
}

/** The place in a Braille character of each of its bits. */
const DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];

/**
 * The picture in 16 lines of 64 characters, to fit a terminal.
 * @param {string[]} picture
 */
export function inBraille(picture) {
  /** @type {(col: number, row: number) => string} */
  const character = (col, row) => {
    const bits = DOTS.map(([x, y], bit) => Number(picture[4 * row + y][2 * col + x] === "*") << bit);
    return String.fromCharCode(bits.reduce((code, bit) => code | bit, 0x2800));
  };
  const line = (/** @type {number} */ row) => Array.from({ length: WIDTH / 2 }, (_, col) => character(col, row));
  return Array.from({ length: HEIGHT / 4 }, (_, row) => line(row).join(""));
}
