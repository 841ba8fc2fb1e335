/** What the GM has entered and not yet sent. It outlasts a reload, and belongs to one tab. */

import { useState } from "../common/preact.js";
import { keep, recall } from "./storage.js";
import { app } from "./store.js";

/** @import {Command, Fields} from "./types.js" */

const thisFight = () => [app.fight.seed];
const thisTurn = () => {
  const { round, turn } = app.fight.state.encounter ?? {};
  return [...thisFight(), round, turn];
};
const thisCommand = () => [...thisFight(), app.fight.state.step];

/** Each kind of draft is void once what it was made for has passed. */
const MADE_FOR = {
  /** The typed line, and those sent before it. */
  line: thisFight,
  history: thisFight,
  /** The chosen action, and the edits to each action's form. */
  pick: thisTurn,
  forms: thisTurn,
  /** What is entered at each question of the waiting action. */
  answers: thisCommand,
  /** Whose turn the service has been asked to play. */
  turn: thisCommand,
};
/** @typedef {keyof typeof MADE_FOR} Kind */

/** @type {Record<string, {madeFor?: string, value?: any}>} They serve if storage is refused. */
const held = {};

/** @param {Kind} kind */
const nameOf = (kind) => `draft.${app.fight.system}.${kind}`;

/** @param {Kind} kind */
export function draftOf(kind) {
  const name = nameOf(kind);
  const { madeFor, value } = (held[name] ??= JSON.parse(recall(name, "sessionStorage") ?? "{}"));
  return madeFor === JSON.stringify(MADE_FOR[kind]()) ? value : undefined;
}

/**
 * @param {Kind} kind
 * @param {unknown} value Undefined drops it.
 */
export function keepDraft(kind, value) {
  const name = nameOf(kind);
  held[name] = { madeFor: JSON.stringify(MADE_FOR[kind]()), value };
  keep(name, JSON.stringify(held[name]), "sessionStorage");
}

/**
 * @param {Kind} kind
 * @returns {[any, (value: unknown) => void]}
 */
export function useDraft(kind) {
  const [, redraw] = useState({});
  return [draftOf(kind), (value) => (keepDraft(kind, value), redraw({}))];
}

/**
 * What was entered for an action is for one use. The forms of other actions stay as they are.
 * @param {Command[]} commands
 */
export function dropPlayed(commands) {
  const isPlayed = (/** @type {Fields} */ { actor, type }) =>
    commands.some((command) => command.type === type && (command.actor ?? actor) === actor);
  const forms = Object.entries(draftOf("forms") ?? {}).filter(([, form]) => !isPlayed(form));
  keepDraft("forms", Object.fromEntries(forms));
  const pick = draftOf("pick");
  if (pick?.isForOneUse && isPlayed(pick)) keepDraft("pick", pick.next);
  keepDraft("answers", undefined);
}
