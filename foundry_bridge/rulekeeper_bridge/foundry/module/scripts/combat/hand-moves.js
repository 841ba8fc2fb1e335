// Tokens and doors are also moved by hand, between actions. A replay needs those moves too, so the
// history holds each as a command, ahead of the next action that sees it.

import { allCards } from "../ui/cards.js";
import { doorEntry } from "./door-history.js";

const SHUT = { open: false, locked: false };

/**
 * An entry for each token and door that is not as the latest card left it.
 * @param {Rulekeeper.Snapshot} snapshot
 * @returns {Rulekeeper.Entry[]}
 */
export function handMoves({ board, state }) {
  if (!board) return [];
  const cards = allCards();
  const placed = state.combatants.flatMap(({ id, at, elevation }) => {
    const token = board.pieces.get(id)?.token.uuid ?? "";
    const { places, elevations } = cards.findLast((card) => card.places?.[token]) ?? {};
    if (!places) return [];
    const changes = [
      { field: "at", before: places[token], after: at },
      { field: "elevation", before: elevations?.[token] ?? 0, after: elevation },
    ].flatMap((one) => (String(one.before) === String(one.after) ? [] : { combatant: id, ...one }));
    const command = { type: "place", actor: id, at, elevation, force: true };
    return changes.length ? [{ command, changes }] : [];
  });
  const known = cards.findLast(({ scene }) => scene === board.scene.id)?.doors;
  /** @type {Rulekeeper.Json[]} */
  const doors = known ? board.map.doors : [];
  return [...placed, ...doors.flatMap((door) => doorEntry(known?.[door.id] ?? SHUT, door) ?? [])];
}
