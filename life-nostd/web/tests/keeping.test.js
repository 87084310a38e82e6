import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { enter, profile, shownBoard, started, text, visit, waitForText } from "./browser.js";
import { GLIDER, after, rle, soup } from "./oracle.js";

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
  const everyPattern = Array.from({ length: 13 }, (_, index) => `#patterns :nth-child(${index + 1})`);
  const histories = [
    ["#step", "#step", "#undo", "#undo"],
    ["#undo", "#board"],
    ["#undo", "#step"],
    ["#step", "#board", "#clear"],
    everyPattern,
  ];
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
  await second.locator("#other-games button", { hasText: "5x6" }).click();
  assert.deepEqual(await shownBoard(second), GLIDER);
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
