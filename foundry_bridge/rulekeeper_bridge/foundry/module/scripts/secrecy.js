// What players may know of an action.

import { tokenOf } from "./actors.js";
import { actorOf } from "./encounter.js";

/**
 * Those whom players cannot see at all, on the map or in the tracker.
 * @param {Rulekeeper.Table} table
 */
export function unseen({ seats, combat, roster }) {
  /** @param {string} id */
  const rowsOf = (id) => combat?.combatants.filter((entry) => actorOf(entry)?.uuid === id) ?? [];
  const present = [...seats].flatMap(([id, { actor }]) => {
    const isHidden =
      tokenOf(actor)?.hidden || rowsOf(id).some((entry) => entry.hidden || entry.token?.hidden);
    return isHidden && !actor.hasPlayerOwner ? [id] : [];
  });
  // One who was just taken out of the tracker has no row left to say so.
  const leaving = roster.flatMap((one) => (one.unseen && !rowsOf(one.id).length ? [one.id] : []));
  return [...present, ...leaving];
}

/**
 * @param {string} text
 * @param {Rulekeeper.Table} table
 */
function anonymous(text, table) {
  const ids = unseen(table);
  return table.state.combatants
    .filter(({ id }) => ids.includes(id))
    .reduce((told, { name }) => told.replaceAll(name, "someone"), text);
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
      if (!event.secret) {
        // A waiver quotes the refusal that it sets aside.
        const text = event.type === "forced" ? anonymous(event.text, table) : event.text;
        return [text === event.text ? event : { ...event, text, facts: {} }];
      }
      return event.public_text ? [{ ...event, text: event.public_text, facts: {}, also: [] }] : [];
    });
}

/**
 * A refusal may name whose turn it is, which the tracker hides for an unseen token. One about a
 * hidden combatant may go on to list what is on its sheet, so it ends with that sentence.
 * @param {string} text
 * @param {Rulekeeper.Table} table
 * @param {User.Implementation} reader
 */
export function discreet(text, table, reader) {
  if (reader.isGM) return text;
  let told = text;
  for (const { actor, combatant } of table.seats.values()) {
    const start = told.indexOf(combatant.name);
    if (start < 0 || !combatant.hidden || actor.testUserPermission(reader, "OWNER")) continue;
    const end = told.indexOf(". ", start + combatant.name.length);
    if (end >= 0) told = told.slice(0, end + 1);
  }
  return anonymous(told, table);
}
