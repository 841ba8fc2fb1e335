/** Opening a fight: the stored one, an example, an empty one or a file. */

import { catalogueOf, request } from "./api.js";
import { exclusively, resumePending, validate } from "./play.js";
import { read, store } from "./saved.js";
import { keep, PREFIX, recall } from "./storage.js";
import { app, attempt, update } from "./store.js";

/** @import {Fight} from "./types.js" */
/** @import {Problem} from "./api.js" */

/** @param {string} text */
const fightIn = (text) =>
  read(
    text,
    app.systems.map(({ id }) => id),
  );

/**
 * @param {Fight} given
 * @param {{save: boolean}} settings
 */
const open = (given, { save }) =>
  exclusively(async () => {
    const { state, derived, seed } = await validate(given);
    const catalogue = await catalogueOf(given.system, given.rules);
    const fight = { ...given, state, seed };
    keep("system", fight.system);
    update({
      ...{ fight, derived, catalogue, ready: true, unsaved: save && !store(fight) },
      ...{ asking: null, selected: null, targets: new Map(), dialog: null, unreadable: null },
    });
  });

/** @param {string} system */
export async function openExample(system) {
  const fight = fightIn(JSON.stringify(await request(`panel/examples/${system}-4v6.json`)));
  // The examples are written to play themselves. At a table, the players decide.
  for (const combatant of fight.state.combatants) if (combatant.player) combatant.reactions = "ask";
  await open(fight, { save: true });
}

/** @param {string} system */
export const openEmpty = (system) =>
  open(fightIn(JSON.stringify({ system, state: {} })), { save: true });

/**
 * Each game has a stored fight of its own.
 * @param {string} system
 */
export async function openStored(system) {
  const text = recall(`fight.${system}`);
  if (text === null) return openExample(system);
  try {
    await open(fightIn(text), { save: false });
  } catch (error) {
    const { passing, message } = /** @type {Problem} */ (error);
    if (passing || app.busy) throw error;
    return update({ unreadable: { system, text, cause: message } });
  }
  await resumePending();
}

/**
 * Other encodings are refused: read leniently, they would garble names without a word.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("It is not in UTF-8. Save it again in that encoding.");
  }
}

/** @param {File} file */
export async function importFile(file) {
  try {
    const fight = fightIn(await textOf(file));
    await validate(fight);
    const inUse =
      fight.system === app.fight.system ? app.fight.log.length : recall(`fight.${fight.system}`);
    const question = `Replace this game's current fight with the one in ${file.name}?`;
    if (inUse && !confirm(question)) return;
    await open(fight, { save: true });
  } catch (error) {
    const { message, passing } = /** @type {Problem} */ (error);
    throw Object.assign(new Error(`${file.name} was not imported. ${message}`), { passing });
  }
  update({ notice: { text: `Imported ${file.name}.` } });
  await resumePending();
}

export async function start() {
  const [{ systems }, contract] = await Promise.all([
    request("v1/systems"),
    request("openapi.json"),
  ]);
  update({ systems, contract });
  const last = app.systems.find(({ id }) => id === recall("system"));
  await openStored((last ?? app.systems[0]).id);
}

/**
 * Follows the fight as another tab plays it, so that neither overwrites the other's moves.
 * @param {StorageEvent} event
 */
export async function followOtherTab({ key, newValue }) {
  const { system } = app.fight;
  if (!app.ready || key !== `${PREFIX}fight.${system}` || newValue === null || app.busy) return;
  await attempt(() => followStored(system));
}

/** @param {string} system */
async function followStored(system) {
  for (let seen = null; seen !== recall(`fight.${system}`);) {
    seen = recall(`fight.${system}`);
    await openStored(system);
  }
}
