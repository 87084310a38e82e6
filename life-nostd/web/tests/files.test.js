import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  button,
  download,
  drawn,
  openFile,
  profile,
  shownBoard,
  started,
  text,
  transfer,
  visit,
  waitForText,
} from "./browser.js";
import { BARE_GLIDER, GLIDER, boardFile, rle, soup } from "./oracle.js";

test("a file can be opened, dropped or pasted, and is downloaded as it came", async (t) => {
  const page = await visit(await profile(t));
  const ways = [
    (file) => openFile(page, "a.txt", file),
    (file) => openFile(page, "notepad.txt", Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le")),
    (file) => transfer(page, "drop", file),
    (file) => transfer(page, "paste", file),
  ];
  for (const [index, open] of ways.entries()) {
    const board = soup(100, 100 - index, index + 1);
    await open(boardFile(board));
    await page.waitForFunction(
      (size) => document.getElementById("size").value === size,
      `100x${100 - index}`,
    );
    assert.deepEqual(await shownBoard(page), board);
    assert.equal(await download(page, "#download-board"), boardFile(board));
  }
});

test("RLE and a link keep the whole game, and a board file says what it loses", async (t) => {
  const context = await profile(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const page = await visit(context, rle(["...", "OOO", "...", "..."], { birth: "36" }));
  await page.click("#step");
  const whole = "#CXRLE Pos=-1,-2 Gen=1\nx = 3, y = 4, rule = B36/S23:P3,4\nbo$bo$bo!\n";
  assert.equal(await download(page, "#download-rle"), whole);
  await download(page, "#download-board");
  assert.match(await text(page, "#message-text"), /loses the rule \(B36\/S23\)/);

  await page.click("#copy-link");
  await waitForText(page, "#message-text", "Link copied");
  const other = await (await profile(t)).newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await started(other);
  assert.equal(await download(other, "#download-rle"), whole);
  await other.click("#clear");
  await transfer(other, "paste", await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await download(other, "#download-rle"), whole);
});

test("the core's note about a file is shown, however the file came", async (t) => {
  const cut = "x = 3, y = 3\nbo$2bo";
  const page = await visit(await profile(t, { reducedMotion: "no-preference" }), cut);
  assert.match(await text(page, "#message-text"), /^link: .*'!'/);
  await transfer(page, "paste", cut);
  assert.match(await text(page, "#message-text"), /^paste: .*'!'/);
  await page.click("#play");
  await openFile(page, "rows.txt", "0 1 0\n1 1 1\n");
  await page.locator("#message-text", { hasText: /^rows.txt: .*2.*3/ }).waitFor();
});

test("a pattern that came with no size can be fitted, and keeps its cells", async (t) => {
  const page = await visit(await profile(t), "bo$2bo$3o!");
  assert.equal(await page.inputValue("#size"), "100x100");
  await page.click("#fit");
  const board = await shownBoard(page);
  assert.deepEqual([board.length, board[0].length], [16, 16]);
  assert.match(board.join(""), /^\.+O\.{16}O\.{13}OOO\.+$/);
});

test("a bad file or link gives the core's message as text, and changes nothing", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  await openFile(page, "<b>a</b>.txt", "2 3\n0 1 0\n1 2 0\n");
  await waitForText(page, "#message-text", "<b>a</b>.txt:3:3: expected 0 or 1, found '2'");
  await page.evaluate(() => (location.hash = `rle=${encodeURIComponent("x=1,y=1,rule=<i>\no!")}`));
  await waitForText(page, "#message-text", "link:1:14: rule '<i>'");
  await page.evaluate(() => (location.hash = "rle=%E0%"));
  await waitForText(page, "#message-text", "link:1:1: this seems not to be UTF-8");
  assert.deepEqual(await shownBoard(page), GLIDER);
});

const SAMPLES = new URL("../../../tests/boards/", import.meta.url);
const sample = (path) => readFileSync(new URL(path, SAMPLES));
const samplesIn = (folder) => readdirSync(new URL(folder, SAMPLES)).map((name) => `${folder}/${name}`);

/** The buttons that read the text in another way. */
const readings = (page) =>
  page.locator("#choices button", { hasNotText: /my board|meu tabuleiro/ }).allTextContents();

/** Opens a file over a known board, and gives the message, its buttons and whether the file opened. */
async function outcome(page, name, contents = sample(name)) {
  await transfer(page, "paste", rle(["O"]));
  await drawn(page);
  await openFile(page, name.split("/").at(-1), contents);
  await page.waitForFunction(
    () => document.getElementById("size").value !== "1x1" || document.querySelector("[data-kind=error]"),
  );
  const message = await text(page, "#message-text");
  const choices = await readings(page);
  assert.doesNotMatch(`${message} ${choices}`, /--[a-z]|life (run|watch)/, name);
  return { message, choices, opened: (await page.inputValue("#size")) !== "1x1" };
}

/** The board, cut down to its live cells. */
async function livePart(page) {
  const rows = (await shownBoard(page))
    .join("\n")
    .replace(/^(\.*\n)+|(\n\.*)+$/g, "")
    .split("\n");
  const live = rows.filter((row) => row.includes("O"));
  const left = Math.min(...live.map((row) => row.indexOf("O")));
  const right = Math.max(...live.map((row) => row.lastIndexOf("O")));
  return rows.map((row) => row.slice(left, right + 1));
}

test("people's gliders open as the glider", async (t) => {
  const page = await visit(await profile(t));
  for (const name of ["people", "glider", "cells-listed"].flatMap(samplesIn)) {
    await outcome(page, name);
    assert.deepEqual(await livePart(page), BARE_GLIDER, name);
  }
});

test("a text with two readings changes nothing until a button is pressed, and each button works", async (t) => {
  const page = await visit(await profile(t));
  for (const name of samplesIn("never-another")) {
    const { opened, choices } = await outcome(page, name);
    assert.equal(opened, false, name);
    for (const choice of choices) {
      await outcome(page, name);
      await page.getByRole("button", { name: choice }).click();
      await drawn(page);
      assert.notEqual(await page.inputValue("#size"), "1x1", `${name}: ${choice}`);
    }
  }
});

test("choices add up, in either language, and fit on a phone", async (t) => {
  for (const [locale, alive, whole] of [
    ["en", "'X' is alive", "whole board, of 3x3"],
    ["pt-BR", "'X'", "3x3"],
  ]) {
    const page = await visit(await profile(t, { ...PHONE, locale }));
    assert.equal((await outcome(page, "a.txt", "OXO\nOOX\nXXX\n")).choices.length, 2);
    await page.locator("#choices button", { hasText: alive }).tap();
    assert.deepEqual(await livePart(page), BARE_GLIDER);
    assert.equal(await page.$eval("#message", (box) => box.scrollWidth - box.clientWidth), 0);
    await page.locator("#choices button", { hasText: whole }).tap();
    assert.deepEqual(await shownBoard(page), BARE_GLIDER);
  }
});

test("after a choice the other stays one click away, and the one that was taken is not offered", async (t) => {
  const page = await visit(await profile(t));
  await outcome(page, "a.txt", "OXO\nOOX\nXXX\n");
  await button(page, "'X' is alive").click();
  await button(page, "the picture is the whole board, of 3x3").click();
  assert.deepEqual(await readings(page), ["'O' is alive"]);
  await button(page, "'O' is alive").click();
  assert.deepEqual(await livePart(page), ["O.O", "OO."]);
  await button(page, "'X' is alive").click();
  assert.deepEqual(await livePart(page), BARE_GLIDER);

  await outcome(page, "cells.txt", "(0, 1)\n(1, 2)\n(2, 0)\n(2, 1)\n(2, 2)\n");
  const orders = { column: ["..O", "O.O", ".OO"], row: BARE_GLIDER };
  for (const first of ["column", "row", "column"]) {
    await button(page, `each pair is a live cell, with the ${first} first`).click();
    assert.deepEqual(await livePart(page), orders[first]);
  }
});

test("a file with settings on top has a button that leaves them out", async (t) => {
  const page = await visit(await profile(t));
  const { opened, message } = await outcome(page, "a.txt", `40\n5\n${boardFile(GLIDER)}`);
  assert.deepEqual([opened, message.includes('"40", "5"')], [false, true]);
  await button(page, "the first 2 lines are only settings").click();
  assert.deepEqual(await shownBoard(page), GLIDER);
});

test("a picture gets the note about its size, unless it is named .cells", async (t) => {
  const page = await visit(await profile(t));
  const picture = BARE_GLIDER.join("\n");
  assert.match((await outcome(page, "a.txt", picture)).message, /^a.txt: .*no size.*100x100$/);
  assert.deepEqual(await outcome(page, "a.CELLS", picture), {
    message: "Opened: a.CELLS.",
    choices: [],
    opened: true,
  });
});

test("a workbook or an image gets advice, and a text gets the limit of 16 MiB", async (t) => {
  const page = await visit(await profile(t));
  const binary = (start, length) =>
    Buffer.concat([Buffer.from(start, "latin1"), Buffer.alloc(length, "\0\xff\xfe", "latin1")]);
  const padded = (length) => boardFile(GLIDER).padEnd(length, " ");
  const files = [
    ["a.xlsx", binary("PK\x03\x04", 300), /save it as CSV/],
    ["a.png", binary("\x89PNG\r\n\x1a\n", 300), /an image/],
    ["photo.jpg", binary("\xff\xd8\xff\xe0", 9 << 20), /an image/],
    ["large.txt", padded((16 << 20) + 1), /larger than 16 MiB/],
    ["largest.txt", padded(16 << 20), /^Opened: largest.txt.$/],
  ];
  for (const [name, contents, advice] of files)
    assert.match((await outcome(page, name, contents)).message, advice);
  assert.deepEqual(await shownBoard(page), GLIDER);
});
