// Keeps games in the browser's storage. `docs/browser.md` has the format.
//
// Each tab writes under a key of its own, so no tab can overwrite another's game. The page never
// removes a game: when room runs short, undo goes, and after that nothing more is kept.

/** @typedef {{ game: string, drawing: string }} Snapshot Two boards, as RLE. */
/** @typedef {Snapshot & { undo: Snapshot[], redo: Snapshot[] }} Play */
/** @typedef {Play & { key: string, text: string, time: number }} Kept */

const VERSION = 1;

/** The start of the key of a tab's game, and of one that `n` saved. */
const PLAYED = "life.game.";
const SAVED = "life.saved.";

/** In `sessionStorage`, which belongs to one tab and outlives a reload: its key, and its record. */
const TAB_KEY = "life.tab.key";
const TAB_RECORD = "life.tab.record";

/** The characters beyond which undo is dropped. Browsers allow about five million. */
const ROOM = 3_000_000;

/** The characters of undo in one record, and of redo. */
const UNDO_ROOM = 250_000;

/** @param {string} prefix */
const newKey = (prefix) => prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");

let ownKey = newKey(PLAYED);

/** What was last read, so that a record is parsed only when it has changed. @type {Kept[]} */
let lastRead = [];

/**
 * Any use of storage throws where it is forbidden, and a write throws when it is full.
 * @type {<T>(use: () => T) => T | undefined}
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {Partial<Snapshot> | undefined} value */
const isSnapshot = (value) => typeof value?.game === "string" && typeof value.drawing === "string";

/** @param {Snapshot} snapshot */
const boardsOf = ({ game, drawing }) => game + drawing;

/**
 * Whether one play makes a copy of the other: it has the same game, and all of its steps. The same game
 * is not enough. Two boards that were cleared look alike, and each has another drawing behind Undo.
 * @type {(one: Play, other: Play) => boolean}
 */
export function holds(one, other) {
  if (one.game !== other.game || one.drawing !== other.drawing) return false;
  const steps = new Set([one, ...one.undo, ...one.redo].map(boardsOf));
  return [...other.undo, ...other.redo].every((step) => steps.has(boardsOf(step)));
}

/** @param {Kept} kept */
export const isSaved = ({ key }) => key.startsWith(SAVED);

/**
 * A record that is damaged, or of another version, gives nothing and is left alone.
 * @type {(key: string, text: string) => Kept[]}
 */
function parseRecord(key, text) {
  const { version, time, game, drawing, undo, redo = [] } = attempt(() => JSON.parse(text)) ?? {};
  const isWhole =
    [undo, redo].every(Array.isArray) && [{ game, drawing }, ...undo, ...redo].every(isSnapshot);
  if (version !== VERSION || !Number.isFinite(new Date(time).getTime()) || !isWhole) return [];
  return [{ key, text, time, game, drawing, undo, redo }];
}

/** @type {(play: Play, time?: number) => string} */
function recordOf({ game, drawing, undo, redo }, time = Date.now()) {
  /** @param {Snapshot[]} steps */
  function newest(steps) {
    let room = UNDO_ROOM;
    const fits = (/** @type {Snapshot} */ step) => (room -= step.game.length + step.drawing.length) >= 0;
    return [...steps].reverse().filter(fits).reverse();
  }
  return JSON.stringify({ version: VERSION, time, game, drawing, undo: newest(undo), redo: newest(redo) });
}

/** Every game, newest first. */
function keptGames() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ours = keys.filter((key) => key.startsWith(PLAYED) || key.startsWith(SAVED));
  lastRead = ours.flatMap((key) => {
    const text = localStorage.getItem(key) ?? "";
    return lastRead.find((kept) => kept.key === key && kept.text === text) ?? parseRecord(key, text);
  });
  return lastRead.sort((one, other) => other.time - one.time);
}

/** The saved games, and those of other tabs, open or closed. */
export const earlierGames = () => keptGames().filter(({ key }) => key !== ownKey);

/** The games to resume, best first: this tab's own, and then the newest. Call it once. */
export function gamesToResume() {
  const [key, text] = attempt(() => [TAB_KEY, TAB_RECORD].map((name) => sessionStorage.getItem(name))) ?? [];
  // A duplicated tab has the same key, but must not write to it.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (key && visit?.type === "reload") ownKey = key;
  return [...parseRecord(ownKey, text ?? ""), ...keptGames()];
}

/** @type {(storage: () => Storage, key: string, text: string) => boolean} */
const put = (storage, key, text) => attempt(() => (storage().setItem(key, text), true)) ?? false;

/** @type {(play: Play) => Play} */
const withoutUndo = (play) => ({ ...play, undo: [], redo: [] });

/**
 * Writes a record. To make room it drops undo, from the oldest game on, and last its own.
 * @type {(key: string, play: Play, time?: number) => boolean}
 */
function writeRecord(key, play, time) {
  const local = () => localStorage;
  const text = recordOf(play, time);
  const others = keptGames().filter((kept) => kept.key !== key);
  let used = others.reduce((sum, kept) => sum + kept.text.length, text.length);
  const givers = others.filter(({ undo, redo }) => undo.length + redo.length > 0);
  while (used > ROOM || !put(local, key, text)) {
    const oldest = givers.pop();
    if (!oldest) return put(local, key, recordOf(withoutUndo(play), time));
    const less = recordOf(withoutUndo(oldest), oldest.time);
    if (put(local, oldest.key, less)) used -= oldest.text.length - less.length;
  }
  return true;
}

/** The records that have nothing that this play lacks. @param {Play} play */
const copiesOf = (play) => keptGames().filter((kept) => holds(play, kept));

/**
 * Writes a play in the place of its copies. It is a saved game if one of those was.
 * @type {(play: Play, key: string) => boolean}
 */
function replaceCopies(play, key) {
  const copies = copiesOf(play);
  const place = copies.find(isSaved)?.key ?? key;
  if (!writeRecord(place, play)) return false;
  copies.filter((copy) => copy.key !== place).forEach(removeGame);
  return true;
}

/**
 * Keeps the game for a reload of this tab alone, and says whether that worked.
 * @param {Play} play
 */
export function keepInTab(play) {
  const session = () => sessionStorage;
  // If the write fails, a reload must not find an older game here.
  attempt(() => sessionStorage.removeItem(TAB_RECORD));
  return put(session, TAB_KEY, ownKey) && put(session, TAB_RECORD, recordOf(play));
}

/**
 * Keeps the game for later visits, and says whether that worked.
 * @param {Play} play
 */
export function keepGame(play) {
  // A game that is among the earlier ones must stay there as this tab plays on, so it gets a key of no tab.
  const isEarlier = copiesOf(play).some(({ key }) => key !== ownKey);
  return replaceCopies(play, isEarlier ? newKey(PLAYED) : ownKey);
}

/**
 * Keeps the game where no play can write over it, and says whether that worked.
 * @param {Play} play
 */
export const saveGame = (play) => replaceCopies(play, newKey(SAVED));

let hasAsked = false;

/** Asks the browser not to drop the storage. Firefox asks the player, so wait until they have made something. */
export function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  // A page on plain HTTP cannot ask. Whatever the answer, the page says that a file is safer.
  navigator.storage?.persist().catch(() => {});
}

/** Leaves this tab's record as it is, among the earlier games, and goes on with another. */
export function startNewRecord() {
  ownKey = newKey(PLAYED);
}

/** @param {Kept} kept */
export const removeGame = ({ key }) => localStorage.removeItem(key);

/**
 * Takes back a removal. The game's tab may have written to its key since.
 * @param {Kept} kept
 */
export function restoreGame(kept) {
  const isBack = keptGames().some((other) => isSaved(other) === isSaved(kept) && holds(other, kept));
  return isBack || writeRecord(newKey(isSaved(kept) ? SAVED : PLAYED), kept, kept.time);
}
