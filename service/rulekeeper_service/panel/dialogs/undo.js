/** Shows what else an undo would change, before it does. */

import { betweenActions } from "../fight/current.js";
import { applyUndo, planUndo } from "../fight/undo.js";
import { app, closeDialog, openDialog } from "../state/store.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { FormDialog } from "../widgets/dialog.js";
import { EntrySummary } from "../widgets/entry-summary.js";
import { Lines } from "../widgets/lines.js";
import { html, useState } from "../widgets/ui.js";

/** @import {UndoPlan} from "../fight/undo.js" */
/** @import {Entry} from "../state/types.js" */

/** @param {{entry: Entry, first: UndoPlan}} props */
function UndoDialog({ entry, first }) {
  const [plan, setPlan] = useState(first);
  const save = () =>
    betweenActions(async () => {
      if (plan.from === app.fight) return applyUndo(plan);
      setPlan(await planUndo(entry.number));
      throw new Error("Another tab changed the fight. This is what the undo would do now.");
    });
  return html`<${FormDialog} title="Undo #${entry.number}, ${entry.title}?" verb="Undo it" save=${save}>
    ${plan.differing.length > 0 && html`<h3>Without it, these go differently</h3>`}
    <ul class="differing">
      ${plan.differing.map(
        ({ before, after }) =>
          html`<li>
            <b>#${before.number} ${before.title}</b>
            <p><small>Was</small> <${EntrySummary} entry=${before} /></p>
            <p><small>Now</small> <${EntrySummary} entry=${after} /></p>
            <details class="more"><summary>How</summary><${Lines} lines=${after.lines} /></details>
          </li>`,
      )}
    </ul>
    <h3>All told</h3>
    <${Lines} lines=${plan.to.log.at(-1)?.lines} />
  <//>`;
}

/** @param {Entry} entry It is undone at once if nothing else changes. */
const startUndo = (entry) =>
  betweenActions(async () => {
    // The log may be open as a dialog, which would cover the result or a refusal.
    closeDialog();
    const plan = await planUndo(entry.number);
    if (!plan.differing.length) return applyUndo(plan);
    openDialog(html`<${UndoDialog} entry=${entry} first=${plan} />`);
  });

/** @param {Entry} [entry] */
export const onClickUndo = (entry) => entry && onClickAttempt(() => startUndo(entry));
