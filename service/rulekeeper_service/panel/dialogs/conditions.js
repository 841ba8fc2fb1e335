/** Adds and removes conditions, and changes how long each one lasts. */

import { Field, Members } from "../common/forms/fields.js";
import { Checkbox } from "../common/forms/inputs.js";
import { plain } from "../common/schema.js";
import { perform } from "../fight/play.js";
import { same } from "../fight/sheet-patch.js";
import { only } from "../forms/applicable.js";
import { commandHints } from "../forms/hints.js";
import { commandSchema } from "../forms/schema.js";
import { app } from "../state/store.js";
import { nameOf } from "../state/words.js";
import { FormDialog } from "../widgets/dialog.js";
import { html, OriginTag, useState } from "../widgets/ui.js";

/** @import {Combatant, Fields} from "../state/types.js" */

const TERMS = ["turns", "source"];
const RANKED_TERMS = [...TERMS, "rank", "dc", "intensified"];

/** @param {{condition: Fields, ranked?: boolean, onChange: (condition: Fields) => void}} props */
function Terms({ condition, ranked, onChange }) {
  const member = plain(commandSchema("conditions").properties.add.items);
  return html`<div class="terms">
    <${Members}
      schema=${only(member, (key) => (ranked ? RANKED_TERMS : TERMS).includes(key))}
      hints=${{ turns: { blank: "No end" }, source: { ...commandHints().target, label: "Caused by" } }}
      value=${condition}
      onChange=${onChange}
    />
    ${
      condition.earlier &&
      html`<p class="help">It has other causes too. A change here replaces them all.</p>`
    }
  </div>`;
}

/** @param {{who: Combatant}} props */
export function ConditionsDialog({ who }) {
  const held = new Map(who.conditions.map((one) => [one.name, /** @type {Fields} */ (one)]));
  const [wanted, setWanted] = useState(held);
  const [own, setOwn] = useState(/** @type {Fields} */ ({ custom: true }));
  const save = async () => {
    const changed = (/** @type {string} */ name) => !same(held.get(name), wanted.get(name));
    // One that is changed ends and begins again, so that the GM's terms are its only ones.
    const remove = [...held.keys()].filter(changed);
    /** @type {Fields[]} */
    const add = [...wanted.values()]
      .filter(({ name }) => changed(name))
      .map((one) => ({
        ...one,
        earlier: undefined,
        // Given another cause, it is no longer the spell's.
        held: (one.held && one.source === held.get(one.name)?.source) || undefined,
      }));
    if (own.name?.trim()) add.push({ ...own, name: own.name.trim() });
    if (!add.length && !remove.length) return;
    await perform("Conditions", { type: "conditions", target: who.id, add, remove });
  };
  const set = (/** @type {string} */ name, /** @type {Fields | null} */ condition) => {
    const next = new Map(wanted);
    if (condition) next.set(name, condition);
    else next.delete(name);
    setWanted(next);
  };
  const row = (/** @type {Fields} */ { name, label = name, summary, origin, ranked }) =>
    html`<li key=${name}>
      <${Checkbox}
        text=${label}
        checked=${wanted.has(name)}
        onChange=${(/** @type {boolean} */ on) => set(name, on ? (held.get(name) ?? { name }) : null)}
      />
      <p class="help">${summary} ${origin === "assumed" && html`<${OriginTag} origin=${origin} />`}</p>
      ${
        wanted.has(name) &&
        html`<${Terms}
          condition=${wanted.get(name)}
          ranked=${ranked}
          onChange=${(/** @type {Fields} */ condition) => set(name, condition)}
        />`
      }
    </li>`;
  const listed = app.catalogue.conditions.filter(({ derived }) => !derived);
  const unlisted = who.conditions.filter(({ name }) => !listed.some((one) => one.name === name));
  return html`<${FormDialog}
    title="Conditions of ${nameOf(who)}"
    verb="Apply"
    save=${save}
    draft=${[[...wanted], own]}
  >
    <ul class="settings">
      ${[...listed, ...unlisted].map(row)}
      <li>
        <${Field}
          name="name"
          label="A condition of your own"
          schema=${{ type: "string" }}
          hints=${{}}
          value=${own.name}
          onChange=${(/** @type {string | undefined} */ name) => setOwn({ ...own, name })}
        />
        <p class="help">It has no effect, and is counted down like any other.</p>
        ${own.name && html`<${Terms} condition=${own} onChange=${setOwn} />`}
      </li>
    </ul>
  <//>`;
}
