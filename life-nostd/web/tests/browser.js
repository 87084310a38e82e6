// Opens the built page in Chromium, from a file: URL, and uses it as a player does.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PAGE } from "./page.js";

/** @import { BrowserContext, Page } from "playwright-core" */

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu"],
  // A scroll bar takes room, and could move a board.
  ignoreDefaultArgs: ["--hide-scrollbars"],
});
after(() => browser.close());

/**
 * A browser profile for one test, which fails if a page throws or makes a request.
 * Its pages start paused, unless the options say otherwise.
 * @param {import("node:test").TestContext} t
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function profile(t, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => request.url().startsWith(PAGE.href) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

/** @type {(context: BrowserContext, rle?: string) => Promise<Page>} */
export async function visit(context, rle) {
  const page = await context.newPage();
  await page.goto(rle === undefined ? PAGE.href : `${PAGE.href}#rle=${encodeURIComponent(rle)}`);
  await started(page);
  return page;
}

/** @param {Page} page */
export const started = (page) => page.waitForSelector("#status:not(:empty)");

/** Waits until all that has been done is on the screen. @param {Page} page */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** @type {(page: Page, selector: string) => Promise<string>} */
export async function text(page, selector) {
  await drawn(page);
  return page.textContent(selector);
}

/** @type {(page: Page, selector: string, wanted: string) => Promise<void>} */
export const waitForText = (page, selector, wanted) => page.locator(selector, { hasText: wanted }).waitFor();

/** @type {(page: Page, selector: string, value: string) => Promise<void>} */
export async function enter(page, selector, value) {
  await page.fill(selector, value);
  await page.press(selector, "Enter");
}

/** @type {(page: Page, name: string, contents: string | Buffer) => Promise<void>} */
export const openFile = (page, name, contents) =>
  page.setInputFiles("#chooser", { name, mimeType: "text/plain", buffer: Buffer.from(contents) });

/** Sends the page text as a paste, or a file as a drop. */
export const transfer = (page, kind, contents, target = "body") =>
  page.$eval(
    target,
    (target, [kind, contents]) => {
      const data = new DataTransfer();
      if (kind === "paste") data.setData("text/plain", contents);
      else data.items.add(new File([contents], "dropped.txt"));
      const options = { bubbles: true, clipboardData: data, dataTransfer: data };
      target.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
    },
    [kind, contents],
  );

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The cells of the picture in an element, as rows of `.` and `O`. @param {import("playwright-core").Locator} holder */
export const pictureIn = (holder) =>
  holder.locator("path").evaluate((path) => {
    const { width, height } = path.getBBox();
    const row = (_, y) =>
      Array.from({ length: Math.ceil(width) }, (_, x) =>
        path.isPointInFill({ x: x + 0.4, y: y + 0.4 }) ? "O" : ".",
      ).join("");
    return Array.from({ length: Math.ceil(height) }, row);
  });

/** Whether all of an element is in sight, in the box that scrolls it. */
export async function isInSight(page, selector, scroller = "main") {
  await drawn(page);
  const inner = await page.locator(selector).last().boundingBox();
  const outer = await page.locator(scroller).boundingBox();
  const isBetween = (start, length) =>
    outer[start] <= inner[start] + 1 && inner[start] + inner[length] <= outer[start] + outer[length] + 1;
  return isBetween("x", "width") && isBetween("y", "height");
}

/** @type {(page: Page, button: string) => Promise<string>} */
export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return (await (await file.createReadStream()).toArray()).join("");
}

/**
 * The colour of each cell on a canvas, as `rrggbb`, from a pixel near its corner.
 * @type {(page: Page, id: string, rows: number, cols: number) => Promise<string[][]>}
 */
export async function colours(page, id, rows, cols) {
  await drawn(page);
  return page.evaluate(
    ([id, rows, cols]) => {
      const canvas = document.getElementById(id);
      const margin = id === "board" ? 0 : Math.round(28 * devicePixelRatio);
      const side = (canvas.width - margin - 1) / cols;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const pixel = (index) => Math.floor(margin + (index + 0.17) * side + 1);
      const colour = (row, col) => {
        const start = 4 * (pixel(row) * canvas.width + pixel(col));
        return [...data.slice(start, start + 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
      };
      return Array.from({ length: rows }, (_, row) =>
        Array.from({ length: cols }, (_, col) => colour(row, col)),
      );
    },
    [id, rows, cols],
  );
}

/** The whole board in the Game view, as rows of `.` and `O`. @param {Page} page */
export async function shownBoard(page) {
  await page.mouse.move(0, 0);
  await page.dispatchEvent("#whole", "click");
  await page.locator("#board").blur();
  await drawn(page);
  const [rows, cols] = (await page.inputValue("#size")).split("x").map(Number);
  const cells = await colours(page, "board", rows, cols);
  return cells.map((row) => row.map((colour) => (colour === "ffffff" ? "." : "O")).join(""));
}

/**
 * The middle of a cell, counted from 0, on a canvas with this many columns.
 * @type {(page: Page, id: string, cols: number, row: number, col: number) => Promise<[number, number]>}
 */
export async function placeOf(page, id, cols, row, col) {
  await drawn(page);
  const { x, y, width } = await page.locator(`#${id}`).boundingBox();
  const margin = id === "board" ? 0 : 28;
  const side = (width - margin) / cols;
  return [x + margin + (col + 0.5) * side, y + margin + (row + 0.5) * side];
}

/** The part of the board that the view says it shows, as it numbers them. @param {Page} page */
export async function shownPart(page) {
  const [top, bottom, left, right] = (await text(page, "#part")).match(/\d+/g)?.map(Number) ?? [];
  return top === undefined ? "whole" : { top, left, rows: bottom - top + 1, cols: right - left + 1 };
}

/**
 * Puts fingers on the screen, moves them, and lifts them. Each moment is a list of places.
 * @type {(page: Page, ...moments: [number, number][][]) => Promise<void>}
 */
export async function touch(page, ...moments) {
  const devTools = await page.context().newCDPSession(page);
  let fingers = 0;
  for (const places of [...moments, []]) {
    const type = places.length > fingers ? "touchStart" : places.length > 0 ? "touchMove" : "touchEnd";
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await drawn(page);
    fingers = places.length;
  }
}

export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };

/** Opens a game in one of the views, in a profile of its own. */
export async function view(t, name, game, options) {
  const page = await visit(await profile(t, options), game);
  await page.click(`#${name}-tab`);
  await drawn(page);
  return page;
}
