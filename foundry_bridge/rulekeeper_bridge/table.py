"""A fight that is kept in a file, for a GM and players."""

import os
import secrets
from collections.abc import Sequence
from copy import deepcopy
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any, Final, Protocol, Self, Unpack

from rulekeeper_bridge import keywords
from rulekeeper_bridge.errors import RefusedError, ServiceError
from rulekeeper_bridge.games import Game, JsonMapping
from rulekeeper_bridge.replies import Json, PlayReply, ViewReply
from rulekeeper_bridge.table_file import Fight, TableFile
from rulekeeper_bridge.undo import UndoPreview

_FAULTS_OF_A_FILE: Final = ("invalid", "malformed", "not_found")


class Games(Protocol):
    """A `Client`, or an `InProcessClient`."""

    def game(self, system: str, rules: JsonMapping | None = None) -> Game: ...


class Table:
    """Get one from `create` or `open`. A call that raises has changed neither it nor its file."""

    def __init__(self, file: TableFile, client: Games, fight: Fight) -> None:
        self._file, self._client, self._fight = file, client, fight
        self._one_at_a_time = Lock()

    @classmethod
    def create(
        cls,
        path: str | os.PathLike[str],
        client: Games,
        system: str,
        state: JsonMapping,
        *,
        rules: JsonMapping | None = None,
        seed: str | None = None,
    ) -> Self:
        """Saves a new fight. Raises `TableFileError` if the file exists."""
        seed = secrets.token_hex(16) if seed is None else seed
        checked = client.game(system, rules).resolve(state, seed=seed)["state"]
        fight = Fight(
            system=system, rules=dict(rules or {}), seed=seed, state=checked, log=[], pending=None
        )
        file = TableFile(path)
        return cls(file, client, file.write(fight))

    @classmethod
    def open(cls, path: str | os.PathLike[str], client: Games) -> Self:
        """Reads a saved fight, and writes nothing. If it `is_waiting`, `ask` gives the question."""
        file = TableFile(path)
        fight = file.read()
        game = client.game(fight["system"], fight["rules"])
        try:
            fight["state"] = game.resolve(fight["state"], seed=fight["seed"])["state"]
            if fight["pending"] is not None:
                game.play(fight["state"], pending=fight["pending"])
        except RefusedError:
            pass  # The file is sound: `ask` says why the command cannot go on, and `undo` drops it.
        except ServiceError as error:
            if error.code not in _FAULTS_OF_A_FILE:
                raise
            raise file.unreadable(error.detail) from error
        except ValueError as error:  # Such as NaN, which cannot be sent.
            raise file.unreadable(error) from None
        return cls(file, client, fight)

    @property
    def path(self) -> Path:
        """Its file."""
        return self._file.path

    @property
    def game(self) -> Game:
        """The routes of its system under its rules, for `options`, `odds` and `advise`."""
        return self._client.game(self._fight["system"], deepcopy(self._fight["rules"]))

    @property
    def state(self) -> Json:
        """A copy, with every secret in it."""
        return deepcopy(self._fight["state"])

    @property
    def log(self) -> list[Json]:
        """A copy of each entry that stays played, oldest first. It is the GM's."""
        return deepcopy(self._fight["log"])

    @property
    def is_waiting(self) -> bool:
        """Whether a question is open."""
        return self._fight["pending"] is not None

    def view(self, *, player: JsonMapping | None = None, fog: bool = False) -> ViewReply:
        """The table as that player sees it, or with none as the GM does."""
        return self.game.view(self._fight["state"], player=player, fog=fog)

    def play(
        self,
        text: str | None = None,
        *,
        commands: Sequence[JsonMapping] | None = None,
        turn: bool = False,
        actor: str | None = None,
        target: str | None = None,
        player: JsonMapping | None = None,
        events: bool = False,
    ) -> PlayReply:
        """Plays a typed line, commands or the current turn. With no `player` it is the GM's."""
        with self._one_at_a_time:
            self._require_no_question()
            return self._play(
                text=text,
                commands=commands,
                turn=turn,
                actor=actor,
                target=target,
                player=player,
                events=events,
            )

    def answer(
        self, answer: Any, *, player: JsonMapping | None = None, events: bool = False
    ) -> PlayReply:
        """Answers the open question, and plays on. The GM may answer for anyone."""
        with self._one_at_a_time:
            if not self.is_waiting:
                raise _refusal("no_question", "No question is waiting for an answer.")
            pending = self._fight["pending"]
            return self._play(pending=pending, answer=answer, player=player, events=events)

    def ask(self, *, player: JsonMapping | None = None, events: bool = False) -> PlayReply:
        """Asks the open question again."""
        return self.answer(None, player=player, events=events)

    def undo(self, index: int | None = None) -> UndoPreview | None:
        """The GM's. Takes back that entry of the log, by default the newest, and says what changed.

        By default, entries that came from the same words, such as `add 3 goblins`, go together.
        While a question is open, it cancels the waiting command instead, and gives None.
        """
        with self._one_at_a_time:
            # Cancelling leaves the step as it was, so the old seed would repeat the dice shown.
            seed = sha256(f"{self._fight['seed']}\0undo".encode()).hexdigest()[:32]
            if self.is_waiting and index is None:
                self._save({**self._fight, "seed": seed, "pending": None})
                return None
            self._require_no_question()
            log = self.log
            if index is None and log and log[-1].get("follows"):
                undone = self._without_newest_group(log)
            else:
                undone = self._without(log, -1 if index is None else index)
            self._save({**self._fight, "seed": seed, "state": undone.state, "log": undone.entries})
            return undone

    def _without(self, log: list[Json], index: int) -> UndoPreview:
        if not -len(log) <= index < len(log):
            raise _refusal("nothing_to_undo", "The log has no such entry to undo.")
        undone = self.game.undo(self._fight["state"], log, index)
        _restore_words(undone, log, index % len(log))
        return undone

    def _without_newest_group(self, log: list[Json]) -> UndoPreview:
        start = max((n for n, entry in enumerate(log) if not entry.get("follows")), default=0)
        undos = [{"type": "undo", "changes": e["changes"], "later": []} for e in log[start:]]
        return UndoPreview(self.game.resolve(self._fight["state"], undos[::-1]), log[:start])

    def _require_no_question(self) -> None:
        if self.is_waiting:
            # It does not say who is asked, who may be withheld.
            detail = "A question is waiting. It has to be answered first, or undone by the GM."
            raise _refusal("question_open", detail)

    def _play(self, **fields: Unpack[keywords.Play]) -> PlayReply:
        fight = self._fight
        fields["seed"] = fight["seed"]
        reply = self.game.play(fight["state"], **fields)
        log = fight["log"] + reply["played"]
        self._save({**fight, "state": reply["state"], "log": log, "pending": reply["pending"]})
        return reply

    def _save(self, fight: Fight) -> None:
        if fight != self._fight:
            self._fight = self._file.write(fight)


def _refusal(code: str, detail: str) -> RefusedError:
    return RefusedError({"status": 409, "code": code, "detail": detail})


def _restore_words(undone: UndoPreview, log: list[Json], index: int) -> None:
    """The service gives the later entries back with no `brief`, `why` or `follows`."""
    replayed = undone.reply["results"][0]["replayed"] or ()
    for entry, old, again in zip(undone.entries[index:], log[index + 1 :], replayed, strict=True):
        entry["brief"] = again["brief"]
        entry |= {key: old[key] for key in ("why", "follows") if key in old}
    if undone.entries[index:] and not log[index].get("follows"):
        undone.entries[index].pop("follows", None)
