"""All that the tactician has worked out during one request."""

from collections.abc import Hashable
from typing import Any, Final

from rulekeeper.analysis.tactician.matchups import Matchups
from rulekeeper.analysis.tactician.playbook import Playbook
from rulekeeper.analysis.tactician.plays import Plays
from rulekeeper.analysis.tactician.profiles import Profiles
from rulekeeper.analysis.tactician.trials import Trials
from rulekeeper.analysis.tactician.valuation import Valuation
from rulekeeper.core.runtime.fight import Fight

MAX_ENTRIES: Final = 300_000
"""Past this many, it starts afresh."""


class Lookahead:
    """Each entry is a function of its key alone, so forgetting any of them changes no choice."""

    def __init__(self, fight: Fight[Any, Any], playbook: Playbook[Any]) -> None:
        self.playbook = playbook
        self.profiles = Profiles(fight.game, playbook)
        self.trials = Trials(self.profiles)
        self.plays = Plays(self.trials)
        self.matchups = Matchups(self.plays)
        self.valuation = Valuation(self.matchups)
        self.results: dict[Hashable, Any] = {}

    def note(self, key: Hashable, result: Any) -> None:
        if key not in self.results:
            self.profiles.grow()
        self.results[key] = result

    def is_ready(self, who: Any) -> bool:
        return who.reactions != "never" and self.playbook.can_react(who)


def lookahead_of(fight: Fight[Any, Any], playbook: Playbook[Any]) -> Lookahead:
    known: Lookahead | None = fight.memo.get(Lookahead)
    if known is None or known.profiles.size > MAX_ENTRIES:
        known = fight.memo[Lookahead] = Lookahead(fight, playbook)
    return known
