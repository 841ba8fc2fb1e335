// Actors of the official Shattered Wilds system. Their props are the truth; what props have no
// place for (durations, Initiative, bookkeeping) is kept in the module's flag.

import { post } from "./service.js";
import { OFFICIAL, houseRules, isOfficialSystem, serviceUrl } from "./settings.js";
import { Trouble } from "./trouble.js";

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
const KEPT_IMPORTS = 200;

/** @type {Map<string, Rulekeeper.Json>} */
const imports = new Map();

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
  const key = JSON.stringify([serviceUrl(), houseRules(), props]);
  let reply = imports.get(key);
  if (!reply) {
    try {
      reply = /** @type {Rulekeeper.Json} */ (await post("import", { props }));
    } catch (error) {
      if (!(error instanceof Trouble && error.code === "invalid")) throw error;
      throw new Trouble(error.code, `Cannot read ${name}. ${error.message}`, error);
    }
    if (imports.size >= KEPT_IMPORTS) imports.clear();
    imports.set(key, reply);
  }
  return reply;
}

/**
 * @param {Record<string, string>} props
 * @param {Rulekeeper.Json} extras what `officialWrite` kept
 * @param {string} name
 * @returns {Promise<{fields: Rulekeeper.Json, warnings: string[]}>}
 */
export async function officialFields(props, extras, name) {
  const { combatant, warnings } = await imported(props, name);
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
  const { initiative = null, tracking = {} } = extras;
  const conditions = [...listed, ...unlisted];
  return { fields: { ...combatant, initiative, tracking, conditions, equipment }, warnings };
}

/** @param {string | undefined} list */
const entriesOf = (list) => (list ?? "").split(",").filter((entry) => entry.trim());

/** @param {string} entry */
const nameOf = (entry) => entry.split(":")[0].trim();

/**
 * What to write so that the actor reads as `after`: only the props that differ, and the bars.
 * @param {Record<string, string>} props
 * @param {Rulekeeper.Json} before
 * @param {Rulekeeper.Json} after
 * @param {Rulekeeper.Json} derived
 */
export function officialWrite(props, before, after, derived) {
  /** @type {Record<string, string>} */
  const next = {};
  /** @type {Rulekeeper.Json} */
  const resources = {};
  for (const [pool, prop, resource] of POINTS) {
    // A missing prop means full, and poison moves what full is.
    if (after[pool] !== before[pool] || after.poisoned !== before.poisoned) {
      next[prop] = String(after[pool]);
    }
    resources[resource] = { value: after[pool], max: derived[`max_${pool}`] };
  }

  /** @type {Rulekeeper.Json[]} */
  const held = after.conditions;
  const written = entriesOf(props.conditions).map(nameOf);
  const listed = held.filter(({ name, custom }) =>
    custom ? written.includes(name) : CONDITIONS.has(name),
  );
  // Incapacitated follows from the points. Its icon lasts only if the props list it.
  if (derived.conditions.includes("incapacitated")) listed.push({ name: "incapacitated" });
  next.conditions = listed
    .map(({ name, rank }) => `${CONDITIONS.get(name) ?? name}:${rank ?? 0}`)
    .join(",");
  next.consequences = consequences(props.consequences, after);
  if (props.equipment) next.equipment = equipment(props.equipment, after.equipment);

  const unlisted = held.filter((condition) => !listed.includes(condition)).map(({ name }) => name);
  return {
    props: Object.fromEntries(
      Object.entries(next).filter(([key, value]) => value !== (props[key] ?? "")),
    ),
    resources,
    extras: {
      initiative: after.initiative,
      tracking: after.tracking,
      conditions: held,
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
 * @param {string | undefined} written
 * @param {Rulekeeper.Json} after
 */
function consequences(written, { exhaustion, poisoned, dead }) {
  const others = entriesOf(written).filter(
    (entry) => !/^(exhaustion|poisoned|death)$/i.test(nameOf(entry)),
  );
  const own = [
    exhaustion && `Exhaustion:${exhaustion}`,
    poisoned && `Poisoned:${poisoned}`,
    dead && "Death:0",
  ];
  return [...own.filter(Boolean), ...others].join(",");
}

/**
 * The prop is a JSON list of JSON strings, in the order of the imported items.
 * @param {string} written
 * @param {Rulekeeper.Json[]} items
 */
function equipment(written, items) {
  /** @type {any[]} */
  const entries = JSON.parse(written);
  const updated = entries.map((entry, index) => {
    const item = typeof entry === "string" ? JSON.parse(entry) : entry;
    const isEquipped = items[index].equipped;
    return Boolean(item.isEquipped) === isEquipped
      ? entry
      : JSON.stringify({ ...item, isEquipped });
  });
  return updated.every((entry, index) => entry === entries[index])
    ? written
    : JSON.stringify(updated);
}
