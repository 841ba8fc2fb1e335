/** Where the fight stands, and the buttons that move it on. */

import { RestDialog } from "../dialogs/rest.js";
import { SurpriseDialog } from "../dialogs/surprise.js";
import { onClickUndo } from "../dialogs/undo.js";
import { lastUndoable } from "../fight/log-entries.js";
import { commandSchema } from "../forms/schema.js";
import { app, openDialog } from "../state/store.js";
import { nameIn, nameOf } from "../state/words.js";
import { onClickPerform } from "../widgets/clicks.js";
import { html } from "../widgets/ui.js";
import { LatestEntry } from "./latest-entry.js";

/** Says so once someone is down and those who stand have no foe left. */
function victoryText() {
  const { combatants } = app.fight.state;
  const standing = combatants.filter(({ id }) => !app.derived[id].down);
  if (standing.length === combatants.length) return null;
  if (!standing.length) return "Nobody is left standing";
  const [first] = standing;
  const alone = standing.every((one) => one === first || (one.side && one.side === first.side));
  return alone ? `Last standing: ${first.side ?? nameOf(first)}` : null;
}

const BetweenEncounters = () =>
  html`${
    "surprised" in commandSchema("start_encounter").properties &&
    html`<button onClick=${() => openDialog(html`<${SurpriseDialog} />`)}>Surprise…</button>`
  }
    <button onClick=${() => openDialog(html`<${RestDialog} />`)}>Rest…</button>`;

export function TurnBar() {
  const { state, log } = app.fight;
  const { encounter } = state;
  const over = victoryText();
  const last = lastUndoable(app.fight);
  const advance = encounter
    ? onClickPerform("End turn", { type: "end_turn", actor: encounter.turn })
    : onClickPerform("Initiative", { type: "start_encounter" });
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
        onClick=${onClickUndo(last)}
      >
        Undo
      </button>
      ${
        encounter
          ? html`<button
              class=${finished ? "primary" : ""}
              onClick=${onClickPerform("End of the encounter", { type: "end_encounter" })}
            >
              End encounter
            </button>`
          : state.combatants.length > 0 && html`<${BetweenEncounters} />`
      }
    </div>
    <${LatestEntry} entry=${log.at(-1)} />
  </section>`;
}
