"""The shapes of Shattered Wilds' own commands."""

import dataclasses
from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from rulekeeper.core.model import choices, commands
from rulekeeper.core.model.commands import (
    Actor,
    Command,
    DefenseModifier,
    DoorActor,
    DoorFields,
    HeadingFields,
    RollModifier,
    RouteFields,
    Target,
    Toward,
)
from rulekeeper.core.model.effects import Using
from rulekeeper.core.model.map import MAX_ZONE_CELLS, NamedCell
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.shapes import (
    Count,
    Id,
    Ids,
    Mark,
    Modifier,
    Names,
    Points,
    Positive,
    Range,
    SignedPoints,
    Size,
    Sparse,
    UserKey,
)
from rulekeeper.core.model.state import Conditions
from rulekeeper.shattered_wilds.model.equipment import AttackKind
from rulekeeper.shattered_wilds.model.stats import Attribute, Realm, Stat

Dc = Annotated[Modifier | None, "The Difficulty Class that the GM set."]
Extra = Annotated[
    Attribute | None, Mark.PLAYER, "Buys an Extra die, valid at or under this attribute."
]
Luck = Annotated[bool, Mark.PLAYER, "Buys a Luck die, valid at or under Fortune."]
Distance = Annotated[
    Count | None,
    Mark.PLAYER,
    Mark.MAP_FACT,
    "Hexes to the target. Null is as on the map, or else within range.",
]
FarthestDistance = Annotated[
    Count | None,
    Mark.PLAYER,
    Mark.MAP_FACT,
    "Hexes to the farthest target. Null leaves it to the map.",
]
Grappler = Annotated[
    Id | None, Mark.PLAYER, "The grappler; by default the `source` of Immobilized."
]
CoverDegree = Literal["lesser", "standard", "greater", "none"]
Weapon = Annotated[
    Id | None,
    Mark.PLAYER,
    "An item's id or name, `unarmed` or `shield_bash`. The default is the first equipped weapon "
    "that suits the attack, else unarmed.",
]
Mode = Annotated[
    AttackKind | None,
    Mark.PLAYER,
    "Which of the weapon's attacks to use, by its `kind`. The default is the first that suits.",
]
Traits = Annotated[
    tuple[Literal["concentrate", "channel"], ...], Size(0, 2), "The traits of a spell."
]
AttackName = Annotated[
    str,
    Names(("strike", "focused_strike", "stun", "feint", "trip", "shove", "disarm", "grapple")),
    Mark.PLAYER,
    "Which melee attack it is.",
]


@dataclass(kw_only=True)
class Answer(choices.Answer):
    """An answer to a decision, with what shapes the roll that it leads to."""

    weapon: Weapon = None
    mode: Mode = None
    extra: Extra = None
    luck: Luck = False


@dataclass(kw_only=True)
class Act(Command):
    """An action that needs nothing but its actor."""

    for_players = True

    actor: Actor
    threatened_by: Annotated[
        Ids | None,
        Mark.MAP_FACT,
        "Who may make an Opportunity Attack, or Distract, if the action provokes one. Null leaves "
        "it to the map.",
    ] = None
    distracters: Annotated[
        Ids | None,
        Mark.MAP_FACT,
        "Who else is placed to Distract a Concentrate action. Null leaves it to the map.",
    ] = None
    using: Using = dataclasses.field(default_factory=dict)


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
    mode: Mode = None
    thrown: Annotated[bool, Mark.PLAYER, "Throws the weapon."] = False
    distance: Distance = None
    cover: Annotated[
        CoverDegree | None,
        Mark.PLAYER,
        Mark.MAP_FACT,
        "The target's cover from a ranged attack. Null leaves it to the map.",
    ] = None
    height: Annotated[
        Modifier | None,
        Mark.MAP_FACT,
        "Levels that the target is above a ranged attacker (2026-02). Null leaves it to the map.",
    ] = None
    flankers: Annotated[
        Ids | None,
        Mark.MAP_FACT,
        "The attacker's allies who are placed to Flank. Null leaves it to the map.",
    ] = None
    taunters: Annotated[
        Ids | None,
        Mark.MAP_FACT,
        "Who is placed to Taunt a melee attacker. Null leaves it to the map.",
    ] = None
    adjacent: Annotated[
        Ids | None,
        Mark.MAP_FACT,
        "For Distributed Shifts, who else is next to the attacker. Null leaves it to the map.",
    ] = None
    coverers: Annotated[
        Ids | None,
        Mark.MAP_FACT,
        "Who is placed for a Greater Cover-Up. Null leaves it to the map.",
    ] = None
    stat: Annotated[Attribute | None, "The casting attribute, which makes it a Spell Attack."] = (
        None
    )
    against: Annotated[Realm | None, "The realm that a spell attacks; Body by default."] = None
    ranged: Annotated[
        bool, Mark.PLAYER, "Makes a spell ranged, or picks a weapon's ranged attack."
    ] = False
    range: Annotated[Positive | None, "A ranged spell's range in hexes, if it has one."] = None
    traits: Traits = ()
    item: Annotated[
        Id | None,
        Mark.PLAYER,
        "What Disarm knocks away; by default the first weapon, else whatever else is held.",
    ] = None
    knock_prone: Annotated[
        bool, Mark.PLAYER, "Spends one of a Shove's Shifts on Prone (2026-02)."
    ] = False
    push_to: Annotated[
        NamedCell | None,
        Mark.PLAYER,
        "Where a Shove pushes the target, if two cells are equally straight on.",
    ] = None


@dataclass(kw_only=True)
class HexFields(RouteFields):
    hexes: Annotated[
        Positive, Mark.PLAYER, Mark.MAP_FACT, "How many hexes are moved, if `to` is not given."
    ] = 1
    difficult_hexes: Annotated[
        Count, Mark.PLAYER, Mark.MAP_FACT, "How many of those are difficult terrain."
    ] = 0


@dataclass(kw_only=True)
class Charge(Attack, HexFields):
    """Moves in a straight line, then makes a melee attack."""

    attack: AttackName = "strike"


@dataclass(kw_only=True)
class OpportunityAttack(Attack):
    """An Opportunity Attack whose trigger the caller has tracked."""

    for_players = False

    attack: AttackName = "strike"


@dataclass(kw_only=True)
class Move(Act, HexFields, HeadingFields):
    """Moves with no check."""


@dataclass(kw_only=True)
class Run(Attempt, HexFields, HeadingFields):
    """Moves far, and checks Stamina."""


@dataclass(kw_only=True)
class Climb(Attempt, HexFields, HeadingFields):
    """Climbs one hex; with a `dc`, only on a Lift check."""

    dc: Dc = None


@dataclass(kw_only=True)
class Sneak(Attempt, HexFields, HeadingFields):
    """Moves while trying to stay concealed."""

    defense_modifier: DefenseModifier = 0


@dataclass(kw_only=True)
class Door(Act, DoorFields):
    """Opens or shuts a door."""

    actor: DoorActor = None  # type: ignore[assignment]


@dataclass(kw_only=True)
class Hide(Attempt):
    """Tries to become concealed from each observer."""

    observers: Annotated[Ids | None, "Who might see. The default is every foe still up."] = None
    defense_modifier: DefenseModifier = 0


@dataclass(kw_only=True)
class Escape(Attempt):
    """Tries to end Immobilized."""

    target: Grappler = None
    defense_modifier: DefenseModifier = 0
    dc: Annotated[Modifier | None, "In place of a grappler, the DC of a net or a trap."] = None


@dataclass(kw_only=True)
class DragGrappler(Attempt, HexFields, HeadingFields):
    """Moves while grappled, taking the grappler along."""

    target: Grappler = None
    defense_modifier: DefenseModifier = 0


@dataclass(kw_only=True)
class StumbleThrough(Attempt, RouteFields):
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

    item: Annotated[
        Id | None, Mark.PLAYER, "Its id or name; by default the first item that suits."
    ] = None


@dataclass(kw_only=True)
class Inspire(Attempt):
    """Heartens an ally."""

    target: Annotated[Id | None, Mark.PLAYER, "The ally."] = None
    targets: Annotated[Ids, Mark.PLAYER, "Further allies (2026-02)."] = ()
    unseen: Annotated[
        bool | None,
        Mark.MAP_FACT,
        "Whether the allies cannot see the actor. Null leaves it to the map.",
    ] = None


@dataclass(kw_only=True)
class Calm(Attempt):
    """Restores SP and ends Distraught."""

    target: Annotated[Id | None, Mark.PLAYER, "With Sacred Calm, an ally to do it for."] = None
    distance: Annotated[
        Count | None,
        Mark.PLAYER,
        Mark.MAP_FACT,
        "Hexes to the ally. Null is as on the map, or else within touch.",
    ] = None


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

    to: Annotated[SignedPoints, Mark.PLAYER, "The new, lower Initiative."]


@dataclass(kw_only=True)
class Targeted(Attempt):
    """An action of `use` that is like no other: a check, or only its effects."""

    target: Annotated[Id | None, Mark.PLAYER, "Who is acted on."] = None
    defense_modifier: DefenseModifier = 0
    distance: Distance = None
    dc: Dc = None


@dataclass(kw_only=True)
class Cast(Attempt):
    """Casts an Arcane spell."""

    spell: Annotated[Id | None, Mark.PLAYER, "Its name. Null is the fundamental spell."] = None
    against: Annotated[
        Realm | None, Mark.PLAYER, "The realm that the fundamental spell attacks; Body by default."
    ] = None
    target: Annotated[
        Id | None, Mark.PLAYER, "Who is aimed at. A spell needs no target to be rolled."
    ] = None
    targets: Annotated[Ids, Mark.PLAYER, "Several targets, at -12 for each after the first."] = ()
    area: Annotated[
        Annotated[int, Range(1, MAX_ZONE_CELLS)]
        | Annotated[tuple[NamedCell, ...], Size(1, MAX_ZONE_CELLS)]
        | None,
        Mark.PLAYER,
        "A count of hexes, or on a map the hexes. For a spell with a radius, its centre.",
    ] = None
    toward: Toward = None
    ap: Annotated[int, Range(1, 4), Mark.PLAYER, "The casting time: -12, 0, +2 or +4."] = 2
    fp: Annotated[int, Range(1, 100), Mark.PLAYER, "The FP put in. Each after the first is +1."] = 1
    ritual: Annotated[bool, Mark.PLAYER, "About 15 minutes in place of AP, for +6."] = False
    components: Annotated[
        Annotated[tuple[Id, ...], Size(0, 3)] | None,
        Mark.PLAYER,
        "`basic_chanting`, `basic_gesturing`, or items. Null takes the best usable of each kind.",
    ] = None
    distance: FarthestDistance = None
    cover: Annotated[
        CoverDegree | None,
        Mark.PLAYER,
        Mark.MAP_FACT,
        "The target's cover. Null leaves it to the map.",
    ] = None
    unseen: Annotated[
        bool, Mark.MAP_FACT, "The GM allows a target that the caster cannot see, at -12."
    ] = False
    volume: Annotated[
        Positive, Mark.PLAYER, "Portions of 1 to 10 litres, at -2 for each after the first."
    ] = 1
    augmentation: Annotated[Modifier, "The GM's modifier for any further augmentation."] = 0
    defense_modifier: DefenseModifier = 0
    willing: Annotated[Ids | None, "Who declines to resist. Null: allies, if the spell helps."] = (
        None
    )
    warned: Annotated[Ids, Mark.PLAYER, "Who is spared by a spell with a radius."] = ()
    acquainted: Annotated[bool, "Whether the caster has spent days with the target."] = False
    knock_prone: Annotated[bool, Mark.PLAYER, "Spends one of Magic Shove's Shifts on Prone."] = (
        False
    )
    push_hexes: Annotated[
        Count, Mark.PLAYER, "Spends up to so many of Magic Shove's Shifts on further hexes."
    ] = 0


@dataclass(frozen=True, kw_only=True)
class PointsByPool(Sparse):
    """Points, by pool."""

    vp: Annotated[Count, "Vitality Points."] = 0
    fp: Annotated[Count, "Focus Points."] = 0
    sp: Annotated[Count, "Spirit Points."] = 0


@dataclass(kw_only=True)
class Channel(Attempt, commands.ConditionFields):
    """Divine channelling. A success applies `heal`, `damage`, `add` and `remove` to each target."""

    wish: Annotated[str, Size(0, 500), Mark.PLAYER, "What is asked for, for the log."] = ""
    target: Annotated[Id | None, Mark.PLAYER, "Who it is for, who may be the actor."] = None
    targets: Annotated[Ids, Mark.PLAYER, "Several targets."] = ()
    distance: FarthestDistance = None
    dc: Dc = None
    against: Annotated[Stat | None, "In place of a `dc`, what each target resists with."] = None
    defense_modifier: DefenseModifier = 0
    heal: Annotated[PointsByPool | None, "Points to restore. SP cannot be."] = None
    damage: Annotated[PointsByPool | None, "Damage to deal."] = None
    add: Annotated[Conditions, "Conditions to apply, as the `conditions` command does."] = ()
    remove: Annotated[commands.ConditionNames, "Conditions to end, before any is added."] = ()
    skill: Annotated[Stat | None, Mark.PLAYER, "The skill of a Personalized Blessing."] = None


@dataclass(kw_only=True)
class DropSpell(Command):
    """Lets go of a held spell. It is free, at any time."""

    for_players = True

    actor: Actor


WithDc = Climb | Escape | WriteHistory | Targeted | Channel
WithDistance = Attack | Calm | Targeted | Cast | Channel
PREPARABLE: tuple[type[Act], ...] = (
    *(Attack, Charge, Run, Climb, Hide, Escape, RideMount),
    *(HandleItem, Inspire, WriteHistory, Cast),
)


def _with_action_fields(name: str, base: type, shapes: tuple[type, ...] = PREPARABLE) -> Any:
    """`base`, with every further field of these actions, each nullable and null by default."""
    skip = {slot.attribute for slot in (*slots_of(Command), *slots_of(base))}
    fields = {}
    for shape in reversed(shapes):
        for slot in slots_of(shape):
            if slot.attribute not in skip:
                kind, *markers, description = get_args(slot.hint)
                rights = [mark for mark in markers if mark in (Mark.PLAYER, Mark.MAP_FACT)]
                limits = [mark for mark in markers if mark not in rights]
                limited = Annotated[kind, *limits] if limits else kind
                hint = Annotated[limited | None, *rights, description]  # type: ignore[valid-type]
                fields[slot.attribute] = (slot.attribute, hint, dataclasses.field(default=None))
    made = dataclasses.make_dataclass(name, fields.values(), bases=(base,), kw_only=True)
    # A schema is named by its module, which `make_dataclass` sets only from Python 3.12 on.
    made.__module__, made.__doc__ = __name__, base.__doc__
    return made


@dataclass(kw_only=True)
class _Intent(Sparse):
    """An action as far as it is known in advance. It takes that action's own fields."""

    type: Annotated[str, Size(1, 100), Mark.PLAYER, "The action."]


Intent: Any = _with_action_fields("Intent", _Intent)


@dataclass(kw_only=True)
class _Trigger(Command):
    """Runs the prepared action. It takes the rest of that action's fields."""

    for_players = True

    actor: Actor
    cancel: Annotated[
        bool, Mark.PLAYER, "Gives the prepared action up instead, with no refund."
    ] = False


@dataclass(kw_only=True)
class _Use(Command):
    """A feat's action, or a homebrew one. It takes the fields of the action that it is like."""

    for_players = True

    actor: Actor
    action: Annotated[UserKey, Mark.PLAYER, "The name of a feat's action, or of a homebrew one."]
    targets: Annotated[Ids, Mark.PLAYER, "Its targets, if it takes several."] = ()
    toward: Toward = None
    command: Annotated[Intent | None, Mark.PLAYER, "For Exert Authority, the target's action."] = (
        None
    )


Use: Any = _with_action_fields("Use", _Use, tuple(s for s in PREPARABLE if s is not Cast))
TriggerPrepared: Any = _with_action_fields("TriggerPrepared", _Trigger)


@dataclass(kw_only=True)
class Order(Act):
    """Has the target take an action."""

    target: Target
    command: Annotated[Intent, Mark.PLAYER, "The action."]


@dataclass(kw_only=True)
class PrepareAction(Act):
    """Pays for an action now, to run it later with `trigger_prepared`."""

    command: Annotated[Intent, Mark.PLAYER, "The action."]
    trigger: Annotated[
        str, Size(0, 500), Mark.PLAYER, "What it waits for, in the table's own words."
    ] = ""


@dataclass(kw_only=True)
class Check(Command, RollFields):
    """A check of one stat. It costs nothing and needs no turn."""

    for_players = True

    actor: Actor
    stat: Annotated[Stat, Mark.PLAYER, "The stat that is checked."]
    dc: Annotated[Dc, Mark.PLAYER] = None
    target: Annotated[Id | None, Mark.PLAYER, "In place of a `dc`, who opposes the check."] = None
    against: Annotated[Stat | None, Mark.PLAYER, "The stat that the target opposes it with."] = None
    defense_modifier: DefenseModifier = 0
    passive: Annotated[bool, "Makes it passive; a target is then the active side."] = False
    traits: Traits = ()
    using: Using = dataclasses.field(default_factory=dict)


@dataclass(kw_only=True)
class DamageFields(commands.DamageFields):
    amount: Annotated[Points, Mark.PLAYER, "How much damage."]
    pool: Annotated[Literal["vp", "fp", "sp"], Mark.PLAYER, "What it comes off."] = "vp"
    damage_type: Annotated[UserKey | None, Mark.PLAYER, "Its type, such as `fire`."] = None


@dataclass(kw_only=True)
class Damage(Command, DamageFields):
    """Damage from any source. Two or more VP offers Shrug Off."""

    for_players = True

    target: Target


@dataclass(kw_only=True)
class Rest(Command):
    """A rest, outside any encounter."""

    actor: Actor
    kind: Annotated[Literal["short", "long"], Mark.PLAYER, "How long it is."] = "short"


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
