/** Puts text on the clipboard, or shows it for the user to copy. */

import { openDialog, update } from "../state/store.js";
import { Dialog } from "../widgets/dialog.js";
import { html } from "../widgets/ui.js";

/** @import {Input} from "../common/forms/inputs.js" */

/**
 * Where the page may not write to the clipboard, as on plain HTTP across a network.
 * @param {{name: string, text: string}} props
 */
const CopyDialog = ({ name, text }) =>
  html`<${Dialog} title="Copy this ${name}" closeText="Close" wide>
    <textarea
      readonly
      autofocus
      rows="12"
      aria-label=${name}
      value=${text}
      onFocus=${(/** @type {Input} */ event) => event.currentTarget.select()}
    ></textarea>
  <//>`;

/**
 * @param {string} name What the text is.
 * @param {string} text
 */
export async function copy(name, text) {
  try {
    await navigator.clipboard.writeText(text);
    update({ notice: { text: `The ${name} is on the clipboard.` } });
  } catch {
    openDialog(html`<${CopyDialog} name=${name} text=${text} />`);
  }
}
