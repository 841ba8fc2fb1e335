// A token as the service's combatant, and the service's answer as an edit of that token.

import { MARKERS } from "./games.js";
import { sameJson, scalar } from "./values.js";

/**
 * @typedef {import("./service.js").Table & {catalogue: Catalogue}} KnownTable
 *
 * @typedef {object} Figure All that is known of one combatant.
 * @property {import("./tokens.js").Token} token
 * @property {string} name
 * @property {Fields} sheet
 * @property {Map<string, string>} fromMacro
 * @property {import("./memory.js").Memory} memory
 */

const LONGEST_NAME = 200;

/**
 * `back-pain@2` is the marker `back-pain` with a digit on it.
 * @param {string} marker
 */
export function tagOf(marker) {
  return marker.split("@")[0];
}

/** @param {string[]} names */
function markersFor(names) {
  return names.flatMap((name) => MARKERS.get(name) ?? []);
}

/**
 * The bars in use, each with the maximum that the GM typed on it, if any.
 * @param {KnownTable} table
 * @param {Figure} figure
 */
function barsOf({ settings }, { token, memory }) {
  return settings.bars.flatMap((field, bar) => {
    if (field === "none") return [];
    const { value, max } = token.bars[bar];
    const earlier = memory.maxima[field];
    // The script's own maximum must not come back as an override, or it would never move again.
    const isOurs = !token.isReadable || max === earlier?.shown;
    return [{ field, bar, value, max, byHand: isOurs ? (earlier?.byHand ?? "") : max }];
  });
}

/**
 * Its stored conditions, with those whose marker was put on or taken off by hand.
 * @param {Catalogue} catalogue
 * @param {Figure} figure
 * @param {{name: string}[]} stored
 */
function conditionsOf(catalogue, { token, memory }, stored) {
  if (!token.isReadable) return stored;
  const tags = token.markers.map(tagOf);
  const kept = stored.filter(({ name }) => markersFor([name]).every((tag) => tags.includes(tag)));
  const added = catalogue.conditions.filter(
    ({ name, derived }) =>
      !derived &&
      !kept.some((held) => held.name === name) &&
      markersFor([name]).some((tag) => tags.includes(tag) && !memory.markers.includes(tag)),
  );
  return [...kept, ...added.map(({ name }) => ({ name }))];
}

/**
 * The sheet, then what play has changed, then the macro's points, then the bars: the last wins.
 * @param {KnownTable} table
 * @param {Figure} figure
 * @returns {Fields}
 */
export function combatantOf(table, figure) {
  const { token, sheet, fromMacro, memory } = figure;
  /** @type {Fields} */
  const combatant = { ...sheet, id: token.id, player: token.player };
  for (const [field, kept] of Object.entries(memory.fields)) {
    const isRestated = fromMacro.has(field) && table.game.counters.includes(field);
    const stands = sheet[field] === undefined || sameJson(kept.sheet, sheet[field]);
    if (stands && !isRestated) combatant[field] = kept.value;
  }
  for (const { field, value, byHand } of barsOf(table, figure)) {
    if (token.isReadable) combatant[field] = value ? scalar(value) : sheet[field];
    if (byHand && table.catalogue.pools.includes(field)) combatant[`max_${field}`] = scalar(byHand);
  }
  combatant.conditions = conditionsOf(table.catalogue, figure, combatant.conditions ?? []);
  combatant.name = figure.name.slice(0, LONGEST_NAME).toWellFormed();
  if (token.hidden || sheet.hidden === true) combatant.hidden = true;
  return combatant;
}

/**
 * What to write to the token, and what to remember, once the service has answered.
 * @param {KnownTable} table
 * @param {Figure} figure
 * @param {Resolved} reply
 */
export function aftermath(table, figure, reply) {
  const { token, sheet, fromMacro, memory } = figure;
  const after = /** @type {Fields} */ (reply.state.combatants.find(({ id }) => id === token.id));
  const derived = reply.derived[token.id];

  const changed = reply.changes.filter(({ combatant }) => combatant === token.id);
  const kept = new Set([
    "conditions",
    ...Object.keys(memory.fields),
    ...changed.map(({ field }) => String(field).split(".")[0]),
    // The bar goes on showing a maximum that a macro gave, so it must go on counting.
    ...table.catalogue.pools.map((pool) => `max_${pool}`).filter((field) => fromMacro.has(field)),
  ]);
  const fields = [...kept].map((field) => [field, { value: after[field], sheet: sheet[field] }]);

  const bars = barsOf(table, figure).map((was) => ({
    was,
    value: String(after[was.field]),
    max: String(derived[`max_${was.field}`] ?? was.max),
  }));
  const maxima = bars.map(({ was, max }) => [was.field, { shown: max, byHand: was.byHand }]);

  const wanted = markersFor([...derived.conditions, ...(after.dead ? ["dead"] : [])]);
  /** @type {{name: string}[]} */
  const borne = combatantOf(table, figure).conditions;
  const ours = [...memory.markers, ...markersFor(borne.map(({ name }) => name))];
  const ended = ours.filter((tag) => !wanted.includes(tag));
  const staying = token.markers.filter((marker) => !ended.includes(tagOf(marker)));

  return {
    /** @type {import("./memory.js").Memory} */
    memory: {
      fields: Object.fromEntries(fields),
      maxima: Object.fromEntries(maxima),
      markers: wanted,
      stats: memory.stats,
    },
    /** @type {import("./tokens.js").Edit} */
    edit: {
      token,
      bars: bars
        .filter(({ was, value, max }) => value !== was.value || max !== was.max)
        .map(({ was, value, max }) => ({ bar: was.bar, value, max })),
      markers: [...staying, ...wanted.filter((tag) => !staying.map(tagOf).includes(tag))],
    },
  };
}
