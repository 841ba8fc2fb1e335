/** Asks for the service's key. */

import { Checkbox } from "../common/forms/inputs.js";
import { setKey } from "../transport/api.js";
import { Dialog } from "../widgets/dialog.js";
import { html, useState } from "../widgets/ui.js";

/** @import {Input} from "../common/forms/inputs.js" */

/** @param {{refused: boolean, supply: () => void}} props */
export function KeyDialog({ refused, supply }) {
  const [key, setTyped] = useState("");
  const [remember, setRemember] = useState(false);
  const submit = () => {
    setKey(key.trim(), remember);
    supply();
  };
  return html`<${Dialog}
    title="This service needs its key"
    error=${refused ? new Error("That key was not accepted.") : null}
    onSubmit=${submit}
    onClose=${null}
    buttons=${html`<button class="primary">Continue</button>`}
  >
    <p>Whoever runs the service set it as <code>RULEKEEPER_API_KEY</code>.</p>
    <label class="field">
      <span>Key</span>
      <input
        type="password"
        pattern="[ -~]+"
        title="A key has only ASCII letters, digits, spaces and punctuation."
        required
        autofocus
        value=${key}
        onInput=${(/** @type {Input} */ event) => setTyped(event.currentTarget.value)}
      />
    </label>
    <${Checkbox} text="Remember it on this device" checked=${remember} onChange=${setRemember} />
  <//>`;
}
