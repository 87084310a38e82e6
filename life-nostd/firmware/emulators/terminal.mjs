// Plays an emulated board on this terminal, with the keys that QEMU has.
import { setImmediate, setTimeout } from "node:timers/promises";

/**
 * @typedef {object} Machine It writes its own output to `process.stdout`.
 * @property {(bytes: Uint8Array) => void} type Queues bytes for its serial port.
 * @property {() => boolean} run Runs a few milliseconds. False once it only waits for input.
 * @property {() => void} reset Starts it again, with what it has saved.
 */

const CTRL_A = 0x01;
const KEYS = {
  en: "To leave, press Ctrl-A and then X. To reset the board, Ctrl-A and then R.",
  pt: "Para sair, tecle Ctrl-A e depois X. Para reiniciar a placa, Ctrl-A e depois R.",
};

/**
 * Returns when the player leaves, or when piped input has ended and has been answered.
 * @param {Machine} machine
 * @param {string} language
 */
export async function playInTerminal(machine, language) {
  let afterCtrlA = false;
  let hasLeft = false;
  let hasEnded = false;

  /** An animation may have hidden the cursor, and turned wrapping off. */
  function restoreScreen() {
    if (process.stdout.isTTY) process.stdout.write("\x1b[?25h\x1b[?7h\r\n");
  }

  function reset() {
    restoreScreen();
    machine.reset();
  }

  /** @param {number} byte */
  function press(byte) {
    const letter = String.fromCharCode(byte).toLowerCase();
    if (afterCtrlA && letter === "x") hasLeft = true;
    else if (afterCtrlA && letter === "r") reset();
    else if (byte !== CTRL_A) machine.type(Uint8Array.of(byte));
    afterCtrlA = byte === CTRL_A;
  }

  if (process.stdin.isTTY) {
    console.log(language === "pt" ? KEYS.pt : KEYS.en);
    process.stdin.setRawMode(true);
  }
  process.stdin.on("data", (/** @type {Buffer} */ bytes) => bytes.forEach(press));
  process.stdin.on("end", () => (hasEnded = true));
  // The reader of a pipe, such as `head`, may leave first.
  process.stdout.on("error", () => (hasLeft = true));

  while (!hasLeft) {
    if (machine.run()) await setImmediate();
    else if (hasEnded) break;
    else await setTimeout(10);
  }
  restoreScreen();
  process.stdin.destroy();
}
