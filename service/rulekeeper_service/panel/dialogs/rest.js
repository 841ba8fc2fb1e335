/** A rest for a whole side, or for whoever is ticked. */

import { Members } from "../common/forms/fields.js";
import { Several } from "../common/forms/inputs.js";
import { without } from "../common/schema.js";
import { counted, label } from "../common/words.js";
import { performAll } from "../fight/play.js";
import { commandSchema } from "../forms/schema.js";
import { actor } from "../state/selection.js";
import { app } from "../state/store.js";
import { nameOf, sides } from "../state/words.js";
import { FormDialog } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";

/** @import {Fields} from "../state/types.js" */

const HINTS = { kind: { label: "Length" }, care: { label: "Someone tends the wounds" } };

export function RestDialog() {
  const { state } = app.fight;
  const living = state.combatants.filter(({ dead }) => !dead);
  const idsOf = (/** @type {unknown} */ side) =>
    living.filter((one) => one.side === side).map(({ id }) => id);
  const [resting, setResting] = useState(() =>
    idsOf((living.find((one) => one.player) ?? actor())?.side),
  );
  const [fields, setFields] = useState(/** @type {Fields} */ ({}));
  const schema = without(commandSchema("rest"), "affected");
  const kind = "kind" in schema.properties && (fields.kind ?? "short");
  const name = kind ? `${label(kind)} Rest` : `Rest, ${counted(fields.days ?? 1, "day")}`;
  const rule = app.catalogue.rules.find(({ id }) => id === (kind ? `rest.${kind}` : "action.rest"));
  const save = async () => {
    const resters = living.filter(({ id }) => resting.includes(id));
    if (!resters.length) throw new Error("Tick who rests.");
    const commands = resters.map(({ id }) => ({ type: "rest", actor: id, ...fields }));
    await performAll(`${name}: ${resters.map(nameOf).join(", ")}`, commands);
  };
  return html`<${FormDialog} title="Rest" verb="Take the rest" save=${save} draft=${[resting, fields]}>
    <${Members} schema=${schema} hints=${HINTS} value=${fields} onChange=${setFields} />
    <p class="help">${Object.keys(app.fight.rules).some((key) => key.startsWith("rest")) && "By default: "}${rule?.summary}</p>
    <div class="buttons">
      ${sides(state).map(
        (side) =>
          html`<button type="button" onClick=${() => setResting(idsOf(side))}>All of ${side}</button>`,
      )}
    </div>
    <${Several}
      label="Who rests"
      schema=${{}}
      hint=${{ unfolded: true }}
      choices=${living.map((one) => [one.id, nameOf(one)])}
      value=${resting}
      onChange=${(/** @type {string[] | undefined} */ ids) => setResting(ids ?? [])}
    />
  <//>`;
}
