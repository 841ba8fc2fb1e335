"""The commands that a stand-in could choose, and how far each reaches."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import cache
from operator import attrgetter
from typing import Final, Literal, NamedTuple

from rulekeeper.analysis.tactician.stage import ROLES, Cast, Stage
from rulekeeper.analysis.tactician.stand_ins import StandIn, digest
from rulekeeper.analysis.tactician.trials import Trials
from rulekeeper.core.errors import InvalidError
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.game import Candidate
from rulekeeper.core.runtime.options import appraised

ACTOR, TARGET = ROLES[:2]
FARTHEST: Final = 60
_UNITS_OF_AN_OFFER: Final = 40
Aim = Literal["foe", "ally", "self"]
Keys = frozenset[bytes]
"""Of choices."""
Terms = tuple[tuple[str, Hashable], ...]
"""Fields to state in a command that has them."""


class Choice(NamedTuple):
    """A command in the roles of a trial."""

    candidate: Candidate
    key: bytes
    aim: Aim
    is_plain: bool
    """Whether it is without options and extra effort."""
    base: "Choice | None" = None
    """For one with another weapon or an option, the same action without."""
    like: "Choice | None" = None
    """An earlier attack that should go the same way, but for its numbers."""

    def stating(self, terms: Terms) -> Command:
        command = self.candidate.command
        stated = {name: value for name, value in terms if hasattr(command, name)}
        return copy_with(command, **stated) if stated else command


def takes_several(candidate: Candidate) -> bool:
    """Whether it is an attack that might be made on several foes at once."""
    return candidate.kind == "attack" and hasattr(candidate.command, "targets")


def _getter_of(shape: type) -> Callable[[Command], Hashable]:
    return attrgetter(*(slot.attribute for slot in slots_of(shape)))


_values_of: Callable[[type], Callable[[Command], Hashable]] = cache(_getter_of)


def key_of(command: Command) -> bytes:
    return digest(_values_of(type(command))(command))


def names(command: Command, who: str) -> bool:
    return getattr(command, "target", None) == who or who in (getattr(command, "targets", ()) or ())


def choices_of(
    trials: Trials, actor: StandIn, target: StandIn, aim: Aim, but_for: Keys = frozenset()
) -> tuple[Choice, ...]:
    """What the actor might do to that foe or ally, or by itself with that foe about.

    Some may be refused. The actions of `but_for` are left out, with all their variants.
    """
    cast, question = ((actor, True), (target, aim == "ally")), ("choices", aim, but_for)
    return trials.recall(cast, question, lambda: tuple(_listed(trials, cast, aim, but_for)))


def _listed(trials: Trials, cast: Cast, aim: Aim, but_for: Keys) -> Iterator[Choice]:
    stage, playbook = trials.stage(cast), trials.playbook
    actor, target = stage.combatants.values()
    firsts: dict[Hashable, Choice] = {}
    for candidate in stage.game.candidates(stage, actor, target):
        if not (_has_aim(candidate, aim) and playbook.is_choice(candidate)):
            continue
        base = Choice(candidate, key_of(candidate.command), aim, is_plain=True)
        if base.key in but_for:
            continue
        if aim == "foe" and (likeness := playbook.likeness(stage, candidate.command)) is not None:
            like = firsts.setdefault(likeness, base)
            base = base if like is base else base._replace(like=like)
        for offer in _offers(stage, candidate, aim):
            stage.work.charge(_UNITS_OF_AN_OFFER)
            for armed in (offer, *playbook.weapon_choices(actor, offer)):
                if armed is candidate:
                    yield base
                else:
                    yield Choice(armed, key_of(armed.command), aim, offer is candidate, base)
                for harder in playbook.efforts(stage, actor, armed):
                    yield Choice(harder, key_of(harder.command), aim, is_plain=False)


def _has_aim(candidate: Candidate, aim: Aim) -> bool:
    if not names(candidate.command, TARGET):
        return aim == "self"
    return aim == "foe" or (aim == "ally" and candidate.kind != "attack")


def _offers(stage: Stage, candidate: Candidate, aim: Aim) -> list[Candidate]:
    """It, and it with each option. A refusal counts unless another foe might be open to it."""
    offer, plan = appraised(stage, candidate)
    variants = list(stage.game.variants(candidate, plan)) if plan else []
    return variants if offer.obstacle and aim != "foe" else [candidate, *variants]


def reach_of(trials: Trials, actor: StandIn, choice: Choice) -> int:
    """The greatest distance, up to `FARTHEST`, at which it is not refused as out of range."""
    cast = (actor, True), (trials.profiles.fresh(actor.profile).ready, False)

    def is_too_far(distance: int) -> bool:
        with suppress(InvalidError):
            _, refusal = trials.stage(cast).appraise(choice.stating((("distance", distance),)))
            return refusal is not None and refusal.code == "out_of_range"
        return False

    def search() -> int:
        # Nearly all reach either the next cell or any distance.
        if is_too_far(2):
            return 1
        if not is_too_far(FARTHEST):
            return FARTHEST
        return bisect_left(range(FARTHEST), True, lo=3, key=is_too_far) - 1

    return trials.recall(cast, ("reach", choice.key), search)
