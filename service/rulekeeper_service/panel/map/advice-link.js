/** Shows a piece of advice on the map before it is played. */

import { app } from "../state/store.js";
import { find } from "../state/words.js";
import { problemText } from "../transport/problems.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { html } from "../widgets/ui.js";
import { cellName } from "./geometry.js";
import { areaText, readout, tokenNotes } from "./readout.js";
import { useRehearsal } from "./rehearsal.js";
import { shared } from "./shared.js";

/** @import {Advised, Table, Tool} from "./types.js" */

const advised = shared(/** @type {Advised | null} */ (null));

export const showAdvice = advised.set;

/**
 * It takes the place of the tool in hand while there is advice to show.
 * @param {Table} table
 * @returns {(Tool & {busy: boolean}) | null}
 */
export function useAdviceTool({ map }) {
  const shown = advised.use();
  const { supplied, route, area, problem, busy } = useRehearsal(shown?.command ?? null);
  if (!shown) return null;
  const { command, label, play, drop } = shown;
  const [who, target] = [command.actor, command.target].map((id) => find(app.fight.state, id));
  const end = route?.path.at(-1);
  const door = command.type === "door" ? map.doors?.find(({ id }) => id === command.id) : undefined;
  const where = end && cellName(map, end);
  const title = where && !label.includes(where) ? `${label}, ending at ${where}` : label;
  const facts = route || supplied.length ? readout(title, supplied, route) : `${label}.`;
  return {
    busy,
    finish: drop,
    cancel: drop,
    marks: {
      path: who && route ? [who.at, ...route.path] : undefined,
      ghost: who && end && { who, at: end },
      aim:
        who && target?.at && target !== who && !area ? { from: who, to: target, end } : undefined,
      area,
      walls: door?.sides,
      notes: tokenNotes(supplied, target?.id, route, area),
      target: target?.id,
    },
    panel: html`<p role="status">${problem ? problemText(problem) : area ? `${label} ${areaText(area)}` : facts}</p>
      ${
        play &&
        html`<button class="primary" onClick=${onClickAttempt(play)}>Play this advice</button>
          <button onClick=${drop}>Not this</button>`
      }`,
  };
}
