// Foundry's grid spaces as the service's cells: [x, y] on squares, and [q, r] on any hex grid.

/** @typedef {Rulekeeper.Cell} Cell */
/** @typedef {foundry.grid.BaseGrid} Grid */

/** @param {Grid} grid */
const hexes = (grid) => /** @type {foundry.grid.HexagonalGrid} */ (grid);

/**
 * @param {Grid} grid
 * @param {{i: number, j: number}} offset its row and column
 * @returns {Cell}
 */
function cellOf(grid, { i, j }) {
  if (grid.isSquare) return [j, i];
  const { q, r } = hexes(grid).getCube({ i, j });
  return [q, r];
}

/**
 * In pixels.
 * @param {Grid} grid
 * @param {Cell} cell
 */
export const centreOf = (grid, [q, r]) =>
  grid.getCenterPoint(
    grid.isSquare ? { i: r, j: q } : hexes(grid).cubeToOffset({ q, r, s: -q - r }),
  );

/** @param {TokenDocument.Implementation} token */
export const gridOf = (token) => /** @type {Scene.Implementation} */ (token.parent).grid;

/**
 * What the token covers, or would at that position. The first is where it is `at`.
 * A token's own `x` and `y` lag while it is animated, so this reads its source.
 * @param {TokenDocument.Implementation} token
 * @param {{x: number, y: number}} [position]
 */
export function cellsOf(token, { x, y } = token._source) {
  const source = /** @type {Rulekeeper.Json} */ (token._source);
  const offsets = token.getOccupiedGridSpaceOffsets({ ...source, x, y });
  // Foundry 14 lists a cell once for each layer that the token is deep.
  const cells = offsets.map((offset) => cellOf(gridOf(token), offset));
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

/**
 * The pixels that put the token at that cell.
 * @param {TokenDocument.Implementation} token
 * @param {Cell} cell
 */
export function positionAt(token, cell) {
  const [from, to] = [cellsOf(token)[0], cell].map((one) => centreOf(gridOf(token), one));
  const { x, y } = token._source;
  return { x: Math.round(x + to.x - from.x), y: Math.round(y + to.y - from.y) };
}

/**
 * Every cell that commands or changes name.
 * @param {any} value
 * @returns {Cell[]}
 */
export function cellsIn(value) {
  if (!value || typeof value !== "object") return [];
  if (value.length === 2 && [value[0], value[1]].every(Number.isInteger)) return [value];
  return Object.entries(value).flatMap(([key, part]) => (key === "dice" ? [] : cellsIn(part)));
}
