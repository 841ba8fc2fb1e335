// A scene as the service's map: who stands where, how high, and behind which walls.

import { findActor, hasStats, tokenOf } from "../actors/actors.js";
import { actorOf, combatOf } from "../encounter/encounter.js";
import { flagText } from "../storage/flags.js";
import { ID } from "../storage/settings.js";
import { cellsOf, floorOfToken } from "./cells.js";
import { groundElevations, levelsUp } from "./elevation.js";
import { readGround } from "./ground.js";
import { checksumOf, readSides } from "./walls.js";
import { ZONES, storedZones } from "./zones.js";

/** @typedef {TokenDocument.Implementation} Token */

const MOST_CELLS_FILLED = 25;
const MOST_BYSTANDERS = 20;
/** In grid spaces. */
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
 * The scene that is the map: the lead token's, else the plan's own.
 * @param {Token | null} lead
 * @param {Rulekeeper.Plan} plan
 */
export function measuredScene(lead, plan) {
  const scene = lead?.parent ?? game.scenes.get(String(plan.scene));
  return scene && !scene.grid.isGridless && game.settings.get(ID, "measure") ? scene : null;
}

/**
 * The nearest combatants on its floor that are in no combat. Visible ones may Flank or be in the
 * way, and a move or an area may meet hidden ones.
 * @param {Token} lead
 * @param {{hidden: boolean}} which
 */
export function bystanders(lead, { hidden }) {
  const { parent, _source: from } = lead;
  /** @param {Token} token */
  const spaces = ({ _source: { x, y } }) =>
    Math.hypot(x - from.x, y - from.y) / Number(parent?.grid.size);
  /** @param {Token} token */
  const lurks = (token) =>
    token.hidden && !token.actor?.hasPlayerOwner && spaces(token) <= LURKERS_WITHIN;
  return (parent?.tokens.contents ?? [])
    .filter((token) => floorOfToken(token) === floorOfToken(lead))
    .filter((token) => (hidden ? lurks(token) : !token.hidden))
    .sort((a, b) => spaces(a) - spaces(b))
    .flatMap(({ actor }) => (actor && hasStats(actor) && !combatOf([actor.uuid]) ? actor.uuid : []))
    .slice(0, MOST_BYSTANDERS);
}

/**
 * @param {Scene.Implementation} scene
 * @param {string[]} ids
 * @param {string[]} named those of them whom the action names
 * @param {Rulekeeper.Plan} plan
 * @returns {Rulekeeper.Board}
 */
export function readBoard(scene, ids, named, plan) {
  const grounds = groundElevations(
    scene,
    named.flatMap((id) => tokenFor(id, plan, scene) ?? []),
  );
  /** @type {Rulekeeper.Board["pieces"]} */
  const pieces = new Map();
  for (const id of ids) {
    const token = tokenFor(id, plan, scene);
    const cells = token ? cellsOf(token) : [];
    if (!token || !cells.length || cells.length > MOST_CELLS_FILLED) continue;
    const [at] = cells;
    const footprint = cells.map(([q, r]) => [q - at[0], r - at[1]]);
    pieces.set(id, { token, cells, place: { at, footprint, elevation: levelsUp(token, grounds) } });
  }
  const bodies = [...pieces.values()].map(({ cells }) => cells);
  const sides = readSides(scene);
  /** @type {Rulekeeper.Json} */
  const map = { ...readGround(scene, sides, bodies), zones: storedZones(scene) };

  const layout = () =>
    JSON.stringify([
      flagText(scene, ZONES),
      scene.walls.contents.map(({ ds }) => ds),
      [...pieces.values()].map(({ token }) => {
        const { x, y, elevation, width, height } = token._source;
        return [x, y, elevation, width, height, floorOfToken(token)];
      }),
    ]);
  const seen = layout();
  const walls = checksumOf(sides);
  return { scene, pieces, grounds, map, walls, isOutdated: () => layout() !== seen };
}

/**
 * How a reply leaves the tokens and the doors. A card keeps this.
 * @param {Rulekeeper.Board} board
 * @param {Rulekeeper.Reply} reply
 */
export function boardAfter({ scene, pieces, walls }, { state }) {
  /** @type {Required<Pick<Rulekeeper.Card, "places" | "elevations" | "doors">>} */
  const { places, elevations, doors } = { places: {}, elevations: {}, doors: {} };
  for (const [id, { token, place }] of pieces) {
    const { at, elevation } = state.combatants.find((one) => one.id === id && one.at) ?? place;
    places[token.uuid] = at;
    if (elevation) elevations[token.uuid] = elevation;
  }
  for (const { id, open, locked } of state.map?.doors ?? []) {
    if (open || locked) doors[id] = { open, locked };
  }
  return { scene: scene.id, places, elevations, doors, walls };
}
