/** Everything that the page shows. Views read `app`; only `update` changes it. */

/** @import {Catalogue, Derived, Fight, Line, Notice, Prompt, Schema} from "./types.js" */

export const app = {
  systems: /** @type {{id: string, name: string}[]} */ ([]),
  /** The OpenAPI document, from which forms are drawn. */
  contract: /** @type {Schema} */ ({}),
  /** Until it is true, `fight`, `catalogue` and `derived` are empty. */
  ready: false,
  fight: /** @type {Fight} */ ({}),
  catalogue: /** @type {Catalogue} */ ({}),
  derived: /** @type {Record<string, Derived>} */ ({}),
  /** What the fight's pending command waits for, and what has happened in it so far. */
  asking: /** @type {{prompt: Prompt, lines: Line[]} | null} */ (null),
  /** Whose actions are shown, if not those of the combatant whose turn it is. */
  selected: /** @type {string | null} */ (null),
  /** The target that each actor last chose. */
  targets: /** @type {Map<string, string>} */ (new Map()),
  dialog: /** @type {object | null} */ (null),
  keyRequest: /** @type {{refused: boolean, supply: () => void} | null} */ (null),
  notice: /** @type {Notice | null} */ (null),
  /** A stored fight that cannot be opened. It is kept until the user gives it up. */
  unreadable: /** @type {{system: string, text: string, cause: string} | null} */ (null),
  unsaved: false,
  busy: false,
};

let redraw = () => {};

/** @param {() => void} listener */
export function onUpdate(listener) {
  redraw = listener;
}

/** @param {Partial<typeof app>} changes */
export function update(changes) {
  Object.assign(app, changes);
  redraw();
}

/** The combatant whose actions are shown. */
export function actor() {
  const { combatants, encounter } = app.fight.state;
  const withId = (/** @type {unknown} */ id) => combatants.find((one) => one.id === id);
  return withId(app.selected) ?? withId(encounter?.turn) ?? combatants.at(0);
}

/**
 * @param {string} who
 * @param {string} target
 */
export const aim = (who, target) => update({ targets: new Map(app.targets).set(who, target) });

/** @param {object} dialog */
export const openDialog = (dialog) => update({ dialog });

export const closeDialog = () => update({ dialog: null });

/**
 * Runs what a button does, and shows a failure above the table.
 * @param {() => Promise<unknown>} work
 */
export async function attempt(work) {
  update({ notice: null });
  try {
    await work();
  } catch (error) {
    const { message, passing, faults } = /** @type {import("./api.js").Problem} */ (error);
    const text = faults?.map(({ detail }) => detail).join(" ") || message;
    update({ notice: { text, failure: true, retry: passing ? work : undefined } });
  }
}
