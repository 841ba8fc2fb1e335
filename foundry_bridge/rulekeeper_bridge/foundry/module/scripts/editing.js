// On the GM's client: a combatant's sheet, checked by the service before it is stored.

import { TABLE_FIELDS, fingerprint, nameOf, planWrite, readSeat, tableFields } from "./actors.js";
import { revealBars } from "./bars.js";
import { shapes } from "./contract.js";
import { showIcons } from "./icons.js";
import { gmOnly, ownedActor } from "./permissions.js";
import { post } from "./service.js";
import { OFFICIAL, gameId } from "./settings.js";
import { afterwards, updateAll } from "./table.js";
import { Trouble } from "./trouble.js";
import { alignAll } from "./turns.js";
import { inTurn } from "./writer.js";

/** Foundry gives the first three; commands change the others. */
const UNEDITED = ["id", "name", "player", "initiative", "tracking", "meta"];
const GM_FIELDS = ["side", "hidden", "rolls"];
const SHARE_STRING = {
  type: "string",
  description: "From the character builder. It replaces the fields below.",
};

/**
 * @param {any} body
 * @param {User.Implementation} sender
 */
function subject({ actor, selected }, sender) {
  if (!actor && selected.length !== 1) throw new Trouble("no_token", "Select one token first.");
  return ownedActor(sender, actor ?? selected[0]);
}

/** @type {Rulekeeper.Handler} */
export async function readSheet(body, sender) {
  const { actor, props, chosen, combatant, warnings } = await readSeat(subject(body, sender));
  const shape = (await shapes()).combatant;
  /** @type {Rulekeeper.Schema} */
  const properties = props || gameId() !== OFFICIAL ? {} : { share_string: SHARE_STRING };
  const values = { ...combatant };
  for (const [key, field] of Object.entries(shape.properties)) {
    if (!props && ![...UNEDITED, ...TABLE_FIELDS, "conditions"].includes(key))
      properties[key] = field;
  }
  for (const key of TABLE_FIELDS.filter((field) => sender.isGM || !GM_FIELDS.includes(field))) {
    // Left blank, these follow the settings, so they have no default of their own.
    const field = shape.properties[key];
    properties[key] = {
      ...field,
      default: undefined,
      ...(field.type === "boolean" && { enum: [true, false] }),
    };
    values[key] = chosen[key];
  }
  return { actor: actor.uuid, title: nameOf(actor), schema: { properties }, values, warnings };
}

/**
 * Changes the given fields, and no others. Null clears one.
 * @type {Rulekeeper.Handler}
 */
export function saveSheet(body, sender) {
  return inTurn(async () => {
    const seat = await readSeat(subject(body, sender));
    const { actor, props } = seat;
    const { share_string, ...changes } = body.fields;
    for (const key of Object.keys(body.fields)) {
      if (!sender.isGM && GM_FIELDS.includes(key)) throw gmOnly(`set "${key}"`);
      if (UNEDITED.includes(key)) throw new Trouble("invalid", `"${key}" is not edited here.`);
      if (props && !TABLE_FIELDS.includes(key)) {
        throw new Trouble("invalid", `Change "${key}" on ${nameOf(actor)}'s own character sheet.`);
      }
    }
    const imported = share_string ? await post("import", { share_string }) : null;
    const { initiative, tracking } = seat.combatant;
    const base = imported ? { ...imported.combatant, initiative, tracking } : seat.combatant;
    /** @param {Rulekeeper.Json} fields */
    const present = (fields) => Object.entries(fields).filter(([, value]) => value !== null);
    const chosen = Object.fromEntries(
      present({ ...seat.chosen, ...changes }).filter(([key]) => TABLE_FIELDS.includes(key)),
    );
    const combatant = {
      ...Object.fromEntries(present({ ...base, ...changes })),
      ...tableFields(actor, chosen),
    };
    /** @type {Rulekeeper.Reply} */
    const { state, derived } = await post("resolve", { state: { combatants: [combatant] } });
    if (fingerprint(actor) !== seat.seen) {
      throw new Trouble(
        "stale",
        `${nameOf(actor)} changed meanwhile. Nothing was saved. Try again.`,
      );
    }

    const before = { ...seat.combatant, ...tableFields(actor, chosen) };
    const { update, icons } = planWrite(
      { ...seat, chosen, combatant: before },
      state.combatants[0],
      derived[actor.uuid],
    );
    await updateAll([[actor, update]]);
    await afterwards(() => showIcons(actor, icons));
    await afterwards(() => revealBars(actor));
    alignAll();
    return {
      status: "resolved",
      summary: [`${nameOf(actor)} is saved.`, ...(imported?.warnings ?? [])].join(" "),
    };
  });
}
