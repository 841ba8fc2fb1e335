"""The commands that a stand-in could choose, each with what it leads to."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

from rulekeeper.analysis.tactician.stand_ins import Profile, StandIn, digest
from rulekeeper.analysis.tactician.trials import ROLES, Cast, Spread, Trial, Trials
from rulekeeper.core.errors import InvalidError
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.game import Candidate
from rulekeeper.core.runtime.options import offers

ACTOR, TARGET = ROLES[:2]
_UNITS_OF_AN_OFFER: Final = 40
_FEW_CHOICES: Final = 24
Aim = Literal["foe", "ally", "self"]
Terms = tuple[tuple[str, Hashable], ...]
"""Fields to state in a command that has them."""


class Choice(NamedTuple):
    """A command in the roles of a trial."""

    candidate: Candidate
    key: bytes
    aim: Aim
    is_plain: bool
    """Whether it is without options and extra effort."""


@dataclass(eq=False, slots=True)
class Play:
    choice: Choice
    trial: Trial
    price: float
    """The time that it takes."""
    turns: float
    """That, and the time of getting ready to do it again."""
    own: Spread
    """What else it does to its actor; empty if nothing."""


def takes_several(candidate: Candidate) -> bool:
    """Whether it is an attack that might be made on several foes at once."""
    return candidate.kind == "attack" and hasattr(candidate.command, "targets")


def key_of(command: Command) -> bytes:
    return digest(to_json(command))


def names(command: Command, who: str) -> bool:
    return getattr(command, "target", None) == who or who in (getattr(command, "targets", ()) or ())


def _stating(command: Command, terms: Terms) -> Command:
    stated = {name: value for name, value in terms if hasattr(command, name)}
    return copy_with(command, **stated) if stated else command


def _is_nothing(spread: Spread) -> bool:
    return not any(any(change.points) or change.key or change.savings for _, change in spread)


class Plays:
    def __init__(self, trials: Trials) -> None:
        self.trials, self.profiles, self.playbook = trials, trials.profiles, trials.playbook
        self._plays: dict[Hashable, Play | None] = {}
        self._choices: dict[Hashable, list[Choice]] = {}
        self._own: dict[StandIn, list[Play]] = {}
        self._help: dict[StandIn, list[Play]] = {}

    def choices(self, actor: StandIn, target: StandIn, aim: Aim) -> list[Choice]:
        """Listing them is slow, so `target` counts only if it can make a difference."""
        if aim == "ally":
            target = self.profiles.patient(actor.profile)
        elif not (actor.profile.is_particular and aim == "foe"):
            target = self.profiles.fresh(actor.profile).ready
        if (known := self._choices.get((actor, target, aim))) is None:
            cast = (actor, True), (target, aim == "ally")
            listed = self.trials.recall(cast, "choices", lambda: tuple(self._list(cast)))
            known = [choice for choice in listed if choice.aim == aim]
            if aim == "ally" or (aim == "foe" and len(known) > _FEW_CHOICES):
                known = [choice for choice in known if not self._is_idle(actor.profile, choice)]
            self._choices[actor, target, aim] = known
        return known

    def _is_idle(self, profile: Profile, choice: Choice) -> bool:
        """Whether it works on a twin of the actor, and comes to nothing but its cost."""
        actor, is_help = self.profiles.fresh(profile).ready, choice.aim == "ally"
        twin = self.profiles.patient(profile) if is_help else actor
        play = self.play(((actor, True), (twin, is_help)), choice) if choice.is_plain else None
        if play is None or not _is_nothing(play.trial[1]):
            return False
        return not any(c.key or max(c.points) > 0 for _, c in play.own)

    def _list(self, cast: Cast) -> Iterator[Choice]:
        stage, playbook, is_ally = self.trials.stage(cast), self.playbook, cast[1][1]
        actor, target = stage.combatants.values()
        for candidate, _, obstacle, *_ in offers(stage, actor, target):
            stage.work.charge(_UNITS_OF_AN_OFFER)
            is_aimed = names(candidate.command, TARGET)
            if not playbook.is_choice(candidate) or (is_ally and candidate.kind == "attack"):
                continue
            if obstacle and (is_ally or not is_aimed):
                continue
            aim: Aim = "self" if not is_aimed else "ally" if is_ally else "foe"
            is_plain = not getattr(candidate.command, "using", None)
            for armed in (candidate, *playbook.weapon_choices(actor, candidate)):
                yield Choice(armed, key_of(armed.command), aim, is_plain)
                for harder in playbook.efforts(stage, actor, armed):
                    yield Choice(harder, key_of(harder.command), aim, is_plain=False)

    def play(self, cast: Cast, choice: Choice, terms: Terms = ()) -> Play | None:
        """None if the rules refuse it."""
        key = cast, choice.key, terms
        if key not in self._plays:
            command = _stating(choice.candidate.command, terms)
            trial = self.trials.of_command(cast, command, (choice.key, terms))
            self._plays[key] = self._priced(cast[0][0], choice, trial) if trial else None
        return self._plays[key]

    def _priced(self, actor: StandIn, choice: Choice, trial: Trial) -> Play:
        own = trial[0]
        turns = price = -sum([chance * change.turns for chance, change in own])
        if choice.aim == "foe" and (again := self._time_to_restore(actor, own)) is not None:
            turns += again
            own = tuple([(chance, c._replace(fields=(), key=b"")) for chance, c in own])
        return Play(choice, trial, price, turns, () if _is_nothing(own) else own)

    def _time_to_restore(self, actor: StandIn, own: Spread) -> float | None:
        """For an attack that spends the weapon, as a shot unloads a crossbow."""
        profiles, before, change = self.profiles, actor.profile, own[0][1]
        if not change.key or any(other.key != change.key for _, other in own):
            return None
        if change.gained or change.lost or all(name == "tracking" for name, _ in change.fields):
            return None
        after = profiles.successor(before, change)
        return min(
            (
                play.turns
                for play in self.on_itself(profiles.unhurt(after).ready)
                if all(profiles.successor(after, c) is before for _, c in play.trial[0])
            ),
            default=None,
        )

    def out_of_range(self, actor: StandIn, distance: int) -> frozenset[bytes]:
        """The keys of the attacks that are refused for that distance."""
        cast = (actor, True), (self.profiles.fresh(actor.profile).ready, False)

        def too_far() -> Iterator[bytes]:
            stage = self.trials.stage(cast)
            for choice in choices:
                stage.work.charge(_UNITS_OF_AN_OFFER)
                with suppress(InvalidError):
                    command = _stating(choice.candidate.command, (("distance", distance),))
                    refusal = stage.appraise(command)[1]
                    if refusal and refusal.code == "out_of_range":
                        yield choice.key

        choices = self.choices(actor, cast[1][0], "foe")
        return self.trials.recall(cast, ("far", distance), lambda: frozenset(too_far()))

    def for_allies(self, actor: StandIn) -> list[Play]:
        """What it can do for a wounded twin."""
        if (known := self._help.get(actor)) is None:
            cast = (actor, True), (self.profiles.patient(actor.profile), True)
            plays = [self.play(cast, choice) for choice in self.choices(actor, actor, "ally")]
            known = self._help[actor] = [play for play in plays if play]
        return known

    def on_itself(self, actor: StandIn) -> list[Play]:
        """Those that need no target, and do something."""
        if (known := self._own.get(actor)) is None:
            twin = self.profiles.fresh(actor.profile).ready
            cast: Any = (actor, True), (twin, False)
            plays = [self.play(cast, choice) for choice in self.choices(actor, twin, "self")]
            known = self._own[actor] = [play for play in plays if play and play.own]
        return known
