"""The tactician as a policy."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, Final

from rulekeeper.analysis.tactician.lookahead import lookahead_of
from rulekeeper.analysis.tactician.playbook import Playbook
from rulekeeper.analysis.tactician.positioning import Positioning
from rulekeeper.analysis.tactician.ranking import Idea, Turn
from rulekeeper.analysis.tactician.reacting import best_answer
from rulekeeper.analysis.tactician.several_targets import combined
from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.state import C
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.policy import Policy, standing_foes

TURN_TACTIC: Final = (
    "Tries out its legal commands, and takes the one that gains most for its time. A combatant is "
    "worth the square root of its threat times its staying power, both measured by the rules."
)
REACTION_TACTIC: Final = "Takes the answer that gains most by the same measure, time included."


class Tactician(Policy[C]):
    def __init__(self, playbook: Playbook[C]) -> None:
        self.playbook = playbook

    def ideas(self, fight: Fight[Any, C], me: C, foe: C | None = None) -> list[Idea]:
        """All that is worth doing, best first. Some may turn out to be refused."""
        foes = [foe] if foe else standing_foes(fight, me)
        if not foes or not me.is_alive or self.playbook.is_done(fight, me):
            return []
        turn = Turn(lookahead_of(fight, self.playbook), fight, me)
        is_placed = positions.on_map(fight, me) and not turn.mine.is_down
        ideas = Positioning(turn).ideas(foes) if is_placed else turn.ideas(foes)
        if me.feats or fight.game.house.homebrew:
            ideas += list(combined(fight, me, ideas))
        return sorted(ideas, key=itemgetter(0), reverse=True)

    def command_for(self, fight: Fight[Any, C], me: C, idea: Idea) -> Command | None:
        return self.playbook.fitted(fight, me, idea.command(me.id))

    def wishes(self, fight: Fight[Any, C], me: C, foe: C | None = None) -> Iterator[Command]:
        playbook = self.playbook
        yield from playbook.duties(fight, me)
        purchase = playbook.purchase(me)
        ideas = self.ideas(fight, me, foe)
        if not any(idea.candidate.kind == "attack" for idea in ideas) and self._is_blind(fight, me):
            yield from playbook.basic.wishes(fight, me, foe)
        for idea in ideas:
            if command := self.command_for(fight, me, idea):
                yield command
            if purchase:
                yield purchase

    def _is_blind(self, fight: Fight[Any, C], me: C) -> bool:
        """Whether none of its attacks can be tried out: for too many dice, or a missing stat."""
        foes = [] if self.playbook.is_done(fight, me) else standing_foes(fight, me)
        if not foes or fight.game.is_out(me):
            return False
        lookahead = lookahead_of(fight, self.playbook)
        profiles = lookahead.profiles
        rested = profiles.fresh(profiles.snapshot_of(me, fight.combatants).profile).ready
        cast, plays = ((rested, True), (rested, False)), lookahead.plays
        return not any(plays.estimate(cast, each) for each in plays.choices(rested, rested, "foe"))

    def is_plain_attack(self, fight: Fight[Any, C], me: C, command: Command) -> bool:
        """Whatever it would do to a foe."""
        target = fight.combatants.get(getattr(command, "target", None) or "")
        return target is not None and target.is_foe_of(me)

    def answer(self, fight: Fight[Any, C], me: C, decision: Decision) -> Value:
        best = best_answer(lookahead_of(fight, self.playbook), fight, me, decision)
        return self.playbook.basic.answer(fight, me, decision) if best is None else best
