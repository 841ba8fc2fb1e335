// A change to a door holds the whole door and its place in the map's list. Walls are edited between
// actions, so an undo's changes are fitted to the doors as they now are.

/** @typedef {Rulekeeper.Json} Json */
/** @typedef {Rulekeeper.Change} Change */
/** @typedef {Rulekeeper.Entry} Entry */

export const DOORS = "map.doors";
const NOTHING = { command: { type: "undo", changes: [] }, changes: [] };

/**
 * The doors that these changes concern, by id, as they were before the first or after the last.
 * @param {Change[]} changes
 * @param {"before" | "after"} when
 * @returns {Map<string, Json>}
 */
export function doorsIn(changes, when) {
  /** @type {Json[]} */
  const listed = changes.flatMap((change) => (change.field === DOORS ? change[when] : []));
  if (when === "before") listed.reverse();
  return new Map(listed.map(({ member }) => [member.id, member]));
}

/**
 * The GM's command that takes a door from one state to another, or null if they are the same.
 * @param {Json} before
 * @param {Json} after
 * @returns {Entry | null}
 */
export function doorEntry(before, { id, open, locked }) {
  if (before.open === open && before.locked === locked) return null;
  /** @param {Json} state */
  const listed = (state) => [{ member: { id, open: state.open, locked: state.locked } }];
  const change = {
    combatant: null,
    field: DOORS,
    before: listed(before),
    after: listed({ open, locked }),
  };
  return { command: { type: "door", id, open, locked }, changes: [change] };
}

/** @param {Entry} entry */
const ruledDoor = ({ command }) => (command.type === "door" && !command.actor ? command.id : null);

/**
 * The service refuses to shut a shut door. So where the GM was the next to touch a door that the
 * undone action changed, the GM's entry starts from what the action found.
 * @param {Change[]} undone
 * @param {Entry[]} later
 */
function overruled(undone, later) {
  const found = doorsIn(undone, "before");
  /** @type {Set<string>} */
  const ids = new Set();
  const entries = later.map((entry) => {
    const touched = doorsIn(entry.changes, "after");
    const [before, after] = [found, touched].map((doors) => doors.get(ruledDoor(entry)));
    for (const id of touched.keys()) found.delete(id);
    if (!before || !after) return entry;
    ids.add(after.id);
    return { ...entry, ...(doorEntry(before, after) ?? NOTHING) };
  });
  return { entries, ids };
}

/**
 * @template T
 * @param {T} value
 * @param {Json[]} doors Changes to any other door are left out.
 * @param {Set<string>} [dropped] So are those to these.
 * @returns {T}
 */
function fitted(value, doors, dropped) {
  /** @param {Json[]} listed */
  const fit = (listed) =>
    doors.flatMap((door, index) => {
      const { open, locked } = listed.find(({ member }) => member.id === door.id)?.member ?? {};
      const isKept = open !== undefined && !dropped?.has(door.id);
      return isKept ? [{ index, member: { ...door, open, locked } }] : [];
    });
  return JSON.parse(JSON.stringify(value), (_key, part) => {
    if (part?.field === DOORS) return { ...part, before: fit(part.before), after: fit(part.after) };
    return Array.isArray(part)
      ? part.filter((one) => one?.field !== DOORS || one.after.length)
      : part;
  });
}

/**
 * @param {Json} undo the command
 * @param {Json[]} doors the map's
 */
export function fittedToDoors(undo, doors) {
  if (!undo.later) return fitted(undo, doors);
  const { entries, ids } = overruled(undo.changes, undo.later);
  /** @param {Entry} entry */
  const isOfNoDoor = (entry) =>
    ruledDoor(entry) && !doors.some(({ id }) => id === ruledDoor(entry));
  const later = entries.map((entry) => (isOfNoDoor(entry) ? NOTHING : entry));
  return { ...undo, changes: fitted(undo.changes, doors, ids), later: fitted(later, doors) };
}
