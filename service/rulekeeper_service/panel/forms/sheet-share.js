/** The field that fills a sheet in from a character builder's share string. */

import { Field } from "../common/forms/fields.js";
import { changeRules } from "../fight/house-rules.js";
import { app } from "../state/store.js";
import { nameOf } from "../state/words.js";
import { request } from "../transport/api.js";
import { inPlainWords } from "../transport/problems.js";
import { Failure, useWork } from "../widgets/dialog.js";
import { html, useReply, useState } from "../widgets/ui.js";

/** @import {Fields} from "../state/types.js" */

/**
 * Points that are full are left out, so that they stay full whatever becomes of their maximum.
 * @param {{combatant: Fields, derived: Fields}} imported
 */
const sheetOf = ({ combatant, derived }) =>
  Object.fromEntries(
    Object.entries(combatant).filter(([key, value]) => value !== derived[`max_${key}`]),
  );

/**
 * The string is read again when the house rules change. `check` throws unless it has been read.
 * @param {(sheet: Fields) => void} onRead
 */
export function useShareString(onRead) {
  const [text, setText] = useState(/** @type {string | undefined} */ (undefined));
  const { system, rules } = app.fight;
  const read = async (/** @type {AbortSignal} */ signal) => {
    if (!text?.trim()) return [];
    const reply = await request(`v1/${system}/import`, { rules, share_string: text }, signal);
    onRead(sheetOf(reply));
    return [`Read ${nameOf(reply.combatant)}.`, ...reply.warnings.map(inPlainWords)];
  };
  const { value: warnings = [], error, stale } = useReply(read, [text, rules]);
  const check = () => {
    if (!text?.trim()) return;
    if (stale) throw new Error("The share string is still being read. Try again in a moment.");
    if (error) throw new Error("Share string: It was not read. Paste it again, or clear it.");
  };
  const work = useWork();
  const edition = app.catalogue.editions?.find(
    (one) => one !== app.catalogue.edition && warnings.slice(1).some((line) => line.includes(one)),
  );
  const switchEdition = () => work.run(() => changeRules(rules, { ...rules, edition }));
  const field = html`<div class="share" aria-busy=${stale}>
    <${Field}
      name="share_string"
      schema=${{ type: "string" }}
      hints=${{ share_string: { blank: "Paste one from the character builder, or fill in the sheet" } }}
      value=${text}
      onChange=${setText}
    />
    <${Failure} error=${error ?? work.error} />
    <div role="status">${warnings.map((warning) => html`<p class="help">${warning}</p>`)}</div>
    ${edition && html`<button type="button" onClick=${switchEdition}>Play by edition ${edition}</button>`}
  </div>`;
  return { field, check };
}
