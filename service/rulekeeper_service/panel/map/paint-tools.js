/** Drawing on the map: walls, doors, terrain, the GM's zones, and rubbing out. */

import { Single } from "../common/forms/inputs.js";
import { counted, label } from "../common/words.js";
import { perform } from "../fight/play.js";
import { unused } from "../fight/sheet-patch.js";
import { app } from "../state/store.js";
import { onClickAttempt, onClickPerform } from "../widgets/clicks.js";
import { html, useState } from "../widgets/ui.js";
import { hasCell, samePoint, sameWall, toggled } from "./geometry.js";
import { TERRAIN } from "./ground.js";
import { redrawn, SIDES, sidesHit } from "./sides.js";

/** @import {Cell, GameMap, Wall, Zone} from "../state/map-types.js" */
/** @import {Fields} from "../state/types.js" */
/** @import {Grid} from "./geometry.js" */
/** @import {Gesture, Point, Table, Tool} from "./types.js" */

const ZONE_KINDS = ["difficult", "noxious_gas"];

/** @type {(title: string, fields: Fields) => Promise<void>} */
const paint = (title, fields) => perform(title, { type: "paint", ...fields });

/**
 * @param {Record<string, string>} names
 * @param {string} chosen
 * @param {(kind: any) => void} choose
 * @param {(kind: string) => unknown} sample
 */
const brushes = (names, chosen, choose, sample) =>
  Object.entries(names).map(
    ([kind, name]) =>
      html`<button aria-pressed=${kind === chosen} onClick=${() => choose(kind)}>
        <svg class="swatch" viewBox="0 0 1 1" aria-hidden="true">${sample(kind)}</svg>
        ${name}
      </button>`,
  );

/**
 * A drag follows the corners that it passes, and a click takes the side that it is nearest.
 * @param {Grid} grid
 * @param {Point[]} points
 */
function wallsAlong(grid, points) {
  const corners = points
    .map(grid.cornerNear)
    .filter((one, at, all) => !at || !samePoint(one, all[at - 1]));
  /** @type {Wall[]} */
  let walls = [];
  for (const [at, corner] of corners.slice(1).entries()) {
    const side = grid.sideBetween(corners[at], corner);
    if (!side) continue;
    // Going back over the last piece takes it away again.
    const last = walls.at(-1);
    walls = last && sameWall(last, side) ? walls.slice(0, -1) : [...walls, side];
  }
  return corners.length > 1 ? walls : [grid.sideNear(points[0])];
}

/**
 * @param {Table} table
 * @returns {Tool}
 */
export function useWallTool({ grid, gesture, later }) {
  const [first, setFirst] = useState(/** @type {Cell | null} */ (null));
  const [kind, setKind] = useState(/** @type {keyof SIDES} */ ("walls"));
  /** @param {Wall[]} stroke */
  function draw(stroke) {
    const play = (/** @type {GameMap} */ map) => {
      const { clears, ...fields } = redrawn(map, kind, stroke);
      return paint(SIDES[kind] + (clears ? " removed" : ""), fields);
    };
    if (stroke.length) later({ play, walls: stroke });
  }
  /** @param {Gesture} done */
  function finish({ points, cells: [cell] }) {
    const isSecond = first && hasCell(grid.neighbours(first), cell);
    setFirst(points.length || isSecond ? null : cell);
    if (points.length) draw(wallsAlong(grid, points));
    else if (isSecond) draw([[first, cell]]);
  }
  const help = first
    ? "Now press Enter on the cell across the wall."
    : "Drag along the cells' sides, or click one side. The same again removes it.";
  return {
    paints: true,
    finish,
    cancel: () => setFirst(null),
    marks: { walls: gesture ? wallsAlong(grid, gesture.points) : [], cells: first ? [first] : [] },
    panel: html`${brushes(SIDES, kind, setKind, (one) => html`<path class=${one} d="M.1 .5H.9" />`)}
      <p role="status">${help}</p>`,
  };
}

/**
 * @param {Table} table
 * @returns {Tool}
 */
export function useTerrainTool({ gesture, later }) {
  const [kind, setKind] = useState("difficult");
  /** @type {(map: GameMap, cells: Cell[]) => Promise<void>} */
  function spread(map, cells) {
    const isThere = cells.every((cell) => hasCell(map.terrain?.[kind], cell));
    const title = TERRAIN[kind] + (isThere ? " removed" : "");
    return paint(title, { [isThere ? "remove" : "add"]: { terrain: { [kind]: cells } } });
  }
  return {
    paints: true,
    finish: ({ cells }) => later({ play: (map) => spread(map, cells), cells }),
    marks: { cells: gesture?.cells },
    panel: html`${brushes(TERRAIN, kind, setKind, (one) => html`<path class="terrain ${one}" d="M0 0H1V1H0Z" />`)}
      <p role="status">Drag over cells to paint them. The same again removes it.</p>`,
  };
}

/**
 * @param {Table} table
 * @returns {Tool}
 */
export function eraseTool({ gesture, later }) {
  /** @type {(map: GameMap, cells: Cell[]) => Promise<void>} */
  async function erase(map, cells) {
    const isHit = (/** @type {Cell} */ cell) => hasCell(cells, cell);
    const sides = sidesHit(map, (side) => side.some(isHit));
    const kinds = Object.entries(map.terrain ?? {}).filter(([, held]) => held.some(isHit));
    const terrain = Object.fromEntries(kinds.map(([kind, held]) => [kind, held.filter(isHit)]));
    if (kinds.length || Object.values(sides).some(({ length }) => length))
      await paint("Erase", { remove: { ...sides, terrain } });
  }
  return {
    paints: true,
    finish: ({ cells }) => later({ play: (map) => erase(map, cells), cells }),
    marks: { cells: gesture?.cells },
    panel: html`<p role="status">
      Drag over cells to clear their terrain, and the walls and doors around them. Zones are removed under Zone.
    </p>`,
  };
}

/** @param {Zone} zone */
export const zoneText = ({ kind, cells, turns }) =>
  [
    TERRAIN[kind] ?? label(kind),
    counted(cells.length, "cell"),
    turns && `${counted(turns, "round")} left`,
  ]
    .filter(Boolean)
    .join(", ");

/**
 * @param {Table} table
 * @returns {Tool}
 */
export function useZoneTool({ map: { zones = [] }, gesture }) {
  const [cells, setCells] = useState(/** @type {Cell[]} */ ([]));
  const [kind, setKind] = useState(ZONE_KINDS[0]);
  const [turns, setTurns] = useState(/** @type {number | undefined} */ (undefined));
  async function add() {
    const id = unused(label(kind), " ", (one) => zones.some((zone) => zone.id === one));
    await perform("Zone", { type: "zones", add: [{ id, kind, cells, turns }] });
    setCells((now) => now.filter((cell) => !hasCell(cells, cell)));
  }
  const remover = (/** @type {Zone} */ zone) =>
    html`<button key=${zone.id} onClick=${onClickPerform("Zone removed", { type: "zones", remove: [zone.id] })}>
      Remove: ${zoneText(zone)}
    </button>`;
  return {
    paints: true,
    finish: (done) => setCells(toggled(cells, done.cells)),
    cancel: () => setCells([]),
    marks: { cells: gesture ? toggled(cells, gesture.cells) : cells },
    panel: html`<div class="fields">
        <${Single}
          label="Kind of zone"
          required
          schema=${{ enum: [...ZONE_KINDS, ...app.catalogue.zones.map(({ name }) => name)] }}
          hint=${{}}
          value=${kind}
          onChange=${setKind}
        />
        <${Single}
          label="Rounds"
          schema=${{ type: "integer", minimum: 1 }}
          hint=${{ blank: "No end" }}
          value=${turns}
          onChange=${setTurns}
        />
      </div>
      ${
        cells.length
          ? html`<button class="primary" onClick=${onClickAttempt(add)}>
              Add a zone of ${counted(cells.length, "cell")}
            </button>`
          : html`<p role="status">Pick the zone's cells.</p>`
      }
      ${zones.map(remover)}`,
  };
}
