// Foundry's grid spaces as the service's cells: [x, y] on squares, and [q, r] on any hex grid.
// The service's map has one floor, so the levels of Foundry 14 lie on it one south of the other.

/** @typedef {Rulekeeper.Cell} Cell */
/** @typedef {Scene.Implementation} Scene */
/** @typedef {TokenDocument.Implementation} Token */

/** The fewest rows between two floors. */
const GAP = 40;
/** Floors start at multiples of this, so that the cell above C4 is C104. */
const ROUND_ROWS = 100;

/** @type {Map<string, {columns: number[], rows: number[], rowsPerFloor: number}>} */
const extents = new Map();

/** @param {Scene} scene */
const hexes = ({ grid }) => /** @type {foundry.grid.HexagonalGrid} */ (grid);

/** @param {Token} token */
export const sceneOf = (token) => /** @type {Scene} */ (token.parent);

/**
 * On the first floor.
 * @param {Scene} scene
 * @param {{i: number, j: number}} offset its row and column
 * @returns {Cell}
 */
export function cellOf(scene, { i, j }) {
  if (scene.grid.isSquare) return [j, i];
  const { q, r } = hexes(scene).getCube({ i, j });
  return [q, r];
}

/**
 * As `bounds` count it.
 * @param {Scene} scene
 * @param {Cell} cell
 */
export const columnOf = ({ grid }, [q, r]) => (grid.isSquare ? q : q + Math.floor(r / 2));

/** @param {number[]} values */
export const span = (values) => [Math.min(...values), Math.max(...values)];

/**
 * The first floor's first and last column and row, padding included.
 * @param {Scene} scene
 */
export function extentOf(scene) {
  const { rows: high, columns: wide } = scene.dimensions;
  const key = String([scene.grid.type, high, wide]);
  let extent = extents.get(key);
  if (!extent) {
    // Hexes are staggered, so the outermost may be next to a corner.
    const ends = (/** @type {number} */ count) => [0, 1, count - 2, count - 1];
    const cells = ends(high).flatMap((i) => ends(wide).map((j) => cellOf(scene, { i, j })));
    const rows = span(cells.map(([, r]) => r));
    const rowsPerFloor = ROUND_ROWS * Math.ceil((rows[1] - rows[0] + 1 + GAP) / ROUND_ROWS);
    extent = { columns: span(cells.map((cell) => columnOf(scene, cell))), rows, rowsPerFloor };
    extents.set(key, extent);
  }
  return extent;
}

/**
 * In the order of their making. A scene of Foundry 13 has one, with no id.
 * @param {Scene} scene
 * @returns {{id?: string, elevation: {base: number}}[]}
 */
export const floorsOf = (scene) =>
  /** @type {Rulekeeper.Json} */ (scene).levels?.contents ?? [{ elevation: { base: 0 } }];

/** @param {Token} token */
export function floorOfToken(token) {
  const { level } = /** @type {Rulekeeper.Json} */ (token._source);
  const floor = floorsOf(sceneOf(token)).findIndex(({ id }) => id === level);
  return Math.max(floor, 0);
}

/**
 * The row halfway to the next floor.
 * @param {Scene} scene
 * @param {number} floor
 */
export function lastRowOf(scene, floor) {
  const { rows, rowsPerFloor } = extentOf(scene);
  return floor * rowsPerFloor + rows[1] + GAP / 2;
}

/**
 * @param {Scene} scene
 * @param {Cell} cell
 */
export function floorOfCell(scene, [, row]) {
  const floors = floorsOf(scene);
  return floors.findIndex((_, n) => n === floors.length - 1 || row <= lastRowOf(scene, n));
}

/**
 * The same space, so many floors on.
 * @param {Scene} scene
 * @param {Cell} cell
 * @param {number} floors
 * @returns {Cell}
 */
export function floorsOn(scene, [q, r], floors) {
  const rows = floors * extentOf(scene).rowsPerFloor;
  return [scene.grid.isSquare ? q : q - rows / 2, r + rows];
}

/**
 * @param {Scene} scene
 * @param {Cell} cell of the first floor
 */
export const offsetOf = (scene, [q, r]) =>
  scene.grid.isSquare ? { i: r, j: q } : hexes(scene).cubeToOffset({ q, r, s: -q - r });

/**
 * @param {Scene} scene
 * @param {Cell} cell of any floor
 */
export const spaceOf = (scene, cell) =>
  offsetOf(scene, floorsOn(scene, cell, -floorOfCell(scene, cell)));

/**
 * In pixels.
 * @param {Scene} scene
 * @param {Cell} cell
 */
export const centreOf = (scene, cell) => scene.grid.getCenterPoint(spaceOf(scene, cell));

/**
 * What the token covers, or would at that position. The first is where it is `at`.
 * A token's own `x` and `y` lag while it is animated, so this reads its source.
 * @param {Token} token
 * @param {{x: number, y: number}} [position]
 */
export function cellsOf(token, { x, y } = token._source) {
  const [scene, floor] = [sceneOf(token), floorOfToken(token)];
  const source = /** @type {Rulekeeper.Json} */ (token._source);
  const offsets = token.getOccupiedGridSpaceOffsets({ ...source, x, y });
  // Foundry 14 lists a cell once for each layer that the token is deep.
  const cells = offsets.map((offset) => floorsOn(scene, cellOf(scene, offset), floor));
  return [...new Map(cells.map((cell) => [String(cell), cell])).values()];
}

/**
 * The pixels that put the token at each of these cells.
 * @param {Token} token
 * @param {Cell[]} cells
 */
export function positionsAt(token, cells) {
  const { x, y } = token.getSnappedPosition(/** @type {Rulekeeper.Json} */ (token._source));
  const [from, ...ends] = [cellsOf(token)[0], ...cells].map((one) => centreOf(sceneOf(token), one));
  return ends.map((to) => ({ x: Math.round(x + to.x - from.x), y: Math.round(y + to.y - from.y) }));
}
