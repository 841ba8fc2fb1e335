/** The map's picture: the ground, the tokens, and what the tool in hand marks on them. */

import { app } from "../state/store.js";
import { nameOf } from "../state/words.js";
import { sideClass } from "../widgets/side-colours.js";
import { classes, html } from "../widgets/ui.js";
import { lineThrough, middleOf } from "./geometry.js";
import { TERRAIN } from "./paint-tools.js";
import { cellsOf, shifted, tokens } from "./tokens.js";

/** @import {Bounds, Cell, GameMap, Wall} from "../state/map-types.js" */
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

/** @param {{map: GameMap, grid: Grid, view: Bounds}} props */
export function Ground({ map, grid, view }) {
  const shown = (/** @type {Cell[]} */ cells = []) =>
    cells.filter((cell) => grid.contains(view, cell));
  const height = (/** @type {number} */ level, /** @type {Cell} */ cell) =>
    caption(grid.centre(cell), 0.25, "height", level > 0 ? `+${level}` : String(level));
  const terrain = (/** @type {string} */ kind) =>
    html`<path class="terrain ${kind}" d=${grid.outline(shown(map.terrain?.[kind]))} />`;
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
    <path class="walls" d=${wallLines(grid, map.walls)} />`;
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
  const radius = 40 * Math.sqrt(cells.length);
  const derived = app.derived[who.id];
  const [pool] = app.catalogue.pools;
  const left = Math.max(0, Math.min(1, who[pool] / derived[`max_${pool}`])) || 0;
  return html`<g class="token ${sideClass(who.side)} ${classes({ ...flags, down: derived.down })}">
    <title>${nameOf(who)}</title>
    ${cells.length > 1 && html`<path class="footprint" d=${grid.outline(cells)} />`}
    <g transform="translate(${x} ${y}) scale(.01)">
      <circle class="ring" r=${radius + 7} />
      <circle class="disc" r=${radius} />
      <text>${initials(nameOf(who))}</text>
      ${left < 1 && html`<path class="lost" d="M-22 24h44" /><path class="left" d="M-22 24h${44 * left}" />`}
    </g>
  </g>`;
}

/** @param {{grid: Grid, marks: Marks, actor?: Combatant, pointed: Cell | null}} props */
export function Pieces({ grid, marks, actor, pointed }) {
  const { reachable = [], path, ghost, aim, cells = [], walls, notes, inReach, target } = marks;
  const middle = (/** @type {Combatant} */ who) => middleOf(cellsOf(who).map(grid.centre));
  const ends = (/** @type {boolean} */ provoking) =>
    grid.outline(
      reachable.filter(({ provokes }) => provokes.length > 0 === provoking).map(({ at }) => at),
    );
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
    <path class="reachable provoking" d=${ends(true)} />
    <path class="picked" d=${grid.outline(cells)} />
    <path class="walls drawing" d=${wallLines(grid, walls)} />
    ${path && html`<path class="route" d=${lineThrough(path.map(grid.centre))} />`}
    ${aim && html`<path class="aim-line ${aim.refused ? "refused" : ""}" d=${sightLine} />`}
    <g>${tokens().map(token)}</g>
    ${ghost && html`<${Token} who=${ghost.who} grid=${grid} cells=${ghostCells} flags=${ghostFlags} />`}
    <g>${tokens().map(note)}</g>
    ${pointed && html`<path class="pointed" d=${grid.outline([pointed])} />`}`;
}
