/** Gives the fight a map from a Universal VTT file, or from a room drawn in characters. */

import { Single } from "../common/forms/inputs.js";
import { textOf } from "../fight/opening.js";
import { NOT_STORED, readPicture } from "../fight/pictures.js";
import { perform } from "../fight/play.js";
import { keepPicture } from "../state/picture-storage.js";
import { app, closeDialog, openDialog, update } from "../state/store.js";
import { importMap } from "../transport/api.js";
import { attempt } from "../transport/problems.js";
import { FormDialog } from "../widgets/dialog.js";
import { FileButton } from "../widgets/file-button.js";
import { html, useState } from "../widgets/ui.js";
import { cellName } from "./geometry.js";

/** @import {Cell, Picture} from "../state/map-types.js" */
/** @import {Problem} from "../transport/api.js" */

const UVTT_NAME = /\.(dd2vtt|df2vtt|uvtt)$/i;
export const MAP_FILES = ".dd2vtt,.df2vtt,.uvtt,.txt";
const EXAMPLE = "#########\n#A..+..B#\n#A..!.~B#\n#########";

/** A state does not hold a drawing's places, so they last until the map changes or a reload. */
let latest = { map: "", places: /** @type {[string, Cell][]} */ ([]) };

export const drawnPlaces = () =>
  latest.places.length && latest.map === JSON.stringify(app.fight.state.map) ? latest.places : [];

/** @param {File} file A fight may be saved as text too, and no drawing starts with a brace. */
export const isMapFile = async (file) =>
  UVTT_NAME.test(file.name) ||
  (/\.txt$/i.test(file.name) && !(await file.text()).trimStart().startsWith("{"));

/**
 * @param {Awaited<ReturnType<typeof importMap>>} reply
 * @param {string} source
 * @param {Picture | null} [picture]
 */
async function adopt({ map, places, warnings }, source, picture) {
  const question = `Replace the map with ${source}? Everyone is taken off it.`;
  if (app.fight.state.map && !confirm(question)) return;
  if (picture) {
    map.picture = crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (!(await keepPicture(map.picture, picture))) warnings.push(NOT_STORED);
  }
  await perform("Map imported", { type: "set_map", map });
  latest = {
    map: JSON.stringify(app.fight.state.map),
    places: Object.entries(places).flatMap(([name, cells]) =>
      cells.map((cell) => /** @type {[string, Cell]} */ ([name, cell])),
    ),
  };
  closeDialog();
  const named = Object.entries(places).map(
    ([place, cells]) => `${place} is at ${cells.map((cell) => cellName(map, cell)).join(", ")}.`,
  );
  const lines = [`Imported ${source}. Use Place to put everyone on it.`, ...named, ...warnings];
  update({ notice: { text: lines.join(" ") } });
}

/** @param {string} text */
function parsed(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new Error("It is cut short, or is not a Universal VTT file.");
  }
}

/**
 * @param {string} text
 * @param {string} source
 */
async function importUvtt(text, source) {
  const { image, ...uvtt } = parsed(text);
  const reply = await importMap({ uvtt });
  const { x: width, y: height } = uvtt.resolution.map_size;
  const picture = image ? await readPicture({ image, width, height }) : null;
  if (image && !picture) reply.warnings.push("Its picture is damaged, and is left out.");
  if (!image) reply.warnings.push("It has no picture.");
  await adopt(reply, source, picture);
}

/** @param {File} file A drawing is shown first, since it does not say which grid it is on. */
export async function openMapFile(file) {
  try {
    const text = await textOf(file);
    if (UVTT_NAME.test(file.name) || text.trimStart().startsWith("{"))
      await importUvtt(text, file.name);
    else openDialog(html`<${ImportMapDialog} key=${text} drawing=${text} />`);
  } catch (error) {
    const { message, passing } = /** @type {Problem} */ (error);
    // A fault's path is from the top of the file, not of the request.
    const cause = message.replace(/^\/uvtt(: )?/, "");
    throw Object.assign(new Error(`${file.name} was not imported. ${cause}`), { passing });
  }
}

/** @param {{drawing?: string}} props */
export function ImportMapDialog({ drawing = "" }) {
  const [text, setText] = useState(drawing);
  const [grid, setGrid] = useState("square");
  const save = async () => adopt(await importMap({ text, grid }), "the drawing");
  const open = (/** @type {File} */ file) => {
    closeDialog();
    attempt(() => openMapFile(file));
  };
  return html`<${FormDialog} title="Import a map" verb="Use the drawing" save=${save} draft=${text}>
    <p>
      <${FileButton} accept=${MAP_FILES} onFile=${open}>Open a file<//> from Dungeondraft or another
      Universal VTT tool, or draw a room with one character for each cell.
    </p>
    <textarea
      aria-label="Drawing"
      rows="10"
      wrap="off"
      required
      spellcheck=${false}
      placeholder=${EXAMPLE}
      value=${text}
      onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => setText(event.currentTarget.value)}
    ></textarea>
    <p class="help">
      . floor, # solid, = low, ~ water, : difficult, " vegetation, + shut door, ' open door, ! window.
      Letters and digits name places.
    </p>
    <${Single}
      label="Grid"
      required
      schema=${{ enum: ["square", "hex"] }}
      hint=${{}}
      value=${grid}
      onChange=${setGrid}
    />
  <//>`;
}
