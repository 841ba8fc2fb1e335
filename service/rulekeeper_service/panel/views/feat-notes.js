/** A combatant's feats in words, and the spell that it holds. */

import { titleCase } from "../common/words.js";
import { featsOf, remindersOf } from "../forms/feats.js";
import { nameOf } from "../state/words.js";
import { onClickPerform } from "../widgets/clicks.js";
import { html } from "../widgets/ui.js";

/** @import {Combatant} from "../state/types.js" */

/** @param {{who: Combatant}} props */
export function Reminders({ who }) {
  const reminders = remindersOf(who);
  if (!reminders.length) return null;
  const help = reminders.map(({ text, summary }) => `${text}: ${summary}`).join("\n");
  return html`<p class="reminders" title=${help}>${reminders.map(({ text }) => text).join(" · ")}</p>`;
}

/** @param {{who: Combatant}} props */
export function FeatNotes({ who }) {
  const feats = featsOf(who);
  if (!feats.length) return null;
  return html`<details class="several feat-notes">
    <summary><b>Feats</b> of ${nameOf(who)}</summary>
    <ul class="settings">
      ${feats.map(
        ({ text, summary, kind }) =>
          html`<li>
            <span>${text} ${kind === "narrative" && html`<span class="tag" title="The table applies it.">reminder</span>`}</span>
            <p class="help">${summary}</p>
          </li>`,
      )}
    </ul>
  </details>`;
}

/** @param {{who: Combatant}} props */
export function HeldSpell({ who }) {
  const held = who.conditions.find(({ name }) => name === "holding_spell");
  if (!held) return null;
  const spell = held.parameter ? titleCase(held.parameter) : "a spell";
  return html`<p class="note held">
    <span>${nameOf(who)} is holding ${spell}.</span>
    <button onClick=${onClickPerform(`Drop ${spell}`, { type: "drop_spell", actor: who.id })}>
      Drop it
    </button>
  </p>`;
}
