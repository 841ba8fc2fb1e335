/** The pictures of a fight's maps. A map holds only a name, so the service never gets one. */

import { blobOf, forgetPictures, recallPicture } from "../state/picture-storage.js";
import { app } from "../state/store.js";
import { storedText } from "./stored.js";

/** @import {PlacedPicture, Picture} from "../state/map-types.js" */
/** @import {Fields, Fight} from "../state/types.js" */

export const NOT_STORED =
  "This browser is not storing the map's picture, so a reload would lose it. Use Export to keep it.";

const NAMED = /"picture":("(?:[^"\\]|\\.)*")/g;

/** @param {string} text A fight as JSON. Its log names the maps that an undo would bring back. */
const namesIn = (text) =>
  new Set(Array.from(text.matchAll(NAMED), ([, name]) => JSON.parse(name)));

/**
 * The open fight's picture, placed in the units of `map/geometry.js`.
 * @returns {Promise<PlacedPicture | null>}
 */
export async function openPicture() {
  const name = app.fight.state?.map?.picture;
  const picture = name && (await recallPicture(name));
  // It starts at the corner of cell [0, 0], whose centre is the drawing's origin.
  return picture ? { ...picture, x: -0.5, y: -0.5 } : null;
}

/**
 * @param {Fields} written `image` is in base64, and `width` and `height` are in cells.
 * @returns {Promise<Picture | null>} Null if it is no picture that this browser can draw.
 */
export async function readPicture({ image, width, height }) {
  if (![width, height].every((length) => Number.isFinite(length) && length > 0)) return null;
  const trial = new Image();
  try {
    const text = atob(image);
    const blob = blobOf(new Uint8Array(text.length).map((_, at) => text.charCodeAt(at)));
    await new Promise((onload, onerror) =>
      Object.assign(trial, { onload, onerror, src: URL.createObjectURL(blob) }),
    );
    return { blob, width, height };
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(trial.src);
  }
}

/** @type {(blob: Blob) => Promise<string>} */
const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** @param {Fight} fight The `pictures` of its file, if it has any. */
export async function writtenPictures(fight) {
  const written = [];
  for (const name of namesIn(JSON.stringify(fight))) {
    const { blob, ...size } = (await recallPicture(name)) ?? {};
    if (blob) written.push([name, { ...size, image: await base64Of(blob) }]);
  }
  return written.length ? Object.fromEntries(written) : undefined;
}

/** @param {string} text A fight's file, which `read` has accepted. */
export async function carriedPictures(text) {
  /** @type {[string, Picture][]} */
  const pictures = [];
  for (const [name, written] of Object.entries(JSON.parse(text).pictures ?? {})) {
    const picture = await readPicture(written ?? {});
    if (!picture) throw new Error(`The picture "${name}" of its "pictures" is damaged.`);
    pictures.push([name, picture]);
  }
  return pictures;
}

/** Deletes those that neither the open fight nor a stored one names. */
export const forgetUnusedPictures = () =>
  forgetPictures((name) =>
    [JSON.stringify(app.fight), ...app.systems.map(({ id }) => storedText(id) ?? "")].some((text) =>
      text.includes(`"picture":${JSON.stringify(name)}`),
    ),
  );
