/** What may part two cells, and the `paint` commands that draw and clear it. */

import { sameWall } from "./geometry.js";

/** @import {Door, GameMap, SideKind, Wall} from "../state/map-types.js" */

/** @type {Record<SideKind | "doors", string>} */
export const SIDES = {
  walls: "Wall",
  doors: "Door",
  windows: "Window",
  curtains: "Curtain",
  terrain_walls: "Terrain wall",
};
/** @type {SideKind[]} */
export const PLAIN_SIDES = ["walls", "windows", "curtains", "terrain_walls"];

/** @type {(map: GameMap, kind: SideKind | "doors") => Wall[]} */
export const sidesOf = (map, kind) =>
  kind === "doors" ? (map.doors ?? []).flatMap(({ sides }) => sides) : (map[kind] ?? []);

/** @param {GameMap} map */
export const allSides = (map) => [
  ...PLAIN_SIDES.flatMap((kind) => sidesOf(map, kind)),
  ...sidesOf(map, "doors"),
];

/** @param {Door} door */
export const doorText = ({ id, open, locked }) =>
  `${id}, ${open ? "open" : "shut"}${locked ? " and locked" : ""}`;

/**
 * Every side and door that is hit, as the `remove` of a `paint`.
 * @param {GameMap} map
 * @param {(side: Wall) => boolean} isHit
 */
export const sidesHit = (map, isHit) => ({
  ...Object.fromEntries(PLAIN_SIDES.map((kind) => [kind, sidesOf(map, kind).filter(isHit)])),
  doors: (map.doors ?? []).filter(({ sides }) => sides.some(isHit)),
});

/** @param {GameMap} map */
function newDoorId({ doors = [] }) {
  let number = 1;
  while (doors.some(({ id }) => id === `door${number}`)) number++;
  return `door${number}`;
}

/**
 * A stroke replaces whatever was on its sides, or clears them if they are all of its kind already.
 * @param {GameMap} map
 * @param {SideKind | "doors"} kind
 * @param {Wall[]} stroke
 */
export function redrawn(map, kind, stroke) {
  const isHit = (/** @type {Wall} */ side) => stroke.some((one) => sameWall(one, side));
  const held = sidesOf(map, kind).filter(isHit);
  const clears = stroke.every((side) => held.some((one) => sameWall(one, side)));
  const remove = sidesHit(map, isHit);
  const doors = remove.doors
    .map((door) => ({ ...door, sides: door.sides.filter((side) => !isHit(side)) }))
    .filter(({ sides }) => sides.length);
  const sides = stroke.filter((side, at) => stroke.findIndex((one) => sameWall(one, side)) === at);
  const drawn = kind === "doors" ? [...doors, { id: newDoorId(map), sides }] : sides;
  return { clears, remove, add: { doors, ...(!clears && { [kind]: drawn }) } };
}
