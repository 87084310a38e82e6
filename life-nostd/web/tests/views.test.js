import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  LAPTOP,
  PHONE,
  colours,
  drawn,
  enter,
  isInSight,
  placeOf,
  shownBoard,
  shownPart,
  text,
  view,
  waitForText,
} from "./browser.js";
import { GLIDER, after, neighbours, rle, soup } from "./oracle.js";

test("Why has the colours of --explain, and the next generation beside them", async (t) => {
  const board = soup(12, 14, 7);
  const page = await view(t, "why", rle(board));
  // The cursor's outline is narrower than the margin of the pixels that are read.
  const expected = board.map((line, row) =>
    [...line].map((cell, col) => {
      const count = neighbours(board, row, col);
      if (cell === ".") return count === 3 ? "ffa0e0" : "ffffff";
      return ["000000", "000000", "a81010", "2060f0"][count] ?? "2db84b";
    }),
  );
  assert.deepEqual(await colours(page, "why-now", 12, 14), expected);
  const next = await colours(page, "why-next", 12, 14);
  const cells = next.map((row) => row.map((colour) => (colour === "ffffff" ? "." : "O")).join(""));
  assert.deepEqual(cells, after(board, 1));
});

test("pointing in Why gives a cell's neighbours and rule, across a wrapped edge", async (t) => {
  const page = await view(t, "why", rle(["....O", "....O", ".....", "....O"], { wraps: true }));
  await page.mouse.move(...(await placeOf(page, "why-now", 5, 0, 0)));
  assert.match(await text(page, "#why-cell"), /^Row 1, column 1 is dead, with 3 live neighbours.\nRule 3: /);
  const squares = await page.locator("#neighbours i").evaluateAll((all) => all.map((one) => one.className));
  assert.deepEqual(squares, Array(3).fill(["alive", "dead", "dead"]).flat());
  assert.match(await text(page, "#law-3"), /is born \(2 cells\)$/);
});

/** A row's 13 bytes, with column 0 in the lowest bit of the first. */
function hex(line) {
  const bits = (byte) => [...line.padEnd(104, ".").slice(8 * byte, 8 * byte + 8)].reverse();
  const value = (byte) => bits(byte).reduce((sum, cell) => 2 * sum + Number(cell === "O"), 0);
  return Array.from({ length: 13 }, (_, byte) => value(byte).toString(16).padStart(2, "0")).join("");
}

async function shownBytes(page, id) {
  await drawn(page);
  return (await page.locator(`#${id} div`).allTextContents()).map((line) =>
    line.slice(2).replaceAll(" ", ""),
  );
}

test("Memory shows the board's bytes, and the sum that finds a cell's bit", async (t) => {
  const board = ["....................", "O........O.........O", "...........O.O......"];
  const page = await view(t, "memory", rle(board));
  assert.deepEqual(await shownBytes(page, "bytes"), board.map(hex));
  await page.mouse.move(...(await placeOf(page, "memory-cells", 20, 2, 13)));
  assert.equal(
    await text(page, "#sum"),
    "byte = 2 * 13 + 13 / 8 = 27\nbit  = 13 % 8 = 5\n(0x28 >> 5) & 1 = 1",
  );
  assert.equal(await text(page, "#bytes mark"), "28");
  assert.equal(await text(page, "#bits mark small"), "5");
});

test("after play, the bytes of every row are those of the new board", async (t) => {
  const board = soup(100, 100, 2);
  const page = await view(t, "memory", rle(board));
  await page.click("#play");
  await page.locator("#status", { hasText: /Generation [1-9]/ }).waitFor();
  await page.click("#play");
  const generation = Number((await text(page, "#status")).match(/\d+/));
  assert.deepEqual(await shownBytes(page, "bytes"), after(board, generation).map(hex));
});

test("a slow step overwrites one row at a time, and shows both rows that wrapped edges need", async (t) => {
  const board = soup(5, 100, 8);
  const next = after(board, 1, { wraps: true });
  const page = await view(t, "memory", rle(board, { wraps: true }));
  assert.match(await text(page, "#sweep"), /two rows of 13 bytes/);
  for (let row = 0; row < 5; row++) {
    await page.click("#next-row");
    assert.deepEqual(await shownBytes(page, "bytes"), [...next.slice(0, row), ...board.slice(row)].map(hex));
    assert.deepEqual(await shownBytes(page, "copies"), [board.at(row - 1), board[0]].map(hex));
    assert.deepEqual(await page.locator("#copies small").allTextContents(), [
      `Old row ${(row + 4) % 5}, copied for row ${row}`,
      "Old row 0, copied for row 4",
    ]);
    assert.equal(/above/.test(await text(page, "#sweep")), row > 0);
  }
  await page.click("#slow-step");
  await waitForText(page, "#status", "Generation 1,");
  assert.deepEqual(await shownBytes(page, "bytes"), next.map(hex));
});

test("with dead edges one copy is enough, and it starts dead", async (t) => {
  const page = await view(t, "memory", rle(soup(5, 9, 8)));
  await page.click("#next-row");
  assert.deepEqual(await shownBytes(page, "copies"), [hex("")]);
  assert.doesNotMatch(await text(page, "#sweep"), /above/);
});

test("Next row passes over the rows that are out of sight", async (t) => {
  const page = await view(t, "memory", rle(soup(100, 100, 8)));
  for (const key of "+++++") await page.keyboard.press(key);
  const { top, rows } = await shownPart(page);
  for (const row of [0, ...Array.from({ length: rows }, (_, index) => top + index)]) {
    await page.click("#next-row");
    assert.match(await text(page, "#sweep"), new RegExp(`^Row ${row} is`));
  }
  await page.click("#next-row");
  assert.match(await text(page, "#status"), /^Generation 1,/);
});

test("a slow step pauses and goes on with Space and with the main button", async (t) => {
  const page = await view(t, "memory", rle(soup(100, 100, 8)));
  const newRows = async () => (await drawn(page), page.locator("#bytes .new").count());
  await page.click("#slow-step");
  for (const toggle of [() => page.keyboard.press("Space"), () => page.click("#play")]) {
    await page
      .locator("#bytes .new")
      .nth(await newRows())
      .waitFor();
    assert.equal(await text(page, "#play"), "Pause");
    await toggle();
    const paused = await newRows();
    for (let frame = 0; frame < 10; frame++) await drawn(page);
    assert.deepEqual([await newRows(), await text(page, "#play")], [paused, "Play"]);
    await toggle();
  }
  assert.match(await text(page, "#status"), /^Generation 0,/);
});

test("a look at the earlier games leaves a slow step on its own board", async (t) => {
  const board = soup(5, 20, 8);
  const page = await view(t, "console", rle(GLIDER));
  await enter(page, "#line", "n");
  await waitForText(page, "#screen", "Saved");
  await page.evaluate((game) => (location.hash = `rle=${encodeURIComponent(game)}`), rle(board));
  await page.click("#memory-tab");
  for (const part of ["#next-row", "#game-tab", "#others summary"]) await page.click(part);
  await page.waitForSelector(".earlier");
  await page.click("#memory-tab");
  await page.click("#next-row");
  assert.deepEqual(await shownBytes(page, "bytes"), [after(board, 1)[0], ...board.slice(1)].map(hex));
});

test("in Memory a cell is flipped while its bit is watched", async (t) => {
  const page = await view(t, "memory", rle(GLIDER));
  await page.mouse.click(...(await placeOf(page, "memory-cells", 6, 3, 4)));
  await page.click("#flip");
  assert.match(await text(page, "#sum"), /\(0x10 >> 4\) & 1 = 1$/);
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.match(await text(page, "#sum"), /\(0x30 >> 5\) & 1 = 1$/);
  await page.click("#game-tab");
  assert.deepEqual(await shownBoard(page), GLIDER.with(3, "....OO"));
});

test("Flip the cell waits for a held cell, and flips that one however the mouse comes", async (t) => {
  const page = await view(t, "memory", rle(GLIDER));
  async function goAndFlip() {
    const { x, y } = await page.locator("#flip").boundingBox();
    await page.mouse.move(x + 9, y + 9, { steps: 12 });
    await page.mouse.click(x + 9, y + 9);
  }
  await page.mouse.move(...(await placeOf(page, "memory-cells", 6, 4, 0)));
  await goAndFlip();
  assert.deepEqual(await shownBytes(page, "bytes"), GLIDER.map(hex));
  assert.ok(await page.getByText("To flip it, first hold it").isVisible());
  await page.mouse.click(...(await placeOf(page, "memory-cells", 6, 4, 0)));
  await goAndFlip();
  assert.deepEqual(await shownBytes(page, "bytes"), GLIDER.with(4, "O.....").map(hex));
});

test("during a slow step no cell is flipped, the view says why, and the step goes on", async (t) => {
  const page = await view(t, "memory", rle(GLIDER));
  await page.mouse.click(...(await placeOf(page, "memory-cells", 6, 0, 0)));
  for (let row = 0; row < 3; row++) await page.click("#next-row");
  await page.dispatchEvent("#flip", "click");
  await page.press("#memory-cells", "Enter");
  assert.match(await text(page, "#sweep"), /^Row 2 is next/);
  assert.ok(await page.isDisabled("#flip"));
  assert.ok(await page.getByText("once the slow step is over").isVisible());
  for (let row = 2; row < 5; row++) await page.click("#next-row");
  assert.deepEqual(await shownBytes(page, "bytes"), after(GLIDER, 1).map(hex));
  assert.ok(await page.isEnabled("#flip"));
});

test("Space pauses a slow step that the keyboard started", async (t) => {
  for (const start of ["Enter", "Space"]) {
    const page = await view(t, "memory", rle(soup(100, 100, 8)));
    await page.press("#slow-step", start);
    for (const label of ["Pause", "Play", "Pause"]) {
      assert.equal(await text(page, "#play"), label, start);
      await page.keyboard.press("Space");
    }
    await page.close();
  }
});

test("on a phone a slow step shows the board and the saved rows together", async (t) => {
  for (const locale of ["en", "pt-BR"]) {
    for (const start of ["#slow-step", "#next-row"]) {
      const page = await view(t, "memory", rle(soup(100, 30, 8), { wraps: true }), { ...PHONE, locale });
      await page.tap(start);
      for (const part of ["#memory-cells", "#copies", start]) assert.ok(await isInSight(page, part), part);
      assert.ok((await page.locator("#memory-cells").boundingBox()).height >= 240);
      await page.close();
    }
  }
});

test("a held cell stays held until it is let go", async (t) => {
  const views = [
    ["why", "why-now", "#why-cell", /^Row 4, column 5 /, /^Row 1, column 1 /],
    ["memory", "memory-cells", "#bit-title", /row 3, column 4$/, /row 0, column 0$/],
  ];
  for (const [name, canvas, words, held, hovered] of views) {
    const page = await view(t, name, rle(GLIDER));
    await page.mouse.click(...(await placeOf(page, canvas, 6, 3, 4)));
    await page.mouse.move(...(await placeOf(page, canvas, 6, 0, 0)));
    await page.keyboard.press("s");
    assert.match(await text(page, words), held);
    await page.keyboard.press("Escape");
    assert.match(await text(page, words), hovered);
  }
});

test("the sum is never cut off", async (t) => {
  const page = await view(t, "memory", rle(soup(100, 100, 1)), { locale: "pt-BR" });
  for (const key of Array(6).fill(["Shift+ArrowDown", "Shift+ArrowRight"]).flat())
    await page.keyboard.press(key);
  for (const viewport of [
    LAPTOP.viewport,
    PHONE.viewport,
    { width: 880, height: 500 },
    { width: 1150, height: 400 },
  ]) {
    await page.setViewportSize(viewport);
    assert.match(await text(page, "#sum"), /^byte = 99 \* 13 \+ 99 \/ 8 = 1299/);
    const hidden = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    for (const part of ["#sum", "#bit"]) assert.deepEqual(await page.$eval(part, hidden), [0, 0]);
  }
});

test("Why outlines the neighbours across the seam only where the edges wrap, and says so", async (t) => {
  for (const wraps of [false, true]) {
    const page = await view(t, "why", rle(Array(9).fill("........."), { wraps }));
    await page.mouse.click(...(await placeOf(page, "why-now", 9, 0, 0)));
    await drawn(page);
    const isFarCornerOutlined = await page.$eval("#why-now", (canvas) => {
      const side = Math.floor(canvas.width / 4);
      const { data } = canvas.getContext("2d").getImageData(3 * side, 3 * side, side, side);
      return data.some((red, at) => at % 4 === 0 && red === 0xe0 && data[at + 1] === 0x78);
    });
    assert.deepEqual(
      [isFarCornerOutlined, await page.getByText("The edges wrap:").isVisible()],
      [wraps, wraps],
    );
  }
});

test("the legend names white and the outlines, and gives red and blue the counts of the rule", async (t) => {
  const others = ["is born in the next generation", "dead", "the cell explained", "its neighbours"];
  const rules = {
    23: ["lives on with 2", "lives on with 3"],
    125: ["lives on with 1 or 2", "lives on with 5"],
    34678: ["lives on with 3, 4, 6, 7 or 8"],
  };
  for (const [survival, keys] of Object.entries(rules)) {
    const page = await view(t, "why", rle(GLIDER, { survival }));
    assert.deepEqual(await page.locator("#legend li:visible").allTextContents(), [...keys, ...others]);
  }
});

test("the bars are the rungs' measured figures", async (t) => {
  const figures = readFileSync(new URL("../../firmware/rungs.txt", import.meta.url), "utf8").match(/\d+/g);
  const page = await view(t, "memory", rle(GLIDER));
  const shown = await page.locator("#rungs i + span:not(.chip)").allTextContents();
  assert.deepEqual([shown.length, shown.map((bytes) => bytes.replace(",", ""))], [6, figures]);
});
