// Actors of the official Shattered Wilds system. Their props are the truth; what props have no
// place for (durations, Initiative, counters, bookkeeping) is kept in the module's flag.

import { UserError } from "../common/errors.js";
import { localize } from "../storage/language.js";
import { OFFICIAL, isOfficialSystem } from "../storage/settings.js";
import { importOf, shapes } from "../transport/contract.js";

/** Each pool's prop and token resource. The resource `hp` is Heroism. */
const POINTS = [
  ["vp", "VitalityPoint", "vp"],
  ["fp", "FocusPoint", "fp"],
  ["sp", "SpiritPoint", "sp"],
  ["ap", "ActionPoint", "ap"],
  ["heroism", "HeroismPoint", "hp"],
];
/** The names that its sheet knows, by the service's. */
const CONDITIONS = new Map(
  [
    ...["Blessed", "Blinded", "Distracted", "Distraught", "Frightened", "Immobilized"],
    ...["Incapacitated", "Off Guard", "Prone", "Silenced", "Unconscious"],
  ].map((name) => [name.toLowerCase().replace(" ", "_"), name]),
);
const CONSEQUENCES = { exhaustion: "Exhaustion", poisoned: "Poisoned", dead: "Death" };
/**
 * Stands in for an Incapacitated that is ticked on the sheet: the service's own needs 0 points.
 */
const TICKED_INCAPACITATED = { name: "unconscious", source: "Incapacitated on the sheet" };

/**
 * @param {Actor.Implementation} actor
 * @returns {Record<string, string> | null} null unless a character was imported into it
 */
export function propsOf(actor) {
  const props = isOfficialSystem() ? actor.flags[OFFICIAL]?.props : undefined;
  return props && Object.keys(props).length ? { ...props } : null;
}

/**
 * @param {Record<string, string>} props
 * @param {string} name
 */
async function imported(props, name) {
  try {
    return await importOf(props);
  } catch (error) {
    if (!(error instanceof UserError && error.code === "invalid")) throw error;
    throw new UserError(
      error.code,
      localize("official.unreadable", { name, cause: error.message }),
      error,
    );
  }
}

/**
 * The sheet lets Exhaustion rise past the level that kills, where the service stops.
 * @param {Record<string, string>} props
 */
async function withinLimits(props) {
  if (!props.consequences) return props;
  const { maximum } = (await shapes()).combatant.properties.exhaustion;
  const consequences = props.consequences.replace(/(?<=Exhaustion:\s*)\d+/i, (level) =>
    String(Math.min(Number(level), maximum)),
  );
  return { ...props, consequences };
}

/**
 * @param {Record<string, string>} props
 * @param {Rulekeeper.Json} combatant
 */
const isTickedIncapacitated = (props, { vp, fp, sp }) =>
  lists(props.conditions, "Incapacitated") && [vp, fp, sp].every(Boolean);

/**
 * `mismatches` are where the rules make of the character something that its sheet does not show.
 * @param {Record<string, string>} props
 * @param {Rulekeeper.Json} extras what `officialWrite` kept
 * @param {string} name
 * @returns {Promise<Rulekeeper.Sheet>}
 */
export async function officialSheet(props, extras, name) {
  const { combatant, warnings, derived } = await imported(await withinLimits(props), name);
  // The sheet's maxima take no account of poison.
  const unpoisoned = combatant.poisoned
    ? await imported({ ...props, consequences: "" }, name)
    : { combatant, derived };
  /** @type {Rulekeeper.Json[]} */
  const kept = extras.conditions ?? [];
  /** @type {Rulekeeper.Json[]} */
  const listed = combatant.conditions.map((/** @type {Rulekeeper.Json} */ condition) => {
    const details = kept.find((held) => held.name === condition.name);
    return details ? { ...details, rank: condition.rank } : condition;
  });
  const unlisted = kept.filter(
    (held) => extras.unlisted.includes(held.name) && !listed.some(({ name }) => name === held.name),
  );
  const equipment = combatant.equipment.map((/** @type {Rulekeeper.Json} */ item) => ({
    ...item,
    loaded: !extras.unloaded?.includes(item.id),
  }));
  const { initiative = null, tracking = {}, counters } = extras;
  const conditions = [...listed, ...unlisted];
  const mismatches = [];
  if (isTickedIncapacitated(props, combatant) && !extras.incapacitated) {
    if (!lists(props.conditions, "Unconscious")) conditions.push(TICKED_INCAPACITATED);
    mismatches.push(localize("official.incapacitated", { name }));
  }
  if (combatant.dead && !lists(props.consequences, "Death")) {
    mismatches.push(localize("official.dead", { name }));
  } else if (unpoisoned.combatant.vp > combatant.vp) {
    mismatches.push(
      localize("official.poisoned", {
        name,
        shown: unpoisoned.combatant.vp,
        allowed: combatant.vp,
      }),
    );
  }
  const fields = { ...combatant, initiative, tracking, counters, conditions, equipment };
  return { fields, warnings, mismatches, maxima: unpoisoned.derived };
}

/** @param {string | undefined} list */
const entriesOf = (list) => (list ?? "").split(",").filter((entry) => entry.trim());

/** @param {string} entry */
const nameOf = (entry) => entry.split(":")[0].trim();

/** @type {(list: string | undefined, name: string) => boolean} */
const lists = (list, name) => entriesOf(list).some((entry) => nameOf(entry) === name);

/**
 * What to write so that the actor reads as `after`: only the props that differ, and the bars.
 * @param {Record<string, string>} props
 * @param {Rulekeeper.LoadedActor} loaded
 * @param {Rulekeeper.Json} after
 * @param {Rulekeeper.Json} derived
 */
export function officialWrite(props, { combatant: before, maxima }, after, derived) {
  /** @type {Record<string, string>} */
  const next = {};
  /** @type {Rulekeeper.Json} */
  const resources = {};
  for (const [pool, prop, resource] of POINTS) {
    const max = maxima[`max_${pool}`];
    // A prop that is missing or -1 means full.
    const shown = /^\d+$/.test(props[prop] ?? "") ? Math.min(Number(props[prop]), max) : max;
    if (after[pool] !== shown) next[prop] = String(after[pool]);
    resources[resource] = { value: after[pool], max };
  }

  /** @type {Rulekeeper.Json[]} */
  const all = after.conditions;
  const held = all.filter(({ source }) => source !== TICKED_INCAPACITATED.source);
  const staysTicked =
    held.length < all.length ||
    (isTickedIncapacitated(props, before) &&
      lists(props.conditions, "Unconscious") &&
      held.some(({ name }) => name === "unconscious"));
  const isSpent = derived.conditions.includes("incapacitated");
  const written = entriesOf(props.conditions).map(nameOf);
  const listed = held.filter(({ name, custom }) =>
    custom ? written.includes(name) : CONDITIONS.has(name),
  );
  // Incapacitated follows from the points. Its icon lasts only if the props list it.
  if (isSpent || staysTicked) listed.push({ name: "incapacitated" });
  next.conditions = listed
    .map(({ name, rank }) => `${CONDITIONS.get(name) ?? name}:${rank ?? 0}`)
    .join(",");
  next.consequences = consequences(props.consequences, before, after);
  /** @type {(combatant: Rulekeeper.Json) => string} */
  const carried = ({ equipment }) => String(equipment.map((/** @type {any} */ item) => item.id));
  if (carried(after) !== carried(before)) {
    throw new UserError("invalid", localize("instead.item"));
  }
  /** @param {Rulekeeper.Json} combatant */
  const inUse = (combatant) =>
    String(combatant.equipment.map((/** @type {Rulekeeper.Json} */ item) => item.equipped));
  if (inUse(after) !== inUse(before)) next.equipment = equipment(props.equipment, after.equipment);

  const unlisted = held.filter((condition) => !listed.includes(condition)).map(({ name }) => name);
  return {
    props: Object.fromEntries(
      Object.entries(next).filter(([key, value]) => value !== (props[key] ?? "")),
    ),
    resources,
    extras: {
      initiative: after.initiative,
      tracking: after.tracking,
      counters: after.counters,
      conditions: held,
      incapacitated: isSpent && !staysTicked,
      unlisted,
      unloaded: after.equipment.flatMap((/** @type {Rulekeeper.Json} */ item) =>
        item.loaded ? [] : [item.id],
      ),
    },
    unlisted,
    statuses: listed.filter(({ name }) => CONDITIONS.has(name)).map(({ name }) => statusOf(name)),
  };
}

/** @param {string} name */
const statusOf = (name) => `sw-${name.replace("_", "-")}`;

export const OFFICIAL_STATUSES = [...CONDITIONS.keys()].map(statusOf);

/**
 * Only what the action changed is written, so that the sheet keeps what its owner put there.
 * @param {string | undefined} written
 * @param {Rulekeeper.Json} before
 * @param {Rulekeeper.Json} after
 */
function consequences(written, before, after) {
  let entries = entriesOf(written);
  for (const [field, name] of Object.entries(CONSEQUENCES)) {
    if (after[field] === before[field]) continue;
    entries = entries.filter((entry) => nameOf(entry).toLowerCase() !== name.toLowerCase());
    if (after[field]) entries.push(`${name}:${field === "dead" ? 0 : after[field]}`);
  }
  return entries.join(",");
}

/**
 * The prop is a JSON list of JSON strings, in the order of the imported items.
 * @param {string} written
 * @param {Rulekeeper.Json[]} items
 */
function equipment(written, items) {
  /** @type {Rulekeeper.Json[]} */
  const sources = JSON.parse(written).map((/** @type {unknown} */ entry) =>
    typeof entry === "string" ? JSON.parse(entry) : entry,
  );
  // An older sheet has no equipped flags, and all items count as equipped. Set all flags or none.
  const updated = sources.map((source, index) =>
    JSON.stringify({ ...source, isEquipped: items[index].equipped }),
  );
  return JSON.stringify(updated);
}

/**
 * Whether an update of the props could be one of the sheet's rests, which announce nothing.
 * @param {Rulekeeper.Json} changed the props in the update
 * @param {Rulekeeper.LoadedActor} loaded as the update left it
 */
export function looksLikeRest(changed, { props, combatant, maxima }) {
  const keys = [...POINTS.map(([, prop]) => prop), "conditions", "consequences"];
  // Poison may hold VP below the sheet's maximum.
  const isFull = ["vp", "fp", "sp", "ap"].every(
    (pool) => combatant[pool] === maxima[`max_${pool}`] || (pool === "vp" && combatant.poisoned),
  );
  return keys.some((key) => key in changed) && isFull && !entriesOf(props?.conditions).length;
}
