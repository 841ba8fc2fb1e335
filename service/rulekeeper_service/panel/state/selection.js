/** Whom the GM acts for, at whom and with what. It outlasts a reload, but is no part of a fight. */

import { keep, recall } from "./storage.js";
import { app, update } from "./store.js";
import { find } from "./words.js";

/** @import {Fields, Fight, ResolveReply} from "./types.js" */

/** The combatant whose actions are shown. */
export function actor() {
  const { state } = app.fight;
  return find(state, app.selected) ?? find(state, state.encounter?.turn) ?? state.combatants.at(0);
}

export function keepSelection() {
  const { fight, selected, targets, weapons } = app;
  const { system, seed, state } = fight;
  const turn = state.encounter?.turn;
  const text = JSON.stringify({
    seed,
    turn,
    selected,
    targets: [...targets],
    weapons: [...weapons],
  });
  // This tab's selection comes first. The shared one serves a newly opened tab.
  keep(`selection.${system}`, text, "sessionStorage");
  keep(`selection.${system}`, text);
}

/** @param {Fight} fight */
export function recalledSelection({ system, seed, state }) {
  const name = `selection.${system}`;
  const stored = JSON.parse(recall(name, "sessionStorage") ?? recall(name) ?? "{}");
  const {
    turn,
    selected = null,
    targets,
    weapons,
  } = stored.seed === seed ? stored : /** @type {Fields} */ ({});
  return {
    selected: turn === state.encounter?.turn ? selected : null,
    clicked: null,
    targets: new Map(targets),
    weapons: new Map(weapons),
  };
}

/** @param {Partial<typeof app>} changes */
function choose(changes) {
  update(changes);
  keepSelection();
}

/** @param {string | null} id Null goes back to the one whose turn it is. */
export const select = (id) => choose({ selected: id, clicked: null });

/** @param {string} id */
export const clickCard = (id) => choose({ selected: id, clicked: id });

/**
 * @param {string} who
 * @param {string} target
 */
export const aim = (who, target) =>
  choose({ targets: new Map(app.targets).set(who, target), clicked: null });

/**
 * @param {string} subject One actor's one action.
 * @param {Fields} fields
 */
export const chooseWeapon = (subject, fields) =>
  choose({ weapons: new Map(app.weapons).set(subject, fields) });

/**
 * A new turn selects its own combatant, and a target who has just fallen is dropped.
 * @param {Pick<ResolveReply, "state" | "derived">} reply
 */
export function selectionAfter({ state, derived }) {
  const stillWanted = (/** @type {[string, string]} */ [, id]) =>
    find(state, id) && (!derived[id].down || app.derived[id]?.down);
  const sameTurn = state.encounter?.turn === app.fight.state.encounter?.turn;
  return {
    ...(!sameTurn && { selected: null, clicked: null }),
    targets: new Map([...app.targets].filter(stillWanted)),
  };
}
