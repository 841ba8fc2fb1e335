/** What a command stops to ask: a reaction, or real dice. */

import { Members } from "../forms/fields.js";
import { commandHints } from "../forms/hints.js";
import { readFaces } from "../forms/inputs.js";
import { answerSchema, commandSchema } from "../forms/schema.js";
import { abandonPending, answer } from "../play.js";
import { app } from "../store.js";
import { html, once, useState } from "../ui.js";
import { Lines } from "../views/log.js";
import { costText, counted, find, label } from "../words.js";
import { Dialog, useWork } from "./dialog.js";

/** @import {Fields, Line, Prompt} from "../types.js" */
/** @typedef {{prompt: Prompt, lines: Line[]}} Props */

const RECENT_LINES = 5;

/** @param {{lines: Line[]}} props */
const SoFar = ({ lines }) =>
  html`<div class="so-far">
    <strong>${app.fight.pending?.title}</strong>
    <${Lines} lines=${lines.slice(-RECENT_LINES)} />
  </div>`;

/** @param {Props} props */
function Choice({ prompt, lines }) {
  const { error, run } = useWork();
  const command = app.fight.pending?.command;
  const [shaping, setShaping] = useState(/** @type {Fields} */ ({ dodge: command?.dodge }));
  // The circumstances of a dodge are the attack's field, but are known only now.
  const { dodge: terms } = commandSchema(command?.type ?? "check").properties;
  const schema = { properties: { ...answerSchema().properties, ...(terms && { dodge: terms }) } };
  const who = find(app.fight.state, prompt.who);
  const choose = (/** @type {unknown} */ value) => {
    const { dodge, ...shape } = shaping;
    run(() =>
      answer(Object.keys(shape).length ? { ...shape, value } : value, { fields: { dodge } }),
    );
  };
  const pressDigit = (/** @type {KeyboardEvent} */ { key, target, repeat }) => {
    const option = prompt.options[Number(key) - 1];
    if (option && !repeat && target instanceof HTMLButtonElement) choose(option.value);
  };
  const points = [...new Set(prompt.options.flatMap(({ cost }) => Object.keys(cost)))];
  return html`<${Dialog}
    title=${prompt.text}
    error=${error}
    onClose=${abandonPending}
    closeText="Cancel the action"
  >
    <${SoFar} lines=${lines} />
    ${
      points.length > 0 &&
      html`<p class="help">Now: ${points.map((key) => `${label(key)} ${who?.[key]}`).join(", ")}</p>`
    }
    <div class="answers" onKeyDown=${pressDigit}>
      ${prompt.options.map(
        ({ value, text, cost }, at) =>
          html`<button type="button" autofocus=${!at} onClick=${once(() => choose(value))}>
            <kbd aria-hidden="true">${at + 1}</kbd>
            <span>${text}</span>
            <small>${costText(cost)}</small>
          </button>`,
      )}
    </div>
    <${Members}
      schema=${schema}
      lead=${[]}
      hints=${commandHints(who)}
      value=${shaping}
      onChange=${setShaping}
    />
  <//>`;
}

/** @param {Props} props */
function Roll({ prompt, lines }) {
  const { error, run } = useWork();
  const [typed, setTyped] = useState("");
  const { count, sides } = prompt;
  const submit = () => {
    const faces = readFaces(typed, sides);
    if (faces.length === count) return answer(faces);
    throw new Error(`This roll takes ${counted(count, "face")}, and you typed ${faces.length}.`);
  };
  const leave = (/** @type {boolean} */ rollTheRest) =>
    once(() => run(() => answer(prompt.default, { rollTheRest })));
  return html`<${Dialog}
    title=${prompt.text}
    error=${error}
    onSubmit=${() => run(submit)}
    onClose=${abandonPending}
    closeText="Cancel the action"
    buttons=${html`<button class="primary">Use these dice</button>
      <button type="button" onClick=${leave(false)}>Roll for me</button>
      <button type="button" onClick=${leave(true)}>Roll all the rest</button>`}
  >
    <${SoFar} lines=${lines} />
    <label class="field faces">
      <span>Faces of ${count}d${sides}, with spaces between</span>
      <input
        autofocus
        autocomplete="off"
        inputmode=${sides < 10 ? "numeric" : "text"}
        value=${typed}
        onInput=${(/** @type {import("../forms/inputs.js").Input} */ event) =>
          setTyped(event.currentTarget.value)}
      />
    </label>
  <//>`;
}

/** @param {Props} props */
export function PromptDialog(props) {
  const { kind, who, key } = props.prompt;
  return html`<${kind === "roll" ? Roll : Choice} key=${JSON.stringify([who, key])} ...${props} />`;
}
