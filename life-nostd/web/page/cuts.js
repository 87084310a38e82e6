// The warning that a smaller size has cut off cells. Unlike a message, it stays until it is closed or undone.

import { element, onClick } from "./dom.js";

export class Cuts {
  /** For each cut, the step of undo that has the cells. @type {import("./shelf.js").Snapshot[]} */
  #steps = [];
  #game;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    onClick("undo-cut", () => this.#undo());
    onClick("dismiss-cut", () => this.close());
  }

  get isShown() {
    return this.#standing.length > 0;
  }

  /** Is told that the last edit cut off cells. */
  notice() {
    this.#steps.push(...this.#game.past.slice(-1));
  }

  close() {
    this.#steps = [];
    this.#game.redraw();
  }

  draw() {
    element("cut").hidden = !this.isShown;
  }

  get #standing() {
    return this.#steps.filter((step) => this.#game.past.includes(step));
  }

  /** Goes back to before the last cut. Redo has all that came after it. */
  #undo() {
    const [last] = this.#standing.slice(-1);
    while (this.#game.past.includes(last)) this.#game.undo();
  }
}
