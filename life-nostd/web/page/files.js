// Games that come and go: files, pastes and links.

import { TEXT_FIELD, field, isA, make, onClick } from "./dom.js";
import { say } from "./message.js";
import { asGame, asGameOrStamp, asStamp, openText } from "./opening.js";
import { word } from "./words.js";

/** @import { Core } from "./core.js" */
/** @import { Game } from "./game.js" */
/** @import { Use } from "./opening.js" */

/** More than the core will read, so that it refuses a huge file that was never loaded whole. */
const MOST_BYTES = 40 << 20;

const addressOfPage = () => location.href.split("#")[0];

/** The game that a link carries, or `null` if the text is not such a link. @param {string} text */
const gameInLink = (text) => new URLSearchParams(text.trim().match(/^\S*#(rle=\S*)$/)?.[1]).get("rle");

/** @type {(game: Game, file: File, use: Use) => void} */
function openFile(game, file, use) {
  // Unlike `file.text()`, a reader knows UTF-16 by its byte-order mark.
  const reader = new FileReader();
  reader.onload = () => openText(game, file.name, `${reader.result}`, use);
  reader.onerror = () => say(`${file.name}: ${word("unreadable")}`, "error");
  reader.readAsText(file.slice(0, MOST_BYTES));
}

/**
 * Opens the game in the address, if there is one.
 * @param {Game} game
 */
export function openLink(game) {
  const rle = gameInLink(location.hash);
  if (rle === null) return;
  // Left in the address, the link would replace the player's work at each reload.
  history.replaceState(null, "", addressOfPage());
  openText(game, "link", rle, asGame(game));
}

/** @param {Core} core */
async function copyLink(core) {
  const link = `${addressOfPage()}#rle=${encodeURIComponent(core.rle)}`;
  try {
    await navigator.clipboard.writeText(link);
    say(word("linkCopied"));
  } catch {
    prompt(word("copyLink"), link);
  }
}

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  make("a", { download: name, href: `data:text/plain,${encodeURIComponent(text)}` }).click();
}

/** @param {Game} game */
export const downloadRle = (game) => download("life.rle", game.core.rle);

/** @param {Game} game */
export function downloadBoard(game) {
  const { core } = game;
  game.play(false);
  download("life.txt", core.text(core.wasm.write_game, false));
  const loss = core.text(core.wasm.write_loss);
  const offer = [{ label: word("downloadRle"), choose: () => downloadRle(game) }];
  say(loss && word("boardFileLoses", loss), "note", offer);
}

/** @type {(game: Game, stamp: import("./stamp.js").Stamp) => void} */
export function listenForFiles(game, stamp) {
  const chooser = field("chooser");
  onClick("open", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) openFile(game, chooser.files[0], asGameOrStamp(game, stamp));
    // The same file may be chosen again.
    chooser.value = "";
  });

  /** @type {(text: string, use: Use) => void} */
  const openPaste = (text, use) => openText(game, word("pasted"), gameInLink(text) ?? text, use);

  // A phone can paste only into a field.
  const toAdd = field("to-add");
  onClick("add-typed", () => (toAdd.value.trim() ? openPaste(toAdd.value, asStamp(stamp)) : toAdd.focus()));

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receive(event, data) {
    const isToAdd = event.target === toAdd;
    const use = isToAdd ? asStamp(stamp) : asGameOrStamp(game, stamp);
    const text = data?.getData("text/plain");
    // It stays in the field, to be added again.
    if (isToAdd && text) toAdd.value = text;
    // A spreadsheet copies a picture of the cells as well as their text.
    const file = data?.files[0];
    if (file && !(text && file.type.startsWith("image/"))) openFile(game, file, use);
    else if (text && (isToAdd || !isA(event.target, TEXT_FIELD))) openPaste(text, use);
    else return;
    event.preventDefault();
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("hashchange", () => openLink(game));

  onClick("download-rle", () => downloadRle(game));
  onClick("download-board", () => downloadBoard(game));
  onClick("copy-link", () => {
    game.play(false);
    copyLink(game.core);
  });
}
