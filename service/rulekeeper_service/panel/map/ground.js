/** The ground, its sides and its cells' names. The players' screen draws with it too: no store. */

import { classes, html, useLayoutEffect, useMemo } from "../widgets/ui.js";
import { columnName, lineThrough, nameSize, span } from "./geometry.js";
import { PLAIN_SIDES, sidesOf } from "./sides.js";

/** @import {Bounds, Cell, Door, GameMap, PlacedPicture, Wall} from "../state/map-types.js" */
/** @import {Grid} from "./geometry.js" */
/** @import {Point} from "./types.js" */

/** @type {Record<string, string>} */
export const TERRAIN = {
  difficult: "Difficult ground",
  vegetation: "Vegetation",
  water: "Water",
  low: "Low obstacle",
  solid: "Solid",
};

/** Each kind has a texture as well as a colour. */
const TEXTURES = {
  difficult: "M.04 .2l.07-.1l.07 .1",
  vegetation: "M.12 .2v-.12M.12 .2l-.06-.09M.12 .2l.06-.09",
  water: "M0 .12q.0625-.07 .125 0t.125 0",
  low: "M0 .25L.25 0",
};

/** @type {(grid: Grid, walls?: Wall[]) => string} */
export const wallLines = (grid, walls = []) => walls.map((wall) => lineThrough(grid.ends(wall))).join("");

/** @type {(at: Point, rise: number, kind: string, text?: string) => unknown} */
export const caption = ([x, y], rise, kind, text) =>
  html`<g transform="translate(${x} ${y - rise}) scale(.01)">
    <text class=${kind}>${text}</text>
  </g>`;

/** @param {{door: Door, grid: Grid}} props The wider line over it takes the clicks. */
function DoorShape({ door: { id, sides, open, locked }, grid }) {
  const d = wallLines(grid, sides);
  return html`<g class="door ${classes({ open, locked })}">
    <path class="jambs" d=${d} /><path class="doors" d=${d} /><path class="leaf" d=${d} />
    <path class="handle" data-door=${id} d=${d} />
  </g>`;
}

/** @param {{edge: Bounds, grid: Grid, view: Bounds}} props */
export function EdgeNames({ edge, grid, view }) {
  const size = nameSize(view);
  const name = (/** @type {Point} */ [x, y], /** @type {string | number} */ text) =>
    html`<text x=${(100 * x) / size} y=${(100 * y) / size}>${text}</text>`;
  const [left, top] = grid.frame(view);
  const centre = (/** @type {number} */ column, /** @type {number} */ row) =>
    grid.centre(grid.cellAt(column, row));
  const columns = span(...view.columns).map((column) =>
    name([centre(column, view.rows[0])[0], top + size], columnName(column - edge.columns[0])),
  );
  const rows = span(...view.rows).map((row) =>
    name([left + 0.8 * size, centre(0, row)[1]], row - edge.rows[0] + 1),
  );
  return html`<g class="edge-names" aria-hidden="true" transform="scale(${size / 100})">
    ${columns}${rows}
  </g>`;
}

/** @param {{picture: PlacedPicture, outline: string}} props Only what is within `outline` shows. */
export function Picture({ picture: { blob, ...place }, outline }) {
  const href = useMemo(() => URL.createObjectURL(blob), [blob]);
  useLayoutEffect(() => () => URL.revokeObjectURL(href), [href]);
  return html`<clipPath id="pictured"><path d=${outline} /></clipPath>
    <image class="picture" href=${href} ...${place} preserveAspectRatio="none" clip-path="url(#pictured)" />`;
}

/** @param {Bounds} view Of squares. Clipping to every cell's outline is slow. */
const boxAround = ({ columns: [west, east], rows: [north, south] }) =>
  `M${west - 0.5} ${north - 0.5}H${east + 0.5}V${south + 0.5}H${west - 0.5}Z`;

/**
 * @param {object} props
 * @param {GameMap} props.map With nothing left in `compact`.
 * @param {Grid} props.grid
 * @param {Bounds} props.view
 * @param {PlacedPicture | null} [props.picture]
 * @param {Cell[]} [props.seen] The only cells that have ground and picture, if not all in view do.
 */
export function Floor({ map, grid, view, picture, seen }) {
  const shown = (/** @type {Cell[]} */ cells = []) =>
    cells.filter((cell) => grid.contains(view, cell));
  const height = (/** @type {number} */ level, /** @type {Cell} */ cell) =>
    caption(grid.centre(cell), 0.25, "height", level > 0 ? `+${level}` : String(level));
  const terrain = (/** @type {string} */ kind) =>
    html`<path class="terrain ${kind}" d=${grid.outline(shown(map.terrain?.[kind]))} />`;
  const everyCell = grid.outline(seen ? shown(seen) : grid.cellsIn(view));
  const outline = seen || grid.isHex ? everyCell : boxAround(view);
  return html`<defs>
      ${Object.entries(TEXTURES).map(
        ([kind, d]) =>
          html`<pattern
            id="texture-${kind}"
            class="texture ${kind}"
            width=".25"
            height=".25"
            patternUnits="userSpaceOnUse"
          >
            <rect width=".25" height=".25" /><path d=${d} />
          </pattern>`,
      )}
    </defs>
    <path class="ground" d=${everyCell} />
    ${picture && html`<${Picture} picture=${picture} outline=${outline} />`}
    ${Object.keys(TERRAIN).map(terrain)}
    ${map.zones?.map(({ kind, cells }) => html`<path class="zone" data-kind=${kind} d=${grid.outline(shown(cells))} />`)}
    <path class="cell-lines" d=${everyCell} />
    ${map.heights?.flatMap(({ level, cells }) => shown(cells).map((cell) => height(level, cell)))}`;
}

/** @param {{map: GameMap, grid: Grid, view: Bounds, picture?: PlacedPicture | null}} props */
export function Sides({ map, grid, view, picture }) {
  const isShown = (/** @type {Wall} */ side) => side.some((cell) => grid.contains(view, cell));
  const sides = (/** @type {(typeof PLAIN_SIDES)[number]} */ kind) =>
    html`<path class=${kind} d=${wallLines(grid, sidesOf(map, kind).filter(isShown))} />`;
  const everySide = PLAIN_SIDES.flatMap((kind) => sidesOf(map, kind)).filter(isShown);
  const doors = (map.doors ?? []).filter((door) => door.sides.some(isShown));
  return html`${picture && html`<path class="side-edges" d=${wallLines(grid, everySide)} />`}
    ${PLAIN_SIDES.map(sides)}
    ${doors.map((door) => html`<${DoorShape} key=${door.id} door=${door} grid=${grid} />`)}
    ${map.bounds && html`<${EdgeNames} edge=${map.bounds} grid=${grid} view=${view} />`}`;
}


/** @param {Parameters<typeof Floor>[0]} props For a map with nothing marked between the two. */
export const Ground = (props) => html`<${Floor} ...${props} /><${Sides} ...${props} />`;
