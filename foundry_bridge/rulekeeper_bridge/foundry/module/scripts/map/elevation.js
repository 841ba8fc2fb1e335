// Foundry's elevation is from the scene's zero, and may be negative. The service's is above the
// ground, which Foundry does not know, so the ground is taken from the tokens.

import { hasStats } from "../actors/actors.js";
import { floorOfToken, floorsOf } from "./cells.js";

/** @typedef {TokenDocument.Implementation} Token */

const HIGHEST = 1_000_000;

/**
 * For each floor, the elevation of the token that is nearest to its base, so that a party upstairs
 * is not in the air. It sinks to the lowest of those whom the action names.
 * @param {Scene.Implementation} scene
 * @param {Token[]} named
 */
export function groundElevations(scene, named) {
  const seen = scene.tokens.filter(({ hidden, actor }) =>
    Boolean(!hidden && actor && hasStats(actor)),
  );
  return floorsOf(scene).map(({ elevation: { base } }, floor) => {
    /** @param {Token[]} tokens */
    const heights = (tokens) =>
      tokens.flatMap((token) => (floorOfToken(token) === floor ? token._source.elevation : []));
    const [nearest = base] = heights(seen).sort(
      (a, b) => Math.abs(a - base) - Math.abs(b - base) || a - b,
    );
    return Math.min(nearest, ...heights(named));
  });
}

/**
 * A bystander below the ground is sent as that far above it, where it is as much out of the way.
 * @param {Token} token
 * @param {number[]} grounds
 */
export function levelsUp(token, grounds) {
  const units = Math.abs(token._source.elevation - grounds[floorOfToken(token)]);
  return Math.min(Math.round(units / Number(token.parent?.grid.distance)), HIGHEST);
}
