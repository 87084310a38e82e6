import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LAPTOP,
  PHONE,
  colours,
  drawn,
  placeOf,
  shownBoard,
  shownPart,
  text,
  touch,
  view,
} from "./browser.js";
import { LONE_GLIDER, rle, soup } from "./oracle.js";

const SOUP = soup(100, 100, 1);
const EMPTY = Array(100).fill(".".repeat(100));

/** The cells that the Game view draws, and the same part of a board, to compare. */
async function drawnAndTrue(page, board) {
  await page.mouse.move(0, 0);
  const { top, left, rows, cols } = await shownPart(page);
  const cells = await colours(page, "board", rows, cols);
  return [
    cells.map((row) => row.map((colour) => (colour === "ffffff" ? "." : "O")).join("")),
    board.slice(top - 1, top - 1 + rows).map((line) => line.slice(left - 1, left - 1 + cols)),
  ];
}

const placeIn = async (page) => (await text(page, "#place")).match(/\d+/g).map(Number);

test("buttons and keys zoom, and the view says truly which part it shows", async (t) => {
  const page = await view(t, "game", rle(SOUP), LAPTOP);
  assert.equal(await shownPart(page), "whole");
  await page.click("#zoom-in");
  await page.keyboard.press("+");
  assert.equal((await shownPart(page)).rows, 25);
  assert.deepEqual(...(await drawnAndTrue(page, SOUP)));
  await page.keyboard.press("-");
  assert.equal((await shownPart(page)).rows, 50);
  await page.click("#whole");
  assert.equal(await shownPart(page), "whole");
});

test("the wheel zooms about the pointer, whose row and column are shown", async (t) => {
  const page = await view(t, "game", rle(SOUP), LAPTOP);
  await page.mouse.move(...(await placeOf(page, "board", 100, 29, 84)));
  assert.deepEqual(await placeIn(page), [30, 85]);
  for (let turn = 0; turn < 8; turn++) await page.mouse.wheel(0, -120);
  const [row, col] = await placeIn(page);
  assert.ok(Math.abs(row - 30) <= 1 && Math.abs(col - 85) <= 1, `${row}, ${col}`);
  assert.ok((await shownPart(page)).rows < 15);
});

test("a drag with Shift and the arrow keys move the view, and draw nothing", async (t) => {
  const page = await view(t, "game", rle(SOUP), LAPTOP);
  for (const key of "+++") await page.keyboard.press(key);
  const before = await shownPart(page);
  await page.keyboard.down("Shift");
  await page.mouse.move(...(await placeOf(page, "board", before.cols, 5, 5)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, "board", before.cols, 2, 9)));
  await page.mouse.up();
  assert.deepEqual(await shownPart(page), { ...before, top: before.top + 3, left: before.left - 4 });
  for (let press = 0; press < 7; press++) await page.keyboard.press("ArrowUp");
  assert.equal((await shownPart(page)).top, 1);
  assert.deepEqual(await shownBoard(page), SOUP);
});

test("Game, Why and Memory share the zoom and the position, and Why has its digits", async (t) => {
  const page = await view(t, "game", rle(SOUP), LAPTOP);
  await page.mouse.click(...(await placeOf(page, "board", 100, 20, 70)));
  for (const key of "++") await page.keyboard.press(key);
  for (const [name, first] of [
    ["game", 1],
    ["memory", 0],
    ["why", 1],
  ]) {
    await page.click(`#${name}-tab`);
    const { top, left, rows, cols } = await shownPart(page);
    assert.equal(Math.min(rows, cols), 25, name);
    assert.ok(
      Math.abs(top - first + rows / 2 - 20.5) <= 0.5 && Math.abs(left - first + cols / 2 - 70.5) <= 0.5,
      name,
    );
  }
  const digits = await page.evaluate(() => {
    const written = [];
    const pen = document.getElementById("why-now").getContext("2d");
    pen.fillText = (text, x, y) => x > 0 && y > 0 && written.push(text);
    document.getElementById("step").click();
    return new Promise((done) => requestAnimationFrame(() => done([...new Set(written)].sort())));
  });
  assert.deepEqual(digits, ["1", "2", "3", "4"]);
});

test("a small pattern opens close, and is followed, also at the player's zoom", async (t) => {
  const page = await view(t, "game", LONE_GLIDER, PHONE);
  const first = await shownPart(page);
  assert.ok((await page.locator("#board").boundingBox()).width / first.cols >= 24);
  const fly = () => page.$eval("#step", (step) => Array.from({ length: 40 }, () => step.click()));
  await fly();
  assert.equal((await drawnAndTrue(page, EMPTY))[0].join("").replaceAll(".", ""), "OOOOO");
  await page.tap("#back");
  assert.deepEqual(await shownPart(page), first);
  await page.tap("#zoom-in");
  const chosen = await shownPart(page);
  for (const go of [fly, () => page.tap("#back")]) {
    await go();
    assert.equal((await drawnAndTrue(page, EMPTY))[0].join("").replaceAll(".", ""), "OOOOO");
    assert.equal((await shownPart(page)).rows, chosen.rows);
  }
});

test("a view that the player has moved away from the life stays there", async (t) => {
  const page = await view(t, "game", LONE_GLIDER, LAPTOP);
  for (let press = 0; press < 4; press++) await page.keyboard.press("Shift+ArrowUp");
  const chosen = await shownPart(page);
  await page.keyboard.press("s");
  assert.deepEqual(await shownPart(page), chosen);
});

test("a large empty board opens close enough to draw on", async (t) => {
  const page = await view(t, "game", rle(EMPTY), PHONE);
  assert.deepEqual(await shownPart(page), { top: 41, left: 41, rows: 21, cols: 22 });
});

test("on a phone a glider is drawn on 100×100 by a pinch and five taps that roll", async (t) => {
  const page = await view(t, "game", rle(EMPTY), PHONE);
  await page.tap("#whole");
  await touch(
    page,
    [[165, 220]],
    [
      [165, 220],
      [195, 220],
    ],
    [
      [120, 220],
      [240, 220],
    ],
    [
      [60, 220],
      [300, 220],
    ],
  );
  const { top, left, cols } = await shownPart(page);
  const expected = EMPTY.map((line) => [...line]);
  for (const [row, col] of [
    [1, 2],
    [2, 3],
    [3, 1],
    [3, 2],
    [3, 3],
  ]) {
    const [x, y] = await placeOf(page, "board", cols, row, col);
    // It lands near the cell's edge, and rolls over it.
    await touch(page, [[x + 9, y]], [[x + 18, y + 2]]);
    expected[top - 1 + row][left - 1 + col] = "O";
  }
  assert.deepEqual(
    await shownBoard(page),
    expected.map((line) => line.join("")),
  );
});

test("a pinch neither draws, pauses nor touches undo, even if one finger sets off first", async (t) => {
  const page = await view(t, "game", rle(EMPTY), PHONE);
  const pinch = () =>
    touch(
      page,
      [[190, 220]],
      [[150, 220]],
      [
        [150, 220],
        [210, 220],
      ],
      [
        [100, 170],
        [260, 170],
      ],
      [
        [90, 120],
        [270, 120],
      ],
    );
  for (const button of ["#whole", "#step", "#undo"]) await page.tap(button);
  await pinch();
  assert.notEqual(await shownPart(page), "whole");
  assert.deepEqual(
    [await page.isEnabled("#redo"), await page.$eval("main", (main) => main.scrollTop)],
    [true, 0],
  );
  await page.tap("#play");
  await pinch();
  assert.equal(await text(page, "#play"), "Pause");
  assert.match(await text(page, "#status"), /population 0/);
});

test("on a phone a swipe up the board scrolls, and one that starts sideways draws", async (t) => {
  const page = await view(t, "game", rle(Array(4).fill("....")), PHONE);
  const places = [
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 2],
  ].map(async (cell) => [await placeOf(page, "board", 4, ...cell)]);
  await touch(page, ...(await Promise.all(places)));
  await touch(page, [[180, 350]], [[180, 300]], [[180, 200]], [[180, 100]]);
  await drawn(page);
  assert.ok((await page.$eval("main", (main) => main.scrollTop)) > 100);
  assert.deepEqual(await shownBoard(page), ["OOO.", "..O.", "....", "...."]);
});
