// Foundry's walls as the service's: a wall parts two neighbouring cells if Foundry finds no sight
// between their centres.

import { UserError } from "../common/errors.js";
import { centreOf } from "./cells.js";

/** @typedef {Rulekeeper.Cell} Cell */

/** How many cells are read around the tokens. */
const MARGIN = 12;
const MOST_CELLS = 20_000;
const MOST_WALLS = 10_000;
/** Half of a cell's neighbours, so that each side comes up once. The last is only a hex's. */
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 1],
];

/** @type {Map<string, boolean>} by side, on the viewed scene */
const tested = new Map();

/**
 * @param {foundry.grid.BaseGrid} grid
 * @param {Cell[]} side
 */
function isWalled(grid, side) {
  const key = String(side);
  if (!tested.has(key)) {
    const [one, other] = side.map((cell) => centreOf(grid, cell));
    /** @type {(from: typeof one, to: typeof one) => boolean} */
    const isBlocked = (from, to) =>
      CONFIG.Canvas.polygonBackends.sight.testCollision(from, to, { type: "sight", mode: "any" });
    // The service's walls have no direction.
    tested.set(key, isBlocked(one, other) || isBlocked(other, one));
  }
  return tested.get(key);
}

/** @param {number[]} values */
const span = (values) => [Math.min(...values) - MARGIN, Math.max(...values) + MARGIN];

/**
 * The walls around these cells, and bounds that keep the service to the part that was read.
 * Foundry can test only the scene that it shows.
 * @param {foundry.grid.BaseGrid} grid that scene's
 * @param {Cell[]} cells
 */
export function wallsAround(grid, cells) {
  /** The offset from a hex's q to its column. @param {number} row */
  const shift = (row) => (grid.isSquare ? 0 : Math.floor(row / 2));
  const rows = span(cells.map(([, r]) => r));
  const columns = span(cells.map(([q, r]) => q + shift(r)));
  if ((rows[1] - rows[0]) * (columns[1] - columns[0]) > MOST_CELLS) throw tooLargeError();
  const walls = [];
  for (let r = rows[0]; r <= rows[1]; r++) {
    for (let q = columns[0] - shift(r); q <= columns[1] - shift(r); q++) {
      for (const [across, down] of SIDES.slice(0, grid.isSquare ? 2 : 3)) {
        /** @type {Cell[]} */
        const side = [
          [q, r],
          [q + across, r + down],
        ];
        if (isWalled(grid, side)) walls.push(side);
      }
    }
  }
  if (walls.length > MOST_WALLS) throw tooLargeError();
  return { walls, bounds: { columns, rows } };
}

const tooLargeError = () =>
  new UserError(
    "bad_setting",
    'These tokens are too far apart for the walls between them to be read. Switch off "Measure on the map", or take the far ones out of the combat.',
  );

export function registerWalls() {
  const forget = () => tested.clear();
  // Opening a door updates its wall.
  Hooks.on("createWall", forget);
  Hooks.on("updateWall", forget);
  Hooks.on("deleteWall", forget);
  Hooks.on("updateScene", forget);
  Hooks.on("canvasReady", forget);
}
