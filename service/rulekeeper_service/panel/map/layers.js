/** The map's picture: the ground, the tokens, and what the tool in hand marks on them. */

import { app } from "../state/store.js";
import { nameOf } from "../state/words.js";
import { sideClass } from "../widgets/side-colours.js";
import { classes, html } from "../widgets/ui.js";
import { columnName, lineThrough, middleOf, nameSize, span } from "./geometry.js";
import { TERRAIN } from "./paint-tools.js";
import { isCostly } from "./readout.js";
import { PLAIN_SIDES, sidesOf } from "./sides.js";
import { cellsOf, elevationOf, shifted, tokens, tokensOn } from "./tokens.js";

/** @import {Bounds, Cell, Door, GameMap, Wall} from "../state/map-types.js" */
/** @import {Combatant} from "../state/types.js" */
/** @import {Grid} from "./geometry.js" */
/** @import {Marks, Point} from "./types.js" */

const LETTERS = new Intl.Segmenter();

/** Each kind has a texture as well as a colour. */
const TEXTURES = {
  difficult: "M.04 .2l.07-.1l.07 .1",
  vegetation: "M.12 .2v-.12M.12 .2l-.06-.09M.12 .2l.06-.09",
  water: "M0 .12q.0625-.07 .125 0t.125 0",
  low: "M0 .25L.25 0",
};

/** @type {(grid: Grid, walls?: Wall[]) => string} */
const wallLines = (grid, walls = []) => walls.map((wall) => lineThrough(grid.ends(wall))).join("");

/** @type {(at: Point, rise: number, kind: string, text?: string) => unknown} */
const caption = ([x, y], rise, kind, text) =>
  html`<g transform="translate(${x} ${y - rise}) scale(.01)">
    <text class=${kind}>${text}</text>
  </g>`;

/** @param {{door: Door, grid: Grid}} props The wider line over it takes the clicks. */
function DoorShape({ door: { id, sides, open, locked }, grid }) {
  const d = wallLines(grid, sides);
  return html`<g class="door ${classes({ open, locked })}">
    <path class="doors" d=${d} /><path class="leaf" d=${d} />
    <path class="handle" data-door=${id} d=${d} />
  </g>`;
}

/** @param {{edge: Bounds, grid: Grid, view: Bounds}} props */
function EdgeNames({ edge, grid, view }) {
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

/** @param {{map: GameMap, grid: Grid, view: Bounds}} props */
export function Ground({ map, grid, view }) {
  const shown = (/** @type {Cell[]} */ cells = []) =>
    cells.filter((cell) => grid.contains(view, cell));
  const height = (/** @type {number} */ level, /** @type {Cell} */ cell) =>
    caption(grid.centre(cell), 0.25, "height", level > 0 ? `+${level}` : String(level));
  const terrain = (/** @type {string} */ kind) =>
    html`<path class="terrain ${kind}" d=${grid.outline(shown(map.terrain?.[kind]))} />`;
  const isShown = (/** @type {Wall} */ side) => shown(side).length > 0;
  const sides = (/** @type {(typeof PLAIN_SIDES)[number]} */ kind) =>
    html`<path class=${kind} d=${wallLines(grid, sidesOf(map, kind).filter(isShown))} />`;
  const doors = (map.doors ?? []).filter((door) => door.sides.some(isShown));
  const everyCell = grid.outline(grid.cellsIn(view));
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
    ${Object.keys(TERRAIN).map(terrain)}
    ${map.zones?.map(({ kind, cells }) => html`<path class="zone" data-kind=${kind} d=${grid.outline(shown(cells))} />`)}
    <path class="cell-lines" d=${everyCell} />
    ${map.heights?.flatMap(({ level, cells }) => shown(cells).map((cell) => height(level, cell)))}
    ${PLAIN_SIDES.map(sides)}
    ${doors.map((door) => html`<${DoorShape} key=${door.id} door=${door} grid=${grid} />`)}
    ${map.bounds && html`<${EdgeNames} edge=${map.bounds} grid=${grid} view=${view} />`}`;
}

/** @param {string} name "Raider 2" is R2, and "Wren" is Wr. */
function initials(name) {
  const words = name.trim().split(/\s+/);
  const letters = (/** @type {string} */ word) =>
    Array.from(LETTERS.segment(word), (one) => one.segment);
  const last = words[words.length - 1];
  if (words.length === 1) return letters(last).slice(0, 2).join("");
  return letters(words[0])[0] + (/^\d{1,2}$/.test(last) ? last : letters(last)[0]);
}

/**
 * Drawn at a hundred times its size and scaled down, since browsers round very small type.
 * @param {{who: Combatant, grid: Grid, cells: Cell[], flags: Record<string, unknown>}} props
 */
function Token({ who, grid, cells, flags }) {
  const [x, y] = middleOf(cells.map(grid.centre));
  const elevation = elevationOf(who);
  const isOver = (/** @type {Combatant} */ other) => elevation > elevationOf(other);
  // A flyer is drawn smaller and aside, so that whoever is beneath can be seen and picked.
  const isAbove = elevation > 0 && cells.some((cell) => tokensOn(cell).some(isOver));
  const aside = isAbove ? "translate(20 -20) scale(.62)" : "";
  const radius = 40 * Math.sqrt(cells.length);
  const derived = app.derived[who.id];
  const [pool] = app.catalogue.pools;
  const left = Math.max(0, Math.min(1, who[pool] / derived[`max_${pool}`])) || 0;
  return html`<g class="token ${sideClass(who.side)} ${classes({ ...flags, above: isAbove, down: derived.down })}">
    <title>${nameOf(who)}</title>
    ${cells.length > 1 && html`<path class="footprint" d=${grid.outline(cells)} />`}
    <g transform="translate(${x} ${y}) scale(.01) ${aside}">
      <circle class="ring" r=${radius + 7} />
      <circle class="disc" data-token=${who.id} r=${radius} />
      <text>${initials(nameOf(who))}</text>
      ${left < 1 && html`<path class="lost" d="M-22 24h44" /><path class="left" d="M-22 24h${44 * left}" />`}
      ${elevation > 0 && html`<text class="elevation" x=${0.6 * radius} y=${-0.8 * radius}>↑${elevation}</text>`}
    </g>
  </g>`;
}

/** @param {{grid: Grid, marks: Marks, actor?: Combatant, pointed: Cell | null}} props */
export function Pieces({ grid, marks, actor, pointed }) {
  const { reachable = [], path, ghost, aim, cells = [], walls, notes, inReach, target } = marks;
  const { places = [] } = marks;
  const middle = (/** @type {Combatant} */ who) => middleOf(cellsOf(who).map(grid.centre));
  const ends = (/** @type {boolean} */ costly) =>
    grid.outline(reachable.filter((one) => isCostly(one) === costly).map(({ at }) => at));
  const token = (/** @type {Combatant} */ who) => {
    const flags = {
      acting: who === actor,
      targeted: who.id === target,
      "in-reach": inReach?.includes(who.id),
    };
    return html`<${Token} key=${who.id} who=${who} grid=${grid} cells=${cellsOf(who)} flags=${flags} />`;
  };
  const note = (/** @type {Combatant} */ who) =>
    notes?.has(who.id) && caption(middle(who), 0.42, "token-note", notes.get(who.id));
  const sightLine = aim && lineThrough([aim.from, aim.to].map(middle));
  const ghostFlags = { ghost: true, refused: ghost?.refused };
  const ghostCells =
    ghost &&
    (ghost.who.at
      ? cellsOf(ghost.who).map((cell) => shifted(cell, ghost.who.at, ghost.at))
      : [ghost.at]);
  return html`<path class="reachable" d=${ends(false)} />
    <path class="reachable costly" d=${ends(true)} />
    <path class="picked" d=${grid.outline(cells)} />
    <path class="walls drawing" d=${wallLines(grid, walls)} />
    ${path && html`<path class="route" d=${lineThrough(path.map(grid.centre))} />`}
    ${aim && html`<path class="aim-line ${aim.refused ? "refused" : ""}" d=${sightLine} />`}
    ${places.map(([name, cell]) => caption(grid.centre(cell), 0, "place-name", name))}
    <g>${tokens().map(token)}</g>
    ${ghost && html`<${Token} who=${ghost.who} grid=${grid} cells=${ghostCells} flags=${ghostFlags} />`}
    <g>${tokens().map(note)}</g>
    ${pointed && html`<path class="pointed" d=${grid.outline([pointed])} />`}`;
}
