"""The actions and reactions of the combat chapter."""

from rulekeeper.shattered_wilds.actions import attack_kinds, attacks, hits, items, movement, support
from rulekeeper.shattered_wilds.actions.prepared import DecreaseInitiative, Prepare
from rulekeeper.shattered_wilds.model.edition import ActionRow, words
from rulekeeper.shattered_wilds.model.stats import divide_up

_MOVES = words("movement leaves")
_MELEE = words("melee")
_BODY = words("body")

# fmt: off
_MOVEMENT = (
    ActionRow(name="stride", kind="movement", handler=movement.Move, cost={"ap": 1}, traits=_MOVES,
           hexes=lambda pace: pace, summary="Move up to one's Movement."),
    ActionRow(name="side_step", kind="movement", handler=movement.Move, cost={"ap": 1},
           traits=words("movement"), hexes=lambda pace: 1,
           summary="Move one hex without provoking an Opportunity Attack."),
    ActionRow(name="get_up", kind="movement", handler=movement.ClearCondition, cost={"ap": 1},
           traits=words("movement"), despite=words("prone"), clears="prone", summary="End Prone."),
    ActionRow(name="run", kind="movement", handler=movement.Run, cost={"ap": 3}, traits=_MOVES,
           hexes=lambda pace: 4 * pace, stat="stamina", dc=10, pool="vp", amount=1,
           summary="Move up to four times one's Movement, then check Stamina at DC 10 + hexes."),
    ActionRow(name="climb", kind="movement", handler=movement.Climb, cost={"ap": 1}, traits=_MOVES,
           hexes=lambda pace: 1, stat="lift",
           summary="Climb one hex, on a Lift check if the GM sets a DC."),
    ActionRow(name="swim", kind="movement", handler=movement.Move, cost={"ap": 1}, traits=_MOVES,
           hexes=lambda pace: divide_up(pace, 2), summary="Swim half one's Movement, rounded up."),
    ActionRow(name="escape", kind="movement", handler=movement.Escape, cost={"ap": 1},
           traits=words("movement"), despite=words("prone immobilized"), stat="evasiveness",
           against=("muscles",), clears="immobilized", cites=("escape.against",),
           summary="Win a contest of Evasiveness with the grappler to end Immobilized."),
    ActionRow(name="drag_grappler", kind="movement", handler=movement.Drag, cost={"ap": 1},
           traits=_MOVES, despite=words("immobilized"), stat="muscles", bonus=-3,
           against=("stance",),
           summary="Muscles - 3 against the grappler's Stance moves both; each hex is paid for."),
    ActionRow(name="stumble_through", kind="movement", handler=movement.StumbleThrough,
           cost={"ap": 1}, traits=_MOVES, stat="finesse", against=("stance",),
           summary="With Movement 2 or more, Finesse against Stance gets past an enemy."),
    ActionRow(name="ride_mount", kind="movement", handler=movement.Ride, cost={"ap": 2},
           traits=words("movement"), summary="Mount or dismount. The chapter gives only its cost."),
    ActionRow(name="hide", kind="movement", handler=movement.Hide, cost={"ap": 1},
           traits=words("movement concentrate"), stat="finesse", against=("perception",),
           summary="One Finesse roll conceals from each observer whose Perception it beats."),
    ActionRow(name="sneak", kind="movement", handler=movement.Sneak, cost={"ap": 1}, traits=_MOVES,
           hexes=lambda pace: pace - 1, stat="finesse", against=("awareness",),
           summary="Move one hex under Movement; Finesse against Awareness keeps concealment."),
    ActionRow(name="charge", kind="movement", handler=attack_kinds.Charge, cost={"ap": 2},
           traits=_MOVES,
           hexes=lambda pace: pace + 1, stat="muscles", bonus=3,
           attacks=("strike", "focused_strike", "stun", "feint", "trip", "shove", "disarm",
                    "grapple"),
           summary="Move up to Movement + 1 in a line, then attack in melee with Muscles for STR. "
                   "A Shove gains +3."),
)

_ATTACKS = (
    ActionRow(name="strike", kind="attack", handler=attacks.Attack, cost={"ap": 2}, pool="vp",
           amount=1, summary="A Basic Attack for 1 VP, and 1 more for each Shift."),
    ActionRow(name="focused_strike", kind="attack", handler=attacks.Attack, cost={"ap": 3, "fp": 1},
           traits=words("concentrate"), bonus=3, pool="vp", amount=1, summary="A Strike at +3."),
    ActionRow(name="stun", kind="attack", handler=attacks.Attack, cost={"ap": 1}, traits=_MELEE,
           pool="fp", inflicts="off_guard",
           summary="A melee Basic Attack for Off Guard, and 1 FP for each Shift."),
    ActionRow(name="feint", kind="attack", handler=attacks.Attack, cost={"ap": 1},
           against=("tenacity",), pool="fp", inflicts="distracted",
           summary="An attack on Tenacity for Distracted, and 1 FP for each Shift."),
    ActionRow(name="trip", kind="attack", handler=attacks.Attack, cost={"ap": 1}, traits=_MELEE,
           against=("stance",), pool="vp", inflicts="prone",
           summary="A melee attack on Stance for Prone, and 1 VP for each Shift."),
    ActionRow(name="shove", kind="attack", handler=attacks.Attack, cost={"ap": 1}, traits=_MELEE,
           against=("stance",), after_hit=hits.push,
           summary="A melee attack on Stance that pushes the target one hex."),
    ActionRow(name="disarm", kind="attack", handler=attacks.Attack, cost={"ap": 2},
           traits=words("melee concentrate"), against=("muscles", "finesse"), shifts_needed=1,
           after_hit=hits.disarm, cites=("disarm.against",),
           summary="A melee attack on Muscles or Finesse that works only with a Shift."),
    ActionRow(name="grapple", kind="attack", handler=attacks.Attack, cost={"ap": 1}, traits=_MELEE,
           against=("evasiveness",), inflicts="immobilized",
           summary="A melee attack on Evasiveness for Immobilized."),
)

_REACTIONS = (
    ActionRow(name="opportunity_attack", kind="reaction", handler=attack_kinds.OpportunityAttack,
           traits=words("anytime"), attacks=("strike", "stun", "focused_strike"),
           pays_attack_ap=True,
           summary="A melee Basic Attack, at its cost, on a foe who concentrates or moves off."),
    ActionRow(name="dodge", kind="reaction", cost={"ap": 1}, traits=words("evasion"), guards=_BODY,
           stat="evasiveness", bonus=3, summary="Defend with Evasiveness + 3 in place of Body."),
    ActionRow(name="take_cover", kind="reaction", cost={"ap": 1}, traits=words("evasion"),
           guards=_BODY, needs="cover", stat="agility", bonus=6, cites=("take_cover.agility",),
           summary="In cover, meet a ranged attack with Agility + 6 in place of Body."),
    ActionRow(name="shield_block", kind="reaction", cost={"ap": 1}, guards=_BODY, needs="shield",
           summary="Add the shield's bonus to Body defence."),
    ActionRow(name="shrug_off", kind="reaction", cost={"ap": 1}, stat="toughness", dc=20, amount=1,
           summary="Toughness at DC 20 takes 1, and 1 for each Shift, off damage of 2 VP or more."),
    ActionRow(name="flank", kind="reaction", cost={"ap": 1}, bonus=3,
           summary="Give an ally's attack +3."),
    ActionRow(name="taunt", kind="reaction", cost={"ap": 1, "fp": 1}, traits=words("speech"),
           stat="speechcraft", against=("resolve",),
           summary="Speechcraft against Resolve draws a melee attack onto oneself."),
    ActionRow(name="distract", kind="reaction", origin="assumed", cost={"ap": 1},
           keys=("distract_stat", "distract_against"), traits=words("speech"), stat="speechcraft",
           against=("tenacity",), inflicts="distracted",
           summary="Speechcraft against Tenacity leaves someone who is concentrating Distracted. "
                   "It is for foes who threaten them, and only the first who takes it rolls."),
)

_OTHERS = (
    ActionRow(name="sheathe", kind="miscellaneous", handler=items.Sheathe, cost={"ap": 1},
           summary="Put a weapon or a shield away."),
    ActionRow(name="unsheathe", kind="miscellaneous", handler=items.Unsheathe, cost={"ap": 1},
           summary="Equip a weapon or a shield."),
    ActionRow(name="reload", kind="miscellaneous", handler=items.Reload, cost={"ap": 1},
           summary="Load a weapon that has the reload trait."),
    ActionRow(name="door", kind="other", origin="assumed", handler=movement.UseDoor,
           cost={"ap": 1}, summary="On a map, open or shut a door that one is beside."),
    ActionRow(name="catch_breath", kind="miscellaneous", handler=support.Recover,
           cost={"ap": 3, "fp": 1}, stat="stamina", dc=20, pool="vp", amount=1, clears="off_guard",
           summary="Stamina at DC 20 restores 1 VP. Off Guard ends either way."),
    ActionRow(name="focus", kind="miscellaneous", handler=support.Recover, cost={"ap": 3},
           traits=words("concentrate"), despite=words("distracted"), stat="discipline", dc=20,
           pool="fp", amount=1, clears="distracted",
           summary="Discipline at DC 20 restores 1 FP. Distracted ends either way."),
    ActionRow(name="inspire", kind="miscellaneous", handler=support.InspirePoints, cost={"ap": 3},
           traits=words("concentrate speech"), stat="speechcraft", dc=20, pool="sp", amount=1,
           summary="Speechcraft at DC 20, at -3 if unseen, gives an ally a point."),
    ActionRow(name="heroic_relentlessness", kind="miscellaneous", handler=support.Relentlessness,
           cost={"ap": 4, "heroism": 1}, despite=words("incapacitated unconscious"), stat="fow",
           dc=25, amount=1,
           summary="When Incapacitated, FOW at DC 25 brings VP, FP and SP to at least 1."),
    ActionRow(name="decrease_initiative", kind="meta", handler=DecreaseInitiative,
           summary="Before acting, lower one's Initiative; the turn moves and does not end."),
    ActionRow(name="prepare_action", kind="meta", handler=Prepare, cost={"ap": 1},
           traits=words("concentrate"),
           summary="Pay for an action now and take nothing else until its trigger. "
                   "Distracted loses it."),
    ActionRow(name="coup_de_grace", kind="other", origin="author", handler=attack_kinds.CoupDeGrace,
           summary="Outside an encounter, an attack that hits the Incapacitated kills."),
    ActionRow(name="extra", kind="heroism", origin="author", cost={"heroism": 1},
           summary="Roll one more die, valid at or under a chosen attribute."),
    ActionRow(name="luck", kind="heroism", origin="author", cost={"heroism": 1}, stat="fortune",
           summary="Roll one more die, valid at or under Fortune."),
)
# fmt: on

ACTIONS = {row.name: row for row in (*_ATTACKS, *_MOVEMENT, *_REACTIONS, *_OTHERS)}
