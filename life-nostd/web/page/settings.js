// The controls beside the board: a new game, and the size, rule and edges.

import { TEXT_FIELD, field, isA, onClick, scrollToBoard } from "./dom.js";
import { say } from "./message.js";
import { word } from "./words.js";

/** @import { Answer } from "./core.js" */
/** @import { Cuts } from "./cuts.js" */
/** @import { Game } from "./game.js" */

const RANDOM_PERCENT = 30;

/** The dead cells that Fit leaves on each side. */
const FIT_MARGIN = 6;

/**
 * Returns the function that draws them.
 * @type {(game: Game, cuts: Cuts) => () => void}
 */
export function listenForSettings(game, cuts) {
  const { core } = game;
  const { wasm } = core;

  onClick("random", () => {
    game.replace(() => wasm.randomize(RANDOM_PERCENT, Math.random() * 2 ** 32));
    scrollToBoard();
  });
  onClick("clear", () => {
    // The camera stays, for the next drawing.
    game.edit(() => wasm.randomize(0, 0));
    scrollToBoard();
  });
  onClick("fit", () => {
    const size = `${sideToFit(core, "row", wasm.rows())}x${sideToFit(core, "col", wasm.cols())}`;
    game.configure(() => core.ask(wasm.read_size, size));
    scrollToBoard();
  });
  onClick("wraps", () => game.configure(() => wasm.set_wraps(field("wraps").checked)));

  /** The size may be typed as a board file has it, `20 20`, or with a comma or a star. @param {string} text */
  const readSize = (text) => core.ask(wasm.read_size, text.replace(/(\d)[\s,*]+(\d)/, "$1x$2"));
  /** The rule may be typed as it is said: `B3, S2 3`. @param {string} text */
  function readRule(text) {
    const rule = text.replace(/[\s,]/g, "");
    const answer = core.ask(wasm.read_rule, rule);
    return answer.ok ? answer : { ok: false, text: answer.text || faultOfRule(rule) };
  }
  const fields = [
    new Setting(game, cuts, "size", readSize, wasm.write_size),
    new Setting(game, cuts, "rule", readRule, wasm.write_rule),
  ];
  applyOnLeaving(fields);

  return () => {
    field("wraps").checked = Boolean(wasm.wraps());
    for (const setting of fields) setting.draw();
  };
}

/**
 * What is wrong with the spelling of a rule that the core has refused. A chip has no room for these words.
 * @param {string} rule
 */
function faultOfRule(rule) {
  const stray = rule.match(/[^0-9bs/]/iu)?.[0];
  const isName = /\p{L}{3}/u.test(rule);
  if (isName) return word("noSuchRule");
  if (stray) return word("strayInRule", stray);
  if (rule.includes("9")) return word("nineInRule");
  return word("halvesOfRule");
}

/**
 * What is left of a side when as many dead cells go from both of its ends.
 * @type {(core: import("./core.js").Core, axis: "row" | "col", side: number) => number}
 */
function sideToFit({ liveCells }, axis, side) {
  const gaps = liveCells.map((cell) => Math.min(cell[axis], side - 1 - cell[axis]));
  return side - 2 * Math.max(Math.min(side >> 1, ...gaps) - FIT_MARGIN, 0);
}

/** A field whose text the core reads and writes. */
class Setting {
  #shown = "";

  /**
   * @param {Game} game
   * @param {Cuts} cuts
   * @param {"size" | "rule"} id
   * @param {(text: string) => Answer} read
   * @param {() => number} write
   */
  constructor(game, cuts, id, read, write) {
    this.game = game;
    this.cuts = cuts;
    this.id = id;
    this.input = field(id);
    this.read = read;
    this.write = write;
  }

  get isTyped() {
    return this.input.value !== this.#shown;
  }

  /** Puts what was typed into effect. Returns `false` if that left a message for the player to read. */
  apply() {
    // A field that was emptied gets its value back.
    if (!this.input.value.trim()) this.#show();
    if (!this.isTyped) return true;
    const { game, input } = this;
    const population = game.core.liveCells.length;
    const typed = input.value.trim();
    const answer = game.configure(() => this.read(typed));
    const isWhole = game.core.liveCells.length === population;
    game.play(false);
    this.#show();
    say(answer.ok ? "" : `“${typed}”: ${answer.text}. ${word(`${this.id}Example`)}`, "error");
    if (!isWhole) this.cuts.notice();
    return answer.ok && isWhole;
  }

  draw() {
    if (this.game.core.text(this.write) !== this.#shown) this.#show();
  }

  #show() {
    this.#shown = this.game.core.text(this.write);
    this.input.value = this.#shown;
  }
}

/** A field, or its label. @param {EventTarget | null} target */
const leadsToField = (target) =>
  target instanceof Element && isA(target.closest("label")?.control ?? target, TEXT_FIELD);

/**
 * A field is applied by Enter, by Tab, or by a click elsewhere. That click goes no further if the setting
 * fails, or if it is on the board, as it was aimed at the board before the change. A click on another
 * field always goes on, or what is typed next would be taken for shortcuts.
 * @param {Setting[]} fields
 */
function applyOnLeaving(fields) {
  /** While a press lasts, nothing may move under it, so its click does the applying. */
  let isPressing = false;

  /** @param {Event} event */
  function applyBefore(event) {
    const typed = fields.find((setting) => setting.isTyped && setting.input !== event.target);
    if (!typed) return;
    const isGood = typed.apply();
    if (event.type === "click" && (isGood || leadsToField(event.target))) return;
    event.stopPropagation();
    event.preventDefault();
    /** @type {HTMLElement} */ (document.activeElement).blur();
  }

  /** @param {Event} event */
  function notice(event) {
    isPressing = event.type === "pointerdown";
    if (event.type === "click" || (isPressing && isA(event.target, ".stage, .stage *"))) applyBefore(event);
  }
  for (const type of ["pointerdown", "pointercancel", "click", "keydown"])
    addEventListener(type, notice, true);

  for (const setting of fields) {
    const { input } = setting;
    input.addEventListener("change", () => isPressing || setting.apply());
    input.addEventListener("keydown", ({ key }) => {
      if (key !== "Enter") return;
      setting.apply();
      // Ctrl-Z must now undo the change, and not the typing.
      input.blur();
    });
  }
}
