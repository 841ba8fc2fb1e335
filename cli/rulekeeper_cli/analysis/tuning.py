"""Searches the tactician's settings in a fight, and tests what it finds on fresh seeds."""

from collections import Counter
from collections.abc import Hashable, Sequence
from math import ceil
from typing import Final, NamedTuple

from rulekeeper.simulate import Tally
from rulekeeper.simulate.search import Choices, Plan, Settings, search
from rulekeeper_cli.analysis import records
from rulekeeper_cli.analysis.comparison import RateChange
from rulekeeper_cli.analysis.fight_file import LoadedFight
from rulekeeper_cli.analysis.records import Batch, Record
from rulekeeper_cli.analysis.simulations import Simulator
from rulekeeper_cli.analysis.tactic_settings import Lineup, without_overruled
from rulekeeper_schemas.operations.replies import SimulateReply

DOMINANT_GAIN: Final = 0.1
"""What a side must lose without a favourite, for it to dominate."""


class Result(NamedTuple):
    """What one side's best settings gain over its default ones."""

    tried: Choices
    settings: Settings
    against_default: RateChange
    against_best: RateChange
    """When the other sides play their best too."""

    @property
    def is_better(self) -> bool:
        return any(
            g.beyond_noise and g.change > 0 for g in (self.against_default, self.against_best)
        )


class Favourite(NamedTuple):
    """An action that is most of every side's attacks, or a setting that every side chose."""

    setting: str | None
    """None for an action."""
    value: Hashable
    gains: dict[str, RateChange]
    """What each side gains by it, while the others keep it."""

    @property
    def dominates(self) -> bool:
        is_needed = any(g.beyond_noise and g.change >= DOMINANT_GAIN for g in self.gains.values())
        return is_needed and all(gain.change >= 0 for gain in self.gains.values())


class Tuning(NamedTuple):
    lineup: Lineup
    results: dict[str, Result]
    favourites: list[Favourite]
    attack_shares: dict[str, dict[str, float]]
    """By side and action, under the default settings."""
    is_settled: bool
    test_fights: range
    sample: SimulateReply
    """Of one fight, for its seed and its assumptions."""


class _Test:
    """Plays each plan once, over fights that the search has not seen."""

    def __init__(self, simulator: Simulator, lineup: Lineup, fights: range) -> None:
        self.simulator, self.lineup, self.fights = simulator, lineup, fights
        self._played: list[tuple[Plan, Record]] = []

    def record(self, plan: Plan) -> Record:
        plan = {side: settings for side, settings in plan.items() if settings}
        for earlier, record in self._played:
            if earlier == plan:
                return record
        batch = Batch([self.lineup.fight_under(plan)], self.fights)
        ((record,),) = records.play(self.simulator, [batch], f"Test {len(self._played) + 1}")
        self._played.append((plan, record))
        return record

    def gain(self, side: str, others: Plan, before: Settings, after: Settings) -> RateChange:
        a, b = (self.record({**others, side: settings}) for settings in (before, after))
        return records.win_rate_change(side, a, b)


def _attack_shares(lineup: Lineup, side: str, tally: Tally) -> dict[str, float]:
    uses = lineup.uses(side, tally)
    attacks = Counter({name: uses[name] for name in lineup.attacks if uses[name]})
    return {name: count / attacks.total() for name, count in attacks.most_common()}


def _favourites(test: _Test, best: Plan, shares: dict[str, dict[str, float]]) -> list[Favourite]:
    found, attacks = [], test.lineup.attacks
    for name in attacks if len(attacks) > 1 else ():
        if all(own.get(name, 0) > 0.5 for own in shares.values()):
            gains = {side: test.gain(side, {}, {f"never.{name}": name}, {}) for side in best}
            found.append(Favourite(None, name, gains))
    for key, value in next(iter(best.values())).items():
        if all((key, value) in own.items() for own in best.values()):
            gains = {
                side: test.gain(side, best, {k: v for k, v in own.items() if k != key}, own)
                for side, own in best.items()
            }
            found.append(Favourite(key, value, gains))
    return found


def tune(simulator: Simulator, fight: LoadedFight, turns: int) -> Tuning:
    """The simulator's `fights` is the size of the last test, and of each round of the search."""
    written = records.play_one(simulator, fight)
    first, fights = written["first_fight"], simulator.flags["fights"]
    lineup = Lineup(fight)

    def wins(side: str, plans: Sequence[Plan], these: range) -> list[int]:
        # A batch for each, so that a worker holds the tactician's tables of one plan at a time.
        batches = [Batch([lineup.fight_under(plan)], these) for plan in plans]
        played = records.play(simulator, batches, f"{side}, {len(plans)} tactics")
        return [record.tally.wins[side] for (record,) in played]

    # A few fights show which actions and foes matter, and so which settings to try.
    first_look = Batch([lineup.fight_under({})], range(first, first + ceil(fights / 4)))
    ((seen,),) = records.play(simulator, [first_look], "First look")
    choices = {side: lineup.choices(side, seen.tally) for side in lineup.sides}
    found = search(choices, wins, fights, turns, first_look.fights.stop)

    best = {side: without_overruled(settings) for side, settings in found.plan.items()}
    test = _Test(simulator, lineup, range(found.next_fight, found.next_fight + fights))
    results = {
        side: Result(
            choices[side], own, test.gain(side, {}, {}, own), test.gain(side, best, {}, own)
        )
        for side, own in best.items()
    }
    shares = {side: _attack_shares(lineup, side, test.record({}).tally) for side in best}
    favourites = _favourites(test, best, shares)
    base = "tactician" if written["tactic"] == "basic" else written["tactic"]
    sample = records.play_one(simulator.with_tactic(base), lineup.fight_under({}))
    return Tuning(lineup, results, favourites, shares, found.is_settled, test.fights, sample)
