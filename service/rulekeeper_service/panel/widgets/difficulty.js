/** How a fight that has not begun is likely to go, under each tactic. */

import { pause } from "../common/http.js";
import { counted } from "../common/words.js";
import { app } from "../state/store.js";
import { nameOf, sides } from "../state/words.js";
import { consult } from "../transport/api.js";
import { problemText } from "../transport/problems.js";
import { html, useReply, useState, width } from "./ui.js";

/** @import {Simulation, State} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

/** Few enough for an answer within seconds, and then what to ask for if that is too much work. */
const FIGHTS = { basic: [100, 25], tactician: [40, 10] };
/** Foes keep their style under `basic` too, and a refusal takes seconds. */
const FIGHTS_ON_A_MAP = [40, 10];
const LAST_RESORT = 3;
const SETTLING_MS = 700;
const BUSY_TRIES = 4;
/** @type {[number, string, string][]} From what win rate, a word for it, and its tone. */
const VERDICTS = [
  [0.9, "Easy", "good"],
  [0.6, "Fair", "good"],
  [0.35, "Hard", "assumed"],
  [0, "Deadly", "bad"],
];

/** The service cannot stop a run, so no other is sent until it has answered. */
let running = /** @type {Promise<unknown>} */ (Promise.resolve());

/** @param {State} state */
const withoutMap = (state) => ({
  ...state,
  map: undefined,
  combatants: state.combatants.map((one) => ({ ...one, at: undefined })),
});

/** @param {State} state A map changes nothing until foes stand on it. */
const usesMap = ({ map, combatants }) =>
  Boolean(map) && new Set(combatants.filter(({ at }) => at).map(({ side }) => side)).size > 1;

/**
 * What to ask for, each less work than the last. The map goes before the fights get very few.
 * @param {State} state
 * @param {keyof FIGHTS} tactic
 */
function attempts(state, tactic) {
  const bare = withoutMap(state);
  return [
    ...(state.map ? FIGHTS_ON_A_MAP.map((fights) => ({ state, fights })) : []),
    ...[...FIGHTS[tactic], LAST_RESORT].map((fights) => ({ state: bare, fights })),
  ];
}

/**
 * A busy service is asked again.
 * @param {object} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Simulation | null>} Null if it is too much work.
 */
async function played(fields, signal) {
  for (let tries = 1; ; tries++) {
    signal.throwIfAborted();
    try {
      return await consult("simulate", { ...fields, seed: "difficulty" });
    } catch (error) {
      const { status, code } = /** @type {Problem} */ (error);
      if (code === "over_budget") return null;
      if (status !== 503 || tries >= BUSY_TRIES) throw error;
      await pause(SETTLING_MS);
    }
  }
}

/**
 * @param {State} state
 * @param {keyof FIGHTS} tactic
 * @param {AbortSignal} signal
 * @returns {Promise<Simulation & {onMap: boolean}>}
 */
function simulate(state, tactic, signal) {
  const run = async () => {
    for (const attempt of attempts(state, tactic)) {
      const simulation = await played({ ...attempt, tactic }, signal);
      if (simulation) return { ...simulation, onMap: Boolean(attempt.state.map) };
    }
    throw new Error("This fight is too large to estimate here.");
  };
  return (running = running.then(run, run));
}

/** @param {State} state The side with the players, whose chances the GM wants to know. */
const partyOf = (state) => state.combatants.find(({ player }) => player)?.side ?? sides(state)[0];

/** @param {number} share Shown with no decimal, as the sample is small. */
const wholePercent = (share) => `${Math.round(share * 100)}%`;

/** @param {{state: State, tactic: keyof FIGHTS, text: string, delay: number}} props */
function Estimate({ state, tactic, text, delay }) {
  const { value, error, stale } = useReply(
    (signal) => simulate(state, tactic, signal),
    [JSON.stringify(state), app.fight.rules],
    delay,
  );
  const rate = !stale && value?.win_rate[partyOf(state)];
  if (!rate || !value)
    return html`<li><span>${text}</span><small>${stale || !error ? "Playing…" : problemText(error)}</small></li>`;
  const [, verdict, tone] = VERDICTS.find(([least]) => rate.value >= least) ?? [];
  const unfinished = value.unfinished ? `, ${value.unfinished} unfinished` : "";
  const where = value.onMap ? " on the map" : " without the map, which was too much work";
  return html`<li>
    <span>${text}</span>
    <span><b>${wholePercent(rate.value)}</b> <span class="tag ${tone}">${verdict}</span></span>
    <span class="track">
      <span class="fill" style=${{ width: width(rate.value) }}></span>
      <span class="interval" style=${{ left: width(rate.low), width: width(rate.high - rate.low) }}></span>
    </span>
    <small>
      95% interval ${wholePercent(rate.low)} to ${wholePercent(rate.high)}, from${" "}
      ${counted(value.fights, "fight")}${state.map && where}${unfinished}
    </small>
  </li>`;
}

/** @param {{state: State}} props */
export function Difficulty({ state }) {
  const sideless = state.combatants.find(({ side }) => !side);
  if (sideless)
    return html`<p class="help">Give ${nameOf(sideless)} a side to see the difficulty.</p>`;
  if (sides(state).length < 2) return html`<p class="help">Add foes to see the difficulty.</p>`;
  const onMap = usesMap(state);
  const asked = onMap ? state : withoutMap(state);
  const unplaced = onMap ? state.combatants.filter(({ at }) => !at).length : 0;
  const styled = state.combatants.some(({ tactic, template }) => tactic || template);
  const notes = [
    styled && "Those with a tactic of their own, such as foes from the bestiary, keep it in both.",
    unplaced && `Not on the map, and so always in reach: ${counted(unplaced, "combatant")}.`,
  ].filter(Boolean);
  return html`<section class="difficulty" aria-label="Difficulty">
    <p class="help">
      How often the side “${partyOf(state)}” wins${state.map && !onMap && ", leaving the map out"}, with:
    </p>
    <ul aria-live="polite">
      <${Estimate} state=${asked} tactic="basic" text="Basic tactics" delay=${SETTLING_MS} />
      <${Estimate} state=${asked} tactic="tactician" text="The tactician" delay=${SETTLING_MS + 1} />
    </ul>
    ${notes.length > 0 && html`<p class="help">${notes.join(" ")}</p>`}
  </section>`;
}

/** Opens by itself once someone joins or leaves, unless the GM has closed it. */
export function FightDifficulty() {
  const { state } = app.fight;
  const [size] = useState(state.combatants.length);
  const [chosen, setChosen] = useState(/** @type {boolean | null} */ (null));
  const open = chosen ?? size !== state.combatants.length;
  if (open && chosen === null) setChosen(true);
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    setChosen(!open);
  };
  return html`<details class="fairness" open=${open}>
    <summary onClick=${toggle}><b>Is it a fair fight?</b></summary>
    ${open && html`<${Difficulty} state=${state} />`}
  </details>`;
}
