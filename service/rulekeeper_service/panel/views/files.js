/** A file that the GM imports or drops on the page: a fight or a map. */

import { importFile } from "../fight/opening.js";
import { ImportMapDialog, isMapFile, openMapFile } from "../map/import-map.js";
import { MapDialog } from "../map/map-dialog.js";
import { app } from "../state/store.js";
import { attempt } from "../transport/problems.js";

/** @param {File} file */
export const openFile = async (file) => ((await isMapFile(file)) ? openMapFile : importFile)(file);

/** @param {File[]} files */
async function openDropped(files) {
  const { ready, unreadable, dialog } = app;
  if (!ready || unreadable) throw new Error("Open a fight first.");
  if (dialog && dialog.type !== MapDialog && dialog.type !== ImportMapDialog)
    throw new Error("Close the dialog before you drop a file.");
  if (files.length !== 1) throw new Error("Drop one file at a time.");
  await openFile(files[0]);
}

export function listenForDrops() {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    const files = Array.from(event.dataTransfer?.files ?? []);
    attempt(() => openDropped(files));
  });
}
