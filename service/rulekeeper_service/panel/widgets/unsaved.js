/** What has been entered in a dialog and not saved. Nothing discards it without a word. */

import { keep, recall } from "../state/storage.js";
import { app, update } from "../state/store.js";
import { useLayoutEffect, useState } from "./ui.js";

const STORED = "unsaved-dialog";

/**
 * While a dialog is edited, the browser asks before it leaves the page. A phone's browser may not
 * ask, so the dialog's title is left for `tellOfLostDialog`.
 * @param {string} title
 * @param {unknown} draft Counts what buttons change. Typing and ticking count through `noteInput`.
 */
export function useUnsaved(title, draft) {
  const text = JSON.stringify(draft);
  const [opened] = useState(text);
  const [touched, setTouched] = useState(false);
  const edited = touched || text !== opened;
  useLayoutEffect(() => {
    if (!edited) return;
    const warn = (/** @type {Event} */ event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    keep(STORED, title, "sessionStorage");
    return () => {
      removeEventListener("beforeunload", warn);
      keep(STORED, null, "sessionStorage");
    };
  }, [edited]);
  return {
    noteInput: () => setTouched(true),
    mayDiscard: () => !edited || confirm("Discard what you have entered?"),
  };
}

export function tellOfLostDialog() {
  const title = recall(STORED, "sessionStorage");
  keep(STORED, null, "sessionStorage");
  if (!title || app.notice) return;
  update({ notice: { text: `The page was reloaded, so what you entered in "${title}" was not saved.` } });
}
