/** Everything that the page shows. Views read `app`; only `update` changes it. */

/** @import {Catalogue, Derived, Fields, Fight, Notice, Question, Schema} from "./types.js" */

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
  question: /** @type {Question | null} */ (null),
  /** Whose actions are shown, if not those of the combatant whose turn it is. */
  selected: /** @type {string | null} */ (null),
  /** The card that the GM clicked, until a target is chosen or the turn moves on. */
  clicked: /** @type {string | null} */ (null),
  /** The target that each actor last chose. */
  targets: /** @type {Map<string, string>} */ (new Map()),
  /** The weapon last chosen, by actor and action. */
  weapons: /** @type {Map<string, Fields>} */ (new Map()),
  /** Grows with each entry that this tab logs. Other tabs' entries do not reset a form. */
  ownEntries: 0,
  /** It is drawn afresh at each update, so that it follows the fight. */
  dialog: /** @type {{type: unknown, props: object} | null} */ (null),
  keyRequest: /** @type {{refused: boolean, supply: () => void} | null} */ (null),
  notice: /** @type {Notice | null} */ (null),
  /** A stored fight that cannot be opened. It is kept until the user gives it up. */
  unreadable: /** @type {{system: string, text: string, cause: string} | null} */ (null),
  /** The players' screen. With a `problem`, it has not been sent the last change. */
  screen: { isOpen: false, isPaused: true, problem: /** @type {string | null} */ (null) },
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

/** @param {any} dialog An element. */
export const openDialog = (dialog) => update({ dialog });

export const closeDialog = () => update({ dialog: null });
