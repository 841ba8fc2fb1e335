/** Plays the fight many times from where it stands, and draws who wins. */

import { Members } from "../common/forms/fields.js";
import { without } from "../common/schema.js";
import { counted } from "../common/words.js";
import { requestSchema } from "../forms/schema.js";
import { app } from "../state/store.js";
import { nameOf, percent } from "../state/words.js";
import { consult } from "../transport/api.js";
import { Dialog } from "../widgets/dialog.js";
import { sideClass } from "../widgets/side-colours.js";
import { Assumptions, html, useReply, useState, width } from "../widgets/ui.js";

/** @import {Fields, Hints, Simulation} from "../state/types.js" */

/** Few enough for an answer within seconds. A style is far more work than `basic`. */
const firstRun = () => ({
  fights: app.fight.state.combatants.some(({ tactic }) => tactic && tactic !== "basic") ? 40 : 200,
});

/** @type {Hints} */
const HINTS = {
  reactions: {
    choices: [
      ["auto", "Everyone reacts"],
      ["as_set", "As each is set"],
    ],
  },
};

/** @param {{simulation: Simulation}} props */
function Report({ simulation }) {
  const { fights, win_rate, mean_rounds, draws, unfinished, downs, seed } = simulation;
  return html`<h3>Win rate, with its 95% interval</h3>
    <ul class="rates" aria-label="Win rates">
      ${Object.entries(win_rate).map(
        ([side, { value, low, high }]) =>
          html`<li class=${sideClass(side)}>
            <span>${side}</span>
            <span class="track">
              <span class="fill" style=${{ width: width(value) }}></span>
              <span class="interval" style=${{ left: width(low), width: width(high - low) }}></span>
            </span>
            <span><b>${percent(value)}</b> <small>${percent(low)} to ${percent(high)}</small></span>
          </li>`,
      )}
    </ul>
    <p>
      ${counted(fights, "fight")}, of ${mean_rounds.toFixed(1)} rounds on average;${" "}
      ${counted(draws, "draw")}, ${unfinished} unfinished. Seed: <code>${seed}</code>
    </p>
    <h3>Ends the fight down</h3>
    <ul class="rates slim">
      ${app.fight.state.combatants.map(
        (one) =>
          html`<li class=${sideClass(one.side)}>
            <span>${nameOf(one)}</span>
            <span class="track">
              <span class="fill" style=${{ width: width(downs[one.id] / fights) }}></span>
            </span>
            <span>${percent(downs[one.id] / fights)}</span>
          </li>`,
      )}
    </ul>
    <${Assumptions} items=${simulation.assumptions} />`;
}

export function SimulateDialog() {
  const [fields, setFields] = useState(/** @type {() => Fields} */ (firstRun));
  const [asked, setAsked] = useState(fields);
  const { value, error, stale } = useReply((signal) => consult("simulate", asked, signal), [asked]);
  return html`<${Dialog}
    title="Simulate this fight"
    error=${stale ? null : error}
    onSubmit=${() => stale || setAsked({ ...fields })}
    closeText="Close"
    buttons=${html`<button class="primary" autofocus aria-disabled=${stale}>Run again</button>`}
    wide
  >
    <${Members}
      schema=${without(requestSchema("simulate"), "rules", "state", "replay", "first_fight")}
      hints=${HINTS}
      value=${fields}
      onChange=${setFields}
    />
    <div aria-live="polite">
      ${
        stale
          ? html`<p>Playing the fights… <progress></progress></p>`
          : value && html`<${Report} simulation=${value} />`
      }
    </div>
  <//>`;
}
