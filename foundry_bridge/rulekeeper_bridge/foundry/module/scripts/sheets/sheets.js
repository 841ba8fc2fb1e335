// On the GM's client: a combatant's sheet, checked by the service before it is stored.

import {
  FOUNDRY_FIELDS,
  TOKEN_FIELDS,
  fingerprint,
  hasStats,
  nameOf,
  planWrite,
  loadActor,
  foundryFields,
  tokenOf,
} from "../actors/actors.js";
import { revealBars } from "../actors/bars.js";
import { showIcons } from "../actors/icons.js";
import { gmOnly, ownedActor } from "../actors/permissions.js";
import { enqueue } from "../combat/jobs.js";
import { actionsIn } from "../combat/replies.js";
import { syncTrackers } from "../combat/turns.js";
import { Writer } from "../combat/writing.js";
import { UserError } from "../common/errors.js";
import { plain } from "../common/schema.js";
import { labelled } from "../common/words.js";
import { readFlag } from "../storage/flags.js";
import { localize } from "../storage/language.js";
import { OFFICIAL, gameId } from "../storage/settings.js";
import { catalogue, shapes } from "../transport/contract.js";
import { post } from "../transport/service.js";
import { postActions } from "../ui/cards.js";
import { tryToShow } from "../widgets/notifications.js";

const UNEDITED = [...TOKEN_FIELDS, "initiative", "tracking", "meta"];
const GM_FIELDS = ["side", "hidden", "rolls"];
const MERGED = ["stats", "skills", "weapon", "off_hand", "shield", "tactic", "counters"];

/**
 * @param {any} body
 * @param {User.Implementation} sender
 */
function subject({ actor, selected }, sender) {
  if (!actor && selected.length !== 1) throw new UserError("no_token", localize("token.selectOne"));
  return ownedActor(sender, actor ?? selected[0]);
}

/** @type {Rulekeeper.Handler} */
export async function readSheet(body, sender) {
  const { actor, props, chosen, combatant, warnings } = await loadActor(subject(body, sender));
  const shape = (await shapes()).combatant;
  const share_string = { type: "string", description: localize("form.shareString") };
  /** @type {Rulekeeper.Schema} */
  const properties = props || gameId() !== OFFICIAL ? {} : { share_string };
  const values = { ...combatant };
  // A form shows in full what the service gives by name alone.
  values.feats &&= values.feats.map((/** @type {any} */ one) => (one.name ? one : { name: one }));
  for (const [key, field] of Object.entries(shape.properties)) {
    if (!props && ![...UNEDITED, ...FOUNDRY_FIELDS, "conditions"].includes(key))
      properties[key] = field;
  }
  if (!values.dropped) delete properties.dropped;
  for (const key of FOUNDRY_FIELDS.filter((field) => sender.isGM || !GM_FIELDS.includes(field))) {
    // Left blank, these follow the settings, so they have no default of their own.
    const field = shape.properties[key];
    properties[key] = {
      ...plain(field),
      default: undefined,
      "x-default": undefined,
      nullable: true,
    };
    values[key] = chosen[key];
  }
  const listed = await catalogue();
  const hints = sheetHints(listed);
  const form = { title: nameOf(actor), schema: { properties }, hints, values, notes: warnings };
  const { tactics, pools } = listed;
  const surroundings = { tactics, pools, ...othersOnScene(actor, combatant.side, sender) };
  return { actor: actor.uuid, form, surroundings };
}

/**
 * Those whom a tactic can name, each as an id and a name.
 * @param {Actor.Implementation} subject
 * @param {string} side
 * @param {User.Implementation} sender
 */
function othersOnScene(subject, side, sender) {
  const [allies, foes] = [new Map(), new Map()];
  for (const { actor, name, hidden } of (tokenOf(subject)?.parent ?? canvas?.scene)?.tokens ?? []) {
    if (!actor || actor.uuid === subject.uuid || (hidden && !sender.isGM)) continue;
    const theirs = foundryFields(actor, readFlag(actor, gameId())?.table ?? {}).side;
    (theirs === side ? allies : foes).set(actor.uuid, name);
  }
  return { allies: [...allies], foes: [...foes] };
}

/**
 * @param {Rulekeeper.Catalogue} catalogue
 * @returns {Rulekeeper.Hints}
 */
function sheetHints({ stats, equipment, feats = [], bestiary, counters, damage_types }) {
  const items = Object.fromEntries(equipment.map((item) => [item.name, item]));
  const known = Object.fromEntries(feats.map(({ name }) => [name, { name }]));
  return {
    template: {
      label: localize("form.template"),
      choices: bestiary.map(({ name, label }) => [name, label]),
      blank: localize("form.no"),
    },
    feats: { presets: known },
    damage_type: { choices: labelled(damage_types), blank: localize("form.none") },
    counters: { choices: labelled(counters.map(({ name }) => name)) },
    stats: { shown: Object.keys(stats).filter((stat) => !stats[stats[stat] ?? ""]) },
    equipment: { presets: { ...items, something_else: { name: localize("form.newItem") } } },
  };
}

/**
 * @param {any} old
 * @param {any} value
 * @returns {unknown} the merge patch from the old value to the new, at any depth
 */
function replacing(old, value) {
  if (value?.constructor !== Object || old?.constructor !== Object) return value ?? null;
  const keys = Object.keys({ ...old, ...value }).filter((key) => old[key] !== value[key]);
  return Object.fromEntries(keys.map((key) => [key, replacing(old[key], value[key])]));
}

/**
 * A macro gives a field whole, where `edit` merges an object: so keys that are gone become null.
 * @param {Rulekeeper.Json} before
 * @param {Rulekeeper.Json} fields
 * @param {string[]} omitted
 */
function mergePatch(before, fields, omitted) {
  /** @param {[string, any]} field */
  const patch = ([key, value]) => {
    const isNamed = key === "tactic" && typeof before.tactic === "string";
    const old = isNamed ? { base: before.tactic } : before[key];
    return [key, MERGED.includes(key) ? replacing(old, value) : value];
  };
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([key]) => !omitted.includes(key))
      .map(patch),
  );
}

/**
 * Changes the given fields, and no others. Null clears one.
 * @type {Rulekeeper.Handler}
 */
export function saveSheet(body, sender) {
  return enqueue(async () => {
    const loaded = await loadActor(subject(body, sender));
    const { actor, props } = loaded;
    const { share_string, ...changes } = body.fields;
    for (const key of Object.keys(body.fields)) {
      if (!sender.isGM && GM_FIELDS.includes(key)) throw gmOnly("gmOnly.field", { key });
      if (UNEDITED.includes(key))
        throw new UserError("invalid", localize("sheet.notEdited", { key }));
      if (props && !FOUNDRY_FIELDS.includes(key)) {
        throw new UserError("invalid", localize("sheet.official", { key, name: nameOf(actor) }));
      }
    }
    const imported = share_string ? await post("import", { share_string }) : null;
    /** @param {Rulekeeper.Json} fields */
    const present = (fields) => Object.entries(fields).filter(([, value]) => value !== null);
    const chosen = Object.fromEntries(
      present({ ...loaded.chosen, ...changes }).filter(([key]) => FOUNDRY_FIELDS.includes(key)),
    );
    const fromFoundry = foundryFields(actor, chosen);
    const before = { ...loaded.combatant, ...fromFoundry };
    const { initiative, tracking } = loaded.combatant;
    const isNew = imported || changes.template;
    const base = isNew ? { ...imported?.combatant, initiative, tracking } : before;
    const set = mergePatch(before, changes, FOUNDRY_FIELDS);
    // `edit` needs a combatant to start from, and leaves conditions to their own command.
    const isEdit = hasStats(actor) && !isNew && !("conditions" in set) && Object.keys(set).length;
    const combatant = isEdit
      ? before
      : { ...Object.fromEntries(present({ ...base, ...changes })), ...fromFoundry };
    const commands = isEdit ? [{ type: "edit", target: actor.uuid, set }] : [];
    /** @type {Rulekeeper.Reply} */
    const reply = await post("play", {
      state: { combatants: [combatant] },
      commands,
      events: true,
    });
    const { state, derived } = reply;
    if (fingerprint(actor) !== loaded.seen) {
      throw new UserError("stale", localize("sheet.changed", { name: nameOf(actor) }));
    }

    const { update, icons } = planWrite(
      { ...loaded, chosen, combatant: before },
      state.combatants[0],
      derived[actor.uuid],
    );
    await Writer.allOrNothing((writer) => writer.update(actor, update));
    await tryToShow(() => showIcons(actor, icons));
    await tryToShow(() => revealBars(actor));
    const id = `${sender.id}.${body.id}`;
    // The GMs get a card, which can be undone and keeps the edit for replays.
    const origin = { id, sender: game.user, mode: /** @type {const} */ ("gm") };
    const actions = reply.changes.length ? actionsIn(reply, id, 0) : [];
    await tryToShow(() =>
      postActions(origin, { combat: null, board: null, state }, reply, actions),
    );
    syncTrackers();
    return {
      status: "resolved",
      ...(reply.changes.length && { id }),
      summary: [
        localize("sheet.saved", { name: nameOf(actor) }),
        ...(imported?.warnings ?? []),
      ].join(" "),
    };
  });
}
