// The built-in patterns. Each has a button that opens it on its own, and one that adds it to the board.

import { element, make, makeButton } from "./dom.js";
import { say } from "./message.js";
import { asGameOrStamp } from "./opening.js";
import { pictureOf } from "./picture.js";
import { word } from "./words.js";

/**
 * @param {import("./game.js").Game} game
 * @param {import("./stamp.js").Stamp} stamp
 * @param {import("./core.js").Core} sideCore a core to look at the patterns in
 */
export function listPatterns(game, stamp, sideCore) {
  const { core } = game;
  const { wasm } = core;

  /** @param {number} index */
  function entry(index) {
    const name = core.text(wasm.write_pattern_name, index);
    function open() {
      wasm.open_pattern(index);
      const offer = asGameOrStamp(game, stamp).apply(name);
      const settings = word("ownSettings", core.text(wasm.write_size), core.text(wasm.write_rule));
      say(`${name}: ${core.text(wasm.write_pattern_about, index)}. ${settings}`, "note", offer);
    }
    function add() {
      wasm.open_pattern(index);
      stamp.hold(name);
    }
    sideCore.wasm.open_pattern(index);
    sideCore.wasm.play_opened();
    const adding = word("addPattern", name);
    return make(
      "div",
      { class: "with-plus" },
      makeButton(open, {}, pictureOf(sideCore), name),
      makeButton(add, { "aria-label": adding, title: adding }, "+"),
    );
  }
  element("patterns").replaceChildren(
    ...Array.from({ length: wasm.pattern_count() }, (_, index) => entry(index)),
  );
}
