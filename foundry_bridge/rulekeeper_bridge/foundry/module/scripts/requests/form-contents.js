// On the GM's client: menus and forms, from the service's options, catalogue and OpenAPI document.

import { nameOf, loadActor, requireActor } from "../actors/actors.js";
import { openedNames, ownedActor, playerOf } from "../actors/permissions.js";
import { commandsFor, usableCommand } from "../combat/commands.js";
import { readSnapshot } from "../combat/snapshot.js";
import { UserError } from "../common/errors.js";
import { plain, without } from "../common/schema.js";
import { labelled, titleCase } from "../common/words.js";
import { combatOf } from "../encounter/encounter.js";
import { leadToken } from "../map/scene.js";
import { localize } from "../storage/language.js";
import { houseRules } from "../storage/settings.js";
import { catalogue } from "../transport/contract.js";
import { post } from "../transport/service.js";

/** Fields left out of forms: the selection, the tracker and prompts supply them. */
const UNASKED = ["type", "actor", "target", "targets", "toward", "initiative", "dice", "choices"];
/** Fields that hold cells are left out of forms, since users drag tokens instead. */
const CELL_FIELDS = ["to", "path", "away_from", "push_to"];

/** The fields that tell one entry of a menu from another. */
const PRESETS = ["kind", "spell", "against", "action", "using", "area"];
/** @type {Record<string, {has: (option: Rulekeeper.Json) => unknown, none: string}>} */
const MENUS = {
  spells: { has: ({ kind }) => kind === "magic", none: "menu.noSpells" },
  feats: {
    has: ({ type, command }) => type === "use" || command.using,
    none: "menu.noFeats",
  },
};

/**
 * What the selected token may do now, each with its cost or why not.
 * @type {Rulekeeper.Handler}
 */
export async function commandMenu({ selected, targets, tokens, only }, sender) {
  if (selected.length !== 1) throw new UserError("no_token", localize("token.selectOne"));
  const actor = ownedActor(sender, selected[0]);
  const include = [actor.uuid, ...targets.slice(0, 1)];
  const snapshot = await readSnapshot({ commands: [], combat: combatOf(include), include, tokens });
  /** @type {{options: Rulekeeper.Json[]}} */
  const { options } = await post("options", {
    state: snapshot.state,
    actor: actor.uuid,
    target: targets[0],
    player: playerOf(sender, snapshot),
  });
  const offers = options
    .filter((option) => !only || MENUS[only].has(option))
    .map(({ type, label, kind, cost, refusal, command }) => {
      // With no target the service tries one of its own choosing, whom the user may not know of.
      const isOnSelf = command.target === actor.uuid && !targets.length;
      const isAimed = (command.target && !isOnSelf) || Array.isArray(command.area);
      const lacksTarget = isAimed && !targets.length;
      const why = lacksTarget ? localize("token.target") : refusal?.detail;
      const given = PRESETS.filter((key) => key in command && !(lacksTarget && key === "area"));
      if (type === "pick_up") given.push("item");
      if (type === "door") given.push("id", "open");
      return {
        type,
        label,
        kind,
        cost,
        why,
        presets: Object.fromEntries(
          [...given, ...(isOnSelf ? ["target"] : [])].map((key) => [key, command[key]]),
        ),
        // A target that is still selected from an earlier attack does not apply to this command.
        isUnaimed: ["cast", "use"].includes(type) && !command.target,
      };
    });
  if (only && !offers.length) {
    throw new UserError("not_allowed", localize(MENUS[only].none, { name: nameOf(actor) }));
  }
  return { title: nameOf(actor), offers };
}

/**
 * The fields, at any depth, whose `x-player` is one of `marks` or that the settings open.
 * @param {Rulekeeper.Schema} written
 * @param {string[]} marks
 * @returns {Rulekeeper.Schema}
 */
function playersPart(written, marks) {
  const schema = plain(written);
  if (schema.items) return { ...schema, items: playersPart(schema.items, marks) };
  if (!schema.properties) return written;
  const kept = Object.entries(schema.properties).flatMap(([key, field]) => {
    if (marks.includes(field["x-player"])) return [[key, playersPart(field, marks)]];
    return openedNames().includes(key) ? [[key, field]] : [];
  });
  return { ...schema, properties: Object.fromEntries(kept) };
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
  const own = actors.length ? (await loadActor(requireActor(subjects[0]))).combatant : {};
  const cells = CELL_FIELDS.filter((key) => !shape.required.includes(key));
  const omitted = [...UNASKED, ...cells];
  if (Array.isArray(body.command.area)) omitted.push("area");
  if (!own.feats?.length && !houseRules().homebrew) omitted.push("using");
  const isOnMap = leadToken(subjects, { commands: [], combat: null, tokens: body.tokens });
  if (isOnMap || !houseRules().homebrew) omitted.push("affected");
  if (isOnMap && shape.properties.away_from) omitted.push("hexes", "difficult_hexes");
  if (type === "door" && actors.length) omitted.push("locked");
  const marks = isOnMap ? ["always"] : ["always", "off_map"];
  const schema = without(sender.isGM ? shape : playersPart(shape, marks), ...omitted);
  for (const [key, written] of Object.entries(schema.properties)) {
    const field = plain(written);
    if (key === "command") {
      schema.properties[key] = without(field, ...omitted.filter((name) => name !== "type"));
    } else if (field.properties && !field.required?.length) {
      // It may be left blank, so it needs no box to switch it on.
      schema.properties[key] = { ...without(field, "withheld"), nullable: false };
    }
  }
  const title = [titleCase(type), actors.map(nameOf).join(", ")].filter(Boolean).join(": ");
  return { title, schema, hints: commandHints(await catalogue(), own) };
}

/**
 * @param {Rulekeeper.Catalogue} catalogue
 * @param {Rulekeeper.Json} combatant
 * @returns {Rulekeeper.Hints}
 */
function commandHints(
  { conditions, counters, damage_types, tables, actions, spells = [] },
  combatant,
) {
  /** @type {(list: Rulekeeper.Json[] | undefined, key: string) => string[]} */
  const each = (list, key) => (list ?? []).map((member) => member[key]);
  const storable = conditions.filter(({ derived }) => !derived).map(({ name }) => name);
  const presets = Object.fromEntries(storable.map((name) => [name, { name }]));
  /** @type {string[]} */
  const feats = (combatant.feats ?? []).map((/** @type {any} */ feat) => feat.name ?? feat);
  const dropped = (combatant.dropped ?? []).map((/** @type {any} */ { weapon }) => weapon.name);
  const items = { suggestions: [...each(combatant.equipment, "id"), ...dropped] };
  return {
    add: {
      label: localize("form.addConditions"),
      presets: {
        ...presets,
        something_else: { name: localize("form.newCondition"), custom: true },
      },
    },
    remove: {
      label: localize("form.removeConditions"),
      choices: labelled([...new Set([...storable, ...each(combatant.conditions, "name")])]),
    },
    moves: { shown: Object.keys({ ...tables.moves, ...houseRules().moves }) },
    skill: { suggestions: Object.keys(combatant.skills ?? {}) },
    weapon: items,
    item: items,
    spell: {
      choices: spells.map(({ name, label }) => [name, label]),
      blank: localize("form.fundamentalSpell"),
    },
    action: { choices: actions.flatMap(({ name, label, use }) => (use ? [[name, label]] : [])) },
    using: { label: localize("form.using"), suggestions: feats },
    damage_type: { choices: labelled(damage_types), blank: localize("form.none") },
    counters: { choices: labelled(each(counters, "name")) },
    type: { choices: labelled(actions.flatMap(({ name, command }) => (command ? [name] : []))) },
  };
}
