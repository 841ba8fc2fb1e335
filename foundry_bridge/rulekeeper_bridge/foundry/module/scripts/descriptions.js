// On the GM's client: menus and forms, from the service's options, catalogue and OpenAPI document.

import { nameOf, readSeat, requireActor } from "./actors.js";
import { commandsFor, usableCommand } from "./commands.js";
import { catalogue } from "./contract.js";
import { combatOf } from "./encounter.js";
import { titled } from "./html.js";
import { fieldsBarredTo, mayUse, ownedActor } from "./permissions.js";
import { discreet } from "./secrecy.js";
import { post } from "./service.js";
import { readTable } from "./table.js";
import { Trouble } from "./trouble.js";

/** The selection gives the first two; prompts give the others. */
const UNASKED = ["type", "actor", "target", "targets", "dice", "choices"];

/**
 * What the selected token may do now, each with its cost or why not.
 * @type {Rulekeeper.Handler}
 */
export async function commandMenu({ selected, targets }, sender) {
  if (selected.length !== 1) throw new Trouble("no_token", "Select one token first.");
  const actor = ownedActor(sender, selected[0]);
  const cast = [actor.uuid, ...targets.slice(0, 1)];
  const table = await readTable({ commands: [], combat: combatOf(cast), cast });
  /** @type {{options: Rulekeeper.Json[]}} */
  const { options } = await post("options", {
    state: table.state,
    actor: actor.uuid,
    target: targets[0],
  });
  const offers = options
    .filter(({ type }) => mayUse(sender, type))
    .map(({ type, label, kind, cost, refusal, command }) => {
      // With no target the service tries one of its own choosing, whom the user may not know of.
      const why = command.target && !targets.length ? "Target a token first." : refusal?.detail;
      return {
        type,
        label,
        kind,
        cost,
        why: why ? discreet(why, table, sender) : null,
        presets: command.kind ? { kind: command.kind } : {},
      };
    });
  return { title: nameOf(actor), offers };
}

/**
 * The fields of a command that this user may fill in.
 * @type {Rulekeeper.Handler}
 */
export async function commandForm(body, sender) {
  const { type, shape } = await usableCommand(body.command?.type, sender);
  const subjects = commandsFor({ ...body.command, type }, shape, body).flatMap(
    (one) => one.actor ?? one.target ?? [],
  );
  const actors = subjects.map((id) => ownedActor(sender, id));
  const own = actors.length ? (await readSeat(requireActor(subjects[0]))).combatant : {};
  const { conditions, tables, actions } = await catalogue();
  const storable = conditions.filter(({ derived }) => !derived).map(({ name }) => name);
  /** @type {(list: Rulekeeper.Json[] | undefined, key: string) => string[]} */
  const each = (list, key) => (list ?? []).map((member) => member[key]);

  /** @type {Record<string, (field: Rulekeeper.Schema) => Rulekeeper.Schema>} */
  const filled = {
    add: (field) => ({ ...field, items: { anyOf: [field.items.anyOf[0], { enum: storable }] } }),
    remove: (field) => ({
      ...field,
      items: { enum: [...new Set([...storable, ...each(own.conditions, "name")])] },
    }),
    moves: (field) => ({ ...field, propertyNames: { examples: Object.keys(tables.moves ?? {}) } }),
    skill: (field) => ({ ...field, examples: Object.keys(own.skills ?? {}) }),
    weapon: (field) => ({ ...field, examples: each(own.equipment, "id") }),
    item: (field) => ({ ...field, examples: each(own.equipment, "id") }),
    command: (field) => {
      const types = {
        enum: each(
          actions.filter(({ command }) => command),
          "name",
        ),
      };
      return { ...field, properties: { type: types, ...asked(field) } };
    },
  };
  const barred = [...UNASKED, ...fieldsBarredTo(sender)];
  /** @type {(whole: Rulekeeper.Schema) => Rulekeeper.Schema} */
  const asked = (whole) =>
    Object.fromEntries(
      Object.entries(whole.properties)
        .filter(([key]) => !barred.includes(key))
        .map(([key, field]) => [key, filled[key]?.(field) ?? field]),
    );
  const title = [titled(type), actors.map(nameOf).join(", ")].filter(Boolean).join(": ");
  return { title, schema: { ...shape, properties: asked(shape) } };
}
