// Stands in for the RP2040's boot ROM, which rp2040js does not have. Section 2.8 of the
// datasheet describes it. Each function is one `bx lr`, and its work is done here.

/** @import { RP2040 } from "rp2040js" */
/** @import { Flash } from "./pico-flash.mjs" */
import { FLASH_START } from "./pico-flash.mjs";

const RAM_START = 0x2000_0000;
const BX_LR = 0x4770;
const FIRST_FUNCTION = 0x100;

/**
 * The ROM runs the first 256 bytes of flash only if they end with this CRC of the rest.
 * @param {Uint8Array} bytes
 */
function checksum(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c1_1db7 : 0);
  }
  return crc;
}

/**
 * Starts the chip from its flash. Call the result before each instruction.
 * @param {RP2040} chip
 * @param {Flash} flash
 * @returns {() => void}
 */
export function boot(chip, flash) {
  const { core } = chip;
  const { registers } = core;
  let canRunFromFlash = true;

  /** @type {(address: number, length: number) => Uint8Array} */
  const read = (address, length) => Uint8Array.from({ length }, (_, at) => chip.readUint8(address + at));
  /** @type {(address: number, bytes: Uint8Array) => void} */
  const write = (address, bytes) => bytes.forEach((byte, at) => chip.writeUint8(address + at, byte));

  /** Each takes the first three registers. A result goes in the first. */
  /** @type {Record<string, (a: number, b: number, c: number) => number | void>} */
  const functions = {
    lookUp(_table, code) {
      const name = String.fromCharCode(code & 0xff, code >> 8);
      if (!names.includes(name)) throw new Error(`the ROM has no function ${name}`);
      return FIRST_FUNCTION + 2 * names.indexOf(name) + 1;
    },
    IF() {},
    EX() {
      canRunFromFlash = false;
    },
    RE: (offset, length) => flash.erase(offset, length),
    RP: (offset, data, length) => flash.program(offset, read(data, length)),
    FC() {
      // Until the cache is flushed, the program reads the old bytes.
      chip.flash.set(flash.bytes);
      canRunFromFlash = true;
    },
    CX() {},
    MC: (to, from, length) => write(to, read(from, length)),
    C4: (to, from, length) => write(to, read(from, length)),
    MS: (to, byte, length) => write(to, new Uint8Array(length).fill(byte)),
    S4: (to, byte, length) => write(to, new Uint8Array(length).fill(byte)),
    L3: (word) => Math.clz32(word),
    T3: (word) => 32 - Math.clz32(~word & (word - 1)),
    P3: (word) => [...word.toString(2)].filter((digit) => digit === "1").length,
  };
  const names = Object.keys(functions);

  const rom = new DataView(chip.bootrom.buffer);
  names.forEach((_, index) => rom.setUint16(FIRST_FUNCTION + 2 * index, BX_LR, true));
  // "Mu", 1, the version; and where `lookUp` is.
  rom.setUint32(0x10, 0x0201_754d, true);
  rom.setUint16(0x18, FIRST_FUNCTION + 1, true);

  chip.flash.set(flash.bytes);
  if (checksum(flash.bytes.subarray(0, 252)) !== chip.flashView.getInt32(252, true)) {
    throw new Error("the flash has no boot loader");
  }
  core.SP = RAM_START + (264 << 10);
  core.LR = 0;
  core.PC = FLASH_START;

  return () => {
    const address = core.PC;
    if (address < FLASH_START) {
      const name = names[(address - FIRST_FUNCTION) / 2];
      if (!name) throw new Error(`the program jumped to ${address.toString(16)}`);
      registers[0] = functions[name](registers[0], registers[1], registers[2]) ?? registers[0];
    } else if (!canRunFromFlash && address < RAM_START) {
      throw new Error("the program ran from flash while that was being changed");
    }
  };
}
