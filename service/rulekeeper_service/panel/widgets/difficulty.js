/** How hard a fight that has not begun is likely to be for the party. */

import { pause } from "../common/http.js";
import { counted, label } from "../common/words.js";
import { partyAndFoes } from "../state/sides.js";
import { app } from "../state/store.js";
import { nameOf, sides } from "../state/words.js";
import { consult } from "../transport/api.js";
import { problemText } from "../transport/problems.js";
import { Assumptions, html, useReply, useState, width } from "./ui.js";

/** @import {State} from "../state/types.js" */
/** @import {Problem} from "../transport/api.js" */

/**
 * @typedef {object} Rating
 * @property {keyof TONES} word
 * @property {string} hardest
 * @property {string} easiest
 * @property {{value: number, low: number, high: number}} win_rate
 */
/** @typedef {{rating: Rating | null, fights: number, unfinished: number, assumptions: string[]}} Reply */

const SETTLING_MS = 700;
const BUSY_TRIES = 4;
const TONES = { easy: "good", fair: "good", hard: "assumed", deadly: "bad" };

/** The service cannot stop a run, so no other is sent until it has answered. */
let running = /** @type {Promise<unknown>} */ (Promise.resolve());

/**
 * A busy service is asked again.
 * @param {{state: State, side: string}} fields
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
function rate(fields, signal) {
  const run = async () => {
    for (let tries = 1; ; tries++) {
      signal.throwIfAborted();
      try {
        return await consult("difficulty", fields);
      } catch (error) {
        if (/** @type {Problem} */ (error).status !== 503 || tries >= BUSY_TRIES) throw error;
        await pause(SETTLING_MS);
      }
    }
  };
  return (running = running.then(run, run));
}

/** @param {number} share Shown with no decimal, as the sample is small. */
const wholePercent = (share) => `${Math.round(share * 100)}%`;

/** @param {Reply & {side: string}} props */
function Verdict({ rating, fights, unfinished, side }) {
  if (!rating) return html`<p>No verdict: most of the fights did not end. Can the sides reach each other?</p>`;
  const { word, hardest, easiest } = rating;
  const { value, low, high } = rating.win_rate;
  return html`<p>
      <b class="tag ${TONES[word]}">${label(word)}</b> “${side}” wins ${wholePercent(value)}
    </p>
    <span class="track">
      <span class="fill" style=${{ width: width(value) }}></span>
      <span class="interval" style=${{ left: width(low), width: width(high - low) }}></span>
    </span>
    <small>
      Likely ${wholePercent(low)} to ${wholePercent(high)}
      ${hardest !== easiest && ` (${label(hardest)} to ${label(easiest)})`}, from${" "}
      ${counted(fights - unfinished, "fight")}.${unfinished > 0 && ` ${unfinished} more did not end.`}
    </small>`;
}

/** @param {{state: State, side: string}} props */
function Estimate({ state, side }) {
  const inputs = [JSON.stringify(state), app.fight.rules];
  const { value, error, stale } = useReply((signal) => rate({ state, side }, signal), inputs, SETTLING_MS);
  const unplaced = state.map ? state.combatants.filter(({ at }) => !at).length : 0;
  const isDone = !stale && value;
  return html`<section class="difficulty" aria-label="Difficulty">
    <div aria-live="polite">
      ${
        isDone
          ? html`<${Verdict} ...${value} side=${side} />`
          : html`<small>${error && !stale ? problemText(error) : "Playing the fight…"}</small>`
      }
    </div>
    ${unplaced > 0 && html`<p class="help">Not on the map, and so always in reach: ${counted(unplaced, "combatant")}.</p>`}
    ${isDone && html`<${Assumptions} items=${value.assumptions} />`}
  </section>`;
}

/** @param {{state: State}} props */
export function Difficulty({ state }) {
  const sideless = state.combatants.find(({ side }) => !side);
  const { party } = partyAndFoes(state);
  const missing =
    (sideless && `Give ${nameOf(sideless)} a side`) ||
    (!sides(state).includes(party) && "Add the party") ||
    (sides(state).length < 2 && "Add foes");
  return missing
    ? html`<p class="help">${missing} to see the difficulty.</p>`
    : html`<${Estimate} state=${state} side=${party} />`;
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
