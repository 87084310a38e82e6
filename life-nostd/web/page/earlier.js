// Earlier games: those that `n` saved, and those of other tabs.

import { element, make, makeButton, scrollToBoard } from "./dom.js";
import { say } from "./message.js";
import { pictureOf } from "./picture.js";
import { earlierGames, isSaved, removeGame, restoreGame } from "./shelf.js";
import { word } from "./words.js";

/** @import { Core } from "./core.js" */
/** @import { Kept } from "./shelf.js" */

/**
 * @param {import("./game.js").Game} game
 * @param {Core} core a core to look at the games in
 */
export function listenForEarlierGames(game, core) {
  /** They keep their places in the list while the tab is open, to be brought back. @type {Set<Kept>} */
  const removed = new Set();

  /** @param {Kept} kept */
  function open(kept) {
    game.takeUp(kept);
    scrollToBoard();
    list();
  }

  /** @param {Kept} kept */
  function remove(kept) {
    removeGame(kept);
    removed.add(kept);
    // That may have been the only record of the game on the board, or there may be room for it now.
    game.keep(true);
    list();
  }

  /** @param {Kept} kept */
  function bringBack(kept) {
    if (restoreGame(kept)) removed.delete(kept);
    else say(word("storageRefused"), "error");
    list();
  }

  /** @param {Kept} kept */
  function entry(kept) {
    if (!core.open(kept.game).ok) return [];
    const time = new Date(kept.time).toLocaleString(word("locale"), {
      dateStyle: "short",
      timeStyle: "short",
    });
    const details = [core.text(core.wasm.write_size), time, ...(isSaved(kept) ? [word("saved")] : [])];
    const isRemoved = removed.has(kept);
    const title = isRemoved ? word("bringBack") : core.text(core.wasm.write_status);
    if (openLastAlive(core, kept)) details.push(word("shownAsDrawn"));
    const words = make("span", {}, title, make("small", {}, details.join(" · ")));
    const opener = makeButton(
      () => (isRemoved ? bringBack : open)(kept),
      { class: "earlier" },
      pictureOf(core),
      words,
    );
    const name = word("remove");
    const remover = makeButton(() => remove(kept), { "aria-label": name, title: name }, "×");
    return [make("div", { class: isRemoved ? "removed" : "" }, opener, remover)];
  }

  function list() {
    if (!element("others").hasAttribute("open")) return;
    const others = earlierGames().filter((kept) => isSaved(kept) || !game.holds(kept));
    const games = [...others, ...removed].sort(savedFirstThenNewest);
    const entries = games.flatMap(entry);
    element("other-games").replaceChildren(...(entries.length > 0 ? entries : [word("noOtherGames")]));
  }
  element("others").addEventListener("toggle", () => {
    list();
    // It opens downwards, from the foot of the panel.
    if (element("others").hasAttribute("open")) element("others").scrollIntoView({ block: "nearest" });
  });
  // The console may have saved one, or another tab.
  element("game-tab").addEventListener("click", list);
  addEventListener("focus", list);
}

/** @type {(one: Kept, other: Kept) => number} */
const savedFirstThenNewest = (one, other) =>
  Number(isSaved(other)) - Number(isSaved(one)) || other.time - one.time;

/**
 * All empty boards look alike. So if the core has one, it opens the last drawing that has cells, and says so.
 * @type {(core: Core, kept: Kept) => boolean}
 */
function openLastAlive(core, kept) {
  if (core.liveCells.length > 0) return false;
  const steps = [...kept.undo, kept].reverse();
  return steps.some(({ drawing }) => core.open(drawing).ok && core.liveCells.length > 0);
}
