// The console: the dialogue that runs on the chips, playing the page's game.

import { boxRound, isSameSize } from "../area.js";
import { element, field, make, onClick, textOf } from "../dom.js";
import { say } from "../message.js";
import { partInWords, word } from "../words.js";

/** What `console_need` returns. */
const NEED = { input: 0, work: 1, paste: 2, save: 3 };

const CTRL_D = "\x04";

/** The dialogue's share of one frame. A long run goes on in the next. */
const WORK_MILLIS = 8;

/** The characters that can be scrolled back to. */
const SCROLLBACK = 100_000;

/** The dead cells round the live part of a frame that is cut down. */
const FRAME_MARGIN = 2;

/** The lines that come with a frame: its borders, the status, the prompt and the like. */
const LINES_WITH_FRAME = 6;

/** @type {(game: import("../game.js").Game) => import("../main.js").View} */
export function consoleView(game) {
  const { core } = game;
  const { wasm } = core;
  const screen = element("screen");
  const line = field("line");

  /** What the dialogue has yet to read. */
  let typed = "";
  /** How much of the answer to an unfinished paste is on the screen. */
  let pasteShown = 0;
  /** The dialogue starts again when the game or the language has changed without it. */
  let known = "";
  const state = () => `${game.changes} ${word("locale")}`;

  /** @param {string} text */
  function show(text) {
    if (!text) return;
    // Prose may wrap, but not the lines of a framed board, which are every other piece.
    const pieces = text.slice(-SCROLLBACK).split(/^(_+\n(?:\|.*\|\n)+_+\n)/m);
    screen.append(...pieces.flatMap((piece, index) => (index % 2 ? fitFrame(piece, screen) : [piece])));
    while (textOf("screen").length > SCROLLBACK) screen.firstChild?.remove();
    screen.scrollTop = screen.scrollHeight;
  }

  /** @param {string} text */
  function type(text) {
    typed += text;
    game.redraw();
  }

  function sendLine(ending = "\n") {
    type(line.value + ending);
    line.value = "";
  }

  /** Drops the input that is waiting. The dialogue's next prompt says so, if there was any. */
  function dropTyped() {
    const wasAny = typed.trim() !== "";
    typed = "";
    pasteShown = 0;
    wasm.console_dropped(wasAny);
    return wasAny;
  }

  /** A large frame pushes the dialogue's own word out of sight, so a message says it too. */
  function stop() {
    const wasRunning = wasm.console_need() === NEED.work;
    const isDropped = dropTyped();
    show(core.text(wasm.console_stop));
    if (wasRunning) say(word(isDropped ? "stoppedAndDropped" : "stopped"));
  }

  function interrupt() {
    typed += line.value;
    line.value = "";
    stop();
  }

  /** Gives the dialogue what it needs, once. Returns its answer, and whether it can go on. */
  function turn() {
    const need = wasm.console_need();
    if (need === NEED.save) {
      const kept = game.save();
      return core.ask(() => wasm.console_saved(kept), word(kept ? "savedHere" : "storageRefused"));
    }
    if (need === NEED.work) return game.run(() => core.ask(wasm.console_turn));

    const { ok, text, unread } = game.edit(() => core.ask(wasm.console_turn, typed));
    const answer = text.slice(pasteShown);
    // A paste is read in one call, and a page cannot wait. So when the input runs
    // out, the same call is made again later, with the same input and more.
    const isUnfinished = need === NEED.paste && !ok;
    pasteShown = isUnfinished ? text.length : 0;
    if (!isUnfinished) typed = unread;
    return { ok, text: answer };
  }

  line.addEventListener("keydown", (event) => {
    const isCopying = line.selectionStart !== line.selectionEnd;
    if (event.key === "Enter") sendLine();
    else if (event.ctrlKey && event.key === "d") sendLine(CTRL_D);
    else if (event.ctrlKey && event.key === "c" && !isCopying) interrupt();
    else return;
    event.preventDefault();
  });
  screen.addEventListener("click", () => getSelection()?.isCollapsed && line.focus());
  const buttons = {
    send: sendLine,
    "type-s": () => type("s\n"),
    "type-n": () => type("n\n"),
    "type-help": () => type(`${word("help")}\n`),
    stop: interrupt,
  };
  for (const [id, action] of Object.entries(buttons)) {
    onClick(id, action);
    onClick(id, () => line.focus());
  }

  function restart() {
    if (wasm.console_need() === NEED.work) {
      show(`${word("stopped")}\n`);
      say(word("stopped"));
    }
    dropTyped();
    show(core.text(wasm.console_start, Math.random() * 2 ** 32));
  }

  function draw() {
    if (known !== state()) restart();
    let output = "";
    const deadline = performance.now() + WORK_MILLIS;
    let answer;
    do {
      answer = turn();
      output += answer.text;
    } while (answer.ok && performance.now() < deadline);
    known = state();
    show(output);
    if (answer.ok) game.redraw();
  }

  /** No run goes on out of sight. */
  function leave() {
    draw();
    if (wasm.console_need() === NEED.work) stop();
  }
  return { draw, leave };
}

/**
 * A frame for the screen. One that does not fit is cut down to its live part, and says so.
 * @type {(frame: string, screen: HTMLElement) => (HTMLElement | string)[]}
 */
function fitFrame(frame, screen) {
  const lines = frame.split("\n").slice(1, -2);
  const board = { top: 0, left: 0, rows: lines.length, cols: lines[0].length - 2 };
  const { fontSize, lineHeight } = getComputedStyle(screen);
  // A character of a fixed-width font is 0.6 of its size across.
  const isWide = (board.cols + 6) * 0.6 * parseFloat(fontSize) > screen.clientWidth;
  const isTall = (board.rows + LINES_WITH_FRAME) * parseFloat(lineHeight) > screen.clientHeight;
  if (!isWide && !isTall) return [make("samp", {}, frame)];

  const cells = lines.flatMap((line, row) =>
    [...line.slice(1, -1)].flatMap((mark, col) => (mark === " " ? [] : [{ row, col }])),
  );
  const part = boxRound(cells, FRAME_MARGIN, board);
  if (isSameSize(part, board)) return [make("samp", {}, frame)];
  const { top, left, rows, cols } = part;
  const border = "_".repeat(cols + 2);
  const inner = lines.slice(top, top + rows).map((line) => `|${line.slice(left + 1, left + 1 + cols)}|`);
  const cut = [border, ...inner, border, ""].join("\n");
  return [make("samp", {}, cut), make("small", {}, `${partInWords(part, board)}\n`)];
}
