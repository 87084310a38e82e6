// What becomes of a text or a pattern that the core has opened: a new game, or a stamp.

import { scrollToBoard } from "./dom.js";
import { say } from "./message.js";
import { word } from "./words.js";

/** @import { Answer } from "./core.js" */
/** @import { Game } from "./game.js" */
/** @import { Offer } from "./message.js" */
/** @import { Stamp } from "./stamp.js" */

/**
 * @typedef {object} Use
 * @property {(name: string) => Offer} apply does it to what was opened, and gives what else could be done
 * @property {boolean} needsSize whether it matters that the text gives no size
 */

/** @type {(game: Game) => Use} */
export function asGame(game) {
  function apply() {
    game.replace(game.core.wasm.play_opened);
    scrollToBoard();
    return [];
  }
  return { apply, needsSize: true };
}

/** @type {(stamp: Stamp) => Use} */
export const asStamp = (stamp) => ({
  apply: (name) => (stamp.hold(name) ? [] : [word("nothingToAdd")]),
  needsSize: false,
});

/**
 * As a game, with a button that goes back to the board that is there now, and adds it to that.
 * @type {(game: Game, stamp: Stamp) => Use}
 */
export function asGameOrStamp(game, stamp) {
  const before = game.snapshot;
  /** @param {string} name */
  function apply(name) {
    function choose() {
      game.replace(() => game.core.open(before.game), before.drawing);
      stamp.hold(name);
    }
    asGame(game).apply(name);
    return game.core.liveCells.length > 0 ? [{ label: word("addInstead"), choose }] : [];
  }
  return { apply, needsSize: true };
}

/**
 * Reads a text, and says what came of it, with a button for each other way to read it.
 * @type {(game: Game, name: string, contents: string, use: Use) => void}
 */
export function openText(game, name, contents, use) {
  const { core } = game;
  const { wasm } = core;

  /** @param {Answer} answer */
  function tell({ ok, text }) {
    const choices = Array.from({ length: wasm.choice_count() }, (_, index) => ({
      label: core.text(wasm.write_choice, index),
      choose: () => tell(core.ask(() => wasm.choose(index))),
    }));
    const readings = choices.length > 0 ? ["—", word(ok ? "orChoose" : "chooseOne"), ...choices] : [];
    // A message that the next generation wiped away could not be read.
    game.play(false);
    if (!ok) return say(`${word("notOpened")} ${name}:${text}`, "error", readings);

    const offer = [...use.apply(name), ...readings];
    const remarks = text.trim().replaceAll("\n", "; ");
    if (remarks) say(`${name}: ${remarks}`, "note", offer);
    else if (offer.length > 0) say(word("opened", name), "note", offer);
  }
  // A file named `.cells` is known to have no size.
  tell(core.openText(contents, use.needsSize && !/\.cells$/i.test(name)));
}
