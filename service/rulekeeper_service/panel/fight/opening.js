/** Opening a fight: the stored one, an example, a new one or a file. */

import { keepPicture } from "../state/picture-storage.js";
import { recalledSelection } from "../state/selection.js";
import { keep, recall } from "../state/storage.js";
import { app, update } from "../state/store.js";
import { request, resolve } from "../transport/api.js";
import { problemText } from "../transport/problems.js";
import { exclusively, load } from "./current.js";
import { read } from "./file-format.js";
import { underOtherRules } from "./house-rules.js";
import { carriedPictures, forgetUnusedPictures, NOT_STORED } from "./pictures.js";
import { finishPending } from "./play.js";
import { unhurt } from "./sheets.js";
import { markSeen, store, storedText } from "./stored.js";

/** @import {Combatant, Fields, Fight} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */
/** @typedef {Awaited<ReturnType<typeof load>>["shown"]} Loaded */

/** @param {object} document */
const fightOf = (document) => read(JSON.stringify(document), app.systems);

/**
 * @param {Loaded} shown
 * @param {boolean} unsaved
 */
function show(shown, unsaved) {
  keep("system", shown.fight.system);
  const fresh = { ready: true, dialog: null, ownEntries: app.ownEntries + 1 };
  update({ ...shown, ...recalledSelection(shown.fight), ...fresh, unsaved });
  forgetUnusedPictures();
}

/** @param {Loaded} shown */
const replaceWith = (shown) => show(shown, !store(shown.fight));

/** @param {string} system */
async function example(system) {
  const fight = fightOf(await request(`panel/examples/${system}.json`));
  // The examples are written to play themselves. At a table, the players decide.
  for (const combatant of fight.state.combatants)
    Object.assign(combatant, combatant.player ? { reactions: "ask" } : { hidden: true });
  return fight;
}

/**
 * Opens a new fight under changed rules, and says what that did to its sheets.
 * @param {Fight} fight
 * @param {Fields} from
 * @param {Fields} to
 */
async function openUnder(fight, from, to) {
  const { rules, state, events } = await underOtherRules(fight, from, to);
  replaceWith((await load({ ...fight, rules, state })).shown);
  const told = events.map(({ text }) => text).join(" ");
  if (told) update({ notice: { text: `Under the new fight's rules: ${told}` } });
}

/**
 * @param {string} system
 * @param {Fields} [brought] House rules to add to the example's own.
 */
export const openExample = (system, brought = {}) =>
  exclusively(async () => {
    const fight = await example(system);
    if (Object.keys(brought).length) await openUnder(fight, {}, brought);
    else replaceWith((await load(fight)).shown);
  });

/**
 * A new fight of the open game, with some of the open one brought along.
 * @param {{keeps: (combatant: Combatant) => boolean, healed?: boolean, rules: Fields}} next
 */
export const openNext = ({ keeps, healed = false, rules: wanted }) =>
  exclusively(async () => {
    const { system, state, rules } = app.fight;
    const leavers = state.combatants.filter((one) => !keeps(one));
    // The service ends what belonged to the encounter, and to those who stay behind.
    const { state: left } = await resolve(app.fight, [
      ...(state.encounter ? [{ type: "end_encounter" }] : []),
      ...leavers.map(({ id }) => ({ type: "leave", actor: id })),
    ]);
    // The map stays behind, and with it their places.
    const combatants = left.combatants.map((one) =>
      healed ? unhurt(one) : { ...one, at: undefined },
    );
    await openUnder(fightOf({ system, rules, state: { combatants } }), rules, wanted);
  });

/**
 * Each game has a stored fight of its own.
 * @param {string} system
 */
export async function openStored(system) {
  const text = storedText(system);
  if (text === null) return openExample(system);
  await exclusively(async () => {
    try {
      const { shown, pendingProblem } = await load(read(text, app.systems));
      markSeen(system, text);
      show(shown, false);
      if (!pendingProblem) return;
      const cause = problemText(pendingProblem);
      update({ notice: { text: `The action that was waiting is cancelled. ${cause}` } });
    } catch (error) {
      const { passing, message } = /** @type {Problem} */ (error);
      if (passing) throw error;
      update({ unreadable: { system, text, cause: message } });
    }
  });
  if (!app.unreadable) await finishPending();
}

/**
 * Other encodings are refused: read leniently, they would garble names without a word.
 * @param {File} file
 */
export async function textOf(file) {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("It is not in UTF-8. Save it again in that encoding.");
  }
}

/**
 * @param {File} file
 * @returns {Promise<string | null>} What to tell the GM, or null if they cancelled.
 */
async function replaceWithFile(file) {
  const text = await textOf(file);
  const { shown, pendingProblem } = await load(read(text, app.systems));
  const pictures = await carriedPictures(text);
  if (pendingProblem) {
    throw new Error(`Its "pending" action cannot be played. ${pendingProblem.message}`);
  }
  const { system } = shown.fight;
  const inUse = system === app.fight.system || storedText(system) !== null;
  const question = `Replace the current ${shown.catalogue.name} fight with the one in ${file.name}?`;
  if (inUse && !confirm(question)) return null;
  const kept = await Promise.all(pictures.map((named) => keepPicture(...named)));
  replaceWith(shown);
  return `Imported ${file.name}.${kept.includes(false) ? ` ${NOT_STORED}` : ""}`;
}

/** @param {File} file */
export async function importFile(file) {
  let text;
  try {
    text = await exclusively(() => replaceWithFile(file));
    if (!text) return;
  } catch (error) {
    const { message, passing } = /** @type {Problem} */ (error);
    // Whoever mends the file needs its fields by their own names.
    const failure = new Error(`${file.name} was not imported. ${message}`);
    throw Object.assign(failure, { passing });
  }
  await finishPending();
  update({ notice: { text } });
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
