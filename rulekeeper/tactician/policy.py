"""The tactician as a policy."""

from collections.abc import Iterator
from typing import Any, Final

from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import C
from rulekeeper.core.names import title
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.policy import Policy
from rulekeeper.tactician import reactions
from rulekeeper.tactician.actions import Actions
from rulekeeper.tactician.choices import allows, names_in
from rulekeeper.tactician.outlook import Idea, Outlook
from rulekeeper.tactician.playbook import Playbook
from rulekeeper.tactician.positioning import flight, moves
from rulekeeper.tactician.profiles import settings_of

TURN_TACTIC: Final = (
    "Tries its commands out through the rules, and takes the one that gains most for its time, as "
    "far as its settings allow. A combatant is worth the turns that a foe needs to fell it. On a "
    "map it weighs a move and the attacks that can follow against what the foes can do back."
)
REACTION_TACTIC: Final = "Takes the answer that gains most by the same measure, time included."


class Tactician(Policy[C]):
    def __init__(self, playbook: Playbook[C]) -> None:
        self.playbook = playbook

    def ideas(self, fight: Fight[Any, C], me: C, foe: C | None = None) -> Iterator[Idea]:
        """All that is worth doing, best first. The rules may refuse some."""
        playbook, game = self.playbook, fight.game
        is_withdrawing = game.is_out(me) and not game.is_down(me)
        if is_withdrawing or game.flees(me):
            why = "It wants a way out." if is_withdrawing else "It is badly hurt, and flees."
            yield from () if game.is_down(me) else flight(Outlook(fight, playbook, me), why)
            return
        for duty, reason in playbook.duties(fight, me):
            if allows(settings_of(me), names_in(duty), is_attack=False):
                yield Idea(None, duty, title(duty.type), reason)
        if game.is_out(me) or not playbook.may_act(fight, me):
            return
        outlook = Outlook(fight, playbook, me)
        if not outlook.foes:
            return
        targets = outlook.targets([foe] if foe else outlook.foes)
        actions = Actions(outlook, targets)
        yield from actions.ideas(moves(outlook, targets))
        if actions.balked and outlook.is_placed:
            # It stands well only for an area that its allies are in, so it moves as if it had none.
            never = (*(outlook.settings.never or ()), *sorted(actions.balked))
            without = copy_with(me, tactic=copy_with(outlook.settings, never=never))
            outlook = Outlook(fight, playbook, without)
            yield from moves(outlook, outlook.targets([foe] if foe else outlook.foes))
        if foe and outlook.is_placed:
            # Where it can neither attack that foe nor get nearer, it attacks whom it can.
            yield from Actions(outlook, outlook.targets(outlook.foes)).ideas(())
        if not targets[0].matchup.main:
            # No attack could be tried out, for too many dice or a missing stat.
            for wish in playbook.basic.wishes(fight, me, foe):
                if outlook.allows(wish):
                    yield Idea(None, wish, title(wish.type), "It is its plain way to fight.")

    def wishes(self, fight: Fight[Any, C], me: C, foe: C | None = None) -> Iterator[Command]:
        return (idea.command for idea in self.ideas(fight, me, foe))

    def is_plain_attack(self, fight: Fight[Any, C], me: C, command: Command) -> bool:
        """Whatever it would do to a foe."""
        target = fight.combatants.get(getattr(command, "target", None) or "")
        return target is not None and target.is_foe_of(me)

    def answer(self, fight: Fight[Any, C], me: C, decision: Decision) -> Value:
        return reactions.answer(Outlook(fight, self.playbook, me), decision)
