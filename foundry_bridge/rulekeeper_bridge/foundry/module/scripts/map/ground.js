// A scene's edge, walls and doors, as the fields of the service's map.

import { columnOf, extentOf, floorsOf, lastRowOf, span } from "./cells.js";
import { SIDES } from "./walls.js";

/** @typedef {Rulekeeper.Cell} Cell */

/** How many columns and rows `compact` holds. */
const COMPACT_SPAN = 500;

/**
 * The whole canvas, so that a cell keeps its name. They grow only for a token that is outside it.
 * @param {Scene.Implementation} scene
 * @param {Cell[]} filled
 */
function boundsOf(scene, filled) {
  const { columns, rows, rowsPerFloor } = extentOf(scene);
  const last = rows[1] + (floorsOf(scene).length - 1) * rowsPerFloor;
  return {
    columns: span([...columns, ...filled.map((cell) => columnOf(scene, cell))]),
    rows: span([rows[0], last, ...filled.map(([, row]) => row)]),
  };
}

/**
 * A solid row between each two floors, so that nobody sees from one into the other.
 * @param {Scene.Implementation} scene
 * @param {number[]} columns the first and the last
 */
function partitions(scene, [left, right]) {
  return floorsOf(scene)
    .slice(1)
    .flatMap((_, floor) => {
      const row = lastRowOf(scene, floor);
      const first = left - columnOf(scene, [0, row]);
      return Array.from({ length: right - left + 1 }, (_, step) => [first + step, row]);
    });
}

/**
 * @param {Scene.Implementation} scene
 * @param {Rulekeeper.Side[]} sides
 * @param {Cell[][]} bodies the cells of each token
 * @returns {Rulekeeper.Json}
 */
export function readGround(scene, sides, bodies) {
  const bounds = boundsOf(scene, bodies.flat());
  /** Counted from the corner; null outside the bounds. @param {Cell} cell */
  const placeOf = (cell) => {
    const [x, y] = [columnOf(scene, cell), cell[1]];
    const [[left, right], [top, bottom]] = [bounds.columns, bounds.rows];
    return x < left || x > right || y < top || y > bottom ? null : [x - left, y - top];
  };
  // Foundry lets a large token stand across a wall.
  const large = bodies.filter(({ length }) => length > 1).map((cells) => cells.map(String));
  /** @param {Cell[]} side */
  const isStraddled = (side) =>
    large.some((cells) => side.every((cell) => cells.includes(String(cell))));

  /** @type {Record<string, Cell[][]>} */
  const lists = {};
  /** @type {Record<string, number[][]>} */
  const marks = {};
  /** @type {Map<string, Rulekeeper.Json>} */
  const doors = new Map();
  for (const { cells, kind, door } of sides) {
    const [place, beyond] = cells.map(placeOf);
    if (!place || !beyond) continue;
    const isFree = !isStraddled(cells);
    if (door && (isFree || door.open)) {
      doors.set(door.id, { ...door, sides: [...(doors.get(door.id)?.sides ?? []), cells] });
    }
    if (!kind || !isFree) continue;
    if (Math.max(...place) >= COMPACT_SPAN) {
      (lists[kind] ??= []).push(cells);
      continue;
    }
    const [[x, y], [[q, r], [toQ, toR]]] = [place, cells];
    const row = ((marks[kind] ??= [])[y] ??= []);
    row[x] |= 1 << SIDES.findIndex(([across, down]) => q + across === toQ && r + down === toR);
  }
  const compact = Object.entries(marks).map(([kind, rows]) => [
    kind,
    Array.from(rows, (row = []) => Array.from(row, (mark) => mark ?? ".").join("")),
  ]);
  return {
    grid: scene.grid.isSquare ? "square" : "hex",
    bounds,
    terrain: { solid: partitions(scene, bounds.columns) },
    ...lists,
    compact: Object.fromEntries(compact),
    doors: [...doors.values()],
  };
}
