// An emulated Uno for the tests to drive. Each line of stdin is a Request in JSON. The
// chip then runs until it waits for input, and one line of JSON says what it did.
//
//   node uno-remote.mjs HEX RAM_SIZE
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { EEPROMMemoryBackend } from "avr8js";
import { Uno, parseHex } from "./uno.mjs";

/**
 * @typedef {object} Request
 * @property {number[]} [boot] Cuts the power, and starts again with these bytes in the EEPROM.
 * @property {{ bytes: number[], baud?: number, garbled?: boolean }[]} [type]
 */

/** A minute of the chip's time. No command takes a tenth of that. */
const PATIENCE = 60_000;

const { flash, size } = parseHex(readFileSync(process.argv[2], "ascii"));

class LoggedEeprom extends EEPROMMemoryBackend {
  /** @type {[address: number, value: number][]} */
  writes = [];

  /**
   * @param {number} address
   * @param {number} value
   */
  writeMemory(address, value) {
    super.writeMemory(address, value);
    this.writes.push([address, value]);
  }
}
const eeprom = new LoggedEeprom(1024);

/** @type {{ byte: number, cycles: number, instructions: number }[]} */
const sent = [];

/** @returns {Uno} */
function powerOn() {
  /** @param {number} byte */
  const note = (byte) => sent.push({ byte, cycles: uno.cpu.cycles, instructions: uno.instructions });
  return new Uno(flash, eeprom, note, Number(process.argv[3]));
}
let uno = powerOn();

/** The longest time between two bytes that were sent. After `s` it is the step. */
function longestSilence() {
  let longest = { cycles: 0, instructions: 0 };
  sent.slice(1).forEach((after, index) => {
    const cycles = after.cycles - sent[index].cycles;
    const instructions = after.instructions - sent[index].instructions;
    if (cycles > longest.cycles) longest = { cycles, instructions };
  });
  return longest;
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {Request} */
  const request = JSON.parse(line);
  if (request.boot) {
    eeprom.memory.set(request.boot);
    uno = powerOn();
  }
  for (const { bytes, ...options } of request.type ?? []) uno.type(bytes, options);
  if (uno.run(PATIENCE)) throw new Error("the Uno never waits for input");

  const silence = longestSilence();
  const reply = {
    output: Buffer.from(sent.splice(0).map(({ byte }) => byte)).toString(),
    silence,
    writes: eeprom.writes.splice(0),
    overruns: uno.overruns,
    baud: uno.baud,
    flash: size,
    ...uno.ram,
  };
  console.log(JSON.stringify(reply));
}
