// A token as the service's combatant, and the service's answer as an edit of that token.

import { MARKERS } from "./games.js";
import { asName } from "./tokens.js";
import { sameJson, parseScalar } from "./values.js";

/**
 * @typedef {import("./service.js").GameSettings & {catalogue: Catalogue}} Context
 *
 * @typedef {object} Participant All that is known of one combatant.
 * @property {import("./tokens.js").Token} token
 * @property {string} name
 * @property {Fields} sheet
 * @property {Map<string, string>} fromMacro
 * @property {import("./storage.js").StoredToken} stored
 */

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
 * @param {Context} context
 * @param {Participant} participant
 */
function barsOf({ settings }, { token, stored }) {
  return settings.bars.flatMap((field, bar) => {
    if (field === "none") return [];
    const { value, max } = token.bars[bar];
    const earlier = stored.maxima[field];
    // The script's own maximum must not come back as an override, or it would never move again.
    const isOurs = !token.isReadable || max === earlier?.shown;
    return [{ field, bar, value, max, byHand: isOurs ? (earlier?.byHand ?? "") : max }];
  });
}

/**
 * Its stored conditions, with those whose marker was put on or taken off by hand.
 * @param {Catalogue} catalogue
 * @param {Participant} participant
 * @param {{name: string}[]} conditions
 */
function conditionsOf(catalogue, { token, stored }, conditions) {
  if (!token.isReadable) return conditions;
  const tags = token.markers.map(tagOf);
  const kept = conditions.filter(({ name }) =>
    markersFor([name]).every((tag) => tags.includes(tag)),
  );
  const added = catalogue.conditions.filter(
    ({ name, derived }) =>
      !derived &&
      !kept.some((held) => held.name === name) &&
      markersFor([name]).some((tag) => tags.includes(tag) && !stored.markers.includes(tag)),
  );
  return [...kept, ...added.map(({ name }) => ({ name }))];
}

/**
 * The sheet, then what play has changed, then the macro's points, then the bars: the last wins.
 * @param {Context} context
 * @param {Participant} participant
 * @returns {Fields}
 */
export function combatantOf(context, participant) {
  const { token, sheet, fromMacro, stored } = participant;
  /** @type {Fields} */
  const combatant = { ...sheet, id: token.id, player: token.player };
  if (token.player) combatant.reactions ??= "ask";
  for (const [field, kept] of Object.entries(stored.fields)) {
    const isRestated = fromMacro.has(field) && context.game.counters.includes(field);
    const stands = sheet[field] === undefined || sameJson(kept.sheet, sheet[field]);
    if (stands && !isRestated) combatant[field] = kept.value;
  }
  for (const { field, value, byHand } of barsOf(context, participant)) {
    if (token.isReadable) combatant[field] = value ? parseScalar(value) : sheet[field];
    if (byHand && context.catalogue.pools.includes(field))
      combatant[`max_${field}`] = parseScalar(byHand);
  }
  combatant.conditions = conditionsOf(context.catalogue, participant, combatant.conditions ?? []);
  combatant.name = asName(participant.name);
  if (token.hidden || sheet.hidden === true) combatant.hidden = true;
  // A token that cannot be read may be on the GM layer.
  combatant.withheld = token.hidden || !token.isReadable;
  return combatant;
}

/**
 * What to write to the token, and what to store, once the service has answered.
 * @param {Context} context
 * @param {Participant} participant
 * @param {Played} reply
 */
export function planUpdate(context, participant, reply) {
  const { token, sheet, fromMacro, stored } = participant;
  const after = /** @type {Fields} */ (reply.state.combatants.find(({ id }) => id === token.id));
  const derived = reply.derived[token.id];

  // These two are not stored: they are read from the token's position and layer.
  const changed = reply.changes.filter(
    ({ combatant, field }) => combatant === token.id && field !== "at" && field !== "withheld",
  );
  const kept = new Set([
    "conditions",
    ...Object.keys(stored.fields),
    ...changed.map(({ field }) => String(field).split(".")[0]),
    // The bar goes on showing a maximum that a macro gave, so it must go on counting.
    ...context.catalogue.pools.map((pool) => `max_${pool}`).filter((field) => fromMacro.has(field)),
  ]);
  const fields = [...kept].map((field) => [field, { value: after[field], sheet: sheet[field] }]);

  const bars = barsOf(context, participant).map((was) => ({
    was,
    value: String(after[was.field]),
    max: String(derived[`max_${was.field}`] ?? was.max),
  }));
  const maxima = bars.map(({ was, max }) => [was.field, { shown: max, byHand: was.byHand }]);

  const wanted = markersFor([...derived.conditions, ...(after.dead ? ["dead"] : [])]);
  /** @type {{name: string}[]} */
  const held = combatantOf(context, participant).conditions;
  const ours = [...stored.markers, ...markersFor(held.map(({ name }) => name))];
  const ended = ours.filter((tag) => !wanted.includes(tag));
  const staying = token.markers.filter((marker) => !ended.includes(tagOf(marker)));

  return {
    /** @type {import("./storage.js").StoredToken} */
    stored: {
      fields: Object.fromEntries(fields),
      maxima: Object.fromEntries(maxima),
      markers: wanted,
      stats: stored.stats,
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
