// A scene as the service's map: who stands where, how high, and behind which walls.

import { findActor, hasStats, tokenOf } from "../actors/actors.js";
import { actorOf, combatOf } from "../encounter/encounter.js";
import { flagText, flagsWith, readFlagOrThrow } from "../storage/flags.js";
import { ID } from "../storage/settings.js";
import { cellsIn, cellsOf, positionAt } from "./cells.js";
import { wallsAround } from "./walls.js";

/** @typedef {TokenDocument.Implementation} Token */

const ZONES = "zones";
const MOST_CELLS_FILLED = 25;
const MOST_BYSTANDERS = 20;
/** In grid spaces. Walls are read as far as the furthest token, so a distant one is costly. */
const LURKERS_WITHIN = 20;

/** @param {Rulekeeper.Plan} plan */
const tokensOf = ({ tokens = [] }) =>
  tokens.flatMap((uuid) => {
    const token = /** @type {unknown} */ (fromUuidSync(uuid));
    return token instanceof TokenDocument ? [token] : [];
  });

/**
 * A linked actor may have several tokens: the one that the user picked counts, else its row's.
 * @param {string} id
 * @param {Rulekeeper.Plan} plan
 * @param {Scene.Implementation} [scene]
 */
function tokenFor(id, plan, scene) {
  const { combat } = plan;
  const rows = combat?.combatants.filter((entry) => actorOf(entry)?.uuid === id) ?? [];
  const actor = findActor(id);
  const others = scene ? scene.tokens.contents : [actor && tokenOf(actor)];
  return [...tokensOf(plan), ...rows.map(({ token }) => token), ...others].find(
    (token) => token?.actor?.uuid === id && (!scene || token.parent === scene),
  );
}

/**
 * The token of the first combatant that has one, else the first picked token.
 * Its scene is the map, if it is to be measured.
 * @param {string[]} ids
 * @param {Rulekeeper.Plan} plan
 */
export function leadToken(ids, plan) {
  if (!game.settings.get(ID, "measure")) return null;
  const token = ids.map((id) => tokenFor(id, plan)).find(Boolean) ?? tokensOf(plan)[0];
  return token?.parent && !token.parent.grid.isGridless ? token : null;
}

/**
 * The nearest combatants that are in no combat. Visible ones may Flank or be in the way, and a move
 * or an area may meet hidden ones.
 * @param {Token} lead
 * @param {{hidden: boolean}} which
 */
export function bystanders({ parent, _source: from }, { hidden }) {
  /** @param {Token} token */
  const spaces = ({ _source: { x, y } }) =>
    Math.hypot(x - from.x, y - from.y) / Number(parent?.grid.size);
  /** @param {Token} token */
  const lurks = (token) =>
    token.hidden && !token.actor?.hasPlayerOwner && spaces(token) <= LURKERS_WITHIN;
  return (parent?.tokens.contents ?? [])
    .filter((token) => (hidden ? lurks(token) : !token.hidden))
    .sort((a, b) => spaces(a) - spaces(b))
    .flatMap(({ actor }) => (actor && hasStats(actor) && !combatOf([actor.uuid]) ? actor.uuid : []))
    .slice(0, MOST_BYSTANDERS);
}

/**
 * The service knows heights of ground, not of creatures. So the open ground is at the level of
 * whoever acts, who can then move as usual, and each other token's cells are at its own.
 * @param {Token} lead
 * @param {Token[]} tokens
 * @param {number} unitsPerCell
 */
function heightsOf(lead, tokens, unitsPerCell) {
  /** @type {Map<string, {cell: Rulekeeper.Cell, level: number}>} */
  const ground = new Map();
  for (const token of [...tokens, lead]) {
    const level = Math.round((token._source.elevation - lead._source.elevation) / unitsPerCell);
    for (const cell of cellsOf(token)) ground.set(String(cell), { cell, level });
  }
  const raised = [...ground.values()].filter(({ level }) => level);
  return [...Map.groupBy(raised, ({ level }) => level)].map(([level, members]) => ({
    level,
    cells: members.map(({ cell }) => cell),
  }));
}

/**
 * @param {Token} lead
 * @param {string[]} ids
 * @param {Rulekeeper.Plan} plan
 * @returns {Rulekeeper.Board}
 */
export function readBoard(lead, ids, plan) {
  const scene = /** @type {Scene.Implementation} */ (lead.parent);
  const { grid } = scene;
  /** @type {Rulekeeper.Board["pieces"]} */
  const pieces = new Map();
  for (const id of ids) {
    const token = tokenFor(id, plan, scene);
    const cells = token ? cellsOf(token) : [];
    if (!token || !cells.length || cells.length > MOST_CELLS_FILLED) continue;
    const [at] = cells;
    const footprint = cells.map(([q, r]) => [q - at[0], r - at[1]]);
    pieces.set(id, { token, cells, place: { at, footprint } });
  }
  const tokens = [...pieces.values()].map(({ token }) => token);
  const filled = [...pieces.values()].map(({ cells }) => cells);

  /** @type {Rulekeeper.Json} */
  const map = {
    grid: grid.isSquare ? "square" : "hex",
    heights: heightsOf(lead, tokens, grid.distance),
    zones: readFlagOrThrow(scene, ZONES)?.zones ?? [],
  };
  const hasWalls = scene.walls.size > 0;
  const isViewed = canvas?.ready && canvas.scene === scene;
  if (hasWalls && isViewed) {
    const named = cellsIn([plan.commands, plan.history]);
    const { walls, bounds } = wallsAround(grid, [...cellsOf(lead), ...filled.flat(), ...named]);
    // Foundry lets a large token stand across a wall.
    const large = filled.filter(({ length }) => length > 1).map((cells) => cells.map(String));
    map.walls = walls.filter(
      (side) => !large.some((cells) => side.every((cell) => cells.includes(String(cell)))),
    );
    map.bounds = bounds;
  }

  const layout = () =>
    JSON.stringify([
      flagText(scene, ZONES),
      tokens.map(({ _source: { x, y, elevation, width, height } }) => [
        [x, y, elevation],
        [width, height],
      ]),
    ]);
  const seen = layout();
  const lacksWalls = hasWalls && !isViewed;
  return { scene, pieces, map, lacksWalls, isOutdated: () => layout() !== seen };
}

/**
 * The writes that put the tokens and the lasting terrain where a reply has them.
 * @param {Rulekeeper.Board} board
 * @param {Rulekeeper.Reply} reply
 * @returns {[Rulekeeper.Writable, Rulekeeper.Json][]}
 */
export function boardUpdates({ scene, pieces }, { state, changes }) {
  /** @type {[Rulekeeper.Writable, Rulekeeper.Json][]} */
  const updates = state.combatants.flatMap(({ id, at }) => {
    const piece = pieces.get(id);
    const hasMoved = piece && at && String(at) !== String(piece.place.at);
    return hasMoved ? [[piece.token, positionAt(piece.token, at)]] : [];
  });
  if (changes.some(({ field }) => field?.startsWith("map.zones."))) {
    updates.push([scene, { flags: flagsWith(ZONES, { zones: state.map?.zones ?? [] }) }]);
  }
  return updates;
}

/**
 * Where a reply leaves each token, by its UUID. A card keeps this.
 * @param {Rulekeeper.Board} board
 * @param {Rulekeeper.Reply} reply
 * @returns {Record<string, Rulekeeper.Cell>}
 */
export function placesAfter({ pieces }, { state }) {
  const after = new Map(state.combatants.map(({ id, at }) => [id, at]));
  return Object.fromEntries(
    [...pieces].map(([id, { token, place }]) => [token.uuid, after.get(id) ?? place.at]),
  );
}
