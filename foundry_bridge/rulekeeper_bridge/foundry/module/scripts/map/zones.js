// Zones are kept in a flag of the scene. Each is drawn as a Region, which is only a copy.

import { titleCase } from "../common/words.js";
import { flagsWith, readFlag, readFlagOrThrow } from "../storage/flags.js";
import { zoneKindsShown } from "../transport/contract.js";
import { floorOfCell, floorsOf, spaceOf } from "./cells.js";

/** @typedef {Scene.Implementation} Scene */

export const ZONES = "zones";
const DRAWN = "zone";
/** @type {Record<string, string>} */
const COLOURS = { difficult: "#a9743b", noxious_gas: "#6fae2f" };
const OTHER_COLOUR = "#b04ad0";

/**
 * @param {Scene} scene
 * @returns {Rulekeeper.Json[]}
 */
export const storedZones = (scene) => readFlagOrThrow(scene, ZONES)?.zones ?? [];

/**
 * @param {Scene} scene
 * @param {Rulekeeper.Json} zone
 * @param {boolean} isShown to players
 */
function regionFor(scene, { id, kind, cells }, isShown) {
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  const level = floorsOf(scene)[floorOfCell(scene, cells[0])].id;
  const shapes = cells.map((/** @type {Rulekeeper.Cell} */ cell) => ({
    type: "polygon",
    points: scene.grid.getVertices(spaceOf(scene, cell)).flatMap(({ x, y }) => [x, y]),
  }));
  const key = JSON.stringify([id, kind, cells, isShown, scene.grid.type, scene.grid.size]);
  const data = {
    name: titleCase(kind),
    color: Object.hasOwn(COLOURS, kind) ? COLOURS[kind] : OTHER_COLOUR,
    shapes,
    visibility: isShown ? ALWAYS : GAMEMASTER,
    locked: true,
    ...(level && { levels: [level] }),
    flags: flagsWith(DRAWN, { key }),
  };
  return /** @type {const} */ ([key, data]);
}

/**
 * Makes the scene show its zones. It writes nothing if it already does.
 * @param {Scene} scene
 */
export async function showZones(scene) {
  const zones = storedZones(scene);
  const kinds = [...new Set(zones.map(({ kind }) => kind))].sort();
  const shown = kinds.length ? await zoneKindsShown(kinds) : [];
  const missing = new Map(zones.map((zone) => regionFor(scene, zone, shown.includes(zone.kind))));
  const outdated = scene.regions.filter((region) => {
    const drawn = readFlag(region, DRAWN);
    return Boolean(drawn) && !missing.delete(drawn.key);
  });
  const ids = outdated.map(({ id }) => String(id));
  if (ids.length) await scene.deleteEmbeddedDocuments("Region", ids);
  const added = /** @type {any[]} */ ([...missing.values()]);
  if (added.length) await scene.createEmbeddedDocuments("Region", added);
}
