import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  download,
  enter,
  isInSight,
  pictureIn,
  placeOf,
  profile,
  shownBoard,
  started,
  text,
  visit,
  waitForText,
} from "./browser.js";
import { BARE_GLIDER, GLIDER, after, boardFile, rle, soup } from "./oracle.js";

async function reload(page) {
  await page.reload();
  await started(page);
}

/** A profile whose storage already holds these records. */
async function profileWith(t, records) {
  const context = await profile(t);
  await context.addInitScript((records) => {
    if (location.protocol === "file:" && localStorage.length === 0) Object.assign(localStorage, records);
  }, records);
  return context;
}

const VERSION_1 = readFileSync(new URL("fixtures/v1.json", import.meta.url), "utf8");

test("a reload keeps the game, its drawing and undo, and does not open the link again", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  await page.click("#step");
  await reload(page);
  assert.deepEqual(await shownBoard(page), after(GLIDER, 1));
  await page.click("#clear");
  await reload(page);
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), after(GLIDER, 1));
  await page.click("#back");
  assert.deepEqual(await shownBoard(page), GLIDER);
});

test("whatever is done next, undo still reaches a drawing after a reload", async (t) => {
  const board = soup(9, 9, 3);
  const everyPattern = Array.from({ length: 13 }, (_, index) => `#patterns > :nth-child(${index + 1}) svg`);
  const histories = [["#undo", "#board"], ["#undo", "#step"], ["#step", "#board", "#clear"], everyPattern];
  for (const clicks of histories) {
    const page = await visit(await profile(t), rle(board));
    for (const selector of clicks) await page.click(selector);
    await reload(page);
    while (`${await shownBoard(page)}` !== `${board}`) {
      assert.ok(await page.isEnabled("#undo"), `lost after ${clicks}`);
      await page.keyboard.press("Control+z");
    }
    await page.close();
  }
});

test("a record has bounded room for undo, and gives it to the newest steps", async (t) => {
  const page = await visit(await profile(t), rle(soup(100, 100, 1)));
  await page.evaluate(() => Array.from({ length: 60 }, () => document.getElementById("random").click()));
  const last = await shownBoard(page);
  await page.click("#clear");
  await reload(page);
  assert.ok((await page.evaluate(() => Object.values(localStorage).join("").length)) < 300_000);
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), last);
});

test("each tab keeps its own game, and a closed tab's can be taken up", async (t) => {
  const context = await profile(t);
  const first = await visit(context, rle(GLIDER));
  const second = await visit(context, rle(soup(8, 8, 1)));
  await reload(first);
  await reload(second);
  assert.deepEqual(await shownBoard(first), GLIDER);
  assert.deepEqual(await shownBoard(second), soup(8, 8, 1));

  await first.close();
  await second.click("#others summary");
  await second.locator(".earlier", { hasText: "5x6" }).click();
  assert.deepEqual(await shownBoard(second), GLIDER);
});

test("an earlier game brings its undo, and the game that it replaces joins the list", async (t) => {
  const context = await profile(t);
  const first = await visit(context, rle(GLIDER));
  const second = await visit(context, rle(soup(8, 8, 1)));
  await second.click("#clear");
  await reload(second);
  await second.close();
  await first.click("#others summary");
  await first.locator(".earlier", { hasText: "8x8" }).click();
  await first.click("#undo");
  assert.deepEqual(await shownBoard(first), soup(8, 8, 1));
  await reload(first);
  await first.click("#others summary");
  await first.locator(".earlier", { hasText: "5x6" }).click();
  assert.deepEqual(await shownBoard(first), GLIDER);
});

test("a double click removes one game, and each removal can be taken back later", async (t) => {
  const page = await visit(await profileWith(t, gamesWithUndo(4, 0)));
  const times = async () => (await records(page)).map(({ time }) => time).filter((time) => time < 4);
  await page.click("#others summary");
  const removers = page.getByRole("button", { name: "Remove this game" });
  await removers.first().dblclick();
  assert.deepEqual(await times(), [0, 1, 2]);
  await removers.last().dblclick();
  assert.deepEqual(await times(), [1, 2]);
  for (const button of ["#step", "#game-tab"]) await page.click(button);
  for (let left = 2; left > 0; left--)
    await page.getByRole("button", { name: "Bring it back" }).first().click();
  assert.deepEqual(await times(), [0, 1, 2, 3]);
});

test("a game stored in version 1 opens whole", async (t) => {
  const page = await visit(await profileWith(t, { "life.game.1-1": VERSION_1 }));
  const laws = { birth: "36", wraps: true };
  assert.deepEqual(await shownBoard(page), after(GLIDER, 2, laws));
  assert.match(await text(page, "#status"), /^Generation 2,/);
  assert.deepEqual([await page.inputValue("#rule"), await page.isChecked("#wraps")], ["B36/S23", true]);
  await page.click("#back");
  assert.deepEqual(await shownBoard(page), GLIDER);
  await page.click("#undo");
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), ["OO", "O."]);
});

test("a damaged record, or one of a later version, is passed over and left alone", async (t) => {
  const records = {
    "life.game.cut": VERSION_1.slice(0, 90),
    "life.game.null": "null",
    "life.game.later": VERSION_1.replace('"version":1', '"version":2'),
    "life.game.refused": VERSION_1.replace("B36", "B0"),
  };
  const page = await visit(await profileWith(t, records));
  assert.equal(await text(page, "#status"), "Generation 0, population 36");
  await reload(page);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  for (const key in records) assert.equal(stored[key], records[key]);
});

test("with storage forbidden it plays, and says that it cannot keep the game", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const page = await visit(context, rle(GLIDER));
  await page.click("#step");
  assert.deepEqual(await shownBoard(page), after(GLIDER, 1));
  assert.ok(await page.getByText("cannot keep the game").isVisible());
  await page.click("#console-tab");
  await enter(page, "#line", "n");
  await waitForText(page, "#screen", "error: not saved");
});

/** The records in storage, oldest first. */
const records = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => /^life.(game|saved)/.test(key))
      .map(([, text]) => JSON.parse(text))
      .sort((one, other) => one.time - other.time),
  );

test("after a reload undo still goes backwards, and redo forwards", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  for (const button of ["#step", "#clear", "#undo"]) await page.click(button);
  await reload(page);
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), GLIDER);
  await page.click("#redo");
  await page.click("#redo");
  assert.match(await text(page, "#status"), /population 0$/);
});

test("a stored game with redo opens whole", async (t) => {
  const record = readFileSync(new URL("fixtures/v1-redo.json", import.meta.url), "utf8");
  const page = await visit(await profileWith(t, { "life.saved.1-1": record }));
  await page.click("#redo");
  assert.deepEqual(await shownBoard(page), ["OO", "OO"]);
});

test("a visit that changes nothing stores nothing, and a reload keeps its game all the same", async (t) => {
  const context = await profileWith(t, { "life.game.1-1": VERSION_1 });
  const page = await visit(context);
  await reload(page);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { "life.game.1-1": VERSION_1 });
  await reload(await visit(context, rle(soup(8, 8, 1))));
  await reload(page);
  assert.match(await text(page, "#status"), /^Generation 2,/);
});

test("no two records are alike", async (t) => {
  const context = await profileWith(t, { "life.game.1-1": VERSION_1 });
  let page;
  for (let visits = 0; visits < 3; visits++) await reload((page = await visit(context, rle(GLIDER))));
  assert.equal((await records(page)).length, 2);
  await page.click("#console-tab");
  await enter(page, "#line", "n\nn");
  await page.locator("#screen", { hasText: /Saved.*Saved/s }).waitFor();
  await reload(page);
  assert.equal((await records(page)).length, 2);
});

/** Games that differ in their generation, each with this many characters of undo. */
function gamesWithUndo(count, characters) {
  const step = { game: "#C ".padEnd(characters / 2, "x"), drawing: "#C ".padEnd(characters / 2, "x") };
  const record = (time) => {
    const game = `#CXRLE Gen=${time}\n${rle(GLIDER)}`;
    return JSON.stringify({ version: 1, time, game, drawing: game, undo: [step] });
  };
  return Object.fromEntries(Array.from({ length: count }, (_, time) => [`life.game.${time}`, record(time)]));
}

/** Leaves no room in storage, as another page at the same address may. */
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem("other", (localStorage.other ?? "") + "x".repeat(size));
      } catch {
        // That much does not fit.
      }
    }
  });

test("when room runs short the oldest undo goes, and no game", async (t) => {
  for (const [count, crowd] of [
    [15, () => {}],
    [3, fillStorage],
  ]) {
    const page = await visit(await profileWith(t, gamesWithUndo(count, 240_000)));
    await crowd(page);
    await page.click("#random");
    await reload(page);
    const hasUndo = (await records(page)).map(({ undo }) => undo.length > 0);
    assert.deepEqual([hasUndo.length, hasUndo[0], ...hasUndo.slice(-2)], [count + 1, false, true, true]);
  }
});

test("with no undo left to drop, it says that it cannot keep the game, and removes none", async (t) => {
  const page = await visit(await profileWith(t, gamesWithUndo(3, 0)));
  await fillStorage(page);
  await enter(page, "#size", "100x100");
  await page.click("#random");
  await page.getByText("cannot keep the game").waitFor();
  assert.deepEqual(
    (await records(page)).slice(0, 3).map(({ time }) => time),
    [0, 1, 2],
  );
});

test("n keeps a game under Earlier games, with its picture, until it is removed", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  await page.click("#console-tab");
  await enter(page, "#line", "n\nrandom 50 1\ns 3");
  await waitForText(page, "#status", "Generation 3");
  await reload(page);
  await page.click("#others summary");
  const saved = page.locator("#other-games > div", { hasText: "saved" });
  assert.deepEqual(await pictureIn(saved), BARE_GLIDER);

  await saved.getByRole("button", { name: "Remove this game" }).click();
  assert.equal((await records(page)).length, 1);
  await page.getByRole("button", { name: "Bring it back" }).click();
  await saved.locator(".earlier").click();
  assert.deepEqual(await shownBoard(page), GLIDER);
});

/** Closes a tab as a player does, which lets it store its game. */
async function leave(page) {
  await page.goto("about:blank");
  await page.close();
}

async function saveWithN(page) {
  await page.click("#console-tab");
  await page.click("#type-n");
  await waitForText(page, "#message", "A file is safer");
}

async function earlierEntries(page) {
  await page.click("#game-tab");
  await page.click("#others summary");
  await page.waitForSelector("#other-games:not(:empty)");
  return page.locator(".earlier");
}

test("the game on the board is no earlier game, and removing its saved copy does not lose it", async (t) => {
  for (const isSaved of [false, true]) {
    const context = await profile(t);
    const first = await visit(context, rle(GLIDER));
    if (isSaved) await saveWithN(first);
    await leave(first);

    const second = await visit(context);
    assert.equal(await (await earlierEntries(second)).count(), Number(isSaved));
    if (isSaved) await button(second, "Remove this game").click();
    await leave(second);
    assert.deepEqual(await shownBoard(await visit(context)), GLIDER);
  }
});

const BLANK = rle(["...", "...", "..."]);

async function drawAndClear(page, row, col) {
  await page.mouse.click(...(await placeOf(page, "board", 3, row, col)));
  await page.click("#clear");
}

test("after a drawing is cleared on each of two visits, Undo gives the last, and then the first", async (t) => {
  const context = await profile(t);
  for (const [link, place] of [
    [BLANK, 0],
    [undefined, 2],
  ]) {
    const page = await visit(context, link);
    await drawAndClear(page, place, place);
    await leave(page);
  }
  const page = await visit(context);
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), ["...", "...", "..O"]);
  await page.click("#undo");
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), ["O..", "...", "..."]);
});

test("two tabs that end on the same board each keep what is behind their Undo", async (t) => {
  const context = await profile(t);
  const tabs = [await visit(context, BLANK), await visit(context, BLANK)];
  for (const [place, page] of tabs.entries()) await drawAndClear(page, place, place);
  for (const page of tabs) await leave(page);

  const page = await visit(context);
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), ["...", ".O.", "..."]);
  await (await earlierEntries(page)).last().click();
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), ["O..", "...", "..."]);
});

test("an earlier game stays in the list after it is opened and played on", async (t) => {
  const context = await profile(t);
  for (const board of [GLIDER, ["OO"]]) await leave(await visit(context, rle(board)));
  const page = await visit(context);
  await (await earlierEntries(page)).click();
  await reload(page);
  await page.click("#random");
  await reload(page);
  const entries = await (await earlierEntries(page)).all();
  assert.deepEqual(await Promise.all(entries.map(pictureIn)), [BARE_GLIDER, ["OO"]]);
});

test("saved games come first, and a game that has died is shown by its drawing", async (t) => {
  const context = await profile(t);
  const first = await visit(context, rle(GLIDER));
  await saveWithN(first);
  await leave(first);
  const ends = [
    [["O.O"], "#step"],
    [["OO"], "#clear"],
  ];
  for (const [board, end] of ends) {
    const page = await visit(context, rle(board));
    await page.click(end);
    await leave(page);
  }
  const entries = await (await earlierEntries(await visit(context, BLANK))).all();
  assert.deepEqual(await Promise.all(entries.map(pictureIn)), [BARE_GLIDER, ["OO"], ["O.O"]]);
  assert.match(await entries[2].textContent(), /population 0.*shown as it was drawn/);
});

test("n offers the game as a file, and the list says that a browser may delete games", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  await saveWithN(page);
  assert.match(await download(page, "#choices :text('Download RLE')"), /B3.S23:P6,5\nbo\$2bo\$3o!\n$/);
  assert.equal(await download(page, "#choices :text('Download board')"), boardFile(GLIDER));
  await earlierEntries(page);
  assert.ok(await page.getByText("only in this browser, which may delete them").isVisible());
});

test("the browser is asked to keep the storage, once, when the player has made something", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    window.requests = 0;
    if (navigator.storage) navigator.storage.persist = async () => ++window.requests < 0;
  });
  for (const make of [(page) => page.click("#board"), saveWithN]) {
    const page = await visit(context);
    await page.click("#step");
    assert.equal(await page.evaluate(() => window.requests), 0);
    await make(page);
    await make(page);
    assert.equal(await page.evaluate(() => window.requests), 1);
  }
});

test("Earlier games opens in sight, above a message", async (t) => {
  const page = await visit(await profile(t, { viewport: { width: 1366, height: 650 } }), rle(GLIDER));
  await saveWithN(page);
  await page.click("#game-tab");
  await button(page, "pulsar").click();
  await page.click("#others summary");
  assert.ok(await page.isVisible("#message"));
  assert.deepEqual([await isInSight(page, ".earlier"), await isInSight(page, "#board")], [true, true]);
});
