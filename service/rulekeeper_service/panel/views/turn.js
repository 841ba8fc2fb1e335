/** Where the fight stands, and the buttons that move it on. */

import { SurpriseDialog } from "../dialogs/rulings.js";
import { lastUndoable } from "../entries.js";
import { commandSchema } from "../forms/schema.js";
import { perform, undo } from "../play.js";
import { app, attempt, openDialog } from "../store.js";
import { html, once } from "../ui.js";
import { nameIn, nameOf } from "../words.js";
import { Gist } from "./log.js";

/**
 * A click handler that sends one command.
 * @param {string} name
 * @param {import("../types.js").Command} command
 */
export const sending = (name, command) =>
  once(() => app.busy || attempt(() => perform(name, command)));

/** Says so once someone is down and those who stand have no foe left. */
function verdict() {
  const { combatants } = app.fight.state;
  const standing = combatants.filter(({ id }) => !app.derived[id].down);
  if (standing.length === combatants.length) return null;
  if (!standing.length) return "Nobody is left standing";
  const [first] = standing;
  const alone = standing.every((one) => one === first || (one.side && one.side === first.side));
  return alone ? `Last standing: ${first.side ?? nameOf(first)}` : null;
}

export function TurnBar() {
  const { state, log } = app.fight;
  const { encounter } = state;
  const over = verdict();
  const last = lastUndoable(app.fight);
  const latest = log.at(-1);
  const advance = encounter
    ? sending("End turn", { type: "end_turn", actor: encounter.turn })
    : sending("Initiative", { type: "start_encounter" });
  const whose = encounter ? `${nameIn(state, encounter.turn)}’s turn` : "Ready when you are";
  const finished = encounter && over;
  return html`<section class="turn-bar" aria-label="Turn">
    <h2>
      <small>${encounter ? `Round ${encounter.round}` : "No encounter yet"}</small>
      <span>${over ?? whose}</span>
    </h2>
    <div class="buttons">
      <button
        class=${finished ? "" : "primary"}
        aria-keyshortcuts="N"
        disabled=${!state.combatants.length}
        onClick=${advance}
      >
        ${encounter ? "End turn" : "Roll Initiative"}
      </button>
      <button
        aria-keyshortcuts="U"
        aria-disabled=${!last}
        title=${last ? `Undo "${last.title}"` : "Nothing to undo"}
        onClick=${once(() => last && !app.busy && attempt(() => undo(last)))}
      >
        Undo
      </button>
      ${
        encounter
          ? html`<button
              class=${finished ? "primary" : ""}
              onClick=${sending("End of the encounter", { type: "end_encounter" })}
            >
              End encounter
            </button>`
          : "surprised" in commandSchema("start_encounter").properties &&
            html`<button onClick=${() => openDialog(html`<${SurpriseDialog} />`)}>Surprise…</button>`
      }
    </div>
    <p class="latest" role="status">
      ${latest && html`<b>${latest.title}</b> · <${Gist} entry=${latest} />`}
    </p>
  </section>`;
}
