// The service's dice as Foundry's rolls, which Dice So Nice animates.

import { findActor } from "../actors/actors.js";
import { flagText, flagsWith } from "../storage/flags.js";

const DICE = "dice";

/**
 * @param {Rulekeeper.Event} event
 * @returns {{result: number, active: boolean, discarded: boolean}[]}
 */
export function diceOf({ type, facts }) {
  /** @type {number[]} */
  const faces = (type === "roll" && facts.faces) || [];
  const kept = [...(facts.kept ?? faces)];
  return faces.map((result) => {
    const active = kept.includes(result);
    if (active) kept.splice(kept.indexOf(result), 1);
    return { result, active, discarded: !active };
  });
}

/**
 * Dice alone: Foundry refuses to mix evaluated terms with fresh ones, and the card has the totals.
 * @param {Rulekeeper.Event[]} events
 */
export function rollsOf(events) {
  return events.flatMap((event) => {
    const results = diceOf(event);
    if (!results.length) return [];
    const die = new foundry.dice.terms.Die({
      number: results.length,
      faces: event.facts.sides,
      results,
    });
    return [Roll.fromTerms([die])];
  });
}

/**
 * The player who rolls for a combatant: the one who acted, else one who is online.
 * @param {string | null} who
 * @param {User.Implementation} sender
 */
function playerFor(who, sender) {
  const actor = findActor(who);
  const owners = game.users.filter(
    (user) => !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")),
  );
  return owners.find(({ id }) => id === sender.id) ?? owners.find(({ active }) => active);
}

/**
 * Dice take the colours of a message's author, who can also edit it. So the card stays the GM's,
 * and a player's dice get a message of their own that the log does not show.
 * @param {Rulekeeper.Event[]} events as players may see them
 * @param {User.Implementation} sender
 * @param {(string | null)[]} whisper An author can read a message, so must be among these.
 */
export function playersDice(events, sender, whisper) {
  const rolled = events.filter((event) => diceOf(event).length);
  const byAuthor = Map.groupBy(rolled, ({ who }) => {
    const id = playerFor(who, sender)?.id;
    return id && (!whisper.length || whisper.includes(id)) ? id : null;
  });
  const others = rollsOf(byAuthor.get(null) ?? []);
  byAuthor.delete(null);
  /** @type {Rulekeeper.Json[]} */
  const messages = [...byAuthor].map(([author, own], index) => ({
    author,
    whisper,
    rolls: rollsOf(own),
    flags: flagsWith(DICE, {}),
    // One action makes one sound.
    ...((index || others.length) && { sound: null }),
  }));
  return { others, messages };
}

/** @param {ChatMessage.Implementation} message */
export const isOnlyDice = (message) => Boolean(flagText(message, DICE));
