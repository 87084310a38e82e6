// A small picture of a board, for a button.

import { boxRound } from "./area.js";

const SVG = "http://www.w3.org/2000/svg";

/** In cells. A lower picture gets room above and below, or its cells would be drawn huge. */
const LEAST_HEIGHT = 4;

/**
 * The live part of the core's board, in the colour of the text.
 * @param {import("./core.js").Core} core
 */
export function pictureOf({ liveCells, area }) {
  const { top, left, rows, cols } = boxRound(liveCells, 0, area);
  const path = document.createElementNS(SVG, "path");
  path.setAttribute(
    "d",
    liveCells.map(({ row, col }) => `M${col - left} ${row - top}h.85v.85h-.85z`).join(""),
  );
  const picture = document.createElementNS(SVG, "svg");
  const height = Math.max(rows, LEAST_HEIGHT);
  picture.setAttribute("viewBox", `0 ${(rows - height) / 2} ${cols} ${height}`);
  picture.setAttribute("aria-hidden", "true");
  picture.append(path);
  return picture;
}
