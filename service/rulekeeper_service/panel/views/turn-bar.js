/** Where the fight stands, and the buttons that move it on. */

import { RestDialog } from "../dialogs/rest.js";
import { SurpriseDialog } from "../dialogs/surprise.js";
import { onClickUndo } from "../dialogs/undo.js";
import { lastUndoable } from "../fight/log-entries.js";
import { commandSchema } from "../forms/schema.js";
import { app, openDialog } from "../state/store.js";
import { nameIn } from "../state/words.js";
import { consult } from "../transport/api.js";
import { onClickPerform } from "../widgets/clicks.js";
import { html, useReply } from "../widgets/ui.js";
import { LatestEntry } from "./latest-entry.js";
import { RedoButton } from "./redo-button.js";

/** How the encounter has ended, if it has. */
function useEnding() {
  const { state, rules } = app.fight;
  const { value, stale } = useReply(
    async (signal) => state.encounter && consult("view", {}, signal),
    [state, rules],
  );
  const isOver = state.encounter && value?.contested === false;
  const text = value?.winner ? `Last standing: ${value.winner}` : "No two sides are fighting";
  return { ending: isOver ? text : null, stale };
}

const BetweenEncounters = () =>
  html`${
    "surprised" in commandSchema("start_encounter").properties &&
    html`<button onClick=${() => openDialog(html`<${SurpriseDialog} />`)}>Surprise…</button>`
  }
    <button onClick=${() => openDialog(html`<${RestDialog} />`)}>Rest…</button>`;

/** @param {{notice: unknown}} props It takes the place of the latest entry, and so covers nothing. */
export function TurnBar({ notice }) {
  const { state, log } = app.fight;
  const { encounter } = state;
  const { ending, stale } = useEnding();
  const last = lastUndoable(app.fight);
  const advance = encounter
    ? onClickPerform("End turn", { type: "end_turn", actor: encounter.turn })
    : onClickPerform("Initiative", { type: "start_encounter" });
  const whose = encounter ? `${nameIn(state, encounter.turn)}’s turn` : "Ready when you are";
  return html`<section class="turn-bar" aria-label="Turn" aria-busy=${stale}>
    <h2>
      <small>${encounter ? `Round ${encounter.round}` : "No encounter yet"}</small>
      <span>${ending ?? whose}</span>
    </h2>
    <div class="buttons">
      <button
        class=${ending ? "" : "primary"}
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
      <${RedoButton} />
      ${
        encounter
          ? html`<button
              class=${ending ? "primary" : ""}
              onClick=${onClickPerform("End of the encounter", { type: "end_encounter" })}
            >
              End encounter
            </button>`
          : state.combatants.length > 0 && html`<${BetweenEncounters} />`
      }
    </div>
    <${LatestEntry} entry=${log.at(-1)} notice=${notice} />
  </section>`;
}
