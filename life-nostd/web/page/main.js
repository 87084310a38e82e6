// Starts the page: the views, the bar below them, the keys, and the loop that draws.

import { Core } from "./core.js";
import { TEXT_FIELD, element, field, isA, onClick, say, setText } from "./dom.js";
import { listenForFiles, openLink } from "./files.js";
import { Game } from "./game.js";
import { attempt, gamesToResume } from "./shelf.js";
import { boardView } from "./views/board.js";
import { consoleView } from "./views/console.js";
import { memoryView } from "./views/memory.js";
import { whyView } from "./views/why.js";
import { chooseLanguage, word } from "./words.js";

/**
 * Draws a view. It is told the milliseconds since the last frame.
 * @typedef {(millis: number) => void} View
 */

/** Generations a second, for each place of the slider. */
const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 240, 1000];

/** Time that the page did not get, as in a hidden tab, is not made up for. */
const LONGEST_FRAME_MILLIS = 100;

const LANGUAGE_KEY = "life.language";
const TAKES_SPACE = "button, summary, [type=checkbox]";

const wasmBytes = Uint8Array.from(atob(element("wasm").textContent), (byte) => byte.charCodeAt(0));
const wasmModule = await WebAssembly.compile(wasmBytes);
const core = await Core.start(wasmModule);
/** A second core, for a slow step or another tab's game. The player's is not touched. */
const scratch = await Core.start(wasmModule);
const game = new Game(core, redraw);

/** @type {Record<string, View>} */
const views = {
  game: boardView(game),
  why: whyView(game),
  memory: memoryView(game, scratch),
  console: consoleView(game),
};
let shownView = "game";

/** When the last frame was drawn, if it asked for this one. @type {number | undefined} */
let lastFrame;
let isFrameDue = false;
let stepsDue = 0;

function redraw() {
  if (!isFrameDue) requestAnimationFrame(drawFrame);
  isFrameDue = true;
}

/** @param {number} time */
function drawFrame(time) {
  const millis = Math.min(time - (lastFrame ?? time), LONGEST_FRAME_MILLIS);
  const speed = SPEEDS[field("speed").valueAsNumber];
  isFrameDue = false;
  if (game.playing) {
    stepsDue += (speed * millis) / 1000;
    // Rounding keeps 60 a second at one for each frame, though frames are not quite even.
    for (; stepsDue >= 0.5; stepsDue--) game.run(core.wasm.step);
    redraw();
  }
  views[shownView](millis);

  element("status").ariaLive = isFrameDue ? "off" : "polite";
  setText("status", core.text(core.wasm.write_status));
  setText("play", word(game.playing ? "pause" : "play"));
  element("speed").ariaValueText = word("perSecond", speed);
  setText("speed-value", `${speed}/s`);
  element("back").ariaDisabled = `${!game.isPlayed}`;
  element("undo").ariaDisabled = `${game.past.length === 0}`;
  element("redo").ariaDisabled = `${game.future.length === 0}`;
  lastFrame = isFrameDue ? time : undefined;
}

/** @param {string} name */
function showView(name) {
  for (const other of Object.keys(views)) {
    element(`${other}-view`).hidden = other !== name;
    element(`${other}-tab`).ariaCurrent = other === name ? "page" : null;
  }
  document.body.dataset.view = shownView = name;
  say("");
  // The other views are for reading.
  game.play(game.playing && name === "game");
  if (name === "console") element("line").focus();
}

/** @param {string} locale */
function speak(locale) {
  const isPortuguese = /^pt\b/i.test(locale);
  chooseLanguage(isPortuguese);
  for (const one of [core, scratch]) one.wasm.speak(isPortuguese);
  element("others").removeAttribute("open");
  say("");
  redraw();
}

function step() {
  game.play(false);
  game.run(core.wasm.step);
}

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function shortcutOf({ key, ctrlKey, metaKey, altKey, shiftKey, target }) {
  const letter = key?.toLowerCase();
  if (isA(target, TEXT_FIELD) || altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (letter === "y" || (letter === "z" && shiftKey)) return () => game.redo();
    return letter === "z" ? () => game.undo() : undefined;
  }
  if (shownView === "console") return undefined;
  if (key === " " && !isA(target, TAKES_SPACE)) return () => game.play(!game.playing);
  return letter === "s" ? step : undefined;
}

addEventListener("keydown", (event) => {
  const shortcut = shortcutOf(event);
  if (shortcut) event.preventDefault();
  shortcut?.();
});
// A button that kept the focus after a click would take the next Space for itself.
addEventListener("click", ({ detail }) => {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (detail > 0) setTimeout(() => isA(focused, TAKES_SPACE) && focused.blur());
});

for (const name of Object.keys(views)) onClick(`${name}-tab`, () => showView(name));
onClick("play", () => game.play(!game.playing));
onClick("step", step);
onClick("back", () => game.backToDrawing());
onClick("undo", () => game.undo());
onClick("redo", () => game.redo());
onClick("print", print);
onClick("dismiss", () => say(""));
onClick("language", () => {
  speak(word("otherLocale"));
  attempt(() => localStorage.setItem(LANGUAGE_KEY, word("locale")));
});
element("speed").addEventListener("input", redraw);
listenForFiles(game, scratch);

const sizes = new ResizeObserver(redraw);
for (const stage of document.querySelectorAll(".stage")) sizes.observe(stage);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
addEventListener("pagehide", () => game.keep());
document.addEventListener("visibilitychange", () => game.keep());

speak(attempt(() => localStorage.getItem(LANGUAGE_KEY)) ?? navigator.language);
if (!gamesToResume().some((kept) => game.resume(kept))) {
  core.wasm.load_pattern(0);
  game.resume({ game: core.rle, drawing: core.rle, undo: [] });
  game.play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
showView("game");
openLink(game);
game.keep();
