/** Plays a turn by the service's advice. It waits whenever someone is asked a question. */

import { app, until, update } from "../state/store.js";
import { nameIn } from "../state/words.js";
import { consult } from "../transport/api.js";
import { betweenActions } from "./current.js";
import { performAll } from "./play.js";

/** @import {Advice, Entry} from "../state/types.js" */

const MOST_COMMANDS = 20;

/**
 * @param {string} actor
 * @param {Advice} advice
 */
export const follow = (actor, { label, command }) =>
  performAll(`${nameIn(app.fight.state, actor)}: ${label}`, [command]);

/** @typedef {{entry: Entry, advice: Advice}} Played */

/** @param {Played} played A command with no roll, such as fleeing, is shown with its reason. */
const recap = ({ entry: { title, summary }, advice: { chance, why } }) =>
  [
    title,
    ...(summary?.success === false ? ["Failure"] : []),
    ...(summary?.parts ?? []),
    ...(chance === null || chance.value === 1 ? [why] : []),
  ]
    .map((part) => part.replace(/\.$/, ""))
    .join(" · ");

/**
 * @param {string} actor
 * @returns {Promise<Played | undefined>} Undefined if the GM cancelled, or the fight moved on.
 */
async function playBestCommand(actor) {
  const { state, log } = app.fight;
  const { advice } = await betweenActions(() => consult("advise", { actor, limit: 1 }));
  if (app.fight.state !== state) return undefined;
  await follow(actor, advice[0]);
  await until(() => !app.question && !app.busy);
  const entry = app.fight.log.at(-1);
  return entry && entry.number !== log.at(-1)?.number ? { entry, advice: advice[0] } : undefined;
}

/** Each command is an entry of its own, so that any one can be undone. */
export async function playTurn() {
  const { turn, round } = app.fight.state.encounter ?? {};
  const goesOn = () => {
    const { encounter } = app.fight.state;
    return encounter?.turn === turn && encounter?.round === round;
  };
  const played = [];
  while (turn && goesOn() && played.length < MOST_COMMANDS) {
    const next = await playBestCommand(turn);
    if (!next) return;
    played.push(next);
  }
  // The top bar has the end of the turn, which needs a reason only if nothing came before it.
  const actions = played.filter(({ advice }, at) => !at || advice.command.type !== "end_turn");
  if (actions.length) update({ notice: { text: actions.map(recap).join("\n") } });
}
