import assert from "node:assert/strict";
import { test } from "node:test";
import { download, openFile, profile, shownBoard, started, text, visit, waitForText } from "./browser.js";
import { GLIDER, boardFile, rle, soup } from "./oracle.js";

/** Sends the page text as a paste, or a file as a drop. */
const transfer = (page, kind, contents) =>
  page.evaluate(
    ([kind, contents]) => {
      const data = new DataTransfer();
      if (kind === "paste") data.setData("text/plain", contents);
      else data.items.add(new File([contents], "dropped.txt"));
      const options = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
    },
    [kind, contents],
  );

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
  await openFile(page, "<b>a</b>.txt", "2 2\n0 1\n1 2\n");
  await waitForText(page, "#message-text", "<b>a</b>.txt:3:3: expected 0 or 1, found '2'");
  await page.evaluate(() => (location.hash = `rle=${encodeURIComponent("x=1,y=1,rule=<i>\no!")}`));
  await waitForText(page, "#message-text", "link:1:14: rule '<i>'");
  await page.evaluate(() => (location.hash = "rle=%E0%"));
  await waitForText(page, "#message-text", "link:1:1: expected");
  assert.deepEqual(await shownBoard(page), GLIDER);
});
