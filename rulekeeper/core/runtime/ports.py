"""The two places where rules meet the outside: named rolls and named decisions."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypedDict, TypeVar

from rulekeeper.core.model.choices import Answer, Decision, Option, Pause, Prompt, Value
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.model.dice import Dice, Faces, KnownRoll, Rolled
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import C, State
from rulekeeper.core.model.tactics import policy_in
from rulekeeper.core.runtime.budget import units_for_look_up
from rulekeeper.core.runtime.dice_source import DiceSource, RollRequest
from rulekeeper.core.runtime.given import given_faces, look_up, offered
from rulekeeper.core.runtime.handlers import CommandHandler
from rulekeeper.core.runtime.working_copy import WorkingCopy


class RollFacts(TypedDict):
    key: str
    sides: int
    faces: Faces


class Rulebook(Protocol):
    """The methods of `Game` that a fight and its rules call."""

    command_handlers: ClassVar[Mapping[str, CommandHandler]]
    no_outcome: Outcome

    def plain_answer(self, value: Value, /) -> Answer: ...

    def rolls_own_dice(self, combatant: Any, purpose: str, /) -> bool: ...

    def trigger(self, fight: Any, name: str, combatant: Any, /, *facts: str) -> None: ...

    def on_down(self, fight: Any, combatant: Any, dealer: Any, /) -> None: ...

    def update_surroundings(self, fight: Any, /) -> None: ...

    def validate_cost(self, fight: Any, who: Any, cost: Cost, what: str, rule: str, /) -> None: ...

    def derive_status(self, combatant: Any, /) -> None: ...

    def is_down(self, combatant: Any, /) -> bool: ...

    def is_out(self, combatant: Any, /) -> bool: ...

    def settle(self, fight: Any, combatant: Any, /) -> None: ...

    def auto_answer(self, fight: Any, combatant: Any, decision: Decision, /) -> Value: ...


G = TypeVar("G", bound=Rulebook)


class Ports(WorkingCopy[C], Generic[G, C]):
    """A rule never learns who answers: the request, the seed, a policy or the odds."""

    def __init__(
        self, game: G, state: State[C], dice_source: DiceSource, *, interactive: bool
    ) -> None:
        super().__init__(state, interactive=interactive)
        self.game = game
        self.dice_source = dice_source
        self.cause = ""
        """Inside a reaction, `@who.reaction`; inside two, both, the outer one first."""
        self.used_dice: dict[tuple[str, str], Faces] = {}
        self.used_choices: dict[tuple[str, str], Answer] = {}
        self.accepted_choices: set[tuple[str, str]] = set()
        """Who and key, for each of the command's `choices` that named an option on offer."""
        self._roll_keys: set[tuple[str, str]] = set()
        self._decision_keys: set[tuple[str, str]] = set()

    def roll(self, *handfuls: tuple[C, str, Dice]) -> Rolled:
        """Rolls handfuls that are judged together, each given as who, purpose and dice."""
        requests: list[RollRequest] = []
        for who, purpose, dice in handfuls:
            claim = who.id, purpose + self.cause
            if claim in self._roll_keys:
                raise _reused(claim)
            self._roll_keys.add(claim)
            given = self._given_faces(who, claim[1], dice) if self.command.dice else None
            requests.append((claim, dice, given))
        rolled = self.dice_source.roll(self.step, requests)
        if self.interactive:
            assert isinstance(rolled, KnownRoll)
            each_handful = zip(handfuls, requests, rolled.faces, strict=True)
            for (who, purpose, _), (claim, dice, given), faces in each_handful:
                if who.rolls == "ask" and not given and self.game.rolls_own_dice(who, purpose):
                    raise Pause(Prompt("roll", *claim, (), faces, dice))
                self.used_dice[claim] = faces
        return rolled

    def facts_of_roll(self, who: C, purpose: str, dice: Dice) -> RollFacts:
        """What every `roll` event holds, for dice that an interactive fight has just rolled."""
        key = purpose + self.cause
        return {"key": key, "sides": dice.sides, "faces": self.used_dice[who.id, key]}

    def next_repeat(self, who: C, decision: str) -> str:
        """For a decision that can come again under one cause: its name, then `name#2` and so on."""
        return self._unclaimed(self._decision_keys, who, decision)

    def next_roll(self, who: C, purpose: str) -> str:
        """The same for a roll."""
        return self._unclaimed(self._roll_keys, who, purpose)

    def _unclaimed(self, claimed: set[tuple[str, str]], who: C, first: str) -> str:
        name, count = first, 1
        while (who.id, name + self.cause) in claimed:
            count += 1
            name = f"{first}#{count}"
        return name

    def _given_faces(self, who: C, key: str, dice: Dice) -> Faces | None:
        self.work.charge(units_for_look_up(self.command.dice.get(who.id, ())))
        given = given_faces(self.command, who, key, dice)
        if given and not self.interactive:
            self.used_dice[who.id, key] = given
        return given

    def given_answer(self, who: C, decision: str) -> Answer | None:
        if not (choices := self.command.choices):
            return None
        self.work.charge(units_for_look_up(choices.get(who.id, ())))
        return look_up(choices, who.id, decision + self.cause)

    def decide(
        self, who: C, decision: str, options: Sequence[Option], *occasion: Any, about: Any = None
    ) -> Any:
        """The game's `Answer`, always one of `options`. The first option declines.

        `occasion` ends a prompt's question, as in "against", "Revia's Strike". Most decisions
        are never asked, so it is put into words only then. `about` is for the policy.
        """
        key = decision + self.cause
        if (claim := (who.id, key)) in self._decision_keys:
            raise _reused(claim)
        self._decision_keys.add(claim)
        given = self.given_answer(who, decision) if self.command.choices else None
        chosen = given and offered(given.value, options)
        if given and chosen:
            answer = copy_with(given, value=chosen.value)
            self.accepted_choices.add((who.id, key))
        elif len(options) == 1:
            return self.game.plain_answer(options[0].value)
        elif (policy := who.reactions) == "never" or (
            type(policy) is dict and (policy := policy_in(policy, decision)) == "never"
        ):
            answer = self.game.plain_answer(options[0].value)
        elif policy == "ask" and self.interactive:
            default, words = options[0].value, " ".join(map(str, occasion))
            raise Pause(Prompt("choice", who.id, key, tuple(options), default, None, words))
        else:
            value = self.game.auto_answer(self, who, Decision(decision, options, about))
            answer = self.game.plain_answer(value)
        if self.interactive:
            self.used_choices[who.id, key] = answer
        return answer


def _reused(claim: tuple[str, str]) -> RuntimeError:
    """Two rolls under one key would get the same dice, so a repeated key is a bug in a rule."""
    return RuntimeError(f"The key {claim} comes twice in one command: give the repeat a cause.")
