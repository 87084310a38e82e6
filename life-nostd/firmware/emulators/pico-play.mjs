// Plays an emulated Pico on this terminal. Its flash is kept in a file.
//
//   node pico-play.mjs UF2 FLASH LANGUAGE
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { Flash } from "./pico-flash.mjs";
import { Pico } from "./pico.mjs";
import { playInTerminal } from "./terminal.mjs";

const [uf2, flashPath, language] = process.argv.slice(2);

const SLICE_MILLIS = 10;
/** Longer than any pause that the dialogue waits for. */
const IDLE_MILLIS = 1000;

const flash = new Flash();
if (existsSync(flashPath)) {
  const kept = readFileSync(flashPath);
  if (kept.length !== flash.bytes.length) {
    console.error(`${flashPath} is not a Pico's flash, which is 2 MiB`);
    process.exit(1);
  }
  flash.bytes.set(kept);
}
flash.install(readFileSync(uf2));

function keepFlash() {
  writeFileSync(`${flashPath}.new`, flash.bytes);
  renameSync(`${flashPath}.new`, flashPath);
}
// If the file cannot be written, find that out before there is a game to lose.
keepFlash();

function powerOn() {
  const pico = new Pico(flash);
  pico.computer.terminal = "open";
  return pico;
}
let pico = powerOn();

/** @param {number} millis */
function sleep(millis) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);
}

await playInTerminal(
  {
    type: (bytes) => pico.computer.unsent.push(...bytes),
    reset: () => (pico = powerOn()),
    run() {
      const start = performance.now();
      pico.run(SLICE_MILLIS);
      if (flash.log.splice(0).length > 0) keepFlash();
      const output = pico.computer.output.splice(0);
      if (output.length > 0) process.stdout.write(Uint8Array.from(output));
      if (pico.quietMillis > IDLE_MILLIS) return false;
      // A sleeping chip is emulated faster than it runs, which would hurry `watch`.
      sleep(start + SLICE_MILLIS - performance.now());
      return true;
    },
  },
  language,
);
