import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { colours, drawn, enter, placeOf, profile, shownBoard, text, visit, waitForText } from "./browser.js";
import { GLIDER, after, boardFile, neighbours, rle, soup } from "./oracle.js";

async function view(t, name, board, laws) {
  const page = await visit(await profile(t), rle(board, laws));
  await page.click(`#${name}-tab`);
  await drawn(page);
  return page;
}

test("Why has the colours of --explain, and the next generation beside them", async (t) => {
  const board = soup(12, 14, 7);
  const page = await view(t, "why", board);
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
  const page = await view(t, "why", ["....O", "....O", ".....", "....O"], { wraps: true });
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
    line.slice(5).replaceAll(" ", ""),
  );
}

test("Memory shows the board's bytes, and the sum that finds a cell's bit", async (t) => {
  const board = ["....................", "O........O.........O", "...........O.O......"];
  const page = await view(t, "memory", board);
  assert.deepEqual(await shownBytes(page, "bytes"), board.map(hex));
  await page.mouse.move(...(await placeOf(page, "memory-cells", 20, 2, 13)));
  assert.equal(
    await text(page, "#sum"),
    "byte = 2 * 13 + 13 / 8 = 27\nbit  = 13 % 8 = 5\n(0x28 >> 5) & 1 = 1",
  );
  assert.equal(await text(page, "#bytes mark"), "28");
  assert.equal(await text(page, "#bits mark small"), "5");
});

test("a slow step overwrites one row at a time, and saves the old one", async (t) => {
  const board = soup(5, 100, 8);
  const next = after(board, 1, { wraps: true });
  const page = await view(t, "memory", board, { wraps: true });
  for (let row = 0; row < 5; row++) {
    await page.click("#next-row");
    assert.deepEqual(await shownBytes(page, "bytes"), [...next.slice(0, row), ...board.slice(row)].map(hex));
    assert.deepEqual(await shownBytes(page, "saved-row"), [hex(board.at(row - 1))]);
  }
  await page.click("#slow-step");
  await waitForText(page, "#status", "Generation 1,");
  assert.deepEqual(await shownBytes(page, "bytes"), next.map(hex));
});

test("the bars are the rungs of the lesson, with their static RAM and stack", async (t) => {
  const lesson = readFileSync(new URL("../../../docs/lesson.md", import.meta.url), "utf8");
  const rungs = [...lesson.matchAll(/^\| (\d\. [^|]+) \| ([\d,]+) \| ([\d,]+) \|/gm)];
  const number = (text) => Number(text.replace(",", ""));
  const expected = rungs.flatMap(([, name, statics, stack]) => [name, number(statics) + number(stack)]);
  const page = await view(t, "memory", GLIDER);
  const shown = await page.locator("#rungs span:not(.chip)").allTextContents();
  assert.ok(rungs.length >= 5);
  assert.deepEqual(
    shown.map((text, index) => (index % 2 ? number(text) : text)),
    expected,
  );
});

test("the console plays the page's game", async (t) => {
  const page = await view(t, "console", GLIDER);
  await enter(page, "#line", "s 4\nn");
  await waitForText(page, "#screen", "Saved in this browser.");
  const frame =
    "________\n|      |\n|  *   |\n|   *  |\n| ***  |\n|      |\n________\nGeneration 4, population 5\n";
  assert.ok((await text(page, "#screen")).includes(frame));
  await page.click("#game-tab");
  assert.deepEqual(await shownBoard(page), after(GLIDER, 4));
});

test("the console takes a paste in pieces, and undo takes it back", async (t) => {
  const page = await view(t, "console", GLIDER);
  const lines = ["load", ...boardFile(["O.O", ".O."]).trim().split("\n"), "end"];
  for (const line of lines) await enter(page, "#line", line);
  await waitForText(page, "#screen", "|* *|");
  assert.match(
    await text(page, "#screen"),
    /help.\nload\nPaste a file[^\n]*\n2 3\n1 0 1\n0 1 0\nend\n_____\n/,
  );
  await page.click("#undo");
  await page.click("#game-tab");
  assert.deepEqual(await shownBoard(page), GLIDER);
});

test("an endless run or paste in the console can be stopped", async (t) => {
  const page = await view(t, "console", GLIDER, { wraps: true });
  await enter(page, "#line", "s 1000000000000000");
  await page.locator("#status", { hasText: /Generation \d{3}/ }).waitFor();
  await page.press("#line", "Control+c");
  await waitForText(page, "#screen", "Stopped.");
  await enter(page, "#line", "load\n2 2");
  await waitForText(page, "#screen", "2 2");
  await page.click("#stop");
  await enter(page, "#line", "n");
  await waitForText(page, "#screen", "Saved");
  assert.match(await text(page, "#status"), /population 5$/);
});
