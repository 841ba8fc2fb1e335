"""What the tactician needs to know of the 3d6 game."""

from collections.abc import Iterator, Sequence

from rulekeeper.analysis.tactician.playbook import Playbook, Points
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.game import Candidate
from rulekeeper.core.text.names import title
from rulekeeper.three_d6.model import commands
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules.vitals import is_out
from rulekeeper.three_d6.tactics.basic import BASIC, owes_morale_roll


class ThreeD6Playbook(Playbook[Fighter]):
    basic = BASIC
    time_counters = ("actions", "extra_actions", "speed_bank")
    bookkeeping = ("natural_three", "bought", "tries", "morale_rolled_for")

    def __init__(self, extra_action_price: int) -> None:
        self.extra_action_price = extra_action_price

    def turns_in_hand(self, who: Fighter) -> float:
        return who.actions + who.extra_actions + who.speed_bank // self.extra_action_price

    def time_to_act(self, fight: ThreeD6Fight, me: Fighter) -> float:
        """Outside an encounter, actions are free."""
        return self.turns_in_hand(me) if fight.encounter else 1

    def can_react(self, who: Fighter) -> bool:
        return self.turns_in_hand(who) > 0

    def set_time(self, who: Fighter, *, ready: bool) -> None:
        who.actions, who.extra_actions, who.speed_bank = int(ready), 0, 0

    def margins(self, points: Points, maxima: Points) -> Sequence[float]:
        """Stamina fells nobody. It counts as if there were as much again below 0."""
        stamina, body = points
        return max(stamina, 0) + maxima[0], body + 1

    def recover(self, who: Fighter) -> None:
        who.guard = None

    def weapon_choices(self, who: Fighter, candidate: Candidate) -> Iterator[Candidate]:
        if isinstance(candidate.command, commands.Hit) and who.off_hand:
            command = copy_with(candidate.command, with_="off_hand")
            yield Candidate(f"{candidate.label} with {who.off_hand.label}", candidate.kind, command)

    def efforts(
        self, fight: ThreeD6Fight, who: Fighter, candidate: Candidate
    ) -> Iterator[Candidate]:
        if not isinstance(candidate.command, commands.Hit):
            return
        label, kind, hit = candidate
        most = fight.game.house.max_extra_strength
        for move in (None, *(who.tactic.moves if who.tactic else ())):
            moves = {move: fight.game.moves[move].levels} if move else {}
            named = f"{label} ({title(move)})" if move else label
            if move:
                yield Candidate(named, kind, copy_with(hit, moves=moves))
            if most:
                harder = copy_with(hit, moves=moves, extra_strength=most)
                yield Candidate(f"{named} at extra strength {most}", kind, harder)

    def duties(self, fight: ThreeD6Fight, me: Fighter) -> Iterator[Command]:
        if not is_out(me) and owes_morale_roll(fight, me):
            yield commands.Morale(type="morale", actor=me.id)

    def purchase(self, me: Fighter) -> Command | None:
        if me.actions or me.extra_actions or me.speed_bank < self.extra_action_price:
            return None
        return commands.Act(type="extra_action", actor=me.id)

    def is_done(self, fight: ThreeD6Fight, me: Fighter) -> bool:
        return is_out(me) or not (me.status or me.feats or self.time_to_act(fight, me))
