"""Further commands for `options` to try, without which some of an actor's feats would not show."""

from collections.abc import Iterator
from typing import Any, Final

from rulekeeper.core.effects.matching import tags_in
from rulekeeper.core.effects.sources import OPTIONS
from rulekeeper.core.game.game import Candidate
from rulekeeper.core.names import title
from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import SKILLS

_LUCK_FEATS: Final = ("beginners_luck", "bountiful_luck")


def nearest_ally(fight: WildsFight, actor: Fighter, preferred: str) -> str:
    """`preferred`, if that is an ally or there is none."""
    others = (who for who in fight.combatants.values() if who.id != actor.id and not who.dead)
    allies = [who for who in others if not who.opposes(actor)]
    if positions.on_map(fight, actor):
        allies.sort(key=lambda who: positions.distance(fight, actor, who) if who.at else 0)
    ids = [who.id for who in allies]
    return preferred if preferred in ids or not ids else ids[0]


def feat_candidates(fight: WildsFight, actor: Fighter, target: str) -> Iterator[Candidate]:
    yield from _other_weapons(actor, target)
    yield from _checks_with_options(actor)
    if actor.has_feat("sacred_calm") and "calm" in fight.game.actions:
        calm = commands.Calm(type="calm", actor=actor.id, target=nearest_ally(fight, actor, target))
        if calm.target != actor.id:
            yield Candidate("Calm an Ally", "miscellaneous", calm)
    skill = next((skill for skill in SKILLS if skill not in actor.trained), SKILLS[0])
    for name in filter(actor.has_feat, _LUCK_FEATS):
        check = commands.Check(type="check", actor=actor.id, stat=skill, luck=True, using={name: 1})
        yield Candidate(f"Check with {fight.game.feats[name].label}", "other", check)


def _checks_with_options(actor: Fighter) -> Iterator[Candidate]:
    """An option for checks of one stat does not show on the plain check, which is of Body."""
    for active in actor.effects.get(OPTIONS, ()):
        tags = [tag for each in active.effect.when for tag in tags_in(each)]
        if "roll:check" in active.effect.when:
            stat = next((tag[len("stat:") :] for tag in tags if tag.startswith("stat:")), "body")
            check = commands.Check(
                type="check", actor=actor.id, stat=stat, using={active.option: 1}
            )
            yield Candidate(f"Check with {title(active.option)}", "other", check)


def _other_weapons(actor: Fighter, target: str) -> Iterator[Candidate]:
    """Attacks with what its effects ask for, where that is not the weapon it would take anyway."""
    effects = (*actor.effects.get("action", ()), *actor.effects.get(OPTIONS, ()))
    wanted = {tag for each in effects for tag in each.effect.when}
    modes = actor.sheet.attack_modes

    def attack(label: str, name: str = "strike", **fields: Any) -> Candidate:
        command = commands.Attack(type=name, actor=actor.id, target=target, **fields)
        return Candidate(label, "attack", command)

    if "weapon:unarmed" in wanted and modes and modes[0].kind != "unarmed":
        yield attack("Unarmed Strike", weapon="unarmed")
    if "weapon:shield_bash" in wanted and actor.sheet.shield:
        yield attack("Shield Bash", weapon="shield_bash")
    if any(mode.ranged for mode in modes) and not modes[0].ranged:
        if wanted & {"weapon:missile", "weapon:ranged"}:
            yield attack("Ranged Strike", ranged=True)
        if actor.has_feat("pinning_shot"):
            yield attack("Ranged Stun", "stun", ranged=True)
    stowed = [item for item in actor.equipment if item.is_held and not item.equipped]
    light = next((item for item in stowed if item.has_attack("light_melee")), None)
    if "item:light_melee" in wanted and light and light is not stowed[0]:
        draw = commands.HandleItem(type="unsheathe", actor=actor.id, item=light.id)
        yield Candidate(f"Unsheathe {light.label}", "miscellaneous", draw)
