// The question that play has stopped at: keeps it, asks it with buttons, and reads its answer.

import { eventRows, tellItWentToTheGm } from "./cards.js";
import { TO_EVERYONE, TO_THE_GM, post } from "./chat.js";
import { UserError } from "./common/errors.js";
import { costText } from "./common/words.js";
import { gameNamed } from "./requests.js";
import { controls } from "./senders.js";
import { loadQuestion, storeQuestion } from "./storage.js";

/** @typedef {import("./requests.js").ChatRequest} ChatRequest */

const ANSWER = /^answer\b\s*(?:question=(\w+)\s*)?(?:option=(\d+)|(.*?))\s*(?:\/\/.*)?$/is;

/** @type {(request: ChatRequest, reply: Played) => Prompt | null} Null if it is secret. */
const publicPrompt = ({ secret }, reply) => (secret ? null : reply.public.prompt);

/**
 * Keeps the reply's question in place of the last one. Its id tells its buttons from older ones.
 * @param {ChatRequest} request
 * @param {Played} reply
 */
export function keepQuestion(request, reply) {
  const { pending } = reply;
  const prompt = publicPrompt(request, reply) ?? reply.prompt;
  if (!prompt) return storeQuestion(null);
  const answers = prompt.options.map(({ value }) => value);
  const requests = [{ ...request, resume: undefined }];
  const id = crypto.randomUUID().slice(0, 8);
  storeQuestion({ id, who: prompt.who, answers, pending, requests });
}

/**
 * A button names its option by number, since the option's words may be a user's.
 * @param {Prompt} prompt
 * @param {Result | null} [soFar]
 * @returns {import("./template.js").Row[]}
 */
function questionRows({ kind, text, options }, soFar) {
  const answer = `answer question=${loadQuestion()?.id}`;
  /** @type {import("./template.js").Row[]} */
  const offers = options.map(({ text, cost, forecast }, place) => [
    `Option ${place + 1}`,
    [text, costText(cost), forecast?.text].filter(Boolean).join(" · "),
    ["Choose", `${answer} option=${place + 1}`],
  ]);
  if (kind === "roll") {
    offers.push(
      ["Your dice", "Or whisper rules:answer and the faces.", ["Enter", `${answer} ?{Faces}`]],
      ["No dice", "The service rolls.", ["Roll", `${answer} default`]],
    );
  }
  return [...eventRows({ events: soFar?.events ?? [] }), ["Question", text], ...offers];
}

/**
 * @param {ChatRequest} request
 * @param {Played} reply
 */
export function ask(request, reply) {
  if (!reply.prompt) return;
  const [shown, waiting] = [publicPrompt(request, reply), reply.results[reply.played.length]];
  if (shown) return post(TO_EVERYONE, "Question", questionRows(shown, waiting.public));
  post(TO_THE_GM, "Question", questionRows(reply.prompt, waiting));
  tellItWentToTheGm(request.resume?.sender ?? request.sender, "Question");
}

/**
 * What the whisper resumes: the waiting request and the rest of its line. Null if it is no answer.
 * @param {import("./listen.js").Whisper} whisper
 * @returns {ChatRequest[] | null}
 */
export function answeredBy({ text, sender }) {
  const [isAnswer, id, option, words] = ANSWER.exec(text) ?? [];
  if (!isAnswer) return null;
  const question = loadQuestion();
  if (!question || (id && id !== question.id))
    throw new UserError("stale", "That question is no longer open.");
  if (!controls(sender, question.who))
    throw new UserError("forbidden", "That question is for someone else.");
  const answer = question.answers[Number(option) - 1] ?? (words || undefined);
  const [waiting, ...rest] = question.requests.map((one) => ({
    ...one,
    game: gameNamed(one.game.id),
  }));
  return [{ ...waiting, resume: { pending: question.pending, answer, sender } }, ...rest];
}

/** Anything else that was played would leave the waiting command behind. */
export function requireNoQuestion() {
  if (!loadQuestion()) return;
  throw new UserError(
    "not_allowed",
    "A question is open, so send that again once it is answered. The GM can answer it too, " +
      "have it asked again with rules:answer, or drop the waiting command with rules:undo.",
  );
}
