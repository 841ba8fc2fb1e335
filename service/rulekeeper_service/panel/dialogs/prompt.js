/** What a command stops to ask: a reaction, or real dice. */

import { Members, withKey } from "../common/forms/fields.js";
import { readFaces } from "../common/forms/inputs.js";
import { costText, counted, label } from "../common/words.js";
import { abandonPending, answer, stepBack } from "../fight/play.js";
import { previewAnswers } from "../fight/question.js";
import { same } from "../fight/sheet-patch.js";
import { isInPlay, only } from "../forms/applicable.js";
import { commandHints } from "../forms/hints.js";
import { answerSchema, commandSchema } from "../forms/schema.js";
import { suitedTo, Using } from "../forms/using.js";
import { draftOf, useDraft } from "../state/drafts.js";
import { app } from "../state/store.js";
import { find } from "../state/words.js";
import { inPlainWords } from "../transport/problems.js";
import { Dialog, useWork } from "../widgets/dialog.js";
import { Lines } from "../widgets/lines.js";
import { html, once, useReply } from "../widgets/ui.js";

/** @import {Input} from "../common/forms/inputs.js" */
/** @import {Fields, Prompt, Question} from "../state/types.js" */

const RECENT_LINES = 5;
const TYPING_MS = 150;
/** The decisions that lead to no roll of their own, and so have nothing to shape. */
const UNROLLED = ["flank", "inspiration"];

/**
 * The next command of a turn may ask the same question, and must not inherit what was entered.
 * @param {Question} question
 */
const identityOf = ({ done, prompt: { who, key, count, dice_names } }) =>
  JSON.stringify([app.fight.state.step, done.length, who, key, count, dice_names]);

/**
 * What has been entered at this question. It is still there after Back or a reload.
 * @template T
 * @param {Question} question
 * @param {T} atFirst
 * @returns {[T, (entered: T) => void]}
 */
function useEntered(question, atFirst) {
  const [answers = {}, setAnswers] = useDraft("answers");
  const identity = identityOf(question);
  const enter = (/** @type {T} */ entered) => setAnswers({ ...answers, [identity]: entered });
  return [answers[identity] ?? atFirst, enter];
}

const isAnythingEntered = () =>
  Object.values(draftOf("answers") ?? {}).some((entered) => Object.values(entered).some(Boolean));

/**
 * @param {Question & {work: ReturnType<typeof useWork>, onSubmit?: () => void, buttons?: unknown,
 *   children: unknown}} props
 */
function PromptFrame({ prompt, lines, work: { error, run }, onSubmit, buttons, children }) {
  const { title, earlier = [] } = app.fight.pending ?? {};
  const lost = earlier.length ? `the ${counted(earlier.length, "answer")} so far` : "what you entered";
  const cancel = () =>
    (!(earlier.length || isAnythingEntered()) || confirm(`Cancel "${title}", and lose ${lost}?`)) &&
    run(abandonPending);
  const back = html`<button type="button" onClick=${once(() => run(stepBack))}>Back</button>`;
  return html`<${Dialog}
    title=${prompt.text}
    error=${error}
    onSubmit=${onSubmit}
    onClose=${cancel}
    closeText="Cancel the action"
    buttons=${html`${buttons}${earlier.length > 0 && back}`}
  >
    <div class="so-far">
      <strong>${title}</strong>
      <${Lines} lines=${lines.slice(-RECENT_LINES)} />
    </div>
    ${children}
  <//>`;
}

/**
 * What can shape the roll that this decision leads to.
 * @param {Prompt} prompt
 * @param {string} commandType
 */
function shapingSchema({ who, decision, options }, commandType) {
  const applies = (/** @type {string} */ key) =>
    isInPlay(key, find(app.fight.state, who)) &&
    key !== "using" &&
    !UNROLLED.includes(decision) &&
    (!["weapon", "mode"].includes(key) || decision === "opportunity_attack");
  // The circumstances of a dodge are the attack's field, but are known only now.
  const dodge =
    options.some(({ value }) => value === "dodge") && commandSchema(commandType).properties.dodge;
  return { properties: { ...only(answerSchema(), applies).properties, ...(dodge && { dodge }) } };
}

/** @param {Question} props */
function Choice(props) {
  const { prompt, command, points } = props;
  const work = useWork();
  const [shaping, setShaping] = useEntered(props, /** @type {Fields} */ ({ dodge: command.dodge }));
  const who = find(app.fight.state, prompt.who);
  const schema = shapingSchema(prompt, command.type);
  const { dodge = null, ...preview } = shaping;
  const amend = same(dodge, command.dodge ?? null) ? undefined : { dodge };
  const isShaped = Boolean(amend) || Object.keys(preview).length > 0;
  const shaped = useReply(
    async () => (isShaped ? previewAnswers(app.fight, props, { preview, amend }) : undefined),
    [JSON.stringify(shaping)],
    isShaped ? TYPING_MS : 0,
  );
  // Figures that no longer hold are not shown.
  const isUnknown = isShaped && (shaped.stale || !shaped.value);
  const options = (isShaped && shaped.value) || prompt.options;
  const choose = (/** @type {unknown} */ value) =>
    work.run(() => answer({ ...preview, value }, { amend }));
  const pressDigit = (/** @type {KeyboardEvent} */ { key, target, repeat }) => {
    const option = options[Number(key) - 1];
    if (option && !repeat && target instanceof HTMLButtonElement) choose(option.value);
  };
  const paidWith = [...new Set(options.flatMap(({ cost }) => Object.keys(cost)))];
  /** @type {Fields} */
  const held = { ...who, ...app.derived[prompt.who]?.counters, ...points };
  const now = paidWith.filter((key) => key in held).map((key) => `${label(key)} ${held[key]}`);
  const error = work.error ?? (isShaped ? shaped.error : null);
  return html`<${PromptFrame} ...${props} work=${{ ...work, error }}>
    ${now.length > 0 && html`<p class="help">Now: ${now.join(", ")}</p>`}
    <div class="answers ${isUnknown ? "unknown" : ""}" aria-busy=${isShaped && shaped.stale} onKeyDown=${pressDigit}>
      ${options.map(({ value, text, cost, forecast, refusal }, at) => {
        const terms = refusal ? inPlainWords(refusal) : forecast?.text;
        return html`<button type="button" class=${refusal ? "refused" : ""} autofocus=${!at} onClick=${once(() => choose(value))}>
          <kbd aria-hidden="true">${at + 1}</kbd>
          <span>${text} ${terms && html`<small class="forecast">${terms}</small>`}</span>
          <small>${!refusal && costText(cost)}</small>
        </button>`;
      })}
    </div>
    ${
      who &&
      !UNROLLED.includes(prompt.decision) &&
      html`<${Using}
        who=${who}
        suited=${suitedTo(who, prompt)}
        value=${shaping.using}
        onChange=${(/** @type {unknown} */ using) => setShaping(withKey(shaping, "using", using))}
      />`
    }
    <${Members}
      schema=${schema}
      lead=${[]}
      showsSet
      hints=${commandHints(who)}
      value=${shaping}
      onChange=${setShaping}
    />
  <//>`;
}

/** @param {Question} props */
function Roll(props) {
  const { prompt, lastAnswer } = props;
  const { count, sides, dice_names: names } = prompt;
  const work = useWork();
  // Dice that differ have a box each, since the order of their faces changes the total.
  const boxes = names?.map((name) => `${label(name)} die`) ?? [
    `Faces of ${count}d${sides}, with spaces between`,
  ];
  /** @type {string[]} */
  const before = names?.map((_, at) => String(lastAnswer?.[at] ?? "")) ?? [lastAnswer?.join(" ") ?? ""];
  const [typed, setTyped] = useEntered(props, before);
  const submit = () => {
    const faces = readFaces(typed.join(" "), sides);
    if (faces.length === count) return answer(faces);
    throw new Error(`This roll takes ${counted(count, "face")}, and you typed ${faces.length}.`);
  };
  const leave = (/** @type {boolean} */ rollTheRest) =>
    once(() => work.run(() => answer(prompt.default, { rollTheRest })));
  const box = (/** @type {string} */ text, /** @type {number} */ at) =>
    html`<label class="field faces">
      <span>${text}</span>
      <input
        autofocus=${!at}
        autocomplete="off"
        required=${Boolean(names)}
        inputmode=${names || sides < 10 ? "numeric" : "text"}
        value=${typed[at]}
        onInput=${(/** @type {Input} */ event) => setTyped(typed.with(at, event.currentTarget.value))}
      />
    </label>`;
  return html`<${PromptFrame}
    ...${props}
    work=${work}
    onSubmit=${() => work.run(submit)}
    buttons=${html`<button class="primary">Use these dice</button>
      <button type="button" onClick=${leave(false)}>Roll for me</button>
      <button type="button" onClick=${leave(true)}>Roll all the rest</button>`}
  >
    <div class="dice-boxes">${boxes.map(box)}</div>
  <//>`;
}

/** @param {Question} props */
export const PromptDialog = (props) =>
  html`<${props.prompt.kind === "roll" ? Roll : Choice} key=${identityOf(props)} ...${props} />`;
