import assert from "node:assert/strict";
import { test } from "node:test";
import {
  LAPTOP,
  PHONE,
  PHONE_ON_ITS_SIDE,
  drawn,
  enter,
  isInSight,
  shownBoard,
  shownPart,
  text,
  view,
  waitForText,
} from "./browser.js";
import { CHAOS, GLIDER, LONE_GLIDER, after, boardFile, rle, soup } from "./oracle.js";

test("the console plays the page's game", async (t) => {
  const page = await view(t, "console", rle(GLIDER));
  await enter(page, "#line", "s 4\nn");
  await waitForText(page, "#screen", "Saved in this browser.");
  const frame =
    "________\n|      |\n|  *   |\n|   *  |\n| ***  |\n|      |\n________\nGeneration 4, population 5\n";
  assert.ok((await text(page, "#screen")).includes(frame));
  await page.click("#game-tab");
  assert.deepEqual(await shownBoard(page), after(GLIDER, 4));
});

test("the console takes a paste in pieces, and undo takes it back", async (t) => {
  const page = await view(t, "console", rle(GLIDER));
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

async function endlessRun(t) {
  const page = await view(t, "console", rle(soup(100, 100, 1), CHAOS));
  await enter(page, "#line", "s 1000000000000000");
  await page.locator("#status", { hasText: /Generation \d{2}/ }).waitFor();
  return page;
}

test("a run that is stopped says so, whatever stops it", async (t) => {
  const ways = [
    (page) => page.press("#line", "Control+c"),
    (page) => page.click("#why-tab"),
    (page) => page.click("#undo"),
  ];
  for (const stop of ways) {
    const page = await endlessRun(t);
    await stop(page);
    assert.equal(await text(page, "#message-text"), "The run was stopped.");
    assert.doesNotMatch(await text(page, "#screen"), /dropped/);
    await page.close();
  }
});

test("Stop says that what was typed ahead was dropped", async (t) => {
  const page = await endlessRun(t);
  await enter(page, "#line", "n\nflip 1 1");
  await page.click("#stop");
  assert.match(await text(page, "#screen"), /Stopped.*What you typed ahead was dropped.\nType s[^\n]*\n$/s);
  assert.match(await text(page, "#message-text"), /typed ahead was dropped/);
  assert.doesNotMatch(await text(page, "#screen"), /Saved/);
});

test("each run jumps over its own cycles, and ends on the right board", async (t) => {
  const page = await view(t, "console", rle(GLIDER, { wraps: true }));
  // It comes round every 120 generations, which leaves 40 of the first run. With dead edges it settles.
  const runs = [
    ["s 1000000000000000", "1000000000000000", after(GLIDER, 40, { wraps: true })],
    ["s 1200007", "1000000001200007", after(GLIDER, 47, { wraps: true })],
    ["edges dead\ns 1000000", "1000000002200007", after(after(GLIDER, 47, { wraps: true }), 100)],
  ];
  for (const [lines, generation, board] of runs) {
    await page.click("#console-tab");
    await enter(page, "#line", lines);
    await waitForText(page, "#screen", `Generation ${generation},`);
    await page.click("#game-tab");
    assert.deepEqual(await shownBoard(page), board, lines);
  }
});

test("a command that the console lacks points to the page's buttons", async (t) => {
  const page = await view(t, "console", rle(GLIDER));
  await enter(page, "#line", "watch\nopen a.txt\nquit");
  await waitForText(page, "#screen", "quit");
  assert.equal((await text(page, "#screen")).match(/the buttons Play and Open/g).length, 3);
});

test("Stop abandons a paste", async (t) => {
  const page = await view(t, "console", rle(GLIDER));
  await enter(page, "#line", "load\n2 2");
  await waitForText(page, "#screen", "2 2");
  await page.click("#stop");
  await enter(page, "#line", "n");
  await waitForText(page, "#screen", "Saved");
  assert.match(await text(page, "#status"), /population 5$/);
});

test("the line keeps the focus after each button", async (t) => {
  const page = await view(t, "console", rle(GLIDER));
  for (const button of ["#send", "#type-s", "#type-n", "#type-help", "#stop", "#undo", "#console-tab"]) {
    await page.click(button);
    assert.equal(await page.evaluate(() => document.activeElement.id), "line", button);
  }
});

test("a frame that does not fit is cut down to its live part, and says which", async (t) => {
  const page = await view(t, "console", LONE_GLIDER, LAPTOP);
  const empty = "|       |\n".repeat(2);
  const frame = `_________\n${empty}|   *   |\n|    *  |\n|  ***  |\n${empty}_________\n`;
  assert.ok((await text(page, "#screen")).startsWith(`${frame}Rows 48–54, columns 48–54 of 100×100\n`));
});

test("a new game from the console resets the view and the held cell, and an edit does not", async (t) => {
  const page = await view(t, "why", rle(soup(16, 16, 1)), LAPTOP);
  const commands = { "flip 1 1": false, "random 30 1": true, "pattern glider": true, "new 16x16": true };
  commands[`load\n${boardFile(soup(16, 16, 2))}end`] = true;
  for (const [command, isNew] of Object.entries(commands)) {
    await page.keyboard.press("+");
    await page.keyboard.press("ArrowDown");
    await page.click("#console-tab");
    await enter(page, "#line", command);
    await page.click("#why-tab");
    const isWhole = (await shownPart(page)) === "whole";
    assert.deepEqual([isWhole, await page.isHidden("#why-view .if-held")], [isNew, isNew], command);
  }
});

test("on a phone help has each command above its meaning, and export keeps its rows", async (t) => {
  for (const [locale, help, dump] of [
    ["en", "help", "export"],
    ["pt-BR", "ajuda", "exportar"],
  ]) {
    const board = soup(6, 38, 1);
    const page = await view(t, "console", rle(board), { ...PHONE, locale });
    await enter(page, "#line", `${dump} rle\n${help}\n${dump}`);
    await waitForText(page, "#screen", boardFile(board));
    const entries = await page.$$eval(".listed", (all) =>
      all.map(({ children: [name, meaning] }) => [name.textContent, meaning.offsetTop - name.offsetTop]),
    );
    assert.match(entries.map(([name]) => name.trim()).join("|"), /^s \[N\].*B36.S23.*\[rle\].*\|Ctrl-C$/);
    assert.ok(
      entries.every(([, below]) => below > 10 && below < 20),
      "each name has one line",
    );

    const rows = await page.$eval(
      ".digits",
      (box) => box.offsetHeight / parseFloat(getComputedStyle(box).lineHeight),
    );
    assert.equal(Math.round(rows), board.length);
    const overflow = await page.$$eval("#screen, .digits", (all) =>
      all.map((box) => box.scrollWidth - box.clientWidth),
    );
    assert.deepEqual(overflow, [0, 0]);
  }
});

test("a small board is shown whole on a phone on its side, also if it was upright at first", async (t) => {
  for (const start of [PHONE_ON_ITS_SIDE, PHONE]) {
    const board = ["O".padEnd(38, "."), ...Array(18).fill(".".repeat(38))];
    const page = await view(t, "console", rle(board), { ...start, locale: "pt-BR" });
    await page.setViewportSize(PHONE_ON_ITS_SIDE.viewport);
    await drawn(page);
    assert.equal((await text(page, ".frame")).match(/^\|.{38}\|$/gm).length, 19);
    assert.ok(await isInSight(page, ".frame", "#screen"));
    assert.ok(await isInSight(page, "#stop"));
  }
});

test("on a phone the buttons do not bring up the keyboard", async (t) => {
  const page = await view(t, "console", rle(GLIDER), PHONE);
  await page.tap("#type-s");
  await waitForText(page, "#screen", "Generation 1");
  assert.notEqual(await page.evaluate(() => document.activeElement.id), "line");
});
