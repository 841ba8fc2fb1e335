/** Gives a fight a map, changes its size, or takes it away. */

import { Members } from "../common/forms/fields.js";
import { Checkbox } from "../common/forms/inputs.js";
import { perform, performAll } from "../fight/play.js";
import { same } from "../fight/sheet-patch.js";
import { app, closeDialog, openDialog } from "../state/store.js";
import { onClickAttempt } from "../widgets/clicks.js";
import { FormDialog } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";
import { LONGEST_SIDE, viewOf } from "./geometry.js";
import { ImportMapDialog } from "./import-map.js";
import { lineUp } from "./line-up.js";
import { cellsOf, tokens } from "./tokens.js";

/** @import {Bounds, GameMap} from "../state/map-types.js" */
/** @import {Fields} from "../state/types.js" */

const SIDE = { type: "integer", minimum: 2, maximum: LONGEST_SIDE };
const SHAPE = { grid: { enum: ["hex", "square"] }, columns: SIDE, rows: SIDE };

/** @param {{properties: Fields, value: Fields, onChange: (value: Fields) => void}} props */
const Questions = ({ properties, ...props }) =>
  html`<${Members} schema=${{ properties, required: Object.keys(properties) }} hints=${{}} ...${props} />`;

/** @type {(size: Fields, west?: number, north?: number) => Bounds} */
const boundsOf = ({ columns, rows }, west = 0, north = 0) => ({
  columns: [west, west + columns - 1],
  rows: [north, north + rows - 1],
});

const ImportButton = () =>
  html`<button type="button" onClick=${() => openDialog(html`<${ImportMapDialog} />`)}>
    Import a map…
  </button>`;

function NewMap() {
  const [draft, setDraft] = useState(
    /** @type {Fields} */ ({ grid: "hex", columns: 14, rows: 11 }),
  );
  const [linesUp, setLinesUp] = useState(true);
  async function save() {
    const map = { grid: draft.grid, bounds: boundsOf(draft) };
    const living = app.fight.state.combatants.filter(({ dead }) => !dead);
    const places = linesUp ? await lineUp(map, living, []) : [];
    await performAll("Map added", [{ type: "set_map", map }, ...places]);
  }
  return html`<${FormDialog} title="Add a map" verb="Add the map" save=${save} buttons=${html`<${ImportButton} />`}>
    <p>On a map, range, cover and who may react follow from where everyone stands.</p>
    <${Questions} properties=${SHAPE} value=${draft} onChange=${setDraft} />
    <${Checkbox} text="Line the sides up on it" checked=${linesUp} onChange=${setLinesUp} />
  <//>`;
}

/** @param {{map: GameMap}} props */
function OpenMap({ map }) {
  const { columns, rows } = map.bounds ?? viewOf(map, tokens().flatMap(cellsOf));
  const size = { columns: columns[1] - columns[0] + 1, rows: rows[1] - rows[0] + 1 };
  const [draft, setDraft] = useState(/** @type {Fields} */ (size));
  const side = { ...SIDE, minimum: 1, maximum: undefined };
  const save = async () =>
    same(draft, size) ||
    perform("Map resized", { type: "paint", bounds: boundsOf(draft, columns[0], rows[0]) });
  const remove = onClickAttempt(() => {
    closeDialog();
    return perform("Map taken away", { type: "set_map", map: null });
  });
  return html`<${FormDialog}
    title="The map"
    verb="Resize"
    save=${save}
    buttons=${html`<button type="button" onClick=${remove}>Take the map away</button><${ImportButton} />`}
  >
    <p>It grows and shrinks at the east and the south.</p>
    <p>For another grid, take it away and add a new one. Undo brings it back.</p>
    <${Questions} properties=${{ columns: side, rows: side }} value=${draft} onChange=${setDraft} />
  <//>`;
}

export function MapDialog() {
  const { map } = app.fight.state;
  return map ? html`<${OpenMap} map=${map} />` : html`<${NewMap} />`;
}
