// The game that every view shows: the core's board, the drawing that it grew from, and undo.
//
// No board that the player made is ever thrown away. Each edit and each run is a step of
// undo, and steps that were undone go back into the past when something else is done.

import { Camera } from "./camera.js";
import { element } from "./dom.js";
import { say } from "./message.js";
import { askToKeep, holds, keepGame, keepInTab, saveGame, startNewRecord } from "./shelf.js";

/** @import { Core } from "./core.js" */
/** @import { Play, Snapshot } from "./shelf.js" */

const KEEP_MILLIS = 300;

/** It sends the event `replace` when another game takes the board. */
export class Game extends EventTarget {
  playing = false;
  /** Counts the changes, so that a view can tell that there has been one. */
  changes = 0;
  /** @type {Snapshot[]} */
  past = [];
  /** @type {Snapshot[]} */
  future = [];
  /** The board as it was before it was played, as RLE. */
  #drawing = "";
  /** Whether the last change was a step. */
  #isInRun = false;
  #keepTimer = 0;

  /**
   * @param {Core} core
   * @param {() => void} redraw asks for the page to be drawn again
   */
  constructor(core, redraw) {
    super();
    this.core = core;
    this.camera = new Camera(core);
    this.redraw = redraw;
  }

  get isPlayed() {
    return this.#isInRun || this.core.rle !== this.#drawing;
  }

  /**
   * Begins with a saved game, unless the core refuses it.
   * @param {Play} play
   */
  resume({ game, drawing, undo, redo }) {
    if (!this.core.open(game).ok) return false;
    this.#drawing = drawing;
    this.past = [...undo];
    this.future = [...redo];
    this.camera.frame();
    return true;
  }

  /**
   * Goes on with an earlier game, its undo and its redo. This game stays in storage, and behind that undo.
   * @param {Play} play
   */
  takeUp({ game, drawing, undo, redo }) {
    this.keep();
    startNewRecord();
    this.#remember(this.snapshot);
    this.past.push(...undo);
    this.future = [...redo];
    this.core.open(game);
    this.#settle(drawing);
    this.replaced();
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    this.redraw();
  }

  /**
   * Moves time on. The drawing stays, to go back to.
   * @type {<T>(steps: () => T) => T}
   */
  run(steps) {
    if (!this.#isInRun) this.#remember(this.snapshot);
    this.#isInRun = true;
    const result = steps();
    this.#changed();
    this.#moveOn();
    return result;
  }

  /**
   * Makes a new board, which is its own drawing unless one is given. A failure leaves no trace.
   * @type {<T>(change: () => T, drawing?: string) => T}
   */
  edit(change, drawing) {
    const { changes } = this;
    const result = this.#change(change, drawing);
    if (this.changes !== changes) this.#moveOn();
    return result;
  }

  /**
   * An edit that brings another game.
   * @type {(change: () => void, drawing?: string) => void}
   */
  replace(change, drawing) {
    this.edit(change, drawing);
    this.replaced();
  }

  /** Is told that the last edit brought another game. The camera goes to it. */
  replaced() {
    say("");
    this.camera.frame();
    this.dispatchEvent(new Event("replace"));
    this.redraw();
  }

  /**
   * Changes cells by hand. The camera and the message stay, so that the board does not move under the hand.
   * The result is a new drawing unless one is given. On an empty board it is a new game.
   * @type {(change: () => void, drawing?: string) => void}
   */
  byHand(change, drawing) {
    const { wasm, liveCells } = this.core;
    const isNew = liveCells.length === 0;
    function changeOrStart() {
      if (isNew) wasm.randomize(0, 0);
      change();
    }
    this.#change(changeOrStart, isNew ? undefined : drawing);
  }

  /**
   * Sets cells. Once the game is played, a stray click must not cost the drawing, so that stays.
   * @type {(cells: import("./area.js").Cell[], alive: boolean) => void}
   */
  draw(cells, alive) {
    const change = () => cells.forEach(({ row, col }) => this.core.wasm.set_alive(row, col, alive));
    this.byHand(change, this.#playedDrawing);
  }

  /** @param {import("./area.js").Cell} cell */
  flip(cell) {
    this.draw([cell], !this.core.wasm.alive(cell.row, cell.col));
  }

  /**
   * Changes a setting of the board, and of the drawing if that costs it no cell.
   * @type {<T>(change: () => T) => T}
   */
  configure(change) {
    const { core } = this;
    const result = this.edit(change, this.#playedDrawing);
    const game = core.rle;
    core.open(this.#drawing);
    const population = core.liveCells.length;
    change();
    if (core.liveCells.length === population) this.#drawing = core.rle;
    core.open(game);
    return result;
  }

  backToDrawing() {
    this.play(false);
    this.edit(() => this.core.open(this.#drawing));
    this.camera.reframe();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /**
   * Stores the game now. One that has not changed is in storage already, and is kept only for a reload.
   * @param {boolean} [isDue] whether to store it even so
   */
  keep(isDue = this.changes > 0) {
    clearTimeout(this.#keepTimer);
    this.#keepTimer = 0;
    const isInTab = keepInTab(this.#play);
    element("not-kept").hidden = isDue ? keepGame(this.#play) : isInTab;
  }

  /** Keeps a copy that later play does not change, and says whether that worked. */
  save() {
    askToKeep();
    return saveGame(this.#play);
  }

  /** Whether that is this game, with no step of undo that this one lacks. @param {Play} play */
  holds(play) {
    return holds(this.#play, play);
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return { game: this.core.rle, drawing: this.#drawing };
  }

  /** @returns {Play} */
  get #play() {
    return { ...this.snapshot, undo: this.past, redo: this.future };
  }

  get #playedDrawing() {
    return this.isPlayed ? this.#drawing : undefined;
  }

  /** @type {<T>(change: () => T, drawing?: string) => T} */
  #change(change, drawing) {
    const before = this.snapshot;
    const result = change();
    if (this.core.rle !== before.game) {
      askToKeep();
      this.#remember(before);
      this.#settle(drawing);
    }
    return result;
  }

  /** @param {Snapshot} snapshot */
  #remember(snapshot) {
    this.past = [...this.past, ...this.future.reverse(), snapshot];
    this.future = [];
  }

  /** @type {(from: Snapshot[], to: Snapshot[]) => void} */
  #travel(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.snapshot);
    this.core.open(snapshot.game);
    this.#settle(snapshot.drawing);
    this.#moveOn();
  }

  #settle(drawing = this.core.rle) {
    this.#drawing = drawing;
    this.playing = false;
    this.#isInRun = false;
    this.#changed();
  }

  #changed() {
    this.changes++;
    this.#keepTimer ||= setTimeout(() => this.keep(), KEEP_MILLIS);
    this.redraw();
  }

  /** The message was about the board before. */
  #moveOn() {
    say("");
    this.camera.follow();
  }
}
