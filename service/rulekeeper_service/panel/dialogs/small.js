/** The dialogs that ask or show one thing. */

import { setKey } from "../api.js";
import { Checkbox } from "../forms/inputs.js";
import { openEmpty, openExample } from "../session.js";
import { app } from "../store.js";
import { html, useState } from "../ui.js";
import { Dialog, useWork } from "./dialog.js";

/** @import {Input} from "../forms/inputs.js" */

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

export function NewFightDialog() {
  const { error, run } = useWork();
  const { system } = app.fight;
  return html`<${Dialog}
    title="New ${app.catalogue.name} fight"
    error=${error}
    buttons=${html`<button type="button" onClick=${() => run(() => openEmpty(system))}>
        Start empty
      </button>
      <button type="button" onClick=${() => run(() => openExample(system))}>
        Open the example
      </button>`}
  >
    <p>
      This replaces the current fight, its log and its house rules. To keep them, cancel and use
      Export first.
    </p>
  <//>`;
}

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
