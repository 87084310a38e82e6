// Starts the page: the views, the bar below them, the keys, and the loop that draws.

import { isSameSize } from "./area.js";
import { Core, compileCore } from "./core.js";
import { Cuts } from "./cuts.js";
import {
  TEXT_FIELD,
  element,
  field,
  focusLine,
  heightOf,
  isA,
  onClick,
  scrollToBoard,
  setDisabled,
  setText,
  textOf,
} from "./dom.js";
import { listenForEarlierGames } from "./earlier.js";
import { listenForFiles, openLink } from "./files.js";
import { Game } from "./game.js";
import { hasMessage, say } from "./message.js";
import { listPatterns } from "./patterns.js";
import { attempt, gamesToResume } from "./shelf.js";
import { boardView } from "./views/board.js";
import { consoleView } from "./views/console.js";
import { memoryView } from "./views/memory.js";
import { whyView } from "./views/why.js";
import { chooseLanguage, partInWords, word } from "./words.js";

/** @typedef {{ playing: boolean, play: (playing: boolean) => void }} Player */

/**
 * @typedef {object} View
 * @property {(millis: number) => void} draw is told the milliseconds since the last frame
 * @property {import("./cursor.js").Cursor} [cursor] in a view that shows the board
 * @property {() => Player | undefined} [player] what Play and Space work on, if not the game
 * @property {() => void} [leave] is called when another view is about to be shown
 */

/** Generations a second, for each place of the slider. */
const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 240, 1000];

/** Time that the page did not get, as in a hidden tab, is not made up for. */
const LONGEST_FRAME_MILLIS = 100;

const ZOOM_STEP = 2;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const LANGUAGE_KEY = "life.language";
const TAKES_SPACE = "button, summary, [type=checkbox]";
const TAKES_ARROWS = "[type=range], #bytes";

// Whatever an old browser cannot do, it gets a sentence, and not a page that stands still.
addEventListener("error", () => (element("too-old").hidden = false));

const wasmModule = await compileCore(textOf("wasm"));
const core = await Core.start(wasmModule);
const game = new Game(core, redraw);

/** Two more cores, so that neither a slow step nor a picture on a button touches the player's. */
const sweepCore = await Core.start(wasmModule);
const sideCore = await Core.start(wasmModule);

const cuts = new Cuts(game);
const gameView = boardView(game, cuts);
const { stamp } = gameView;

/** @type {Record<string, View>} */
const views = {
  game: gameView,
  why: whyView(game),
  memory: memoryView(game, sweepCore),
  console: consoleView(game),
};
let view = views.game;

/** @returns {Player} */
const player = () => view.player?.() ?? game;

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
    if (stepsDue >= 0.5) game.run(stepAllDue);
    redraw();
  }
  drawView(millis);
  stamp.drawControls();
  cuts.draw();

  element("status").setAttribute("aria-live", isFrameDue ? "off" : "polite");
  setText("play", word(player().playing ? "pause" : "play"));
  element("speed").setAttribute("aria-valuetext", word("perSecond", speed));
  setText("speed-value", `${speed}/s`);
  setDisabled("back", !game.isPlayed);
  setDisabled("undo", game.past.length === 0);
  setDisabled("redo", game.future.length === 0);
  lastFrame = isFrameDue ? time : undefined;
}

function stepAllDue() {
  for (; stepsDue >= 0.5; stepsDue--) core.wasm.step();
}

/** @param {number} millis */
function drawView(millis) {
  const { rows, cols } = core.area;
  const middle = element("middle");
  // The boards are sized by these, and never by what the words beside them leave.
  middle.style.setProperty("--shape", `${cols || 1} / ${rows || 1}`);
  middle.style.setProperty("--room", `${heightOf("middle")}px`);
  middle.style.setProperty("--above-message", `${heightOf("main")}px`);
  view.draw(millis);
  setText("status", core.text(core.wasm.write_status));

  const grid = view.cursor?.grid;
  if (!grid) return;
  game.camera.notice(grid.area);
  const isWhole = isSameSize(grid.area, core.area);
  setText("part", isWhole ? "" : partInWords(grid.area, core.area, grid.firstNumber));
  setDisabled("zoom-in", game.camera.isClosest);
  setDisabled("zoom-out", isWhole);
  setDisabled("whole", isWhole);
}

/** @param {string} name */
function showView(name) {
  say("");
  if (view !== views[name]) view.leave?.();
  for (const other of Object.keys(views)) {
    element(`${other}-view`).hidden = other !== name;
    element(`${other}-tab`).setAttribute("aria-current", other === name ? "page" : "false");
  }
  view = views[name];
  document.body.dataset.view = name;
  element(`${name}-view`).querySelector("[data-camera]")?.append(element("camera"));
  // The other views are for reading.
  game.play(game.playing && name === "game");
  scrollToBoard();
  if (name === "console") focusLine();
}

/** @param {boolean} isStart */
function setPrinting(isStart) {
  document.documentElement.classList.toggle("printing", isStart);
  if (isStart) player().play(false);
  drawView(0);
}

/** @param {string} locale */
function speak(locale) {
  const isPortuguese = /^pt\b/i.test(locale);
  chooseLanguage(isPortuguese);
  for (const one of [core, sideCore]) one.wasm.speak(isPortuguese);
  listPatterns(game, stamp, sideCore);
  element("others").removeAttribute("open");
  say("");
  redraw();
}

function step() {
  game.play(false);
  game.run(core.wasm.step);
}

const playOrPause = () => player().play(!player().playing);
const zoomIn = () => view.cursor?.zoom(ZOOM_STEP);
const zoomOut = () => view.cursor?.zoom(1 / ZOOM_STEP);

function showWholeBoard() {
  game.camera.showWhole();
  redraw();
}

function cancel() {
  if (stamp.isHeld) stamp.drop();
  else if (hasMessage()) say("");
  else if (cuts.isShown) cuts.close();
  else if (view.cursor?.held) view.cursor.chosen = undefined;
  redraw();
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = { s: step, "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: showWholeBoard };

/** @type {typeof KEYS} */
const STAMP_KEYS = { r: () => stamp.turn(), f: () => stamp.flip() };

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function shortcutOf({ key, ctrlKey, metaKey, altKey, shiftKey, repeat, target }) {
  const letter = key?.toLowerCase();
  if (key === "Escape") return cancel;
  if (isA(target, TEXT_FIELD) || altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (letter === "y" || (letter === "z" && shiftKey)) return () => game.redo();
    return letter === "z" ? () => game.undo() : undefined;
  }
  const { cursor } = view;
  if (!cursor) return undefined;
  const arrow = ARROWS[key];
  const stride = shiftKey ? 10 : 1;
  const mover = stamp.isHeld ? stamp : cursor;
  if (arrow && !isA(target, TAKES_ARROWS)) return () => mover.move(arrow[0] * stride, arrow[1] * stride);
  if (key === " ") return isA(target, TAKES_SPACE) ? undefined : playOrPause;
  if (!stamp.isHeld) return KEYS[letter];
  // The Enter that took up the stamp may still be down.
  if (key === "Enter") return isA(target, TAKES_SPACE) || repeat ? undefined : () => stamp.put();
  return STAMP_KEYS[letter] ?? KEYS[letter];
}

addEventListener("keydown", (event) => {
  const shortcut = shortcutOf(event);
  if (shortcut) event.preventDefault();
  shortcut?.();
});
// A control that kept the focus after a click would take the next Space or arrow for itself.
addEventListener("click", ({ detail }) => {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (detail === 0 || !isA(focused, `${TAKES_SPACE}, ${TAKES_ARROWS}`)) return;
  if (view === views.console) focusLine();
  else focused.blur();
});

for (const name of Object.keys(views)) onClick(`${name}-tab`, () => showView(name));
onClick("play", playOrPause);
onClick("step", step);
onClick("back", () => game.backToDrawing());
onClick("undo", () => game.undo());
onClick("redo", () => game.redo());
onClick("zoom-in", zoomIn);
onClick("zoom-out", zoomOut);
onClick("whole", showWholeBoard);
onClick("print", () => print());
onClick("dismiss", () => say(""));
onClick("language", () => {
  speak(word("otherLocale"));
  attempt(() => localStorage.setItem(LANGUAGE_KEY, word("locale")));
});
element("speed").addEventListener("input", redraw);
listenForFiles(game, stamp);
listenForEarlierGames(game, sideCore);

const sizes = new ResizeObserver(redraw);
for (const stage of document.querySelectorAll("main, .stage")) sizes.observe(stage);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
addEventListener("pagehide", () => game.keep());
document.addEventListener("visibilitychange", () => game.keep());

speak(attempt(() => localStorage.getItem(LANGUAGE_KEY)) ?? navigator.language);
if (!gamesToResume().some((kept) => game.resume(kept))) {
  core.wasm.open_pattern(0);
  core.wasm.play_opened();
  game.resume({ game: core.rle, drawing: core.rle, undo: [], redo: [] });
  game.play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}
showView("game");
openLink(game);
game.keep();
element("too-old").hidden = true;
