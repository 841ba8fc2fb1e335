// Chat cards. Players get each event's public text; where that leaves something out, the GMs get
// a whole card of their own.

import { findActor, nameOf } from "./actors.js";
import { element, inert, titled } from "./html.js";
import { publicEvents, unseen } from "./secrecy.js";
import { gameId } from "./settings.js";
import { flagsWith, peek } from "./stored.js";

const CARD = "card";
/** @type {Record<string, string>} */
const CAVEATS = { assumed: "Rulekeeper's assumption, not the book's rule", house: "A house rule" };

/**
 * A card's record. A player can write any flag on a message of their own, so only a GM's counts.
 * @param {ChatMessage.Implementation} message
 * @returns {Rulekeeper.Card | null}
 */
export const cardOf = (message) => (message.author?.isGM ? peek(message, CARD) : null);

/**
 * The newest message whose record passes the test.
 * @param {(card: Rulekeeper.Card) => unknown} test
 */
export function findCard(test) {
  return game.messages.contents.findLast((message) => {
    const card = cardOf(message);
    return card && test(card);
  });
}

/** @param {string} action */
export async function markUndone(action) {
  const messages = game.messages.filter((message) => cardOf(message)?.action === action);
  for (const message of messages) {
    await message.update({ flags: flagsWith(CARD, { ...cardOf(message), undone: true }) });
  }
}

/**
 * @param {Rulekeeper.Event} event
 * @returns {{result: number, active: boolean, discarded: boolean}[]}
 */
function diceOf({ type, facts }) {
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
function rollsOf(events) {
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

/** @param {Rulekeeper.Event} event */
function line(event) {
  const dice = diceOf(event).map(({ result, active }) =>
    element(
      "span",
      { className: active ? "rulekeeper-die" : "rulekeeper-die unused" },
      String(result),
    ),
  );
  const caveats = Object.entries(CAVEATS).flatMap(([origin, meaning]) => {
    const rules = [event, ...event.also]
      .filter((cited) => cited.origin === origin)
      .map(({ rule }) => rule);
    return rules.length
      ? [element("small", { title: `${meaning} (${rules.join(", ")})` }, origin)]
      : [];
  });
  return element(
    "li",
    {},
    ...dice,
    element("span", { className: "rulekeeper-text" }, ...inert(event.text)),
    ...caveats,
  );
}

/**
 * @param {string} title
 * @param {Rulekeeper.Event[]} events
 * @param {string} [seed]
 */
function content(title, events, seed) {
  const footer = seed ? [element("footer", {}, ...inert(`Seed ${seed}`))] : [];
  const parts = [element("header", {}, title), element("ul", {}, ...events.map(line)), ...footer];
  return element("div", { className: "rulekeeper-card" }, ...parts).outerHTML;
}

/**
 * @param {Rulekeeper.Job} job
 * @param {Rulekeeper.Table} table
 * @param {Rulekeeper.Reply} reply
 * @param {boolean} undoable
 */
export async function postCards({ id, sender, mode }, table, reply, undoable) {
  const [first] = table.commands;
  const title = titled(first.type);
  const subject = first.actor ?? first.target;
  const actor = unseen(table).includes(subject) ? null : findActor(subject);
  const speaker = actor
    ? { ...ChatMessage.getSpeaker({ actor }), alias: nameOf(actor) }
    : { alias: "Rulekeeper" };

  const events = reply.results.flatMap((result) => result.events);
  const shown = publicEvents(reply, table);
  const withheld = events.filter((event) => !shown.includes(event));
  const gms = game.users.filter(({ isGM }) => isGM).map((user) => user.id);
  const { changes } = reply;
  const undo =
    undoable && changes.length
      ? { game: gameId(), combat: table.combat?.id ?? null, changes }
      : null;
  /** @type {(role: Rulekeeper.Card["role"]) => Rulekeeper.Json} */
  const flags = (role) =>
    flagsWith(CARD, { action: id, role, mode, undo: role === "public" ? null : undo });
  const whole = {
    speaker,
    content: content(title, events, reply.seed),
    rolls: rollsOf(events),
    flags: flags("only"),
  };
  const open = { speaker, content: content(title, shown), rolls: rollsOf(shown) };

  // Foundry would apply a mode as the GM who posts, not as the user who acted.
  /** @type {ChatMessage.CreateData[]} */
  let cards;
  const audience = {
    public: [],
    gm: [...new Set([...gms, sender.id])],
    blind: gms,
    self: [sender.id],
  }[mode];
  if (mode === "blind" || (mode !== "public" && sender.isGM)) {
    const author = sender.isGM ? sender.id : game.user.id;
    cards = [{ ...whole, author, whisper: audience, blind: mode === "blind" }];
  } else if (mode === "self") {
    // Its author can always read a message, so this one is the player's. A change is the GM's affair too.
    cards = [
      { ...open, author: sender.id, whisper: audience },
      ...(undo ? [{ ...whole, whisper: gms }] : []),
    ];
  } else if (!withheld.length) {
    cards = [{ ...open, whisper: audience, flags: flags("only") }];
  } else {
    const forGms = { ...whole, rolls: rollsOf(withheld), whisper: gms, flags: flags("whole") };
    cards = shown.length
      ? [{ ...open, whisper: audience, flags: flags("public") }, forGms]
      : [forGms];
  }
  await ChatMessage.createDocuments(cards);
}

/**
 * Shows each user one card of an action, and the GM its Undo button.
 * @param {(message: ChatMessage.Implementation) => Promise<unknown>} undo
 */
export function registerCards(undo) {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const card = cardOf(message);
    if (!card) return;
    if (card.role === (game.user.isGM ? "public" : "whole")) html.classList.add("rulekeeper-twin");
    const body = message.isContentVisible && html.querySelector(".rulekeeper-card");
    if (!body) return;
    if (card.undone) {
      body.classList.add("undone");
      body.append(element("footer", {}, "Undone"));
    } else if (card.undo && game.user.isGM) {
      body.append(element("button", { type: "button", onclick: () => undo(message) }, "Undo"));
    }
  });
}
