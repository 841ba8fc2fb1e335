"""What an assistant may send: a player's commands for anyone, and the setting up of a fight.

It is an allow-list, so a new command or field is closed until players may send it.
"""

from collections.abc import Collection, Sequence
from typing import Any, Final

from rulekeeper.core.errors import ForbiddenError
from rulekeeper.core.model.commands import Adjust, Command, Join, StartEncounter, subject_of
from rulekeeper.core.model.serialization import given_slots
from rulekeeper.core.model.state import State
from rulekeeper.core.players import rights
from rulekeeper_bridge import Table
from rulekeeper_bridge.replies import Json
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.playing.history import undo_steps
from rulekeeper_cli.playing.turns import Turn
from rulekeeper_schemas.operations import load_request

LEAVE_TO_THE_SEED: Final = "roll"
_BETWEEN_FIGHTS: Final = frozenset(
    {"start_encounter", "end_encounter", "join", "leave", "rest", "take"}
    | {"set_map", "paint", "zones", "place", "door"}
)
_RULINGS_OF_A_PLAYER: Final = ("damage", "conditions")
"""A player may send these only to their own character, and an assistant acts for everyone."""
_ROLLED_FIELDS: Final = ("dice", "initiative", "hit_score", "parry_score", "dodge_score")
_SECRECY: Final = ("hidden", "withheld")


class Limits:
    """Each check raises `UsageError`. `allowed` is what the user gave to `--allow`."""

    def __init__(self, allowed: Collection[str]) -> None:
        self.allowed = allowed

    def check_commands(self, table: Table, written: Sequence[Json]) -> None:
        body = {"rules": table.game.rules, "state": table.state, "commands": list(written)}
        _, request = load_request(table.game.system, "play", body)
        is_contested = Turn(table).is_contested
        tried = _checks_since_a_change(table.log)
        for command in request.commands:
            if command.type == "check":
                if (check := (command.actor, command.stat)) in tried:
                    self._require("retries", "That check stands until something has changed.")
                tried.add(check)
            if field := _rolled_field(command):
                self._require("dice", f"The server rolls: {field} may not be given.")
            if ruling := _ruling_in(command, request.state, is_contested=is_contested):
                self._require("rulings", ruling)
            is_contested |= isinstance(command, StartEncounter)

    def check_answer(self, table: Table, answer: str) -> None:
        prompt = table.ask()["prompt"]
        if prompt and prompt["kind"] == "roll" and answer.strip().lower() != LEAVE_TO_THE_SEED:
            self._require("dice", f"The server rolls: answer {LEAVE_TO_THE_SEED}.")

    def check_undo(self, table: Table) -> None:
        """New dice would be a second try, and the same dice would be known beforehand."""
        if table.is_waiting:
            self._require("undo", "The waiting command may have rolled: answer its question.")
        elif any(entry["command"].get("dice") for step in undo_steps(table)[-1:] for entry in step):
            self._require("undo", "The last command rolled dice, and a roll stands.")

    def _require(self, permission: str, refusal: str) -> None:
        if permission not in self.allowed:
            flag = f"--allow {permission}"
            raise UsageError(f"{refusal} Only the user can open this, by launching with {flag}.")


def _checks_since_a_change(log: Sequence[Json]) -> set[tuple[str, str]]:
    """Who has checked which stat. A check is free, so it could be rolled until it succeeded."""
    tried = set[tuple[str, str]]()
    for entry in log:
        command = entry["command"]
        if command["type"] == "check":
            tried.add((command["actor"], command["stat"]))
        elif entry["changes"] or command["type"] == "rest":
            tried.clear()
    return tried


def _rolled_field(command: Command) -> str | None:
    if isinstance(command, Join) and command.combatant.initiative is not None:
        return "initiative"
    return next((slot.key for slot, _ in given_slots(command) if slot.key in _ROLLED_FIELDS), None)


def _ruling_in(command: Command, state: State[Any], *, is_contested: bool) -> str | None:
    """Why the command rests on the GM's word and not on the rules, if it does."""
    if command.force:
        return "force is a ruling."
    if isinstance(command, Adjust) and command.set and not command.by:
        reveals = all(s.key in _SECRECY and not value for s, value in given_slots(command.set))
        return None if reveals else "adjust is a ruling."
    if command.type in _BETWEEN_FIGHTS and not is_contested:
        return None
    if command.type in _BETWEEN_FIGHTS and not (command.for_players and subject_of(command)):
        return f"{command.type} is a ruling while two sides are fighting."
    if not command.for_players or command.type in _RULINGS_OF_A_PLAYER:
        return f"{command.type} is a ruling."
    # Someone who joins earlier in the same line is not in the state yet.
    ids = (*(who.id for who in state.combatants), subject_of(command) or "")
    try:
        rights.authorize(rights.Player(controls=ids, may=("dice",)), state, command)
    except ForbiddenError as error:
        return f"That is a ruling. {error}"
    return None
