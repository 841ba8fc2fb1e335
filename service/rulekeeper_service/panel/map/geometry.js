/** Where cells are drawn, in units of one cell's width. Distance and sight are the service's. */

/** @import {Bounds, Cell, GameMap, Wall} from "../state/map-types.js" */
/** @import {Point} from "./types.js" */

const ROW_HEIGHT = Math.sqrt(3) / 2;
export const LONGEST_SIDE = 60;
/** How much open ground is shown around whatever is on a map with no edge. */
const MARGIN = 5;

/** @type {(one?: Cell | null, other?: Cell | null) => boolean} */
export const sameCell = (one, other) =>
  Boolean(one && other && one[0] === other[0] && one[1] === other[1]);

/** @type {(cells: Cell[] | undefined, cell?: Cell | null) => boolean} */
export const hasCell = (cells, cell) => Boolean(cells?.some((one) => sameCell(one, cell)));

/** @type {(one: Wall, other: Wall) => boolean} */
export const sameWall = (one, other) => one.every((cell) => hasCell(other, cell));

/** @type {(one: Point, other: Point) => number} */
export const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(one: Point, other: Point) => boolean} */
export const samePoint = (one, other) => gap(one, other) < 0.01;

/** @type {(points: Point[]) => Point} */
export const middleOf = (points) => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];

/** @type {<T>(items: T[], measure: (item: T) => number) => T} */
export const least = (items, measure) =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

/** @type {(points: Point[]) => string} As an SVG path. */
export const lineThrough = (points) =>
  `M${points.map((point) => point.map((value) => value.toFixed(3))).join("L")}`;

/** @type {(first: number, last: number) => number[]} */
export const span = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** @type {(view: Bounds) => number} The type of the names along the edges, legible on any map. */
export const nameSize = ({ columns, rows }) =>
  Math.min(0.62, Math.max(0.28, (columns[1] - columns[0]) / 60, (rows[1] - rows[0]) / 45));

export class Grid {
  /** @param {GameMap["grid"]} shape */
  constructor(shape) {
    this.isHex = shape === "hex";
    this.unit = this.isHex ? "hex" : "square";
    /** @type {Cell[]} */
    this.sides = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ];
    if (this.isHex) this.sides.push([1, -1], [-1, 1]);
  }

  /** @type {(column: number, row: number) => Cell} */
  cellAt = (column, row) => [column - (this.isHex ? Math.floor(row / 2) : 0), row];

  /** @type {(cell: Cell) => number} */
  column = ([first, row]) => first + (this.isHex ? Math.floor(row / 2) : 0);

  /** @type {(cell: Cell) => Point} */
  centre = ([first, row]) => (this.isHex ? [first + row / 2, row * ROW_HEIGHT] : [first, row]);

  /** @type {(cell: Cell) => Cell[]} Those that share a side with it. */
  neighbours = (cell) => this.sides.map((side) => [cell[0] + side[0], cell[1] + side[1]]);

  /** @type {(cell: Cell) => Point[]} */
  corners = (cell) => {
    const [x, y] = this.centre(cell);
    const half = Math.PI / this.sides.length;
    const radius = 0.5 / Math.cos(half);
    return this.sides.map((_, at) => {
      const angle = half * (2 * at + 1);
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    });
  };

  /** @type {(cells: Cell[]) => string} */
  outline = (cells) => cells.map((cell) => `${lineThrough(this.corners(cell))}Z`).join("");

  /** @type {(cells: Cell[]) => Wall[]} The sides between these cells and all others. */
  border = (cells) => {
    const inside = new Set(cells.map(String));
    return cells.flatMap((cell) =>
      this.neighbours(cell).flatMap((one) => (inside.has(String(one)) ? [] : [[cell, one]])),
    );
  };

  /** @type {(wall: Wall) => Point[]} */
  ends = ([one, other]) =>
    this.corners(one).filter((end) => this.corners(other).some((to) => samePoint(end, to)));

  /** @type {(point: Point) => Cell} */
  cellUnder = (point) => {
    const row = Math.round(point[1] / (this.isHex ? ROW_HEIGHT : 1));
    /** @type {Cell} */
    const near = [Math.round(point[0] - (this.isHex ? row / 2 : 0)), row];
    return least([near, ...this.neighbours(near)], (cell) => gap(this.centre(cell), point));
  };

  /** @type {(point: Point) => Point} */
  cornerNear = (point) => least(this.corners(this.cellUnder(point)), (one) => gap(one, point));

  /** @type {(point: Point) => Wall} */
  sideNear = (point) => {
    const cell = this.cellUnder(point);
    return [cell, least(this.neighbours(cell), (one) => gap(this.centre(one), point))];
  };

  /** @type {(one: Point, other: Point) => Wall | null} The side that joins two corners. */
  sideBetween = (one, other) => {
    const side = this.sideNear(middleOf([one, other]));
    const joins = this.ends(side).every((end) => samePoint(end, one) || samePoint(end, other));
    return joins ? side : null;
  };

  /** @type {(bounds: Bounds) => Cell[]} */
  cellsIn = ({ columns, rows }) =>
    span(...rows).flatMap((row) => span(...columns).map((column) => this.cellAt(column, row)));

  /** @type {(bounds: Bounds, cell: Cell) => boolean} */
  contains = ({ columns, rows }, cell) => {
    const column = this.column(cell);
    return column >= columns[0] && column <= columns[1] && cell[1] >= rows[0] && cell[1] <= rows[1];
  };

  /** @type {(bounds: Bounds) => [number, number, number, number]} As an SVG's `viewBox`. */
  frame = ({ columns, rows }) => {
    const height = this.isHex ? ROW_HEIGHT : 1;
    const [across, down] = [columns[1] - columns[0], rows[1] - rows[0]];
    const width = across + (this.isHex ? 1.7 : 1.2);
    const margin = 1.5 * nameSize({ columns, rows });
    const [left, top] = [columns[0] - 0.6 - margin, rows[0] * height - 0.65 - margin];
    return [left, top, width + margin, down * height + 1.3 + margin];
  };
}

const GRIDS = { hex: new Grid("hex"), square: new Grid("square") };

/** @param {GameMap} map */
export const gridOf = (map) => GRIDS[map.grid];

/** @type {(grid: Grid, cells: Cell[]) => Bounds} */
export function boundsAround(grid, cells) {
  /** @type {(place: (cell: Cell) => number) => [number, number]} */
  const ends = (place) => [place(least(cells, place)), place(least(cells, (cell) => -place(cell)))];
  return { columns: ends(grid.column), rows: ends((cell) => cell[1]) };
}

/** @type {(cell: Cell) => string} */
export const cellText = ([first, second]) => `[${first}, ${second}]`;

/** @type {(index: number) => string} A to Z from 0, then AA. */
export const columnName = (index) =>
  (index < 26 ? "" : columnName(Math.floor(index / 26) - 1)) +
  String.fromCharCode(65 + (index % 26));

/** @type {(map: GameMap | undefined, cell: Cell) => string} Only a map with an edge has names. */
export const cellName = (map, cell) =>
  map?.bounds && gridOf(map).contains(map.bounds, cell)
    ? columnName(gridOf(map).column(cell) - map.bounds.columns[0]) +
      (cell[1] - map.bounds.rows[0] + 1)
    : cellText(cell);

/**
 * The part of a map that is drawn: all of it, or of a very large one what is around `focus`.
 * @param {GameMap} map
 * @param {Cell[]} occupied
 * @param {Cell} [focus]
 * @returns {Bounds}
 */
export function viewOf(map, occupied, focus = occupied[0] ?? [0, 0]) {
  const grid = gridOf(map);
  const { terrain = {}, walls, windows, curtains, terrain_walls, doors = [] } = map;
  const sides = [walls, windows, curtains, terrain_walls, ...doors.map((door) => door.sides)];
  const drawn = map.bounds
    ? []
    : [...Object.values(terrain), ...sides.flatMap((some) => some ?? [])].flat();
  const marked = [focus, ...occupied, ...drawn];
  /** @type {(edge: Cell | undefined, place: (cell: Cell) => number) => [number, number]} */
  const range = (edge, place) => {
    const places = marked.map(place);
    const [first, last] = edge ?? [Math.min(...places) - MARGIN, Math.max(...places) + MARGIN];
    const start = Math.max(
      first,
      Math.min(place(focus) - LONGEST_SIDE / 2, last - LONGEST_SIDE + 1),
    );
    return [start, Math.min(last, start + LONGEST_SIDE - 1)];
  };
  return {
    columns: range(map.bounds?.columns, grid.column),
    rows: range(map.bounds?.rows, (cell) => cell[1]),
  };
}

/**
 * A stroke that starts on a held cell drops the cells that it covers, and any other adds them.
 * @param {Cell[]} held
 * @param {Cell[]} stroke
 */
export const toggled = (held, stroke) =>
  hasCell(held, stroke[0])
    ? held.filter((cell) => !hasCell(stroke, cell))
    : [...held, ...stroke.filter((cell) => !hasCell(held, cell))];
