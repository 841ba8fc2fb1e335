// Asks for a reaction or for real dice. The owners and the GM are all asked, the first answer
// counts, and silence takes the service's default.

import { findActor, nameOf, requireActor } from "../actors/actors.js";
import { titleCase } from "../common/words.js";
import { localize } from "../storage/language.js";
import { seconds } from "../storage/settings.js";
import { call, handle } from "../transport/socket.js";
import { confirmDialog, showDialog } from "../widgets/dialog.js";
import { costSuffix, element } from "../widgets/html.js";

/** The answer that declines a choice, or leaves a roll to the seed. */
export const DEFAULT = "default";

/** @type {Map<string, AbortController>} the dialogs open on this client */
const open = new Map();

/**
 * On the GM's client.
 * @param {Rulekeeper.Reply} reply a pending one
 * @param {Rulekeeper.Mode} mode
 * @returns {Promise<Rulekeeper.Answer>}
 */
export async function ask(reply, mode) {
  const actor = reply.public.prompt && findActor(reply.prompt.who);
  const owners = game.users.filter(
    (user) => user.active && !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")),
  );
  const [id, limit] = [foundry.utils.randomID(), seconds("promptSeconds")];
  const over = new AbortController();
  const users = [...owners, game.user];

  const given = await new Promise((settle) => {
    const timer = setTimeout(() => settle({ answer: DEFAULT }), limit * 1000);
    over.signal.addEventListener("abort", () => clearTimeout(timer));
    const answers = users.map(async (by) => {
      const question = { ...questionFor(by, reply, mode), id, limit };
      const answer = await call(by, "prompt", question, over.signal);
      if (answer) settle({ answer, by: answer === DEFAULT ? undefined : by });
    });
    // Everyone has closed the dialog.
    void Promise.allSettled(answers).then(() => settle({ answer: DEFAULT }));
  });
  for (const user of users) void call(user, "closePrompt", { id }, over.signal).catch(() => {});
  over.abort();
  return given;
}

/**
 * The question and the action so far, as far as this user may know them.
 * @param {User.Implementation} user
 * @param {Rulekeeper.Reply} reply
 * @param {Rulekeeper.Mode} mode
 */
function questionFor(user, { prompt, waiting, public: { prompt: shown } }, mode) {
  if (user.isGM) return { ...prompt, story: waiting?.summary ?? "" };
  if (mode === "public") return { ...shown, story: waiting?.public?.summary ?? "" };
  // The question for a choice names the attacker, whose action is private.
  const bare = `${nameOf(requireActor(prompt.who))}: ${titleCase(prompt.decision)}?`;
  return { ...shown, ...(prompt.kind === "choice" && { text: bare }), story: "" };
}

/** @param {Rulekeeper.Prompt & {id: string, story: string, limit: number}} question */
async function show({ id, kind, text, story, options, count, sides, limit }) {
  const closer = new AbortController();
  open.set(id, closer);
  /** @type {{value: unknown} | number[] | null} */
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
      ariaLabel: localize("prompt.die", { number: index + 1 }),
    }),
  );
  const typed = () => {
    const missing = faces.find((face) => !face.value || !face.reportValidity());
    missing?.focus();
    return missing ? null : faces.map((face) => face.valueAsNumber);
  };
  const useDice = button(localize("prompt.useDice"), typed);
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
      : options.map(({ value, text, cost, forecast }) => {
          const choice = button(text + costSuffix(cost), () => ({ value }));
          if (forecast) choice.append(element("small", {}, forecast.text));
          return choice;
        });
  const label = kind === "roll" ? localize("prompt.rollForMe") : localize("prompt.decline");
  const hint = element("p", { className: "hint" }, localize("prompt.limit", { label, limit }));
  const body = element(
    "div",
    { className: "rulekeeper-menu" },
    element("p", {}, story),
    ...controls,
    hint,
  );
  const pressed = await showDialog({ title: text, body, label, signal: closer.signal });
  open.delete(id);
  return pressed ? DEFAULT : given;
}

export function registerPrompts() {
  handle("prompt", async (question, sender) => (sender.isGM ? show(question) : null));
  handle("confirm", async (question, sender) => sender.isGM && confirmDialog(question));
  handle("closePrompt", async ({ id }, sender) => sender.isGM && open.get(id)?.abort());
}
