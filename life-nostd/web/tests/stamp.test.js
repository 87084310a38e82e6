import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LAPTOP,
  PHONE,
  PHONE_ON_ITS_SIDE,
  button,
  colours,
  drawn,
  isInSight,
  pictureIn,
  placeOf,
  shownBoard,
  shownPart,
  text,
  touch,
  transfer,
  view,
} from "./browser.js";
import { BARE_GLIDER, LONE_GLIDER, after, rle } from "./oracle.js";

const EMPTY = Array(6).fill("........");
const CORNER = EMPTY.with(5, "O.......");

const add = (page, name) => button(page, `Add ${name} to the board`).click();
const clickOn = async (page, row, col, cols = 8) =>
  page.mouse.click(...(await placeOf(page, "board", cols, row, col)));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The board as it is drawn, with `+` for a cell of the stamp. */
async function withStamp(page) {
  const marks = { ffffff: ".", e07800: "+" };
  return (await colours(page, "board", 6, 8)).map((row) =>
    row.map((colour) => marks[colour] ?? "O").join(""),
  );
}

test("each pattern's button has its picture", async (t) => {
  const page = await view(t, "game");
  assert.deepEqual(await pictureIn(button(page, "glider")), BARE_GLIDER);
  assert.deepEqual(await pictureIn(button(page, "toad")), [".OOO", "OOO."]);
  assert.equal(await page.locator("#patterns svg").count(), await page.locator("#patterns > *").count());
});

test("a stamp follows the mouse, a click adds it, and that is one step of undo", async (t) => {
  const page = await view(t, "game", rle(CORNER, { birth: "36" }));
  await add(page, "glider");
  await page.mouse.move(...(await placeOf(page, "board", 8, 1, 5)));
  const held = [".....+..", "......+.", "....+++.", "........", "........", "O......."];
  assert.deepEqual(await withStamp(page), held);
  assert.match(await text(page, "#status"), /population 1$/);
  await clickOn(page, 1, 5);
  assert.deepEqual(
    await shownBoard(page),
    held.map((row) => row.replaceAll("+", "O")),
  );
  assert.equal(await page.inputValue("#rule"), "B36/S23");
  await page.click("#undo");
  assert.deepEqual(await shownBoard(page), CORNER);
});

test("two gliders are made to collide with the keys alone", async (t) => {
  const page = await view(t, "game", rle(Array(12).fill(".".repeat(12))));
  const adder = button(page, "Add glider to the board");
  await adder.press("Enter");
  await press(page, "Shift+ArrowUp", "Shift+ArrowLeft", "Enter");
  await adder.press("Space");
  await press(page, "r", "r", "Shift+ArrowDown", "Shift+ArrowRight", "ArrowLeft", "Enter");
  const gliders = [
    ".O..........",
    "..O.........",
    "OOO.........",
    ...Array(6).fill("............"),
    "........OOO.",
    "........O...",
    ".........O..",
  ];
  assert.deepEqual(await shownBoard(page), gliders);
  await press(page, ..."s".repeat(24));
  assert.deepEqual(await shownBoard(page), after(gliders, 24));
  await page.click("#back");
  assert.deepEqual(await shownBoard(page), gliders);
});

test("a finger moves a stamp by a tap or a drag, and the buttons turn it, flip it and put it down", async (t) => {
  const page = await view(t, "game", rle(CORNER), PHONE);
  await button(page, "Add lwss to the board").tap();
  await page.touchscreen.tap(...(await placeOf(page, "board", 8, 4, 5)));
  assert.deepEqual(await withStamp(page), [
    "........",
    "........",
    "...+..+.",
    ".......+",
    "...+...+",
    "O...++++",
  ]);
  await page.tap("#turn-stamp");
  assert.deepEqual(await withStamp(page), [
    "........",
    "....+.+.",
    "...+....",
    "...+....",
    "...+..+.",
    "O..+++..",
  ]);
  await page.tap("#flip-stamp");
  // It starts upwards, which with no stamp would scroll the page.
  const path = [
    [4, 5],
    [3, 5],
    [2, 5],
    [2, 4],
  ].map(async (cell) => [await placeOf(page, "board", 8, ...cell)]);
  await touch(page, ...(await Promise.all(path)));
  assert.match(await text(page, "#status"), /population 1$/);
  await page.dispatchEvent("#put-stamp", "click");
  assert.deepEqual(await shownBoard(page), [
    "..O.O...",
    ".....O..",
    ".....O..",
    "..O..O..",
    "...OOO..",
    "O.......",
  ]);
});

test("a stamp on a game that has been played starts a new drawing, and undo has the old one", async (t) => {
  const page = await view(t, "game", rle(EMPTY.with(4, "OOO.....")));
  await page.click("#step");
  await add(page, "block");
  await clickOn(page, 1, 7);
  for (const part of ["#step", "#back"]) await page.click(part);
  assert.deepEqual(await shownBoard(page), [
    "......OO",
    "......OO",
    "........",
    ".O......",
    ".O......",
    ".O......",
  ]);
  for (const part of ["#undo", "#undo", "#undo", "#back"]) await page.click(part);
  assert.deepEqual(await shownBoard(page), EMPTY.with(4, "OOO....."));
});

test("a stamp stops at a dead edge, and goes round a wrapped one", async (t) => {
  const results = [
    [false, [".O......", "..O.....", "OOO.....", "........", "........", "........"]],
    [true, [".O......", "OO.....O", "........", "........", "........", "O......."]],
  ];
  for (const [wraps, expected] of results) {
    const page = await view(t, "game", rle(EMPTY, { wraps }));
    await add(page, "glider");
    await clickOn(page, 0, 0);
    assert.deepEqual(await shownBoard(page), expected);
  }
});

test("a stamp that is cancelled leaves no trace, and a click draws again", async (t) => {
  const page = await view(t, "game", rle(CORNER));
  const ways = [
    () => press(page, "Escape"),
    () => page.click("#drop-stamp"),
    () => page.click("#why-tab").then(() => page.click("#game-tab")),
    () => transfer(page, "paste", rle(CORNER)),
  ];
  for (const cancel of ways) {
    await add(page, "glider");
    await cancel();
    await clickOn(page, 0, 0);
    assert.deepEqual(await shownBoard(page), CORNER.with(0, "O......."), `${cancel}`);
    await page.click("#undo");
  }
});

test("a double click puts a stamp down, and neither draws nor presses what was under its button", async (t) => {
  const page = await view(t, "game", rle(EMPTY));
  await add(page, "block");
  await page.mouse.dblclick(...(await placeOf(page, "board", 8, 1, 1)));
  assert.equal(await text(page, "#status"), "Generation 0, population 4: still life");
  const { x, y } = await page.locator("#undo").boundingBox();
  await add(page, "block");
  await drawn(page);
  // The page has a frame between two real clicks, in which Undo comes back.
  for (const clickCount of [1, 2]) {
    await page.mouse.move(x + 9, y + 9);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await drawn(page);
  }
  assert.match(await text(page, "#status"), /population 8/);
});

test("a picture that becomes a stamp gets no note about its size", async (t) => {
  const page = await view(t, "game", rle(EMPTY));
  await transfer(page, "paste", BARE_GLIDER.join("\n"), "#to-add");
  await drawn(page);
  assert.deepEqual([await page.isVisible("#stamp"), await page.isVisible("#message")], [true, false]);
  assert.equal(await page.inputValue("#to-add"), BARE_GLIDER.join("\n"));
});

test("a stamp that is too large is not cut: a button enlarges the board", async (t) => {
  const page = await view(t, "game", rle(CORNER, { wraps: true }));
  await add(page, "gosper-glider-gun");
  assert.equal(await text(page, "#stamp-name"), "gosper-glider-gun is 9×36, and does not fit on this board.");
  await clickOn(page, 2, 2);
  assert.deepEqual(
    [await text(page, "#status"), await page.inputValue("#size")],
    ["Generation 0, population 1", "6x8"],
  );
  await page.dblclick("#put-stamp");
  await button(page, "Put it down").click();
  assert.deepEqual(
    [await text(page, "#status"), await page.inputValue("#size")],
    ["Generation 0, population 37", "21x48"],
  );
});

test("a stamp first appears wholly in sight, and clear of the life there", async (t) => {
  for (const [name, cells, cols] of [
    ["glider", 5, 3],
    ["gosper-glider-gun", 36, 36],
  ]) {
    const page = await view(t, "game", LONE_GLIDER, PHONE);
    await add(page, name);
    const part = await shownPart(page);
    const shown = (await colours(page, "board", part.rows, part.cols)).flat();
    assert.ok(part.cols >= cols && shown.includes("e07800"));
    await page.tap("#put-stamp");
    assert.equal(await text(page, "#status"), `Generation 0, population ${5 + cells}`);
  }
});

test("a paste is added through its field, or by the button in its message", async (t) => {
  const page = await view(t, "game", rle(CORNER));
  const instead = () => button(page, "Add it to my board instead").click();
  const ways = [
    () => transfer(page, "paste", LONE_GLIDER, "#to-add"),
    () => page.fill("#to-add", BARE_GLIDER.join("\n")).then(() => page.click("#add-typed")),
    () =>
      transfer(page, "paste", "OXO\nOOX\nXXX", "#to-add").then(() => button(page, "'X' is alive").click()),
    () => transfer(page, "paste", LONE_GLIDER).then(instead),
    () => transfer(page, "drop", LONE_GLIDER).then(instead),
    () =>
      page
        .click("#why-tab")
        .then(() => transfer(page, "paste", LONE_GLIDER))
        .then(instead),
    () => button(page, "glider").click().then(instead),
  ];
  for (const hold of ways) {
    await hold();
    await clickOn(page, 1, 1);
    assert.deepEqual(
      await shownBoard(page),
      [".O......", "..O.....", "OOO.....", ...CORNER.slice(3)],
      `${hold}`,
    );
    await page.click("#undo");
    assert.deepEqual(await shownBoard(page), CORNER, `${hold}`);
  }
});

test("a paste that is bad or empty gives no stamp, and says why", async (t) => {
  const page = await view(t, "game", rle(CORNER));
  for (const [paste, why] of [
    ["2 2\n0 0\n0 0\n", /no live cell/],
    ["2 3\n0 1 0\n1 2 0\n", /3:3: expected 0 or 1/],
  ]) {
    await transfer(page, "paste", paste, "#to-add");
    assert.match(await text(page, "#message"), why);
    assert.deepEqual([await page.isVisible("#stamp"), await shownBoard(page)], [false, CORNER]);
  }
});

test("on any screen the board and all of a stamp's controls are in sight together", async (t) => {
  for (const screen of [
    LAPTOP,
    { viewport: { width: 900, height: 500 } },
    { viewport: PHONE.viewport },
    PHONE,
    PHONE_ON_ITS_SIDE,
  ]) {
    const page = await view(t, "game", rle(Array(16).fill(".".repeat(16))), { ...screen, locale: "pt-BR" });
    for (const name of ["pentadecathlon", "gosper-glider-gun"]) {
      await button(page, `Juntar ${name} ao tabuleiro`).click();
      await drawn(page);
      assert.ok(await isInSight(page, "#board"));
      for (const part of ["#stamp p", "#stamp .row"]) assert.ok(await isInSight(page, part, "footer"), part);
      assert.ok(await page.$eval("#stamp p", (words) => words.scrollHeight <= words.clientHeight + 1));
    }
  }
});
