// Carries out one whisper: read the tokens, call the service, write back, tell the table.

import { announce, changeRows, editRows, standingRows } from "./cards.js";
import { castOf } from "./cast.js";
import { aftermath, combatantOf } from "./combatant.js";
import { isPoints } from "./games.js";
import { remember } from "./memory.js";
import { orderOf } from "./order.js";
import { callService, catalogueOf } from "./service.js";
import { settingsFor } from "./settings.js";
import { readToken, writeToken } from "./tokens.js";
import { Trouble, forTheGmAlone } from "./trouble.js";
import { sameJson } from "./values.js";

/** @typedef {import("./order.js").Order} Order */

const LOOKING_VERBS = ["show", "reset"];
const MOST_READINGS = 3;
const UNDOS_KEPT = 50;
const UNREADABLE =
  "The script cannot read Roll20's tokens. It used the stats and points that macros have given, " +
  "and the game's defaults for the rest.";

/**
 * The orders that would reverse the latest changes, latest last.
 * @type {Order[]}
 */
const undos = [];

/** @param {Fields[]} combatants */
function anyHidden(combatants) {
  // Anything but a plain no counts, so that a mistyped attribute gives nothing away.
  return combatants.some(({ hidden = false }) => hidden !== false);
}

/**
 * Asks the service. If a token is edited meanwhile, asks again with the same dice.
 * @param {import("./combatant.js").KnownTable} table
 * @param {Order} order
 */
async function resolved(table, order) {
  const commands = LOOKING_VERBS.includes(order.verb) ? [] : [order.command];
  const seed = crypto.randomUUID();
  for (let reading = 0; reading < MOST_READINGS; reading += 1) {
    const cast = await castOf(table, order);
    const combatants = cast.map((figure) => combatantOf(table, figure));
    /** @type {Resolved} */
    let reply;
    try {
      reply = await callService(table, "resolve", { state: { combatants }, commands, seed });
    } catch (error) {
      const isTelling = anyHidden(combatants) || !cast[0].token.isReadable;
      throw isTelling ? forTheGmAlone(error) : error;
    }
    if (reply.status === "pending") {
      throw new Trouble(
        "Roll20 cannot pause for an answer. Set reactions to auto or never, " +
          "or answer in the macro, as in defense=dodge.",
      );
    }
    if (cast.every(({ token }) => sameJson(token, readToken(token.id, table.settings.bars)))) {
      return { cast, reply, hasHidden: anyHidden([...combatants, ...reply.state.combatants]) };
    }
  }
  throw new Trouble("The tokens kept changing while the service was asked. Try again.");
}

/**
 * @param {Order} order
 * @param {string} sender
 */
async function playOnTokens(order, sender) {
  const unread = { game: order.game, settings: settingsFor(order.game) };
  const table = { ...unread, catalogue: await catalogueOf(unread) };
  const { cast, reply, hasHidden } = await resolved(table, order);

  const aftermaths = cast.map((figure) => aftermath(table, figure, reply));
  aftermaths.forEach(({ edit, memory }) => remember(table.game, edit.token, memory));
  const edits = aftermaths.map(({ edit }) => edit);
  const undone = await Promise.all(edits.map(writeToken));

  const { isReadable } = cast[0].token;
  const isLooking = LOOKING_VERBS.includes(order.verb);
  const byHand = editRows("Apply by hand", reply, undone);
  if (!isReadable) {
    byHand.push(["Why", UNREADABLE]);
  }
  // A bar that no change explains was blank, or its maximum has moved.
  const unexplained = edits.map(({ token, bars }, place) => ({
    token,
    markers: token.markers,
    bars: bars
      .filter(({ bar, max }) => max !== token.bars[bar].max || !token.bars[bar].value)
      .filter((written) => !undone[place].bars.includes(written)),
  }));
  const isUnseen = cast.some(({ token }) => token.hidden && order.tokens.includes(token.id));
  announce(order, sender, reply.results[0] ?? { events: [] }, {
    changes: isLooking ? standingRows(table.game, reply) : changeRows(reply),
    forTheGm: [...editRows("Bars set", reply, unexplained), ...byHand],
    hasHidden,
    // Even its name would give an unseen token away, and one that cannot be read may be unseen.
    isSecret: isLooking || isUnseen || !isReadable,
  });
  return { tokens: cast.map(({ token }) => token.id), changes: reply.changes };
}

/**
 * What the macro said of each token, less the points that the command has since moved.
 * @param {Order} order
 */
function standingStats({ game, stats }) {
  /** @param {Map<string, string>} own */
  const standing = (own) => new Map([...own].filter(([name]) => !isPoints(game, name)));
  return new Map([...stats].map(([id, own]) => [id, standing(own)]));
}

/** @param {string} sender */
async function undoLatest(sender) {
  const order = undos.at(-1);
  if (!order) throw new Trouble("There is nothing to undo since the GM's tab was opened.");
  try {
    await playOnTokens(order, sender);
  } catch (error) {
    // One that can never be undone must not bar the way to those before it.
    if (!(error instanceof Trouble) || error.code !== "stale") throw error;
    undos.pop();
    const next = "The next undo takes the change before that one.";
    throw new Trouble(`${error.message}. ${next}`, `That cannot be undone now. ${next}`);
  }
  undos.pop();
}

/** @param {import("./listen.js").Whisper} whisper */
export async function play({ text, sender }) {
  const order = orderOf(text);
  if (!("game" in order)) return undoLatest(sender);
  if (!order.tokens.length) {
    const table = { game: order.game, settings: settingsFor(order.game) };
    return announce(order, sender, await callService(table, "check", order.command), {});
  }
  const { tokens, changes } = await playOnTokens(order, sender);
  if (changes.length) {
    const command = { type: "undo", changes };
    const stats = standingStats(order);
    undos.push({ ...order, verb: "undo", command, tokens, stats, terms: "" });
    undos.splice(0, undos.length - UNDOS_KEPT);
  }
}
