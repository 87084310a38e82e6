// Keeps games in the browser's storage. `docs/browser.md` has the format.
//
// Each tab writes under a key of its own, so no tab can overwrite another's game.

/** @typedef {{ game: string, drawing: string }} Snapshot Two boards, as RLE. */
/** @typedef {Snapshot & { undo: Snapshot[] }} Saved */
/** @typedef {Saved & { key: string, time: number, length: number }} Kept */

const VERSION = 1;
const PREFIX = "life.game.";

/** In `sessionStorage`, which belongs to one tab and outlives a reload. */
const LAST_KEY = "life.last";

/** The characters that the games of other tabs may fill. Browsers allow about five million. */
const ROOM = 3_000_000;

/** The characters of undo in one record. */
const UNDO_ROOM = 250_000;

let ownKey = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");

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

/**
 * A record that is damaged, or of another version, gives nothing and is left alone.
 * @type {(key: string) => Kept[]}
 */
function readRecord(key) {
  const text = localStorage.getItem(key) ?? "";
  const { version, time, game, drawing, undo } = attempt(() => JSON.parse(text)) ?? {};
  const isWhole = Array.isArray(undo) && [{ game, drawing }, ...undo].every(isSnapshot);
  if (version !== VERSION || !Number.isFinite(new Date(time).getTime()) || !isWhole) return [];
  return [{ key, time, game, drawing, undo, length: text.length }];
}

/** The games of other tabs, open or closed, newest first. */
export function otherGames() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const others = keys.filter((key) => key.startsWith(PREFIX) && key !== ownKey);
  return others.flatMap(readRecord).sort((one, other) => other.time - one.time);
}

/** The games to resume, best first: this tab's own, and then the newest. Call it once. */
export function gamesToResume() {
  const games = otherGames();
  const last = games.filter(({ key }) => key === attempt(() => sessionStorage.getItem(LAST_KEY)));
  // A duplicated tab has the same last key, but must not write to it.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (last.length > 0 && visit?.type === "reload") ownKey = last[0].key;

  let used = 0;
  for (const { key, length } of otherGames()) {
    used += length;
    if (used > ROOM) localStorage.removeItem(key);
  }
  return [...last, ...games];
}

/**
 * @param {Saved} saved
 * @returns {boolean} whether it was kept
 */
export function keepGame({ game, drawing, undo }) {
  let room = UNDO_ROOM;
  const tooOld = undo.findLastIndex((step) => (room -= step.game.length + step.drawing.length) < 0);
  const record = { version: VERSION, time: Date.now(), game, drawing, undo: undo.slice(tooOld + 1) };
  const kept = attempt(() => {
    localStorage.setItem(ownKey, JSON.stringify(record));
    sessionStorage.setItem(LAST_KEY, ownKey);
    return true;
  });
  return kept ?? false;
}
