/** Gives back what the last undo took, until something else is played. */

import { redo, redoable } from "../fight/redo.js";
import { app } from "../state/store.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { html } from "../widgets/ui.js";

export function RedoButton() {
  const entry = redoable(app.fight);
  return html`<button
    aria-keyshortcuts="R"
    aria-disabled=${!entry}
    title=${entry ? `Redo "${entry.title}"` : "Nothing to redo"}
    onClick=${entry && onClickAttempt(redo)}
  >
    Redo
  </button>`;
}
