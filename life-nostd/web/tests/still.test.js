// No board's size or place depends on a text that changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, enter, placeOf, text, transfer, view } from "./browser.js";
import { rle, soup } from "./oracle.js";

const GAME = rle(soup(100, 100, 1), { wraps: true });

/** Each of the style sheet's layouts, at several heights. */
const SCREENS = [
  "1920x950",
  "1366x650",
  "1280x585",
  "1200x420",
  "1024x700",
  "900x500",
  "800x1100",
  "740x360",
  "360x640",
];

/** The texts that change as the game is played or pointed at. */
const TEXTS =
  "#status, #part, #place, #why-cell, #legend p, #sweep, #sum, #bit-title, #pointed span, #bit .hint";

async function boxes(page) {
  await drawn(page);
  return page.$$eval("section:not([hidden]) :is(.stage canvas, .frame)", (all) =>
    all.map((board) => {
      const { x, y, width, height } = board.getBoundingClientRect();
      // The console's text scrolls, so its frames keep only their size.
      return board.matches(".frame") ? { height } : { x, y, width, height };
    }),
  );
}

/** Makes the texts far longer than any that the page has, and measures before they are drawn again. */
function boxesWithLongTexts(selector) {
  const texts = [...document.querySelectorAll(selector)].map((holder) =>
    holder.appendChild(new Text(" long words".repeat(30))),
  );
  const stages = [...document.querySelectorAll("section:not([hidden]) .stage")];
  const measure = () => stages.map((stage) => stage.getBoundingClientRect().toJSON());
  const long = measure();
  for (const added of texts) added.remove();
  return [long, measure()];
}

const click = (page, selector) => page.dispatchEvent(selector, "click");

/** What a player does in each view that changes its words. */
const DOINGS = {
  game: [
    (page) => page.$eval("#patterns button + button", (add) => add.click()),
    (page) => click(page, "#drop-stamp"),
  ],
  why: [(page) => click(page, "#step")],
  memory: [
    (page) => click(page, "#next-row"),
    (page) => click(page, "#next-row"),
    (page) => click(page, "#step"),
  ],
  console: [],
};

for (const locale of ["en", "pt-BR"]) {
  for (const [name, doings] of Object.entries(DOINGS)) {
    test(`no text moves a board in ${name}, in ${locale}`, async (t) => {
      const page = await view(t, name, name === "console" ? rle(soup(30, 30, 1)) : GAME, { locale });
      for (const screen of SCREENS) {
        const [width, height] = screen.split("x").map(Number);
        await page.setViewportSize({ width, height });
        await drawn(page);
        const before = await boxes(page);
        assert.ok(before.length > 0);
        assert.deepEqual(...(await page.evaluate(boxesWithLongTexts, TEXTS)), screen);
        const refuse = () => transfer(page, "paste", "OXO\nOOX\nXXX\n");
        for (const change of [refuse, () => click(page, "#dismiss"), ...doings]) {
          await change(page);
          assert.deepEqual(await boxes(page), before, `${screen}, after ${change}`);
        }
      }
    });
  }
}

test("a warning moves no board", async (t) => {
  const page = await view(t, "game", GAME);
  await enter(page, "#size", "90x90");
  const warned = await boxes(page);
  await page.click("#dismiss-cut");
  assert.deepEqual(await boxes(page), warned);
});

test("in Why a click holds the cell that was pointed at, whatever its explanation", async (t) => {
  const page = await view(t, "why", GAME, { locale: "pt-BR", viewport: { width: 1280, height: 585 } });
  const places = [];
  for (let col = 80; col < 92; col++) places.push(await placeOf(page, "why-now", 100, 90, col));
  for (const [index, place] of places.entries()) {
    await page.mouse.move(...place);
    await drawn(page);
    await page.mouse.click(...place);
    assert.match(await text(page, "#why-cell"), new RegExp(`linha 91, coluna ${81 + index},`));
  }
});
