/** How a fight that has not begun is likely to go, under each tactic. */

import { consult } from "../api.js";
import { pause } from "../common/http.js";
import { counted } from "../common/words.js";
import { problemText } from "../problems.js";
import { app } from "../store.js";
import { html, useReply, useState, width } from "../ui.js";
import { nameOf, sides } from "../words.js";

/** @import {Problem} from "../api.js" */
/** @import {Simulation, State} from "../types.js" */

/** Few enough for an answer within seconds. */
const FIGHTS = { basic: 100, tactician: 40 };
const FEWEST_FIGHTS = 10;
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

/**
 * A busy service is asked again, and a fight that is too much work is played fewer times.
 * @param {{state: object, tactic: string, fights: number}} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Simulation>}
 */
function simulate({ fights, ...fields }, signal) {
  const run = async () => {
    for (let tries = 1; ; tries++) {
      signal.throwIfAborted();
      try {
        return await consult("simulate", { ...fields, fights, seed: "difficulty" });
      } catch (error) {
        const { status, code } = /** @type {Problem} */ (error);
        if (code === "over_budget") fights = Math.floor(fights / 4);
        else if (status !== 503 || tries >= BUSY_TRIES) throw error;
        if (fights < FEWEST_FIGHTS) throw new Error("This fight is too large to estimate here.");
        await pause(SETTLING_MS);
      }
    }
  };
  return (running = running.then(run, run));
}

/** @param {State} state Finding paths takes too long for this, and newcomers have no place yet. */
const withoutMap = (state) => ({
  ...state,
  map: undefined,
  combatants: state.combatants.map((one) => ({ ...one, at: undefined })),
});

/** @param {State} state The side with the players, whose chances the GM wants to know. */
const partyOf = (state) => state.combatants.find(({ player }) => player)?.side ?? sides(state)[0];

/** @param {number} share So few fights do not bear a decimal. */
const wholePercent = (share) => `${Math.round(share * 100)}%`;

/** @param {{state: State, tactic: keyof FIGHTS, text: string, delay: number}} props */
function Estimate({ state, tactic, text, delay }) {
  const { value, error, stale } = useReply(
    (signal) => simulate({ state: withoutMap(state), tactic, fights: FIGHTS[tactic] }, signal),
    [JSON.stringify(withoutMap(state)), app.fight.rules],
    delay,
  );
  const rate = !stale && value?.win_rate[partyOf(state)];
  if (!rate || !value)
    return html`<li><span>${text}</span><small>${stale || !error ? "Playing…" : problemText(error)}</small></li>`;
  const [, verdict, tone] = VERDICTS.find(([least]) => rate.value >= least) ?? [];
  const unfinished = value.unfinished ? `, ${value.unfinished} unfinished` : "";
  return html`<li>
    <span>${text}</span>
    <span><b>${wholePercent(rate.value)}</b> <span class="tag ${tone}">${verdict}</span></span>
    <span class="track">
      <span class="fill" style=${{ width: width(rate.value) }}></span>
      <span class="interval" style=${{ left: width(rate.low), width: width(rate.high - rate.low) }}></span>
    </span>
    <small>
      95% interval ${wholePercent(rate.low)} to ${wholePercent(rate.high)}, from${" "}
      ${counted(value.fights, "fight")}${unfinished}
    </small>
  </li>`;
}

/** @param {{state: State}} props */
export function Difficulty({ state }) {
  const sideless = state.combatants.find(({ side }) => !side);
  if (sideless)
    return html`<p class="help">Give ${nameOf(sideless)} a side to see the difficulty.</p>`;
  if (sides(state).length < 2) return html`<p class="help">Add foes to see the difficulty.</p>`;
  return html`<section class="difficulty" aria-label="Difficulty">
    <p class="help">How often the side “${partyOf(state)}” wins${"map" in state && ", leaving the map out"}, with:</p>
    <ul aria-live="polite">
      <${Estimate} state=${state} tactic="basic" text="Basic tactics" delay=${SETTLING_MS} />
      <${Estimate} state=${state} tactic="tactician" text="The tactician" delay=${SETTLING_MS + 1} />
    </ul>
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
