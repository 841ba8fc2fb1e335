/** The cells that a dragged token was led through. Whether it may go that way is the service's. */

import { gap, sameCell } from "./geometry.js";
import { shifted } from "./tokens.js";

/** @import {Cell} from "../state/map-types.js" */
/** @import {Grid} from "./geometry.js" */
/** @import {Gesture, Point, Trace} from "./types.js" */

/** A drag that comes no nearer to a cell's centre than this has only cut its corner. */
const CORNER = 0.4;
/** A drag that strays less than this from a straight line says little more than where it ends. */
const WOBBLE = 0.6;
/** Centres nearer than this are of cells that touch, by a side or a corner. */
const TOUCHING = 1.5;

/**
 * Going back to a cell takes away what was traced since.
 * @param {Grid} grid
 * @param {Point[]} points
 */
function visits(grid, points) {
  /** @type {{cell: Cell, nearest: number}[]} */
  const trail = [];
  for (const point of points) {
    const cell = grid.cellUnder(point);
    const earlier = trail.findIndex((one) => sameCell(one.cell, cell));
    const [visit] = earlier < 0 ? [] : trail.splice(earlier);
    trail.push({ cell, nearest: Math.min(visit?.nearest ?? 1, gap(grid.centre(cell), point)) });
  }
  return trail;
}

/**
 * @param {Grid} grid
 * @param {Gesture} gesture
 * @param {Cell} from The token's own cell, which a large one may not have been taken by.
 * @returns {Trace}
 */
export function traceOf(grid, { points, cells: [taken] }, from) {
  const trail = visits(grid, points);
  const cut = [taken];
  for (const [at, { cell, nearest }] of [...trail.entries()].slice(1)) {
    const [last, next] = [cut[cut.length - 1], trail[at + 1]?.cell];
    const isCut = nearest > CORNER && next && gap(grid.centre(last), grid.centre(next)) < TOUCHING;
    if (!isCut) cut.push(cell);
  }
  const [[x0, y0], [x1, y1]] = [points[0], points[points.length - 1]];
  const strays = (/** @type {Point} */ [x, y]) =>
    Math.abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) > WOBBLE * gap([x0, y0], [x1, y1]);
  const kept = points.filter((one) => trail.some(({ cell }) => gap(grid.centre(cell), one) < 0.5));
  const ways = cut.length < trail.length ? [cut, trail.map(({ cell }) => cell)] : [cut];
  return {
    paths: ways.map((way) => way.slice(1).map((cell) => shifted(cell, taken, from))),
    isStraight: !kept.some(strays),
  };
}
