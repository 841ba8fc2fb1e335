// Asks for a reaction or for real dice. The owners and the GM are all asked, the first answer
// counts, and silence takes the service's default.

import { findActor } from "../actors/actors.js";
import { titleCase } from "../common/words.js";
import { seconds } from "../storage/settings.js";
import { call, handle } from "../transport/socket.js";
import { confirmDialog, showDialog } from "../widgets/dialog.js";
import { costSuffix, element } from "../widgets/html.js";

/** @type {Map<string, AbortController>} the dialogs open on this client */
const open = new Map();

/**
 * On the GM's client.
 * @param {Rulekeeper.Reply} reply a pending one
 * @param {Rulekeeper.Snapshot} snapshot
 * @param {Rulekeeper.Mode} mode
 */
export async function ask(reply, snapshot, mode) {
  const { prompt } = reply;
  const actor = findActor(prompt.who);
  const owners = game.users.filter(
    (user) => user.active && !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")),
  );
  const { kind, options, count, sides } = prompt;
  const limit = seconds("promptSeconds");
  const question = { id: foundry.utils.randomID(), kind, options, count, sides, limit };
  const over = new AbortController();
  const users = [...owners, game.user];

  const answer = await new Promise((settle) => {
    const timer = setTimeout(() => settle(prompt.default), limit * 1000);
    over.signal.addEventListener("abort", () => clearTimeout(timer));
    const answers = users.map(async (user) => {
      const told = wording(user, reply, snapshot, mode);
      const given = await call(user, "prompt", { ...question, ...told }, over.signal);
      if (given === "default") settle(prompt.default);
      else if (fits(prompt, given)) settle(kind === "roll" ? given : options[given].value);
    });
    // Everyone has closed the dialog.
    void Promise.allSettled(answers).then(() => settle(prompt.default));
  });
  for (const user of users) {
    void call(user, "closePrompt", { id: question.id }, over.signal).catch(() => {});
  }
  over.abort();
  return answer;
}

/**
 * The question and the action so far, as far as this user may know them.
 * @param {User.Implementation} user
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Snapshot} snapshot
 * @param {Rulekeeper.Mode} mode
 */
function wording(user, reply, snapshot, mode) {
  const { text, kind, who, decision } = reply.prompt;
  /** @param {Rulekeeper.Told[]} results */
  const story = (results) => results.map(({ summary }) => summary).join(" ");
  if (user.isGM) return { text, story: story(reply.results) };
  const { results, prompt } = reply.public;
  if (mode === "public") return { text: prompt, story: story(results) };
  // The question for a choice names the attacker, whose action is private.
  const name = snapshot.actors.get(who)?.combatant.name;
  return { text: kind === "roll" ? text : `${name}: ${titleCase(decision)}?`, story: "" };
}

/**
 * An answer is an option's index or the faces, so that it cannot carry a modifier.
 * @param {Rulekeeper.Prompt} prompt
 * @param {unknown} given
 */
function fits({ kind, options, count, sides }, given) {
  /** @type {(value: any, low: number, high: number) => boolean} */
  const within = (value, low, high) => Number.isInteger(value) && value >= low && value <= high;
  if (kind === "choice") return within(given, 0, options.length - 1);
  return (
    Array.isArray(given) && given.length === count && given.every((face) => within(face, 1, sides))
  );
}

/** @param {Rulekeeper.Prompt & {id: string, story: string, limit: number}} question */
async function show({ id, kind, text, story, options, count, sides, limit }) {
  const closer = new AbortController();
  open.set(id, closer);
  /** @type {number | number[] | null} */
  let given = null;
  /** @type {(label: string, read: () => typeof given) => HTMLElement} */
  const button = (label, read) => {
    const onclick = () => {
      given = read();
      if (given !== null) closer.abort();
    };
    return element("button", { type: "button", onclick }, label);
  };
  const faces = Array.from({ length: kind === "roll" ? count : 0 }, (_, index) =>
    element("input", {
      type: "number",
      min: "1",
      max: String(sides),
      ariaLabel: `Die ${index + 1}`,
    }),
  );
  const typed = () => {
    const missing = faces.find((face) => !face.value || !face.reportValidity());
    missing?.focus();
    return missing ? null : faces.map((face) => face.valueAsNumber);
  };
  const useDice = button("Use these dice", typed);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    // It would press the dialog's own button, which throws the typed dice away.
    event.preventDefault();
    useDice.click();
  };
  const controls =
    kind === "roll"
      ? [element("div", { className: "rulekeeper-row", onkeydown }, ...faces), useDice]
      : options.map(({ text, cost, forecast }, index) => {
          const choice = button(text + costSuffix(cost), () => index);
          if (forecast) choice.append(element("small", {}, forecast.text));
          return choice;
        });
  const label = kind === "roll" ? "Roll for me" : "Decline";
  const hint = element("p", { className: "hint" }, `"${label}" is chosen after ${limit} seconds.`);
  const body = element(
    "div",
    { className: "rulekeeper-menu" },
    element("p", {}, story),
    ...controls,
    hint,
  );
  const pressed = await showDialog({ title: text, body, label, signal: closer.signal });
  open.delete(id);
  return pressed ? "default" : given;
}

export function registerPrompts() {
  handle("prompt", async (question, sender) => (sender.isGM ? show(question) : null));
  handle("confirm", async (question, sender) => sender.isGM && confirmDialog(question));
  handle("closePrompt", async ({ id }, sender) => sender.isGM && open.get(id)?.abort());
}
