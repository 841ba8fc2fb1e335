// Foundry's walls as the service's sides: two neighbouring cells are parted by whatever crosses the
// line between their centres. Foundry's own test is of no use here: it knows only the viewed scene,
// and does not say which wall it met.

import { checksum } from "../common/checksum.js";
import { cellOf, floorsOf, floorsOn, offsetOf } from "./cells.js";

/** @typedef {Rulekeeper.Cell} Cell */
/** @typedef {Scene.Implementation} Scene */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{move: boolean, sight: boolean, limits: number, door?: Rulekeeper.Json}} Barrier */

/** Foundry's numbers for what a wall does to a sense. Their names differ between 13 and 14. */
const [NONE, LIMITED, PROXIMITY] = [0, 10, 30];
const ORDINARY_DOOR = 1;
export const [SHUT, OPEN, LOCKED] = [0, 1, 2];
/** From a cell to half of its neighbours. The last is only a hex's. */
export const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 1],
];
/** Centres are moved by this many pixels, so that one on a wall lies east or south of it. */
const NUDGE = { x: 0.6180339, y: 0.0141421 };
const MOST_DOORS = 500;
const MOST_DOOR_SIDES = 50;

/** @type {(a: Point, b: Point, point: Point) => boolean} */
const isLeftOf = (a, b, { x, y }) => (b.x - a.x) * (y - a.y) < (b.y - a.y) * (x - a.x);

/**
 * The sides of the first floor that a line crosses.
 * @param {Scene} scene
 * @param {number[]} line its ends, in pixels
 * @returns {Cell[][]}
 */
function sidesCrossed(scene, [x0, y0, x1, y1]) {
  const { grid } = scene;
  const [a, b] = [
    { x: x0 - NUDGE.x, y: y0 - NUDGE.y },
    { x: x1 - NUDGE.x, y: y1 - NUDGE.y },
  ];
  // With a point every half cell, one of them is in a cell of each side that is crossed.
  const steps = Math.ceil((2 * Math.hypot(x1 - x0, y1 - y0)) / grid.size) || 1;
  /** @type {Map<string, Cell[]>} */
  const near = new Map();
  for (let step = 0; step <= steps; step++) {
    const point = { x: a.x + ((b.x - a.x) * step) / steps, y: a.y + ((b.y - a.y) * step) / steps };
    const [q, r] = cellOf(scene, grid.getOffset(point));
    for (const [across, down] of SIDES.slice(0, grid.isSquare ? 2 : 3)) {
      for (const back of [0, 1]) {
        /** @type {Cell} */
        const first = [q - back * across, r - back * down];
        near.set(`${first} ${across} ${down}`, [first, [first[0] + across, first[1] + down]]);
      }
    }
  }
  return [...near.values()].filter((side) => {
    const [from, to] = side.map((cell) => grid.getCenterPoint(offsetOf(scene, cell)));
    const isAstride = isLeftOf(a, b, from) !== isLeftOf(a, b, to);
    return isAstride && isLeftOf(from, to, a) !== isLeftOf(from, to, b);
  });
}

/** @type {WeakMap<object, {key: string, sides: Cell[][]}>} by wall, or by scene for its edge */
const crossed = new WeakMap();

/**
 * @param {Scene} scene
 * @param {object} owner
 * @param {number[][]} lines
 */
function sidesOf(scene, owner, lines) {
  const key = String([scene.grid.type, scene.grid.size, lines]);
  let known = crossed.get(owner);
  if (known?.key !== key) {
    known = { key, sides: lines.flatMap((line) => sidesCrossed(scene, line)) };
    crossed.set(owner, known);
  }
  return known.sides;
}

/**
 * No token leaves the canvas. Its edge is drawn a little outside, clear of the hexes that it halves.
 * @param {Scene} scene
 */
function edgeOf({ dimensions, grid }) {
  const near = -grid.size / 8;
  const [right, bottom] = [dimensions.width - near, dimensions.height - near];
  const corners = [near, near, right, near, right, bottom, near, bottom, near, near];
  return [0, 2, 4, 6].map((start) => corners.slice(start, start + 4));
}

/**
 * What it stops while it is shut. The service has no distance for a window, and no one-way wall.
 * @param {Rulekeeper.Json} wall
 * @returns {Barrier}
 */
function barrierOf({ move, sight, threshold }) {
  const isClear = sight === NONE || (sight === PROXIMITY && threshold.sight);
  return {
    move: move !== NONE,
    sight: !isClear && sight !== LIMITED,
    limits: +(sight === LIMITED),
  };
}

/** @param {Barrier} barrier */
function kindOf({ move, sight, limits }) {
  if (sight || limits > 1) return move ? "walls" : "curtains";
  if (!move) return null;
  return limits ? "terrain_walls" : "windows";
}

/**
 * Every side that something parts, on all floors. The service's doors are walls while they are
 * shut, so a secret one or one that can be seen through is sent as what it is at the moment.
 * @param {Scene} scene
 * @returns {Rulekeeper.Side[]}
 */
export function readSides(scene) {
  const floors = floorsOf(scene);
  /** @type {Map<string, Barrier & {cells: Cell[]}>} */
  const parted = new Map();
  /** @type {(sides: Cell[][], barrier: Barrier) => void} */
  const add = (sides, { move, sight, limits, door }) => {
    for (const cells of sides) {
      const side = parted.get(String(cells)) ?? { cells, move: false, sight: false, limits: 0 };
      side.move ||= move;
      side.sight ||= sight;
      side.limits += limits;
      side.door ??= door;
      parted.set(String(cells), side);
    }
  };
  /** @type {(owner: Rulekeeper.Json, lines: number[][]) => Cell[][]} */
  const onItsFloors = (owner, lines) =>
    floors.flatMap(({ id }, floor) =>
      id && owner !== scene && !owner.includedInLevel(id)
        ? []
        : sidesOf(scene, owner, lines).map((side) => side.map((c) => floorsOn(scene, c, floor))),
    );

  let doors = 0;
  for (const wall of /** @type {Rulekeeper.Json[]} */ (scene.walls.contents)) {
    const [sides, barrier] = [onItsFloors(wall, [wall.c]), barrierOf(wall)];
    const isDoor = wall.door === ORDINARY_DOOR && kindOf(barrier) === "walls";
    if (isDoor && sides.length <= MOST_DOOR_SIDES && doors++ < MOST_DOORS) {
      const door = { id: wall.id, open: wall.ds === OPEN, locked: wall.ds === LOCKED };
      add(sides, { move: false, sight: false, limits: 0, door });
    } else if (!wall.door || wall.ds !== OPEN) {
      add(sides, barrier);
    }
  }
  add(onItsFloors(scene, edgeOf(scene)), { move: true, sight: false, limits: 0 });
  return [...parted.values()].map((side) => {
    const kind = kindOf(side);
    return { cells: side.cells, kind, door: kind === "walls" ? undefined : side.door };
  });
}

/**
 * A number that changes with the walls, but not as a door swings. Cards keep it in their place.
 * @param {Rulekeeper.Side[]} sides
 */
export function checksumOf(sides) {
  const text = sides.flatMap(({ cells, kind, door }) => (kind || door ? `${cells}${kind}` : []));
  return checksum(text.sort().join());
}
