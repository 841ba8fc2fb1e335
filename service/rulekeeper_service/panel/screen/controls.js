/** The GM's controls for the players' screen. */

import { lastNumber } from "../fight/log-entries.js";
import { app, closeDialog, openDialog } from "../state/store.js";
import { Dialog } from "../widgets/dialog.js";
import { html, useLayoutEffect } from "../widgets/ui.js";
import { broadcast } from "./broadcast.js";
import { changeShowing } from "./showing.js";

/** @import {Showing} from "./types.js" */

/** @param {(showing: Showing) => Partial<Showing>} changes */
function change(changes) {
  changeShowing(app.fight, (showing) => ({ ...showing, ...changes(showing) }));
  broadcast();
  closeDialog();
}

const pause = () => change(() => ({ from: null, pausedAt: lastNumber(app.fight) }));
const resume = () => change(({ from }) => ({ from: from ?? lastNumber(app.fight) + 1 }));

function openScreen() {
  // With `noopener` it gets no copy of this tab's session storage, which may hold the key.
  open("players", "_blank", "popup,noopener,width=1280,height=720");
  resume();
}

function forget() {
  if (confirm("Cover all that the party cannot see now?")) change(() => ({ memory: null }));
}

function ScreenDialog() {
  const { isOpen, isPaused, problem } = app.screen;
  const { map, combatants } = app.fight.state;
  const [verb, act] = !isOpen ? ["Open the screen", openScreen] : isPaused ? ["Resume", resume] : ["Pause", pause];
  const notes = [
    isOpen && isPaused && "It is paused until you resume it or roll Initiative.",
    map && !combatants.some(({ player }) => player) &&
      "Nobody is marked as a player on their sheet, so it can show nothing of the map.",
  ].filter(Boolean);
  return html`<${Dialog}
    title="Players’ screen"
    closeText="Close"
    error=${problem && new Error(`The screen is behind the fight. ${problem}`)}
    onSubmit=${act}
    buttons=${html`<button class="primary" autofocus>${verb}</button>
      ${problem && html`<button type="button" onClick=${broadcast}>Try again</button>`}
      ${map && html`<button type="button" onClick=${forget}>Forget what they explored</button>`}`}
  >
    <p>
      A second window, for a television or a shared screen. It shows the order, the map as far as the
      party has seen it, and what the players may know of each action.
    </p>
    <p>Pause it while you add or place foes. A new fight or map pauses it too.</p>
    ${notes.map((text) => html`<p class="note">${text}</p>`)}
  <//>`;
}

export function ScreenButton() {
  const { state, log } = app.fight;
  useLayoutEffect(broadcast, [state, log]);
  const { isOpen, isPaused, problem } = app.screen;
  const status = problem ? "behind" : isPaused ? "paused" : "on";
  return html`<button
    class=${isOpen && status !== "on" ? "lit" : ""}
    onClick=${() => openDialog(html`<${ScreenDialog} />`)}
  >
    Players’ screen${isOpen && ` (${status})`}
  </button>`;
}
