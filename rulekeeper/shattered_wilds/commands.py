"""The shapes of Shattered Wilds' own commands."""

import dataclasses
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from rulekeeper.core import choices, commands
from rulekeeper.core.commands import Actor, Command, DefenseModifier, RollModifier, Target
from rulekeeper.core.layout import slots_of
from rulekeeper.core.shapes import (
    Count,
    Id,
    Ids,
    Modifier,
    Names,
    Points,
    Positive,
    SignedPoints,
    Size,
    Sparse,
)
from rulekeeper.shattered_wilds.stats import Attribute, Realm, Stat

Dc = Annotated[Modifier | None, "The Difficulty Class that the GM set."]
Extra = Annotated[Attribute | None, "Buys an Extra die, valid at or under this attribute."]
Luck = Annotated[bool, "Buys a Luck die, valid at or under Fortune."]
Weapon = Annotated[
    Id | None,
    "An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped weapon "
    "that suits the attack, else unarmed.",
]
Traits = Annotated[
    tuple[Literal["concentrate", "channel"], ...], Size(0, 2), "The traits of a spell."
]
AttackName = Annotated[
    str,
    Names(("strike", "focused_strike", "stun", "feint", "trip", "shove", "disarm", "grapple")),
    "Which melee attack it is.",
]


@dataclass(kw_only=True)
class Answer(choices.Answer):
    """An answer to a decision, with what shapes the roll that it leads to."""

    weapon: Weapon = None
    extra: Extra = None
    luck: Luck = False


@dataclass(kw_only=True)
class Act(Command):
    """An action that needs nothing but its actor."""

    actor: Actor
    threatened_by: Annotated[
        Ids, "Who may make an Opportunity Attack, or Distract, if the action provokes one."
    ] = ()
    distracters: Annotated[Ids, "Who else is placed to Distract a Concentrate action."] = ()


@dataclass(kw_only=True)
class RollFields:
    modifier: RollModifier = 0
    extra: Extra = None
    luck: Luck = False
    needs_sight: Annotated[bool, "Whether Blinded hampers the roll. It always hampers attacks."] = (
        False
    )


@dataclass(kw_only=True)
class Attempt(Act, RollFields):
    """An action in which the actor makes a check."""


@dataclass(kw_only=True)
class Attack(Attempt):
    """An attack with a weapon, a fist, a shield or a spell."""

    target: Target
    defense_modifier: DefenseModifier = 0
    weapon: Weapon = None
    thrown: Annotated[bool, "Throws the weapon."] = False
    distance: Annotated[Count | None, "Hexes to the target. Null means within range."] = None
    cover: Annotated[
        Literal["lesser", "standard", "greater"] | None, "The target's cover from a ranged attack."
    ] = None
    flankers: Annotated[Ids, "The attacker's allies who are placed to Flank."] = ()
    taunters: Annotated[Ids, "Who is placed to Taunt a melee attacker."] = ()
    stat: Annotated[Attribute | None, "The casting attribute, which makes it a Spell Attack."] = (
        None
    )
    against: Annotated[Realm | None, "The realm that a spell attacks; Body by default."] = None
    ranged: Annotated[bool, "Makes a spell ranged, or picks a weapon's ranged attack."] = False
    range: Annotated[Positive | None, "A ranged spell's range in hexes, if it has one."] = None
    traits: Traits = ()
    item: Annotated[Id | None, "What Disarm knocks away; by default the first weapon."] = None
    knock_prone: Annotated[bool, "Spends one of a Shove's Shifts on Prone (2026-02)."] = False


@dataclass(kw_only=True)
class HexFields:
    hexes: Annotated[Positive, "How many hexes are moved."] = 1
    difficult_hexes: Annotated[Count, "How many of those are difficult terrain."] = 0


@dataclass(kw_only=True)
class Charge(Attack, HexFields):
    """Moves in a straight line, then makes a melee attack."""

    attack: AttackName = "strike"


@dataclass(kw_only=True)
class OpportunityAttack(Attack):
    """An Opportunity Attack whose trigger the caller has tracked."""

    attack: AttackName = "strike"


@dataclass(kw_only=True)
class Move(Act, HexFields):
    """Moves with no check."""


@dataclass(kw_only=True)
class Run(Attempt, HexFields):
    """Moves far, and checks Stamina."""


@dataclass(kw_only=True)
class Climb(Attempt, HexFields):
    """Climbs one hex; with a `dc`, only on a Lift check."""

    dc: Dc = None


@dataclass(kw_only=True)
class Sneak(Attempt, HexFields):
    """Moves while trying to stay concealed."""

    defense_modifier: DefenseModifier = 0


@dataclass(kw_only=True)
class Hide(Attempt):
    """Tries to become concealed from each observer."""

    observers: Annotated[Ids | None, "Who might see. The default is every foe still up."] = None
    defense_modifier: DefenseModifier = 0


@dataclass(kw_only=True)
class Escape(Attempt):
    """Tries to end Immobilized."""

    target: Annotated[Id | None, "The grappler; by default the `source` of Immobilized."] = None
    defense_modifier: DefenseModifier = 0
    dc: Annotated[Modifier | None, "In place of a grappler, the DC of a net or a trap."] = None


@dataclass(kw_only=True)
class DragGrappler(Attempt, HexFields):
    """Moves while grappled, taking the grappler along."""

    target: Annotated[Id | None, "The grappler; by default the `source` of Immobilized."] = None
    defense_modifier: DefenseModifier = 0


@dataclass(kw_only=True)
class StumbleThrough(Attempt):
    """Tries to get past the target."""

    target: Target
    defense_modifier: DefenseModifier = 0


@dataclass(kw_only=True)
class RideMount(Act):
    """Mounts or dismounts."""

    movement: Annotated[Positive | None, "The mount's Movement. Leave it out to dismount."] = None


@dataclass(kw_only=True)
class HandleItem(Act):
    """Sheathes, unsheathes or reloads an item."""

    item: Annotated[Id | None, "Its id or name; by default the first item that suits."] = None


@dataclass(kw_only=True)
class Inspire(Attempt):
    """Heartens an ally."""

    target: Annotated[Id | None, "The ally."] = None
    targets: Annotated[Ids, "Further allies (2026-02)."] = ()
    unseen: Annotated[bool, "Whether the allies cannot see the actor."] = False


@dataclass(kw_only=True)
class Aim(Act):
    """Takes aim for a ranged attack that comes next."""

    target: Target


@dataclass(kw_only=True)
class WriteHistory(Attempt):
    """Spends Heroism to try to establish a fact."""

    points: Annotated[Positive, "The Heroism that the GM asks for."] = 1
    dc: Annotated[Modifier, "The Difficulty Class that the GM set."]


@dataclass(kw_only=True)
class Dispel(Attempt):
    """Tries to end Frightened."""

    dc: Annotated[Modifier | None, "In place of the condition's own `dc`."] = None


@dataclass(kw_only=True)
class DecreaseInitiative(Act):
    """Puts off one's turn, before acting in it."""

    to: Annotated[SignedPoints, "The new, lower Initiative."]


PREPARABLE: tuple[type[Act], ...] = (
    *(Attack, Charge, Run, Climb, Hide, Escape, RideMount),
    *(HandleItem, Inspire, WriteHistory),
)


def _optional_fields(*skipped: type) -> list[Any]:
    """Every field of every action that can be prepared, each nullable and null by default."""
    skip = {slot.attribute for shape in skipped for slot in slots_of(shape)}
    fields = {}
    for shape in reversed(PREPARABLE):
        for slot in slots_of(shape):
            if slot.attribute not in skip:
                kind, *limits, description = get_args(slot.hint)
                limited = Annotated[kind, *limits] if limits else kind
                hint = Annotated[limited | None, description]  # type: ignore[valid-type]
                fields[slot.attribute] = (slot.attribute, hint, dataclasses.field(default=None))
    return list(fields.values())


@dataclass(kw_only=True)
class _Named(Sparse):
    type: Annotated[str, Size(1, 100), "The action."]


@dataclass(kw_only=True)
class _Trigger(Command):
    actor: Actor
    cancel: Annotated[bool, "Gives the prepared action up instead, with no refund."] = False


Intent: Any = dataclasses.make_dataclass(
    "Intent", _optional_fields(Command), bases=(_Named,), kw_only=True
)
Intent.__doc__ = "An action as far as it is known in advance. It takes that action's own fields."
TriggerPrepared: Any = dataclasses.make_dataclass(
    "TriggerPrepared", _optional_fields(_Trigger), bases=(_Trigger,), kw_only=True
)
TriggerPrepared.__doc__ = "Runs the prepared action. It takes the rest of that action's fields."
# A schema is named by its module, which `make_dataclass` sets only from Python 3.12 on.
Intent.__module__ = TriggerPrepared.__module__ = __name__


@dataclass(kw_only=True)
class PrepareAction(Act):
    """Pays for an action now, to run it later with `trigger_prepared`."""

    command: Annotated[Intent, "The action."]
    trigger: Annotated[str, Size(0, 500), "What it waits for, in the table's own words."] = ""


@dataclass(kw_only=True)
class Check(Command, RollFields):
    """A check of one stat. It costs nothing and needs no turn."""

    actor: Actor
    stat: Annotated[Stat, "The stat that is checked."]
    dc: Dc = None
    target: Annotated[Id | None, "In place of a `dc`, who opposes the check."] = None
    against: Annotated[Stat | None, "The stat that the target opposes it with."] = None
    defense_modifier: DefenseModifier = 0
    passive: Annotated[bool, "Makes it passive; a target is then the active side."] = False
    traits: Traits = ()


@dataclass(kw_only=True)
class DamageFields(commands.DamageFields):
    amount: Annotated[Points, "How much damage."]
    pool: Annotated[Literal["vp", "fp", "sp"], "What it comes off."] = "vp"


@dataclass(kw_only=True)
class Damage(Command, DamageFields):
    """Damage from any source. Two or more VP offers Shrug Off."""

    target: Target


@dataclass(kw_only=True)
class Rest(Command):
    """A rest, outside any encounter."""

    actor: Actor
    kind: Annotated[Literal["short", "long"], "How long it is."] = "short"


@dataclass(kw_only=True)
class StartEncounter(commands.StartEncounter):
    """Rolls Initiative for everyone and starts the first turn."""

    surprised: Annotated[Ids, "Who is surprised, and so starts with no AP."] = ()


@dataclass(kw_only=True)
class Amounts(commands.Amounts):
    """A number for each field to change."""

    vp: Annotated[SignedPoints | None, "Vitality Points."] = None
    fp: Annotated[SignedPoints | None, "Focus Points."] = None
    sp: Annotated[SignedPoints | None, "Spirit Points."] = None
    ap: Annotated[SignedPoints | None, "Action Points."] = None
    heroism: Annotated[SignedPoints | None, "Heroism Points."] = None
    exhaustion: Annotated[SignedPoints | None, "Levels of Exhaustion."] = None
    poisoned: Annotated[SignedPoints | None, "The rank of Poisoned."] = None


@dataclass(kw_only=True)
class Settings(commands.Settings, Amounts):
    """A new value for each field to change."""

    dead: Annotated[bool | None, "Death. Reversing it needs `force`."] = None
