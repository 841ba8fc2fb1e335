// Moves a token in Foundry, where regions may pause or stop it on the way.

import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";
import { seconds } from "../storage/settings.js";
import { cellsOf, centreOf, floorOfCell, floorsOf, positionsAt, sceneOf } from "./cells.js";

/** @typedef {TokenDocument.Implementation} Token */

const POLL_MS = 25;
/** The service has found the way, and has priced it. */
const UNCHECKED = { constrainOptions: { ignoreWalls: true, ignoreCost: true } };

/** @param {Token} token */
export function positionOf(token) {
  const { x, y, elevation, level } = /** @type {Rulekeeper.Json} */ (token._source);
  return { x, y, elevation, ...(level && { level }) };
}

/** @type {(token: Token, position: Rulekeeper.Json) => boolean} */
const isAt = (token, position) =>
  Object.entries(positionOf(token)).every(([key, now]) => now === (position[key] ?? now));

/** @param {Token} token */
const isUnderWay = ({ movement: { state, user } }) =>
  user.isSelf && (state === "pending" || state === "paused");

/**
 * Moves it through each cell, and so through the regions there. One that pauses it, to ask
 * something, is waited for as a prompt is.
 * @param {Token} token
 * @param {Rulekeeper.Cell[]} path
 * @returns {Promise<Rulekeeper.Cell>} where it came to rest
 */
export async function walk(token, path) {
  const start = positionOf(token);
  const giveUp = () => isUnderWay(token) && token.stopMovement();
  const timer = setTimeout(giveUp, seconds("promptSeconds") * 1000);
  try {
    await token.move(positionsAt(token, path), UNCHECKED);
    // Foundry 13 answers after the first leg.
    while (isUnderWay(token)) await new Promise((resume) => setTimeout(resume, POLL_MS));
  } finally {
    clearTimeout(timer);
  }
  const [end] = cellsOf(token);
  if (isAt(token, start) && String(end) !== String(path.at(-1))) throw vetoError();
  return end;
}

/**
 * Puts it there without passing what lies between.
 * @param {Token} token
 * @param {Rulekeeper.Json} position
 */
export async function displace(token, position) {
  if (isAt(token, position)) return;
  if (!(await token.move({ ...position, action: "displace" }, UNCHECKED))) throw vetoError();
}

/**
 * The position of a token at a cell of any floor.
 * @param {Token} token
 * @param {Rulekeeper.Cell} cell
 */
export function positionAt(token, cell) {
  const scene = sceneOf(token);
  const { width, height } = scene.dimensions;
  const { x, y } = centreOf(scene, cell);
  const beyond = Math.max(-x, -y, x - width, y - height);
  if (beyond > scene.grid.size / 4) throw new UserError("invalid", localize("map.offScene"));
  const level = floorsOf(scene)[floorOfCell(scene, cell)].id;
  return { ...positionsAt(token, [cell])[0], ...(level && { level }) };
}

export const vetoError = () => new Error(localize("write.vetoed"));
