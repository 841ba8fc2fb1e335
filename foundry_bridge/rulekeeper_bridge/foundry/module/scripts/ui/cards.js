// Chat cards. Players get the service's public form; where that leaves something out, the GMs get
// a whole card of their own.

import { findActor, nameOf } from "../actors/actors.js";
import { titleCase } from "../common/words.js";
import { boardAfter } from "../map/scene.js";
import { flagsWith, readFlag } from "../storage/flags.js";
import { localize } from "../storage/language.js";
import { gameId, houseRules } from "../storage/settings.js";
import { element, chatText } from "../widgets/html.js";
import { diceOf, isOnlyDice, playersDice, rollsOf } from "./dice.js";

/** @typedef {import("../common/history.js").Entry} Entry */

const CARD = "card";
/** By a rule's origin, the language keys of its tag and of what that means. */
const CAVEATS = {
  assumed: ["card.assumed", "card.assumedMeaning"],
  house: ["card.house", "card.houseMeaning"],
};

/**
 * A card's record. A player can write any flag on a message of their own, so only a GM's counts.
 * @param {ChatMessage.Implementation} message
 * @returns {Rulekeeper.Card | null}
 */
export const cardOf = (message) => (message.author?.isGM ? readFlag(message, CARD) : null);

/** Oldest first. */
export const allCards = () => game.messages.contents.flatMap((message) => cardOf(message) ?? []);

/**
 * @param {string} action
 * @param {(card: Rulekeeper.Card) => Partial<Rulekeeper.Card>} change
 */
export async function updateCards(action, change) {
  for (const message of game.messages.contents) {
    const card = cardOf(message);
    if (card?.action !== action) continue;
    await message.update({ flags: flagsWith(CARD, { ...card, ...change(card) }) });
  }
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
  const caveats = Object.entries(CAVEATS).flatMap(([origin, keys]) => {
    const rules = [event, ...event.also]
      .filter((cited) => cited.origin === origin)
      .map(({ rule }) => rule);
    const [tag, meaning] = keys.map((key) => localize(key));
    return rules.length
      ? [element("small", { title: `${meaning} (${rules.join(", ")})` }, tag)]
      : [];
  });
  return element(
    "li",
    {},
    ...dice,
    element("span", { className: "rulekeeper-text" }, ...chatText(event.text)),
    ...caveats,
  );
}

/**
 * @param {string} title
 * @param {Rulekeeper.Told[]} results
 * @param {string[]} notes
 */
function content(title, results, notes) {
  const events = results.flatMap((result) => result.events);
  // A card of one line needs no summary of it.
  const briefs = (events.length > 1 ? results : []).flatMap(({ brief }) =>
    brief ? [element("p", { className: "rulekeeper-brief" }, ...chatText(brief))] : [],
  );
  const footer = notes.map((note) => element("footer", {}, ...chatText(note)));
  const parts = [
    element("header", {}, title),
    ...briefs,
    element("ul", {}, ...events.map(line)),
    ...footer,
  ];
  return element("div", { className: "rulekeeper-card" }, ...parts).outerHTML;
}

/**
 * @param {Rulekeeper.JobOrigin} job
 * @param {Rulekeeper.Setting} snapshot
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Action[]} actions all of that reply's
 * @param {Entry[]} [moves] those that were made by hand before it
 */
export async function postActions(job, snapshot, reply, actions, moves = []) {
  const cards = actions.flatMap((action, index) =>
    cardsFor(job, snapshot, reply, action, index ? [] : moves),
  );
  await ChatMessage.createDocuments(cards);
}

/**
 * @param {Rulekeeper.JobOrigin} job
 * @param {Rulekeeper.Setting} snapshot
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Action} action
 * @param {Entry[]} moves
 * @returns {ChatMessage.CreateData[]}
 */
function cardsFor({ sender, mode, final }, { board, combat, state }, reply, action, moves) {
  const { id, played, changes, results } = action;
  const first = played[0]?.command ?? { type: "undo" };
  const title = titleCase(first.type === "use" ? first.action : first.type);
  const subject = first.actor ?? first.target ?? first.combatant?.id;
  const unseen = [...state.combatants, ...reply.state.combatants].filter((one) => one.withheld);
  const isUnseen = unseen.some((one) => one.id === subject);
  const actor = isUnseen ? null : findActor(first.actor ?? first.target);
  const speaker = actor
    ? { ...ChatMessage.getSpeaker({ actor }), alias: nameOf(actor) }
    : { alias: "Rulekeeper" };

  const events = results.flatMap((result) => result.events);
  const shown = action.shown.flatMap((result) => result.events);
  const asIs = new Set(shown.map((event) => JSON.stringify(event)));
  const secret = events.filter((event) => !asIs.has(JSON.stringify(event)));
  const gms = game.users.filter(({ isGM }) => isGM).map((user) => user.id);
  const setting = { game: gameId(), combat: combat?.id ?? null };
  const undo = !final && changes.length ? { ...setting, changes } : null;
  const entries = [...moves, ...played.map((entry) => ({ ...entry, rules: houseRules() }))];
  const record = {
    undo,
    history: entries.length ? { ...setting, entries, moves: moves.length } : null,
    ...(board && boardAfter(board, reply)),
    isEdit: first.type === "edit",
  };
  /** @type {(role: Rulekeeper.Card["role"]) => Rulekeeper.Json} */
  const flags = (role) =>
    flagsWith(CARD, { action: id, role, mode, ...(role === "public" ? { undo: null } : record) });
  const cutShort = reply.refused?.code === "stopped" ? "map.stopped" : "card.cutShort";
  const notes =
    reply.refused && results.at(-1) === reply.results.at(-1) ? [localize(cutShort)] : [];
  const whole = {
    speaker,
    content: content(title, results, [...notes, localize("card.seed", { seed: reply.seed })]),
    rolls: rollsOf(events),
    flags: flags("only"),
  };
  const open = {
    speaker,
    // The command's own title would tell what an unseen token did.
    content: content(isUnseen ? localize("card.meanwhile") : title, action.shown, notes),
    rolls: rollsOf(shown),
  };

  // Foundry would apply a mode as the GM who posts, not as the user who acted.
  const audience = {
    public: [],
    gm: [...new Set([...gms, sender.id])],
    blind: gms,
    self: [sender.id],
  }[mode];
  if (mode === "blind" || (mode !== "public" && sender.isGM)) {
    const author = sender.isGM ? sender.id : game.user.id;
    const quiet = secret.length && { sound: null };
    return [{ ...whole, ...quiet, author, whisper: audience, blind: mode === "blind" }];
  }
  if (mode === "self") {
    // Authors can read their messages, so the player is the author. The GM also sees any change.
    const own = { ...open, author: sender.id, whisper: audience };
    return undo ? [own, { ...whole, whisper: gms }] : [own];
  }
  // The record says where every token stands, so with one unseen it goes on the GM's card.
  const isOpen = !secret.length && !unseen.length;
  const { others, messages } = playersDice(shown, sender, audience);
  const forPlayers = {
    ...open,
    rolls: others,
    whisper: audience,
    flags: flags(isOpen ? "only" : "public"),
  };
  if (isOpen) return [...messages, forPlayers];
  // Every client plays the sound of a whispered roll, which would give a hidden token away.
  const forGms = { rolls: rollsOf(secret), whisper: gms, sound: null, flags: flags("whole") };
  return [...(shown.length ? [...messages, forPlayers] : []), { ...whole, ...forGms }];
}

/**
 * @param {User.Implementation} user
 * @param {string[]} lines They may be a picture of the map.
 */
export async function whisperLines(user, lines) {
  const text = element("pre", {}, ...chatText(lines.join("\n")));
  const content = element("div", { className: "rulekeeper-card" }, text).outerHTML;
  const speaker = { alias: "Rulekeeper" };
  await ChatMessage.createDocuments([{ speaker, content, author: user.id, whisper: [user.id] }]);
}

/**
 * Shows each user one card of an action, and the GM its Undo button.
 * @param {(message: ChatMessage.Implementation) => Promise<unknown>} undo
 */
export function registerCards(undo) {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (isOnlyDice(message)) html.classList.add("rulekeeper-twin");
    const card = cardOf(message);
    if (!card) return;
    if (card.role === (game.user.isGM ? "public" : "whole")) html.classList.add("rulekeeper-twin");
    const body = message.isContentVisible && html.querySelector(".rulekeeper-card");
    if (!body) return;
    if (card.replayed) body.append(element("footer", {}, localize("card.replayed")));
    if (card.undone) {
      body.classList.add("undone");
      body.append(element("footer", {}, localize("card.undone")));
    } else if (card.undo?.changes.length && game.user.isGM) {
      const onclick = () => undo(message);
      body.append(element("button", { type: "button", onclick }, localize("button.undo")));
    }
  });
}
