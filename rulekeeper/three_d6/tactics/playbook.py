"""What the tactician needs to know of the 3d6 game."""

from collections.abc import Callable, Iterator, Sequence
from math import inf

from rulekeeper.core.game.game import Candidate
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import title
from rulekeeper.core.runtime import positions
from rulekeeper.core.space import sight
from rulekeeper.core.space.grids import Cell, Cells
from rulekeeper.core.space.paths import MAX_RADIUS
from rulekeeper.tactician.playbook import Playbook, Points, PossibleMove, Speed
from rulekeeper.three_d6.actions.move import destinations, free_cells, pace_of
from rulekeeper.three_d6.model import commands
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules.reach import has_in_reach
from rulekeeper.three_d6.tactics.approach import approach
from rulekeeper.three_d6.tactics.basic import BASIC

NOT_WEIGHED = ("meta", "other", "movement")
"""These kinds of action are duties, or the GM's to call for, or are planned apart."""
_DUTIES = {
    "morale": "The rules call for it now.",
    "stay_active": "It is Stunned, and cannot act otherwise.",
    "recovery": "It is Stunned, and cannot act otherwise.",
    "extra_action": "It has no action left, and a use for another.",
}


class ThreeD6Playbook(Playbook[Fighter]):
    basic = BASIC
    plain_attack = "hit"
    passing_fields = ("actions", "extra_actions", "speed_bank", "guard")

    def __init__(self, extra_action_price: int) -> None:
        self.extra_action_price = extra_action_price

    def turns_in_hand(self, who: Fighter) -> float:
        return who.actions + who.extra_actions + who.speed_bank // self.extra_action_price

    def time_value(self, foes: int) -> float:
        """A guard goes on to answer the other foes' attacks."""
        return 1 / min(foes, 3)

    def may_act(self, fight: ThreeD6Fight, me: Fighter) -> bool:
        """Outside an encounter, actions are free, and so may homebrew and abilities be."""
        has_homebrew = fight.game.house.homebrew is not None or me.feats
        has_time = me.actions or me.extra_actions or not fight.encounter
        return bool(
            has_time or has_homebrew or (positions.on_map(fight, me) and free_cells(fight, me))
        )

    def make_ready(self, who: Fighter) -> None:
        who.actions, who.extra_actions, who.speed_bank, who.guard = 1, 0, 0, None

    def margins(self, points: Points, maxima: Points) -> Sequence[float]:
        """Stamina fells nobody. It counts as if there were twice as much again below 0."""
        stamina, body = points
        return max(stamina, 0) + 2 * maxima[0], body + 1

    def ways_to_take(
        self, fight: ThreeD6Fight, who: Fighter, action: Candidate
    ) -> Iterator[Candidate]:
        label, kind, hit = action
        if not (kind == "attack" and isinstance(hit, commands.HitFields)):
            yield from [action] if kind not in NOT_WEIGHED else ()
            return
        most = fight.game.house.max_extra_strength
        for hand in (None, "off_hand") if who.off_hand else (None,):
            for move in (None, *(who.tactic.moves if who.tactic else ())):
                moves = {move: fight.game.moves[move].levels} if move else {}
                named = f"{label} with {who.off_hand.label}" if hand and who.off_hand else label
                named += f" ({title(move)})" if move else ""
                way = copy_with(hit, with_=hand, moves=moves)
                yield Candidate(named, kind, way)
                if most:
                    harder = copy_with(way, extra_strength=most)
                    yield Candidate(f"{named} at extra strength {most}", kind, harder)

    def duties(self, fight: ThreeD6Fight, me: Fighter) -> Iterator[tuple[Command, str]]:
        wishes = BASIC.wishes(fight, me)
        return ((wish, _DUTIES[wish.type]) for wish in wishes if wish.type in _DUTIES)

    def has_acted(self, me: Fighter) -> bool:
        return bool(me.tracking.moved or not me.actions)

    def moves(
        self,
        fight: ThreeD6Fight,
        me: Fighter,
        foes: Sequence[tuple[Fighter, str]],
        may: Callable[[Command], bool],
    ) -> Iterator[PossibleMove]:
        """Only in flight does it weigh a move that takes an action, or archers never shoot."""
        way = commands.Move(type="move", actor=me.id)
        most = free_cells(fight, me) if foes else MAX_RADIUS
        for cell in destinations(fight, me, most) if most and may(way) else ():
            if not (foes and cell.ap):
                yield PossibleMove(way, cell.at, cell.ap, 0, cell.is_hazardous)

    def approach(
        self, fight: ThreeD6Fight, me: Fighter, others: Sequence[Fighter]
    ) -> Command | None:
        is_near = any(has_in_reach(fight, me, other) for other in others)
        return None if is_near else approach(fight, me, others)

    def speed(self, fight: ThreeD6Fight, who: Fighter, attack: str) -> Speed:
        pace = pace_of(fight, who)
        return Speed(pace, 1, pace, 0 if fight.game.house.free_move else inf)

    def line_of_attack(
        self,
        fight: ThreeD6Fight,
        one: Cells,
        other: Cells,
        rise: int,
        crowd: frozenset[Cell] = frozenset(),
    ) -> tuple[int, str]:
        layout = positions.layout_of(fight)
        distance = max(layout.grid.gap(one, other), abs(rise))
        return distance, "none" if sight.sees(layout, one, other) else "total"
