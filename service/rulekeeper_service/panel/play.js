/** Everything that changes the open fight. Nothing changes until the service has agreed. */

import { catalogueOf, request } from "./api.js";
import { actionEntry, appended, linesOf, plainLine } from "./entries.js";
import { store } from "./saved.js";
import { app, update } from "./store.js";
import { find, label, nameIn, nameOf } from "./words.js";

/** @import {Catalogue, Command, Entry, Fields, Fight, Prompt} from "./types.js" */
/** @import {ResolveReply, State} from "./types.js" */

/**
 * Runs one change at a time: a second would start from a state that is about to be replaced.
 * @param {() => Promise<void>} change
 */
export async function exclusively(change) {
  if (app.busy) throw new Error("The last action is still being resolved.");
  update({ busy: true });
  try {
    await change();
  } finally {
    update({ busy: false });
  }
}

/**
 * Has the service check a fight, spell it out and derive its figures.
 * @param {Fight} fight
 * @returns {Promise<ResolveReply>}
 */
export const validate = ({ system, rules, seed, state }) =>
  request(`v1/${system}/resolve`, { rules, seed, state });

/**
 * @param {Partial<Fight>} changes
 * @param {Partial<typeof app>} shown
 */
function commit(changes, shown) {
  const fight = { ...app.fight, ...changes };
  // An offer to try a failed action again would be out of date now.
  update({ fight, notice: null, unsaved: !store(fight), ...shown });
}

/**
 * @param {Command} command
 * @param {Prompt} prompt
 * @param {unknown} value
 * @returns {Command}
 */
function answered(command, { kind, who, key }, value) {
  const section = kind === "roll" ? "dice" : "choices";
  const given = command[section] ?? {};
  return { ...command, [section]: { ...given, [who]: { ...given[who], [key]: value } } };
}

/**
 * @param {string} title
 * @param {Command} command
 * @param {{log?: Entry[], rollTheRest?: boolean}} [settings]
 * @returns {Promise<void>}
 */
async function resolve(title, command, { log = app.fight.log, rollTheRest = false } = {}) {
  const { system, rules, seed, state } = app.fight;
  const sent = { rules, seed, state, commands: [command] };
  /** @type {ResolveReply} */
  const reply = await request(`v1/${system}/resolve`, sent);
  const { prompt, resume, derived } = reply;
  if (prompt && resume) {
    if (rollTheRest && prompt.kind === "roll") {
      return resolve(title, answered(resume[0], prompt, prompt.default), { rollTheRest });
    }
    const asking = { prompt, lines: linesOf(reply) };
    return commit({ pending: { title, command: resume[0] } }, { asking });
  }
  const stillWanted = (/** @type {[string, string]} */ [, id]) =>
    find(reply.state, id) && (!derived[id].down || app.derived[id].down);
  const sameTurn = reply.state.encounter?.turn === state.encounter?.turn;
  commit(
    { state: reply.state, pending: null, log: appended(log, actionEntry(title, sent, reply)) },
    {
      derived,
      asking: null,
      selected: sameTurn ? app.selected : null,
      targets: new Map([...app.targets].filter(stillWanted)),
    },
  );
}

/**
 * @param {string} name What the log calls the command.
 * @param {Command} command
 */
export function perform(name, command) {
  const { actor, target } = command;
  const [first, second] = [actor, target].filter(Boolean).map((id) => nameIn(app.fight.state, id));
  const title = `${first ? `${first}: ` : ""}${name}${second ? ` → ${second}` : ""}`;
  return exclusively(() => resolve(title, command));
}

/**
 * Answers the prompt.
 * @param {unknown} value
 * @param {{rollTheRest?: boolean, fields?: Fields}} [settings] `rollTheRest` leaves the command's
 *   further dice to the service, and `fields` are added to the command.
 */
export const answer = (value, { rollTheRest = false, fields = {} } = {}) =>
  exclusively(async () => {
    const { pending } = app.fight;
    if (!pending || !app.asking) return;
    const command = answered({ ...pending.command, ...fields }, app.asking.prompt, value);
    await resolve(pending.title, command, { rollTheRest });
  });

/** Asks again what a saved fight was waiting for. */
export async function resumePending() {
  const { pending } = app.fight;
  if (pending) await exclusively(() => resolve(pending.title, pending.command));
}

export const abandonPending = () => app.busy || commit({ pending: null }, { asking: null });

/**
 * A change that is no command, such as an edit to a character sheet.
 * @param {Partial<Fight>} changes
 * @param {Catalogue} [catalogue]
 */
async function amend(changes, catalogue = app.catalogue) {
  const { state, derived } = await validate({ ...app.fight, ...changes });
  commit({ ...changes, state }, { derived, catalogue });
}

/**
 * @param {(combatant: import("./types.js").Combatant) => Fields} fieldsOf
 * @returns {State}
 */
function stateWith(fieldsOf) {
  const { state } = app.fight;
  return { ...state, combatants: state.combatants.map((one) => ({ ...one, ...fieldsOf(one) })) };
}

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(before: Fields, after: Fields) => string[]} */
const differing = (before, after) =>
  Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));

/**
 * Points that were full and are not being set stay full, whatever becomes of their maximum.
 * @param {string} id
 * @param {Fields} fields
 */
const edited = (id, fields) =>
  stateWith((one) => {
    if (one.id !== id) return {};
    const full = Object.keys(one).filter((key) => one[key] === app.derived[id][`max_${key}`]);
    return { ...Object.fromEntries(full.map((key) => [key, undefined])), ...fields };
  });

/**
 * @param {import("./types.js").Combatant} old
 * @param {Fields} sheet
 */
export const editCombatant = (old, sheet) =>
  exclusively(async () => {
    const keys = differing(old, sheet);
    if (!keys.length) return;
    const pick = (/** @type {Fields} */ from) => Object.fromEntries(keys.map((k) => [k, from[k]]));
    const log = appended(app.fight.log, {
      title: `${nameOf(old)}: Edit`,
      lines: [plainLine(`Changed: ${keys.map(label).join(", ")}.`)],
      edit: { id: old.id, before: pick(old) },
    });
    await amend({ state: edited(old.id, pick(sheet)), log });
  });

/** @param {(combatant: import("./types.js").Combatant) => Fields} fieldsOf */
export const setForEveryone = (fieldsOf) =>
  exclusively(() => amend({ state: stateWith(fieldsOf) }));

/**
 * An item that is as one edition's catalogue has it becomes what the other edition's has.
 * @param {Fields} item
 * @param {Catalogue} catalogue
 */
function reissued(item, catalogue) {
  const [old, next] = [app.catalogue, catalogue].map(({ equipment }) => {
    const listed = equipment.find(({ name }) => name === item.name);
    return listed && { ...listed, id: item.id, equipped: item.equipped, loaded: item.loaded };
  });
  return old && next && !differing(old, item).length ? next : item;
}

/**
 * @param {Fields} rules
 * @param {Entry[]} log
 */
async function adopt(rules, log) {
  const catalogue = await catalogueOf(app.fight.system, rules);
  const state = stateWith(({ equipment }) => ({
    equipment: equipment?.map((/** @type {Fields} */ item) => reissued(item, catalogue)),
  }));
  await amend({ rules, state, log }, catalogue);
}

/** @param {Fields} rules */
export const setRules = (rules) =>
  exclusively(async () => {
    const before = app.fight.rules;
    const lines = differing(before, rules).map((key) =>
      plainLine(`${label(key)} is now ${JSON.stringify(rules[key]) ?? "the default"}.`),
    );
    if (!lines.length) return;
    await adopt(rules, appended(app.fight.log, { title: "House rules", lines, rules: { before } }));
  });

/** @param {Entry} entry */
export const undo = ({ number, title, action, edit, rules }) =>
  exclusively(async () => {
    const log = app.fight.log.map((one) =>
      one.number === number ? { ...one, undone: true } : one,
    );
    if (action) {
      await resolve(`Undo of #${number}`, { type: "undo", changes: action.changes }, { log });
    } else if (edit) {
      if (!find(app.fight.state, edit.id)) {
        throw new Error(`Cannot undo "${title}": that combatant has left the fight.`);
      }
      await amend({ state: edited(edit.id, edit.before), log });
    } else if (rules) {
      await adopt(rules.before, log);
    }
  });
