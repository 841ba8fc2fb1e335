/** What the service would do in this turn and why, and the button that lets it play the turn. */

import { costText } from "../common/words.js";
import { performAll, playTurn } from "../fight/play.js";
import { app } from "../state/store.js";
import { chance, nameIn, nameOf } from "../state/words.js";
import { consult } from "../transport/api.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { Failure } from "../widgets/dialog.js";
import { Assumptions, html, useReply, useState } from "../widgets/ui.js";

/** @import {Advice, Combatant} from "../state/types.js" */

const SUGGESTIONS = 3;

/** @param {{actor: string}} props */
function Suggestions({ actor }) {
  const { state, rules } = app.fight;
  const { value, error, stale } = useReply(
    (signal) => consult("advise", { actor, limit: SUGGESTIONS }, signal),
    [state, rules],
  );
  const row = (/** @type {Advice} */ advice) => {
    const figures = [costText(advice.cost), advice.chance && chance(advice.chance)].filter(Boolean);
    const follow = () => performAll(`${nameIn(state, actor)}: ${advice.label}`, [advice.command]);
    return html`<li>
      <button onClick=${onClickAttempt(follow)}>
        <b>${advice.label}</b> <small>${figures.join(" · ")}</small>
      </button>
      <p class="help">${advice.why}</p>
    </li>`;
  };
  // Advice for an earlier state must not stay clickable.
  return html`<section class="advice" aria-label="Advice" aria-busy=${stale}>
    ${
      stale
        ? html`<p class="help">Weighing the choices…</p>`
        : html`<${Failure} error=${error} />
            ${
              value &&
              html`<ol class="settings">${value.advice.map(row)}</ol>
                <${Assumptions} items=${value.assumptions} />`
            }`
    }
  </section>`;
}

/** @param {{who: Combatant}} props */
export function TurnHelp({ who }) {
  const { encounter } = app.fight.state;
  const turn = JSON.stringify([encounter?.round, encounter?.turn]);
  const [askedIn, setAskedIn] = useState("");
  if (encounter?.turn !== who.id) return null;
  const open = askedIn === turn;
  return html`<div class="buttons turn-help">
      ${
        !who.player &&
        html`<button
          aria-keyshortcuts="P"
          title="Plays it by its tactic, and stops for the reactions of those who are asked."
          onClick=${onClickAttempt(() => playTurn(who.id))}
        >
          Play ${nameOf(who)}’s turn
        </button>`
      }
      <button aria-expanded=${open} onClick=${() => setAskedIn(open ? "" : turn)}>Advice</button>
    </div>
    ${open && html`<${Suggestions} actor=${who.id} />`}`;
}
