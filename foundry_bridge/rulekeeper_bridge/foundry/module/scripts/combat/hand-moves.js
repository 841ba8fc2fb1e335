// Tokens are also moved by hand, between actions. A replay needs those moves too, so the history
// holds each as a `place`, ahead of the next action that sees it.

import { allCards } from "../ui/cards.js";

/**
 * An entry for each token that is not where the latest card left it.
 * @param {Rulekeeper.Snapshot} snapshot
 * @returns {import("../common/history.js").Entry[]}
 */
export function handMoves({ board, state }) {
  if (!board) return [];
  const known = Object.assign({}, ...allCards().map(({ places }) => places));
  return state.combatants.flatMap(({ id, at }) => {
    const before = known[board.pieces.get(id)?.token.uuid ?? ""];
    if (!before || String(before) === String(at)) return [];
    const command = { type: "place", actor: id, at, force: true };
    return [{ command, changes: [{ combatant: id, field: "at", before, after: at }] }];
  });
}
