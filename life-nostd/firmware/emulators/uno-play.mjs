// Plays an emulated Uno on this terminal. Its EEPROM is kept in a file.
//
//   node uno-play.mjs HEX EEPROM LANGUAGE
import { existsSync, openSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import { EEPROMMemoryBackend } from "avr8js";
import { playInTerminal } from "./terminal.mjs";
import { Uno, parseHex } from "./uno.mjs";

const [hex, eepromPath, language] = process.argv.slice(2);

class EepromFile extends EEPROMMemoryBackend {
  /** @param {string} path */
  constructor(path) {
    super(1024);
    if (!existsSync(path)) writeFileSync(path, this.memory);
    this.memory.set(readFileSync(path).subarray(0, 1024));
    this.file = openSync(path, "r+");
  }

  /**
   * @param {number} address
   * @param {number} value
   */
  writeMemory(address, value) {
    super.writeMemory(address, value);
    writeSync(this.file, this.memory, address, 1, address);
  }
}

const { flash } = parseHex(readFileSync(hex, "ascii"));
const eeprom = new EepromFile(eepromPath);
/** @type {number[]} */
const output = [];
const powerOn = () => new Uno(flash, eeprom, (byte) => output.push(byte));
let uno = powerOn();

await playInTerminal(
  {
    type: (bytes) => uno.type(bytes),
    reset: () => (uno = powerOn()),
    run() {
      const isBusy = uno.run(10);
      if (output.length > 0) process.stdout.write(Uint8Array.from(output.splice(0)));
      return isBusy;
    },
  },
  language,
);
