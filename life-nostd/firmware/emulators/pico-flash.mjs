// The Pico's flash chip. It outlives the machine, and its power can be cut.

export const FLASH_START = 0x1000_0000;
const SECTOR = 4096;
const PAGE = 256;

export class PowerCut extends Error {}

/** @typedef {[kind: "erase" | "program", offset: number, length: number]} Operation */

export class Flash {
  bytes = new Uint8Array(2 << 20).fill(0xff);
  /** @type {Operation[]} */
  log = [];
  /** The power fails once this many more bytes have been erased or programmed. */
  power = Infinity;

  /**
   * Does what copying the file onto the drive does: it erases only the sectors that it fills.
   * @param {Buffer} uf2
   */
  install(uf2) {
    const erased = new Set();
    for (let at = 0; at < uf2.length; at += 512) {
      const [magic, , , address, length, number, count, family] = new Uint32Array(
        Uint8Array.from(uf2.subarray(at, at + 32)).buffer,
      );
      const isInOrder = number === at / 512 && count === uf2.length / 512;
      if (magic !== 0x0a32_4655 || family !== 0xe48b_ff56 || length !== PAGE || !isInOrder) {
        throw new Error(`the block at byte ${at} is not one of an RP2040's UF2`);
      }
      const offset = address - FLASH_START;
      const sector = offset - (offset % SECTOR);
      if (!erased.has(sector)) this.bytes.fill(0xff, sector, sector + SECTOR);
      erased.add(sector);
      this.bytes.set(uf2.subarray(at + 32, at + 32 + PAGE), offset);
    }
  }

  /**
   * @param {number} offset
   * @param {number} length
   */
  erase(offset, length) {
    this.#change(["erase", offset, length], SECTOR, () => 0xff);
  }

  /**
   * Programming can only turn a 1 into a 0.
   * @param {number} offset
   * @param {Uint8Array} data
   */
  program(offset, data) {
    this.#change(["program", offset, data.length], PAGE, (old, index) => old & data[index]);
  }

  /**
   * @param {Operation} operation
   * @param {number} unit
   * @param {(old: number, index: number) => number} changed
   */
  #change(operation, unit, changed) {
    const [, offset, length] = operation;
    if (offset % unit || length % unit || offset + length > this.bytes.length) {
      throw new Error(`the flash cannot ${operation.join(" ")}`);
    }
    this.log.push(operation);
    for (let count = 0; count < length; count++) {
      // The bytes change all over, and not from one end.
      const index = count - (count % unit) + ((count * 37) % unit);
      this.bytes[offset + index] = changed(this.bytes[offset + index], index);
      if (--this.power === 0) throw new PowerCut();
    }
  }
}
