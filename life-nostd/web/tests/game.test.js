import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { PAGE, drawn, enter, placeOf, profile, shownBoard, text, visit, waitForText } from "./browser.js";
import { GLIDER, after, rle, soup } from "./oracle.js";

const VIEWS = ["game", "why", "memory", "console"];

test("the page is one file of at most 300 KB", () => {
  assert.ok(statSync(PAGE).size <= 300_000);
});

test("a first visit is already playing", async (t) => {
  const page = await visit(await profile(t, { reducedMotion: "no-preference" }));
  await page.locator("#status", { hasText: /Generation [1-9]/ }).waitFor();
});

test("steps agree with the oracle, for each kind of size, rule and edge", async (t) => {
  const context = await profile(t);
  const games = [
    [soup(100, 100, 1), {}],
    [soup(100, 100, 2), { wraps: true }],
    [soup(17, 41, 3), { birth: "36", wraps: true }],
    [soup(9, 8, 4), { birth: "3678", survival: "34678" }],
    [soup(1, 30, 5), { wraps: true }],
  ];
  for (const [board, laws] of games) {
    const page = await visit(context, rle(board, laws));
    assert.deepEqual(await shownBoard(page), board);
    for (const key of "ssS") await page.keyboard.press(key);
    const expected = after(board, 3, laws);
    assert.deepEqual(await shownBoard(page), expected);
    const population = expected.join("").replaceAll(".", "").length;
    assert.match(await text(page, "#status"), new RegExp(`^Generation 3, population ${population}\\b`));
    await page.close();
  }
});

test("Space plays and pauses after a click, and the drawing comes back", async (t) => {
  const board = soup(20, 20, 6);
  const page = await visit(await profile(t), rle(board));
  await page.click("#step");
  await drawn(page);
  await page.keyboard.press("Space");
  await page.locator("#status", { hasText: /Generation ([4-9]|\d\d)/ }).waitFor();
  await page.keyboard.press("Space");
  const generation = Number((await text(page, "#status")).match(/\d+/));
  assert.deepEqual(await shownBoard(page), after(board, generation));

  await page.click("#wraps");
  await page.click("#back");
  assert.deepEqual(await shownBoard(page), board);
  assert.ok(await page.isChecked("#wraps"));
});

test("a mouse, a finger and the keys all draw, and a stroke is one undo", async (t) => {
  const page = await visit(await profile(t, { hasTouch: true }), rle([".....", ".....", "....."]));
  await page.touchscreen.tap(...(await placeOf(page, "board", 5, 2, 0)));
  await page.focus("#board");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.mouse.move(...(await placeOf(page, "board", 5, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, "board", 5, 0, 3)));
  await page.mouse.up();
  await page.locator("#board").blur();
  assert.deepEqual(await shownBoard(page), ["OOOO.", "..O..", "O...."]);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await shownBoard(page), [".....", "..O..", "O...."]);
  await page.click("#redo");
  assert.deepEqual(await shownBoard(page), ["OOOO.", "..O..", "O...."]);
});

test("whatever replaces a drawing can be undone", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  const changes = [
    () => page.click("#clear"),
    () => page.click("#random"),
    () => page.getByRole("button", { name: "pulsar" }).click(),
    () => enter(page, "#size", "2x2"),
    () => enter(page, "#size", "0x0"),
  ];
  for (const change of changes) {
    await change();
    assert.notDeepEqual(await shownBoard(page), GLIDER);
    for (const view of VIEWS.toReversed()) await page.click(`#${view}-tab`);
    await page.click("#undo");
    assert.deepEqual(await shownBoard(page), GLIDER);
  }
});

test("the first undo after a run gives the drawing", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  for (const key of ["s", "s", "Control+z"]) await page.keyboard.press(key);
  assert.deepEqual(await shownBoard(page), GLIDER);
  assert.ok(await page.isDisabled("#back"));
  await page.click("#redo");
  assert.deepEqual(await shownBoard(page), after(GLIDER, 2));
});

test("once it is played, neither a click nor a smaller size harms the drawing", async (t) => {
  const board = soup(9, 9, 2);
  const page = await visit(await profile(t), rle(board));
  const changes = [() => page.click("#board"), () => enter(page, "#size", "3x3")];
  for (const change of changes) {
    await page.click("#step");
    await change();
    await page.click("#back");
    assert.deepEqual(await shownBoard(page), board);
  }
});

test("the core reads the size and the rule, and says what is wrong with them", async (t) => {
  const page = await visit(await profile(t), rle(["OO", "O."]));
  await enter(page, "#size", " 4 X 6 ");
  await enter(page, "#rule", "HighLife");
  await enter(page, "#size", "101x5");
  assert.match(await text(page, "#message-text"), /each from 0 to 100/);
  await enter(page, "#rule", "B03/S23");
  assert.equal(await text(page, "#message-text"), "Rule: B0 rules are not supported");
  assert.equal(await page.inputValue("#rule"), "B36/S23");
  assert.deepEqual(await shownBoard(page), ["......", "..OO..", "..O...", "......"]);
});

test("it speaks the browser's language, and remembers a switch", async (t) => {
  const page = await visit(await profile(t, { locale: "pt-PT" }), rle(GLIDER));
  assert.equal(await text(page, "#status"), "Geração 0, população 5");
  assert.equal(await text(page, "#step"), "Avançar");
  await page.click("#language");
  await page.reload();
  await waitForText(page, "#status", "Generation 0, population 5");
  assert.equal(await text(page, "#step"), "Step");
});

test("on a phone, either way up, a new pattern is wholly in sight", async (t) => {
  const page = await visit(await profile(t));
  for (const [width, height] of [
    [360, 640],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await page.getByRole("button", { name: "pulsar" }).click();
    await drawn(page);
    const [top, board, bar] = await Promise.all(
      ["main", "#board", "footer"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(top.y <= board.y && board.y + board.height <= bar.y && bar.y + bar.height <= height + 1);
  }
});

test("on a phone every view fits, and every control has a name", async (t) => {
  const page = await visit(await profile(t, { locale: "pt-BR", viewport: { width: 360, height: 640 } }));
  for (const view of VIEWS) {
    await page.click(`#${view}-tab`);
    await drawn(page);
    const overflow = (boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth);
    assert.deepEqual(await page.locator("html, main").evaluateAll(overflow), [0, 0], view);
    const outline = await page.locator("body").ariaSnapshot();
    assert.doesNotMatch(outline, /- (button|textbox|slider|checkbox|application)(?! ")/, view);
  }
});
