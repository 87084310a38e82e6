// The game that every view shows: the core's board, the drawing that it grew from, and undo.
//
// No board that the player made is ever thrown away. Each edit and each run is a step of
// undo, and steps that were undone go back into the past when something else is done.

import { element, say } from "./dom.js";
import { keepGame } from "./shelf.js";

/** @import { Core } from "./core.js" */
/** @import { Saved, Snapshot } from "./shelf.js" */

const KEEP_MILLIS = 300;

export class Game {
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
    this.core = core;
    this.redraw = redraw;
  }

  get isPlayed() {
    return this.#isInRun || this.core.rle !== this.#drawing;
  }

  /**
   * Begins with a saved game, unless the core refuses it.
   * @param {Saved} saved
   */
  resume({ game, drawing, undo }) {
    if (!this.core.open(game).ok) return false;
    this.#drawing = drawing;
    this.past = undo;
    return true;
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
    if (!this.#isInRun) this.#remember(this.#snapshot());
    this.#isInRun = true;
    this.#changed();
    return steps();
  }

  /**
   * Makes a new board, which is its own drawing unless one is given. A failure leaves no trace.
   * @type {<T>(change: () => T, drawing?: string) => T}
   */
  edit(change, drawing) {
    const before = this.#snapshot();
    const result = change();
    if (this.core.rle !== before.game) {
      this.#remember(before);
      this.#settle(drawing);
    }
    return result;
  }

  /**
   * Changes the board. The drawing changes with it only until it is played.
   * @param {() => void} change
   * @param {boolean} continues whether it adds to the last step of undo, as the rest of a stroke does
   */
  touch(change, continues = false) {
    const drawing = this.#playedDrawing;
    if (!continues) return this.edit(change, drawing);
    change();
    this.#settle(drawing);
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
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** Stores the game now, and says whether that worked. */
  keep() {
    clearTimeout(this.#keepTimer);
    this.#keepTimer = 0;
    const kept = keepGame({ ...this.#snapshot(), undo: this.#otherBoards() });
    element("not-kept").hidden = kept;
    return kept;
  }

  get #playedDrawing() {
    return this.isPlayed ? this.#drawing : undefined;
  }

  #otherBoards() {
    return [...this.past, ...this.future.toReversed()];
  }

  /** @param {Snapshot} snapshot */
  #remember(snapshot) {
    this.past = [...this.#otherBoards(), snapshot];
    this.future = [];
  }

  /** @type {(from: Snapshot[], to: Snapshot[]) => void} */
  #travel(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.#snapshot());
    this.core.open(snapshot.game);
    this.#settle(snapshot.drawing);
  }

  /** @returns {Snapshot} */
  #snapshot() {
    return { game: this.core.rle, drawing: this.#drawing };
  }

  #settle(drawing = this.core.rle) {
    this.#drawing = drawing;
    this.playing = this.#isInRun = false;
    this.#changed();
  }

  #changed() {
    this.changes++;
    this.#keepTimer ||= setTimeout(() => this.keep(), KEEP_MILLIS);
    say("");
    this.redraw();
  }
}
