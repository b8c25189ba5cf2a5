// Draws the small pictures of cells that rules and explanations use.
import { colorOf, make } from "./dom.js";

const MAX_STRIPES = 4;

/** A cell that stands for several materials has a stripe for each. @param {HTMLElement} square @param {PictureCell} cell */
export function paintCell(square, { colors, mark, title }) {
  const shown = colors.slice(0, MAX_STRIPES);
  const stripes = shown.map((color, i) => `${colorOf(color)} 0 ${(100 * (i + 1)) / shown.length}%`);
  square.style.backgroundImage = shown.length > 0 ? `linear-gradient(to right, ${stripes.join(", ")})` : "";
  square.classList.add("cell");
  square.append(mark);
  square.title = title;
  return square;
}

/**
 * @param {Picture} rows
 * @param {number[]} [ring] the column and the row of a cell to mark
 * @param {(place: number) => HTMLElement} [makeCell] makes the element for a cell, by its place in reading order
 */
export function picture(rows, ring, makeCell) {
  const width = rows[0]?.length ?? 1;
  const ariaLabel = rows.map((row) => row.map((cell) => cell.title).join(", ")).join("; below that: ");
  const grid = make("div", { className: "picture", role: makeCell ? "group" : "img", ariaLabel });
  grid.style.setProperty("--columns", String(width));
  rows.flat().forEach((cell, place) => {
    const square = paintCell(makeCell?.(place) ?? make("span"), cell);
    square.classList.toggle("anchor", ring?.[0] === place % width && ring[1] === Math.floor(place / width));
    grid.append(square);
  });
  return grid;
}
