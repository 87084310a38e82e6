// The console: the dialogue that runs on the chips, playing the page's game.

import { element, field, make, onClick } from "../dom.js";
import { word } from "../words.js";

/** What `console_need` returns. */
const NEED = { input: 0, work: 1, paste: 2, save: 3 };

const CTRL_D = "\x04";

/** The dialogue's share of one frame. A long run goes on in the next. */
const WORK_MILLIS = 8;

/** The characters that can be scrolled back to. */
const SCROLLBACK = 100_000;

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
    const pieces = text.slice(-SCROLLBACK).split(/((?:^[|_].*\n)+)/m);
    screen.append(...pieces.map((piece, index) => (index % 2 ? make("samp", {}, piece) : piece)));
    while (screen.textContent.length > SCROLLBACK) screen.firstChild?.remove();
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

  function stop() {
    [typed, pasteShown, line.value] = ["", 0, ""];
    show(core.text(wasm.console_stop));
  }

  /** Gives the dialogue what it needs, once. Returns its answer, and whether it can go on. */
  function turn() {
    const need = wasm.console_need();
    if (need === NEED.save) {
      const kept = game.keep();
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
    else if (event.ctrlKey && event.key === "c" && !isCopying) stop();
    else return;
    event.preventDefault();
  });
  screen.addEventListener("click", () => getSelection()?.isCollapsed && line.focus());
  onClick("send", sendLine);
  onClick("type-s", () => type("s\n"));
  onClick("type-n", () => type("n\n"));
  onClick("type-help", () => type(`${word("help")}\n`));
  onClick("stop", stop);

  return () => {
    let output = "";
    if (known !== state()) {
      [typed, pasteShown] = ["", 0];
      output = core.text(wasm.console_start, Math.random() * 2 ** 32);
    }
    const deadline = performance.now() + WORK_MILLIS;
    let answer;
    do {
      answer = turn();
      output += answer.text;
    } while (answer.ok && performance.now() < deadline);
    known = state();
    show(output);
    if (answer.ok) game.redraw();
  };
}
