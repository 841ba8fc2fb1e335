// The replies of `play`, as the actions that get cards and as the result that a macro gets.

/** @typedef {Rulekeeper.Reply} Reply */

/** @param {Rulekeeper.Told[]} results */
const shownOf = (results) => results.flatMap((result) => result.public ?? []);

/**
 * Moves the result of a command that waits to `waiting`.
 * @param {Reply} reply
 * @returns {Reply}
 */
export function withoutWaiting(reply) {
  if (!reply.prompt) return reply;
  return { ...reply, results: reply.results.slice(0, -1), waiting: reply.results.at(-1) };
}

/**
 * @param {Reply | null} first
 * @param {Reply} next
 * @returns {Reply}
 */
export function joined(first, next) {
  if (!first) return next;
  return {
    ...next,
    played: [...first.played, ...next.played],
    results: [...first.results, ...next.results],
    changes: [...first.changes, ...next.changes],
  };
}

/**
 * The commands that were sent together are one action. Each that a tactic chose starts its own.
 * @param {Reply} reply
 * @param {string} id the job's, which its first action takes
 * @param {number} earlier how many commands the job has already played
 * @returns {Rulekeeper.Action[]}
 */
export function actionsIn({ played, results }, id, earlier) {
  const starts = played.flatMap(({ why }, index) => (why || !index ? [index] : []));
  return starts.map((start, place) => {
    const span = [start, starts[place + 1]];
    const own = played.slice(...span);
    return {
      id: earlier + start ? `${id}+${earlier + start}` : id,
      played: own.map(({ command, changes }) => ({ command, changes })),
      changes: own.flatMap(({ changes }) => changes),
      results: results.slice(...span),
      shown: shownOf(results.slice(...span)),
    };
  });
}

/**
 * What the macro gets: no more than its user may read in chat.
 * @param {Rulekeeper.JobOrigin} job
 * @param {Reply} reply
 * @param {Rulekeeper.Told[]} [shown]
 * @returns {Rulekeeper.Result}
 */
export function resultFor({ id, sender, mode }, reply, shown = shownOf(reply.results)) {
  const forPlayer = mode === "blind" ? [] : shown;
  const results = sender.isGM ? reply.results : forPlayer;
  const isOpen = results.length && results.every(({ outcome }) => outcome);
  const outcomes = isOpen ? results.map(({ outcome }) => outcome) : null;
  /** @param {"summary" | "brief"} key */
  const told = (key) => results.flatMap((result) => result[key] || []).join(" ");
  return {
    status: "resolved",
    id,
    summary: told("summary"),
    brief: told("brief"),
    outcome: outcomes?.[0] ?? null,
    outcomes,
    changes: sender.isGM ? reply.changes : null,
    seed: sender.isGM ? reply.seed : null,
  };
}
