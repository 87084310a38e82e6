// The game that every view shows: the core's board, the drawing that it grew from, and undo.

import { element, say } from "./dom.js";
import { keepGame } from "./shelf.js";

/** @import { Core } from "./core.js" */
/** @import { Saved, Snapshot } from "./shelf.js" */

const UNDO_DEPTH = 500;
const KEPT_UNDO_DEPTH = 10;
const KEEP_MILLIS = 300;

export class Game {
  playing = false;
  /** Counts the changes, so that a view can tell that there has been one. */
  changes = 0;
  /** Asks for the page to be drawn again. */
  redraw = () => {};
  /** @type {Snapshot[]} */
  past = [];
  /** @type {Snapshot[]} */
  future = [];
  /** The board as it was last edited or opened, as RLE. */
  #drawing = "";
  #keepTimer = 0;

  /** @param {Core} core */
  constructor(core) {
    this.core = core;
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
    this.#changed();
    return steps();
  }

  /**
   * Makes a new drawing, as one step of undo. A change that fails leaves no trace.
   * @type {<T>(change: () => T) => T}
   */
  edit(change) {
    const before = this.#snapshot();
    const result = change();
    if (this.core.rle !== before.game) {
      this.past = [...this.past, before].slice(-UNDO_DEPTH);
      this.future = [];
      this.amend(() => {});
    }
    return result;
  }

  /**
   * Adds to the last edit, as the rest of a stroke does.
   * @param {() => void} change
   */
  amend(change) {
    change();
    this.#drawing = this.core.rle;
    this.playing = false;
    this.#changed();
  }

  /**
   * Changes a setting of both the board and the drawing.
   * @type {<T>(change: () => T) => T}
   */
  configure(change) {
    const drawing = this.#drawing;
    const result = this.edit(change);
    const game = this.core.rle;
    this.core.open(drawing);
    change();
    this.#drawing = this.core.rle;
    this.core.open(game);
    return result;
  }

  /** @param {Snapshot} snapshot */
  replace({ game, drawing }) {
    this.edit(() => this.core.open(game));
    this.#drawing = drawing;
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
    const kept = keepGame({ ...this.#snapshot(), undo: this.past.slice(-KEPT_UNDO_DEPTH) });
    element("not-kept").hidden = kept;
    return kept;
  }

  /** @type {(from: Snapshot[], to: Snapshot[]) => void} */
  #travel(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.#snapshot());
    this.amend(() => this.core.open(snapshot.game));
    this.#drawing = snapshot.drawing;
  }

  /** @returns {Snapshot} */
  #snapshot() {
    return { game: this.core.rle, drawing: this.#drawing };
  }

  #changed() {
    this.changes++;
    this.#keepTimer ||= setTimeout(() => this.keep(), KEEP_MILLIS);
    say("");
    this.redraw();
  }
}
