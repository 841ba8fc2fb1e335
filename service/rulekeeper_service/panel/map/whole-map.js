/** A map with everything in lists. The service reads the compact form; the panel does not. */

import { importMap } from "../transport/api.js";
import { useMemo, useReply } from "../widgets/ui.js";
import { PLAIN_SIDES, sidesOf } from "./sides.js";

/** @import {GameMap} from "../state/map-types.js" */

/** The last answer. Most commands leave `compact` as it was. */
let known = { question: "", lists: /** @type {GameMap | null} */ (null) };

/**
 * @param {GameMap} map
 * @param {AbortSignal} [signal]
 */
async function compactPart({ grid, bounds, compact }, signal) {
  const body = { map: { grid, bounds, compact }, compact: false };
  const question = JSON.stringify(body);
  if (question !== known.question) known = { question, lists: (await importMap(body, signal)).map };
  return known.lists;
}

/** @type {(map: GameMap, part?: GameMap | null) => GameMap} */
function joined(map, part) {
  if (!map.compact || !part) return map;
  const terrain = { ...map.terrain };
  for (const [kind, cells] of Object.entries(part.terrain ?? {}))
    terrain[kind] = cells.concat(terrain[kind] ?? []);
  const sides = PLAIN_SIDES.map((kind) => [kind, sidesOf(map, kind).concat(sidesOf(part, kind))]);
  return { ...map, terrain, ...Object.fromEntries(sides), compact: undefined };
}

/** @param {GameMap} map */
export const wholeMap = async (map) => joined(map, map.compact && (await compactPart(map)));

/** @param {GameMap} stored */
export function useWholeMap(stored) {
  const ask = stored.compact ? (/** @type {AbortSignal} */ stop) => compactPart(stored, stop) : null;
  const { value, error, stale } = useReply(ask, [stored]);
  const map = useMemo(() => joined(stored, value), [stored, value]);
  return { map, error: ask && error, busy: Boolean(ask) && stale };
}
