// What players may know of an action.

import { tokenOf } from "./actors.js";

/**
 * Those whom players cannot see at all, on the map or in the tracker.
 * @param {Rulekeeper.Table} table
 */
export function unseen({ seats, combat }) {
  return [...seats].flatMap(([id, { actor }]) => {
    const isHidden =
      tokenOf(actor)?.hidden || combat?.combatants.some((c) => c.hidden && c.actor?.uuid === id);
    return isHidden && !actor.hasPlayerOwner ? [id] : [];
  });
}

/**
 * The lines of `public_summary`, less any that would give an unseen token away.
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Table} table
 * @returns {Rulekeeper.Event[]}
 */
export function publicEvents(reply, table) {
  const hidden = unseen(table).map((id) => JSON.stringify(id));
  return reply.results
    .flatMap(({ events }) => events)
    .filter((event) => !hidden.some((id) => JSON.stringify(event).includes(id)))
    .flatMap((event) => {
      if (!event.secret) return [event];
      return event.public_text ? [{ ...event, text: event.public_text, facts: {}, also: [] }] : [];
    });
}

/**
 * A refusal may name whose turn it is, which the tracker hides for an unseen token.
 * @param {string} text
 * @param {Rulekeeper.Table} table
 * @param {User.Implementation} reader
 */
export function discreet(text, table, reader) {
  const names = reader.isGM ? [] : unseen(table).map((id) => table.seats.get(id)?.combatant.name);
  return names.reduce((told, name) => told.replaceAll(name, "someone"), text);
}
