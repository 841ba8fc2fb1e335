/** Puts a homebrew item in a hand, in a game whose sheets have no list of equipment. */

import { AddListed } from "../common/forms/fields.js";
import { label } from "../common/words.js";
import { itemName } from "../forms/feats.js";
import { app } from "../state/store.js";
import { html } from "../widgets/ui.js";

/** @import {Fields} from "../state/types.js" */

/** @param {{sheet: Fields, onChange: (sheet: Fields) => void}} props */
export function HomebrewGear({ sheet, onChange }) {
  const ways = app.catalogue.equipment.flatMap((item) =>
    ("damage_class" in item ? ["weapon", "off_hand"] : ["shield"]).map((hand) => ({ item, hand })),
  );
  if (!ways.length) return null;
  return html`<fieldset>
    <legend>Homebrew items</legend>
    <${AddListed}
      what="Homebrew items"
      choices=${ways.map(({ item, hand }, at) => [String(at), `${label(hand)}: ${itemName(item)}`])}
      onAdd=${(/** @type {string} */ at) => onChange({ ...sheet, [ways[+at].hand]: ways[+at].item })}
    />
  </fieldset>`;
}
