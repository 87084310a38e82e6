// An Arduino Uno, built on avr8js. That library has the CPU, the EEPROM and the serial
// port's sending half. This adds the wire, the receiver's overruns, sleep and painted RAM.
import { AVREEPROM, AVRUSART, CPU, avrInstruction, usart0Config } from "avr8js";

const HZ = 16_000_000;
const RAM_START = 0x100;
const PAINT = 0xa5;
const SLEEP_OPCODE = 0x9588;

/** Two bytes wait in the receiver's buffer, and a third in its shift register. */
const RECEIVER_HOLDS = 3;
const OVERRUN = 1 << 3;
const FRAME_ERROR = 1 << 4;

/**
 * The bytes of flash that a file in Intel's hex format fills, from address 0.
 * @param {string} text
 */
export function parseHex(text) {
  // Twice the chip's, for a test of the core that does not fit it.
  const flash = new Uint8Array(65536);
  let size = 0;
  for (const line of text.trim().split(/\s+/)) {
    const record = Buffer.from(line.slice(1), "hex");
    const length = record[0];
    const address = record.readUInt16BE(1);
    const isData = record[3] === 0;
    if (!isData) continue;
    flash.set(record.subarray(4, 4 + length), address);
    size = Math.max(size, address + length);
  }
  return { flash, size };
}

/** One run of the chip, from power-on. To cut the power, make another with the same EEPROM. */
export class Uno {
  /** Instructions run so far. */
  instructions = 0;
  /** Bytes that arrived while the receiver was full. */
  overruns = 0;

  /** @type {{ byte: number, faults: number, cycles: number }[]} */
  #wire = [];
  /** @type {{ byte: number, faults: number }[]} */
  #receiver = [];
  #wireIsBusy = false;
  #afterOverrun = false;
  #isAsleep = false;
  #hasSlept = false;
  #uart;

  /**
   * @param {Uint8Array} flash
   * @param {import("avr8js").EEPROMBackend} eeprom
   * @param {(byte: number) => void} onOutput
   * @param {number} ramSize
   */
  constructor(flash, eeprom, onOutput, ramSize = 2048) {
    const cpu = new CPU(new Uint16Array(flash.buffer), ramSize);
    this.cpu = cpu;
    cpu.data.fill(PAINT, RAM_START);
    new AVREEPROM(cpu, eeprom);
    this.#uart = new AVRUSART(cpu, usart0Config, HZ);
    this.#uart.onByteTransmit = onOutput;

    const { UCSRA, UDR } = usart0Config;
    cpu.readHooks[UCSRA] = () => cpu.data[UCSRA] | (this.#receiver[0]?.faults ?? 0);
    cpu.readHooks[UDR] = () => {
      const byte = this.#receiver.shift()?.byte ?? 0;
      if (this.#receiver.length === 0) cpu.clearInterrupt(this.#uart["RXC"]);
      return byte;
    };
  }

  /** The rate that the program has set. */
  get baud() {
    return this.#uart.baudRate;
  }

  /**
   * Queues bytes for the wire, which sends them back to back and never waits for the
   * chip. It starts once the program has first gone to sleep, as a player waits for a prompt.
   * @param {Iterable<number>} bytes
   * @param {{ baud?: number, garbled?: boolean }} options
   */
  type(bytes, { baud = 115200, garbled = false } = {}) {
    const faults = garbled ? FRAME_ERROR : 0;
    const cycles = Math.round((10 * HZ) / baud);
    for (const byte of bytes) this.#wire.push({ byte, faults, cycles });
    this.#startNextByte();
  }

  #startNextByte() {
    if (this.#wireIsBusy || !this.#hasSlept) return;
    const next = this.#wire.shift();
    if (!next) return;
    this.#wireIsBusy = true;
    this.cpu.addClockEvent(() => {
      this.#receive(next);
      this.#wireIsBusy = false;
      this.#startNextByte();
    }, next.cycles);
  }

  /** @param {{ byte: number, faults: number }} arrival */
  #receive({ byte, faults }) {
    if (!this.#uart.rxEnable) return;
    const fits = this.#receiver.length < RECEIVER_HOLDS;
    // The chip reports an overrun with the first byte after the gap.
    if (fits) this.#receiver.push({ byte, faults: faults | (this.#afterOverrun ? OVERRUN : 0) });
    else this.overruns++;
    this.#afterOverrun = !fits;
    this.cpu.setInterruptFlag(this.#uart["RXC"]);
  }

  /**
   * Runs for this much of the chip's time. Returns false, at once, if it only waits for input.
   * @param {number} milliseconds
   */
  run(milliseconds) {
    const { cpu } = this;
    const end = cpu.cycles + (milliseconds * HZ) / 1000;
    while (cpu.cycles < end) {
      if (this.#isAsleep) {
        if (!this.#wireIsBusy) return false;
        cpu.cycles += 8;
      } else {
        this.#runInstruction();
      }
      const before = cpu.pc;
      cpu.tick();
      // Only an interrupt moves the program counter there, and it ends a sleep.
      if (cpu.pc !== before) this.#isAsleep = false;
    }
    return true;
  }

  #runInstruction() {
    const { cpu } = this;
    if (cpu.progMem[cpu.pc] === SLEEP_OPCODE) {
      this.#isAsleep = this.#hasSlept = true;
      this.#startNextByte();
    }
    avrInstruction(cpu);
    this.instructions++;
  }

  /** The longest stretch of RAM that is still painted lies between the statics and the stack. */
  get ram() {
    let statics = 0;
    let untouched = 0;
    let run = 0;
    const ram = this.cpu.data.subarray(RAM_START);
    ram.forEach((byte, at) => {
      run = byte === PAINT ? run + 1 : 0;
      if (run > untouched) {
        statics = at + 1 - run;
        untouched = run;
      }
    });
    return { statics, untouched, stack: ram.length - statics - untouched };
  }
}
