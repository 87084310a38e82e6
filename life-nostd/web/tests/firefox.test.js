// One game and one slide in Firefox. Playwright drives only its own build, so this uses Puppeteer.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { PDFDocument } from "pdf-lib";
import puppeteer from "puppeteer-core";
import { after, rle, soup } from "./oracle.js";
import { PAGE } from "./page.js";

const executablePath = process.env.FIREFOX ?? execSync("command -v firefox-esr").toString().trim();

test("Firefox plays a game, keeps it, and prints its slide on one page", async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  const board = soup(100, 100, 1);
  const reaches = (generation) => {
    const population = after(board, generation, { wraps: true }).join("").replaceAll(".", "").length;
    return page.waitForSelector(`#status::-p-text("Generation ${generation}, population ${population}")`);
  };

  await page.setViewport({ width: 1366, height: 650 });
  await page.goto(`${PAGE.href}#rle=${encodeURIComponent(rle(board, { wraps: true }))}`);
  await reaches(0);
  await page.click("#step");
  await page.keyboard.type("ss");
  await reaches(3);
  await page.reload();
  await reaches(3);
  await page.click("#undo");
  await reaches(0);

  await page.click("#why-tab");
  await page.keyboard.type("++");
  await page.waitForSelector("#part:not(:empty)");
  for (const format of ["a4", "letter"]) {
    const pdf = await PDFDocument.load(await page.pdf({ format, landscape: true }));
    assert.equal(pdf.getPageCount(), 1, format);
  }
  assert.deepEqual(faults, []);
});
