// Whispers that only ask, such as `status`. The service's `play` answers them.

import { bystandersOf } from "./bystanders.js";
import { eventRows, tellItWentToTheGm } from "./cards.js";
import { TO_THE_GM, post, toPlayer } from "./chat.js";
import { UserError } from "./common/errors.js";
import { gameOf, newRequest } from "./requests.js";
import { controls, playerOf } from "./senders.js";
import { callService, contextOf } from "./service.js";
import { readTable } from "./state.js";
import { loadEncounter } from "./storage.js";
import { pageTokens } from "./tokens.js";

/** What a macro adds to any words: the game, the selected token's id, and a comment. */
const MACRO_ADDITIONS = /\sgame=\S+|\sactor=-\S+|\/\/.*$/gs;
const MOST_NAMED = 100;

/**
 * A player is told only of their own tokens and those in the tracker, since the script cannot tell
 * which of the others are in the dark.
 * @param {import("./listen.js").Whisper} whisper
 * @returns {Promise<string[] | null>}
 */
async function answerTo(whisper) {
  const { sender } = whisper;
  const text = whisper.text.replace(MACRO_ADDITIONS, "");
  // With other pairs it is a command, even if its verb is also a question, as `conditions` is.
  if (text.includes("=")) return null;
  const context = await contextOf(gameOf(whisper));
  const { game, settings } = context;
  const running = loadEncounter();
  const order = running?.game === game.id ? running.encounter.order : [];
  const own = pageTokens()
    .filter(({ id, hidden }) => (!hidden || sender.role === "gm") && controls(sender, id))
    .map(({ id }) => id);
  /** @param {Fields} state */
  const inquire = (state) => {
    /** @type {Fields[]} */
    const combatants = state.combatants;
    const selected = combatants.find(({ id }) => whisper.text.includes(`actor=${id}`));
    const player = playerOf(sender, settings, combatants);
    return callService(context, "play", { state, text, actor: selected?.id, player });
  };

  // Names are enough to tell a question from a command, and reading the sheets is slow.
  const named = pageTokens().filter(({ id }) => order.includes(id) || own.includes(id));
  const combatants = named.slice(0, MOST_NAMED).map(({ id, name, hidden }) => ({
    ...game.placeholder,
    id,
    name: name || "Unnamed",
    withheld: hidden,
  }));
  const trial = await inquire({ combatants });
  if (trial.played.length || trial.prompt) return null;

  const others = sender.role === "player" ? own : await bystandersOf(context, order);
  const tokens = [...order, ...others];
  const table = tokens.length ? await readTable(newRequest(game, {}, tokens), []) : null;
  const { encounter, map } = table ?? {};
  const reply = await inquire({ combatants: table?.combatants ?? [], encounter, map });
  return sender.role === "player" ? reply.public.say : reply.say;
}

/**
 * @param {import("./listen.js").Whisper} whisper
 * @returns {Promise<boolean>} False if it is no question.
 */
export async function answerInquiry(whisper) {
  const lines = await answerTo(whisper).catch((error) => {
    if (error instanceof UserError) return null;
    throw error;
  });
  if (!lines?.length) return false;
  const { sender } = whisper;
  const asker = sender.role === "player" && toPlayer(sender.name);
  const rows = eventRows({ events: lines.map((text) => ({ text })) });
  post(asker || TO_THE_GM, "Answer", [...rows, ["Sent by", sender.name]]);
  if (!asker) tellItWentToTheGm(sender, "Answer");
  return true;
}
