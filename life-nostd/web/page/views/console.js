// The console: the dialogue that runs on the chips, playing the page's game.

import { element, field, focusLine, onClick } from "../dom.js";
import { downloadBoard, downloadRle } from "../files.js";
import { say } from "../message.js";
import { word } from "../words.js";
import { Transcript } from "./transcript.js";

/** What `console_need` returns. */
const NEED = { input: 0, work: 1, paste: 2, save: 3 };

const CTRL_D = "\x04";

/** The dialogue's share of one frame. A long run goes on in the next. */
const WORK_MILLIS = 8;

/** @type {(game: import("../game.js").Game) => import("../main.js").View} */
export function consoleView(game) {
  const { core } = game;
  const { wasm } = core;
  const transcript = new Transcript();
  const line = field("line");

  /** What the dialogue has yet to read. */
  let typed = "";
  /** How much of the answer to an unfinished paste is on the screen. */
  let pasteShown = 0;
  /** The dialogue starts again when the game or the language has changed without it. */
  let known = "";
  const state = () => `${game.changes} ${word("locale")}`;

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
    transcript.show(core.text(wasm.console_stop));
    if (wasRunning) say(word(isDropped ? "stoppedAndDropped" : "stopped"));
  }

  function interrupt() {
    typed += line.value;
    line.value = "";
    stop();
  }

  /** A browser may drop what it keeps, so the game is offered as a file too. */
  function save() {
    const kept = game.save();
    say(word(kept ? "fileIsSafer" : "notKept"), kept ? "note" : "error", [
      { label: word("downloadRle"), choose: () => downloadRle(game) },
      { label: word("downloadBoard"), choose: () => downloadBoard(game) },
    ]);
    return core.ask(() => wasm.console_saved(kept), word(kept ? "savedHere" : "storageRefused"));
  }

  /** Gives the dialogue what it needs, once. Returns its answer, and whether it can go on. */
  function turn() {
    const need = wasm.console_need();
    if (need === NEED.save) return save();
    if (need === NEED.work) return game.run(() => core.ask(wasm.console_turn));

    const { ok, text, unread } = game.edit(() => core.ask(wasm.console_turn, typed));
    if (wasm.console_replaced()) game.replaced();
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
  // A message takes room from the screen, and must not hide the prompt.
  new ResizeObserver(() => transcript.scrollToEnd()).observe(element("screen"));
  element("screen").addEventListener("click", () => getSelection()?.isCollapsed && line.focus());
  const buttons = {
    send: sendLine,
    "type-s": () => type("s\n"),
    "type-n": () => type("n\n"),
    "type-help": () => type(`${word("help")}\n`),
    stop: interrupt,
  };
  for (const [id, action] of Object.entries(buttons)) {
    onClick(id, action);
    onClick(id, focusLine);
  }

  function restart() {
    if (wasm.console_need() === NEED.work) {
      transcript.show(`${word("stopped")}\n`);
      say(word("stopped"));
    }
    dropTyped();
    transcript.show(core.text(wasm.console_start, Math.random() * 2 ** 32));
  }

  function draw() {
    transcript.measure();
    if (known !== state()) restart();
    let output = "";
    const deadline = performance.now() + WORK_MILLIS;
    let answer;
    do {
      answer = turn();
      output += answer.text;
    } while (answer.ok && performance.now() < deadline);
    known = state();
    transcript.show(output);
    if (answer.ok) game.redraw();
  }

  /** No run goes on out of sight. */
  function leave() {
    draw();
    if (wasm.console_need() === NEED.work) stop();
  }
  return { draw, leave };
}
