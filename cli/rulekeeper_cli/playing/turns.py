"""Who is to move at a table, and the monsters' turns."""

from collections.abc import Iterator

from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.text.phrases import one_line
from rulekeeper_bridge import Table
from rulekeeper_bridge.errors import error_for
from rulekeeper_bridge.replies import PlayReply
from rulekeeper_schemas.operations import load_request


class Turn:
    """Where a table's encounter stands. It does not follow later play."""

    def __init__(self, table: Table) -> None:
        body = {"rules": table.game.rules, "state": table.state}
        game, request = load_request(table.game.system, "view", body)
        state = normalize_state(game, request.state)
        encounter, by_id = state.encounter, {who.id: who for who in state.combatants}
        self.everyone: tuple[Combatant, ...] = state.combatants
        self.mover: Combatant | None = by_id[encounter.turn] if encounter else None
        self.place = (encounter.round, encounter.turn) if encounter else None
        self.is_contested = bool(encounter) and game.is_contested(state.combatants)

    def __str__(self) -> str:
        if not self.everyone:
            return "Nobody is here yet. Add someone, as with: add goblin"
        if self.mover is None:
            return "There is no turn order. To roll Initiative: start encounter"
        if not self.is_contested:
            return "No two sides are still fighting. To end it: end encounter"
        return f"It is {self.mover.label}'s turn."


def said(reply: PlayReply) -> Iterator[str]:
    """The reply's lines for the GM. A refusal that cut the play short is raised after them."""
    refused = reply["refused"]
    yield from (line for line in reply["say"] if not refused or line != one_line(refused["detail"]))
    if refused:
        raise error_for(refused)


def play_monsters(table: Table) -> Iterator[PlayReply]:
    """Plays turns up to a player's, a question or the end, and for one round at most."""
    for _ in table.state["combatants"]:
        turn = Turn(table)
        if table.is_waiting or not turn.is_contested or turn.mover is None or turn.mover.player:
            return
        yield table.play(turn=True)
