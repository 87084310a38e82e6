import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  button,
  drawn,
  enter,
  placeOf,
  profile,
  shownBoard,
  text,
  visit,
  waitForText,
} from "./browser.js";
import { GLIDER, after, rle, soup } from "./oracle.js";
import { PAGE } from "./page.js";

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
    () => button(page, "pulsar").click(),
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

test("a pattern says that it brings its own size and rule", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER, { birth: "36" }));
  await button(page, "glider").click();
  assert.match(await text(page, "#message-text"), /own size and rule: 16x16, B3\/S23.$/);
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
  assert.match(await text(page, "#message-text"), /^“B03\/S23”: B0 rules are not supported. In B3\/S23 a/);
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

test("on any screen a new pattern is wholly in sight, and its message covers no cell", async (t) => {
  const page = await visit(await profile(t));
  for (const [width, height] of [
    [1366, 650],
    [360, 640],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await button(page, "pulsar").click();
    await drawn(page);
    const [top, board, message, bar] = await Promise.all(
      ["main", "#board", "#message", "footer"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(top.y <= board.y && board.y + board.height <= message.y && bar.y + bar.height <= height + 1);
  }
});

test("on a phone every view fits, and every control has a name and suits a finger", async (t) => {
  const page = await visit(await profile(t, { locale: "pt-BR", ...PHONE }));
  for (const view of VIEWS) {
    await page.click(`#${view}-tab`);
    await drawn(page);
    const overflow = (boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth);
    assert.deepEqual(await page.locator("html, main").evaluateAll(overflow), [0, 0], view);
    const outline = await page.locator("body").ariaSnapshot();
    assert.doesNotMatch(outline, /- (button|textbox|slider|checkbox|application)(?! ")/, view);
    const small = (all) =>
      all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map(({ id }) => id);
    assert.deepEqual(await page.locator("button:visible").evaluateAll(small), [], view);
    assert.doesNotMatch(await page.innerText("main"), /setas|Enter|mouse/, view);
  }
});

test("a setting that fails stops the click that left its field, and keeps its message", async (t) => {
  const settings = [
    ["#rule", "B3/S2x", /^“B3.S2x”: /],
    ["#size", "200x3", /^“200x3”: /],
    ["#size", "2x2", /^Some cells did not fit/, "#cut"],
  ];
  const page = await visit(await profile(t), rle(GLIDER));
  for (const [field, value, message, place = "#message"] of settings) {
    for (const button of ["#play", "#step", "#copy-link", "#why-tab", "#wraps", "#random", "#board"]) {
      await page.fill(field, value);
      await page.click(button);
      await drawn(page);
      assert.ok(await page.isVisible(place), button);
      assert.match((await page.innerText(place)).trim(), message, button);
      if (value === "2x2") await page.click("#undo");
      assert.deepEqual([await shownBoard(page), await page.isChecked("#wraps")], [GLIDER, false], button);
    }
  }
});

test("a click on a field or its label focuses it, whatever became of the field that it left", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  const clicks = [
    ["#rule", "rule"],
    ["[data-word=rule]", "rule"],
    ["#to-add", "to-add"],
  ];
  for (const size of ["200x3", "2x2"]) {
    for (const [target, id] of clicks) {
      await page.fill("#size", size);
      await page.click(target);
      assert.equal(await page.evaluate(() => document.activeElement.id), id, `${size}, ${target}`);
      if (size === "2x2") await page.click("#undo");
      // The field gets its old size back with the next frame.
      await drawn(page);
    }
  }
});

test("the warning about lost cells stays until it is closed or undone", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  const isWarned = async () => (await drawn(page), page.isVisible("#cut"));
  await enter(page, "#size", "2x2");
  await enter(page, "#rule", "B36/S23");
  for (const part of ["#step", "#why-tab", "#language", "#language", "#game-tab", "#random", "#undo"]) {
    await page.click(part);
    assert.ok(await isWarned(), part);
  }
  await button(page, "Undo everything back to the old size").click();
  assert.deepEqual([await shownBoard(page), await isWarned()], [GLIDER, false]);

  for (const end of [
    () => page.click("#undo"),
    () => page.click("#dismiss-cut"),
    () => page.keyboard.press("Escape"),
  ]) {
    await button(page, "pulsar").click();
    await drawn(page);
    await enter(page, "#size", "5x5");
    assert.ok(await isWarned());
    await end();
    assert.ok(!(await isWarned()));
  }
});

test("a rule that is refused says what is wrong with it", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  const faults = {
    "B3/S2x": "“x” is not B, S, / or a number of neighbours",
    "B3-S23": "“-” is not B, S, / or a number of neighbours",
    "B39/S23": "a cell has only 8 neighbours",
    "B3/B23": "a rule has two halves",
    "B3/S23/5": "a rule has two halves",
    323: "a rule has two halves",
    Hailife: "no rule has that name",
  };
  for (const [rule, fault] of Object.entries(faults)) {
    await enter(page, "#rule", rule);
    assert.ok((await text(page, "#message-text")).startsWith(`“${rule}”: ${fault}`), rule);
  }
  for (const [typed, rule] of [
    ["b3 6 / s2,3", "B36/S23"],
    ["Day & Night", "B3678/S34678"],
    ["", "B3678/S34678"],
  ]) {
    await enter(page, "#rule", typed);
    assert.equal(await page.inputValue("#rule"), rule);
  }
});

test("a good setting is applied before the click or the Tab that left its field", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  await page.fill("#rule", "B2/S");
  await page.click("#step");
  assert.deepEqual(await shownBoard(page), after(GLIDER, 1, { birth: "2", survival: "" }));
  await page.fill("#size", "20 21");
  await page.keyboard.press("Tab");
  assert.equal(await page.inputValue("#size"), "20x21");
  await enter(page, "#size", "22, 23");
  assert.equal(await page.inputValue("#size"), "22x23");
});

test("after Enter in a field, Ctrl-Z brings back the cells", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  await enter(page, "#size", "2 2");
  await page.keyboard.press("Control+z");
  assert.deepEqual(await shownBoard(page), GLIDER);
});

test("the click that leaves a new size draws nothing", async (t) => {
  const page = await visit(await profile(t), rle(GLIDER));
  await page.fill("#size", "30x30");
  const [x, y] = await placeOf(page, "board", 6, 4, 5);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 9, y);
  await page.mouse.up();
  assert.equal(await text(page, "#status"), "Generation 0, population 5");
  assert.equal(await page.inputValue("#size"), "30x30");
});

test("what is drawn on a board that has died out is the new drawing", async (t) => {
  const page = await visit(await profile(t), rle(["O..", "...", "..."]));
  await page.click("#step");
  for (const col of [0, 1, 2]) await page.mouse.click(...(await placeOf(page, "board", 3, 1, col)));
  await page.click("#step");
  await page.click("#back");
  assert.deepEqual(await shownBoard(page), ["...", "OOO", "..."]);
});

test("the arrow keys work in each view with no click on its board", async (t) => {
  const page = await visit(await profile(t), rle(["...", ".O.", "..."]));
  const views = [
    ["why", "#why-cell", /^Row 2, column 3 /],
    ["memory", "#bit-title", /row 1, column 2$/],
    ["game", "#place", /^Row 2, column 3$/],
  ];
  for (const [name, words, place] of views) {
    await page.click(`#${name}-tab`);
    await page.click("#speed");
    await page.keyboard.press("ArrowRight");
    assert.match(await text(page, words), place);
  }
  await page.keyboard.press("Enter");
  assert.deepEqual(await shownBoard(page), ["...", ".OO", "..."]);
});

test("Escape closes a message", async (t) => {
  const page = await visit(await profile(t));
  await enter(page, "#rule", "?");
  assert.ok(await page.isVisible("#message"));
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#message"));
});

test("a browser that cannot run the page gets a sentence, and no other does", async (t) => {
  const sentence = /It needs JavaScript, and Chrome 103, Firefox 115, Safari 16.4 or newer/;
  const context = await profile(t);
  assert.ok(await (await visit(context)).getByText(sentence).isHidden());

  // The first lacks what the page starts with, and the second what it needs later.
  for (const lack of ["delete window.WebAssembly", "delete Element.prototype.replaceChildren"]) {
    const page = await context.browser().newPage();
    t.after(() => page.close());
    await page.addInitScript(lack);
    await page.goto(PAGE.href);
    await page.click("#why-tab", { force: true });
    await page.getByText(sentence).waitFor();
  }
});
