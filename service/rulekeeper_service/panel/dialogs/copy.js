/** Shows text for the user to copy. */

import { Dialog } from "../widgets/dialog.js";
import { html } from "../widgets/ui.js";

/** @import {Input} from "../common/forms/inputs.js" */

/**
 * Where the page may not write to the clipboard, as on plain HTTP across a network.
 * @param {{text: string}} props
 */
export const CopyDialog = ({ text }) =>
  html`<${Dialog} title="Copy this command" closeText="Close" wide>
    <textarea
      readonly
      autofocus
      rows="12"
      aria-label="curl command"
      value=${text}
      onFocus=${(/** @type {Input} */ event) => event.currentTarget.select()}
    ></textarea>
  <//>`;
