/** The fields of an action's form. */

import { Members, withKey } from "../common/forms/fields.js";
import { plain, without } from "../common/schema.js";
import { applicableSchema } from "../forms/applicable.js";
import { commandHints } from "../forms/hints.js";
import { leadOf, magicHints, NAMING_FIELDS } from "../forms/magic-and-feats.js";
import { Moves } from "../forms/moves.js";
import { Using } from "../forms/using.js";
import { filledByMap } from "../map/form-link.js";
import { app } from "../state/store.js";
import { find } from "../state/words.js";
import { html } from "../widgets/ui.js";

/** @import {Combatant, Command, Fields, Schema} from "../state/types.js" */

/** The fields that are shown without asking, where the command has them. */
const LEAD = [
  ...[
    "type",
    "spell",
    "target",
    "attack",
    "weapon",
    "mode",
    "with",
    "item",
    "trigger",
    "description",
  ],
  ...["hexes", "to", "movement", "points", "side", "dc", "modifier"],
  ...["extra_strength", "stamina_penalty", "cancel"],
];
const CHECK_LEAD = ["stat", "skill", "dc", "modifier", "target", "against"];

/**
 * An action within another has its own command's fields, whose defaults are known.
 * @param {Schema} allowed
 * @param {Fields} own
 */
function innerSchema(allowed, own) {
  const shared = Object.entries(own).filter(([key]) => key in allowed.properties && key !== "using");
  return { ...allowed, properties: { type: allowed.properties.type, ...Object.fromEntries(shared) } };
}

/**
 * @param {{command: Command, actor?: Combatant, aimed: boolean, suited: string[],
 *   onChange: (next: Fields) => void}} props `aimed` says that the action cannot do without a
 *   target, and `suited` names the paid options that suit it.
 */
export function CommandFields({ command, actor, aimed, suited, onChange }) {
  const schema = without(applicableSchema(command, actor), ...filledByMap(command));
  const required = [...schema.required, ...(aimed ? ["target"] : [])];
  const prepared = command.command;
  // An action within a `use` is an order, which its target carries out.
  const ordered = command.type === "use" ? find(app.fight.state, command.target) : undefined;
  const doer = ordered ?? actor;
  const { properties } = prepared ? applicableSchema(prepared, doer) : schema;
  const target = find(app.fight.state, (prepared ?? command).target);
  const usual = commandHints(actor, { isAttack: "flankers" in properties, target });
  const hints = { ...usual, ...magicHints(prepared ?? command, actor, usual) };
  const lead = command.type === "check" ? CHECK_LEAD : (leadOf(command) ?? LEAD);
  const drawnElsewhere = ["moves", "command", "using", ...NAMING_FIELDS];
  // Each dropped weapon has a button of its own.
  if (command.type === "pick_up") drawnElsewhere.push("item");
  // So has the fundamental spell for each realm, and the log calls it by that button.
  if (command.type === "cast") drawnElsewhere.push("against");
  const setter = (/** @type {string} */ key) => (/** @type {unknown} */ value) =>
    onChange(withKey(command, key, value));
  const setInnerUsing = (/** @type {unknown} */ using) =>
    setter("command")(withKey(prepared, "using", using));
  return html`${
    prepared &&
    html`<${Members}
      schema=${innerSchema(plain(schema.properties.command), properties)}
      lead=${LEAD}
      showsSet
      hints=${ordered ? commandHints(ordered) : hints}
      value=${prepared}
      onChange=${setter("command")}
    />
    ${
      doer &&
      "using" in properties &&
      html`<${Using} who=${doer} suited=${[]} value=${prepared.using} onChange=${setInnerUsing} />`
    }`
  }
    <${Members}
      schema=${{ ...without(schema, ...drawnElsewhere), required }}
      lead=${prepared && !ordered ? Object.keys(schema.properties) : lead}
      showsSet
      hints=${ordered && prepared ? { ...hints, target: { ...hints.target, label: "Ordered ally" } } : hints}
      value=${command}
      onChange=${onChange}
    />
    ${
      actor &&
      "using" in schema.properties &&
      html`<${Using} who=${actor} suited=${suited} value=${command.using} onChange=${setter("using")} />`
    }
    ${"moves" in schema.properties && html`<${Moves} value=${command.moves} onChange=${setter("moves")} />`}`;
}
