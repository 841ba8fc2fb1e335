"""The choices of a stand-in, each with what it leads to and the time that it takes."""

from collections.abc import Hashable
from dataclasses import dataclass
from operator import ge
from typing import Final

from rulekeeper.analysis.tactician.choices import Aim, Choice, Keys, Terms, choices_of
from rulekeeper.analysis.tactician.estimates import Model, estimate, model_of
from rulekeeper.analysis.tactician.stage import Cast
from rulekeeper.analysis.tactician.stand_ins import Profile, StandIn
from rulekeeper.analysis.tactician.trials import Spread, Trial, Trials, mean_losses

_FEW_CHOICES: Final = 24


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


def _is_nothing(spread: Spread) -> bool:
    return not any(any(change.points) or change.key or change.savings for _, change in spread)


def _is_idle(play: Play) -> bool:
    """Whether it comes to nothing but its cost."""
    return _is_nothing(play.trial[1]) and not any(c.key or max(c.points) > 0 for _, c in play.own)


def _adds_nothing(play: Play, base: Play) -> bool:
    """Whether it does what the other does, and is no cheaper."""
    own, usual = play.trial[0], base.trial[0]
    return (
        play.trial[1] == base.trial[1]
        and play.price >= base.price
        and [c.key for _, c in own] == [c.key for _, c in usual]
        and all(map(ge, mean_losses(own), mean_losses(usual)))
    )


class Plays:
    def __init__(self, trials: Trials) -> None:
        self.trials, self.profiles, self.playbook = trials, trials.profiles, trials.playbook
        self._plays: dict[Hashable, Play | None] = {}
        self._estimates: dict[Hashable, tuple[Play | None, Model | None]] = {}
        self._choices: dict[Hashable, list[Choice]] = {}
        self._own: dict[StandIn, list[Play]] = {}

    def choices(self, actor: StandIn, target: StandIn, aim: Aim) -> list[Choice]:
        """Listing them is slow, so `target` counts only if it can make a difference."""
        if aim == "ally":
            target = self.profiles.patient(actor.profile)
        elif not (actor.profile.is_particular and aim == "foe"):
            target = self.profiles.fresh(actor.profile).ready
        if (known := self._choices.get((actor, target, aim))) is None:
            but_for = self._resisted(actor.profile) if aim == "ally" else frozenset()
            known = list(choices_of(self.trials, actor, target, aim, but_for))
            if aim == "ally" or (aim == "foe" and len(known) > _FEW_CHOICES):
                known = [each for each in known if not self._is_pointless(actor.profile, each)]
            self._choices[actor, target, aim] = known
        return known

    def _resisted(self, profile: Profile) -> Keys:
        """The actions that a foe rolls against. They are no help to an ally."""
        actor = self.profiles.fresh(profile).ready
        cast: Cast = (actor, True), (actor, False)
        models = {
            choice.key: self._estimated(cast, choice)[1]
            for choice in choices_of(self.trials, actor, actor, "foe")
            if not (choice.base or choice.candidate.kind == "attack")
        }
        return frozenset([key for key, model in models.items() if model and model.is_resisted])

    def _is_pointless(self, profile: Profile, choice: Choice) -> bool:
        """On a twin of the actor: whether it is idle, or its weapon or option is of no use."""
        actor, is_help = self.profiles.fresh(profile).ready, choice.aim == "ally"
        cast = (actor, True), (self.profiles.patient(profile) if is_help else actor, is_help)
        play, base = self.estimate(cast, choice), choice.base and self.estimate(cast, choice.base)
        if play and _is_idle(play):
            return True
        if base is None:
            return False
        # Another weapon may reach further, and an option may only want the right target.
        return play is None if choice.is_plain else play is not None and _adds_nothing(play, base)

    def play(self, cast: Cast, choice: Choice, terms: Terms = ()) -> Play | None:
        """None if the rules refuse it."""
        key = cast, choice.key, terms
        if key not in self._plays:
            trial = self.trials.of_command(cast, choice.stating(terms), (choice.key, terms))
            self._plays[key] = self._priced(cast[0][0], choice, trial)
        return self._plays[key]

    def estimate(self, cast: Cast, choice: Choice, terms: Terms = ()) -> Play | None:
        """As `play`, but against a foe it is worked out from a simpler case where that holds."""
        if choice.aim != "foe":
            return self.play(cast, choice, terms)
        return self._estimated(cast, choice, terms)[0]

    def _estimated(
        self, cast: Cast, choice: Choice, terms: Terms = ()
    ) -> tuple[Play | None, Model | None]:
        """With the model for the cases that are less simple than this one.

        From the simplest: the first of like attacks, with no options, on a twin of the rested
        actor; any other on that twin; on a rested foe; with conditions, distance or cover.
        """
        if (known := self._estimates.get((cast, choice.key, terms))) is not None:
            return known
        actor, target = [self.profiles.fresh(member.profile).ready for member, _ in cast]
        rested: Cast = (actor, True), (target, False)
        is_rested = cast == rested and not terms
        if not is_rested:
            _, model = self._estimated(rested, choice)
        elif target is not actor:
            _, model = self._estimated(((actor, True), (actor, False)), choice)
        else:
            simpler = choice.base or choice.like
            model = self._estimated(cast, simpler)[1] if simpler else None
        command, key = choice.stating(terms), (choice.key, terms)
        if model and (trial := estimate(self.trials, model, cast, command, key)) is not None:
            play = self._priced(cast[0][0], choice, trial)
        else:
            play = self.play(cast, choice, terms)
            model = model_of(self.trials, cast, command, key) if is_rested else model
        self._estimates[cast, choice.key, terms] = play, model
        return play, model

    def _priced(self, actor: StandIn, choice: Choice, trial: Trial) -> Play | None:
        if not trial:
            return None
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

    def for_allies(self, actor: StandIn) -> list[Play]:
        """What it can do for a wounded twin."""
        cast = (actor, True), (self.profiles.patient(actor.profile), True)
        plays = [self.play(cast, choice) for choice in self.choices(actor, actor, "ally")]
        return [play for play in plays if play]

    def on_itself(self, actor: StandIn) -> list[Play]:
        """Those that need no target, and do something."""
        if (known := self._own.get(actor)) is None:
            twin = self.profiles.fresh(actor.profile).ready
            cast = (actor, True), (twin, False)
            plays = [self.play(cast, choice) for choice in self.choices(actor, twin, "self")]
            known = self._own[actor] = [play for play in plays if play and play.own]
        return known
