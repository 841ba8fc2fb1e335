"""What the bestiary's elites and bosses can do, written as a table writes its homebrew."""

from typing import Final

from rulekeeper.core.model.effects import Aura, Chance, Save, any_of, none_of
from rulekeeper.core.model.homebrew import Area, Counter, HomebrewCondition, HomebrewFeat
from rulekeeper.core.operations import on, operation
from rulekeeper.shattered_wilds.model.homebrew import Homebrew, HomebrewAction

# fmt: off
ABILITIES: Final = Homebrew(
    counters={
        "venom_doses": Counter(summary="An assassin's poison.", max=2, refills="long_rest"),
        "healing_draughts": Counter(summary="A knight's potion.", max=1, refills="long_rest"),
        "dragon_fire": Counter(summary="A dragon's breath.", max=1, refills="encounter_end"),
        "tail_swipes": Counter(summary="A dragon's blow out of turn.", max=1, refills="turn_start"),
    },
    conditions={
        "envenomed": HomebrewCondition(
            summary="Loses 1 VP to poison as each turn ends. It fades each turn.", fades=True,
            effects=(on("turn_end", damage={"vp": 1}, damage_type="poison"),)),
        "cauterized": HomebrewCondition(
            summary="Fire or acid keeps its wounds from closing.", helpful=False),
        "emboldened": HomebrewCondition(
            summary="+1 to attacks, near a knight.", effects=(on("roll", "roll:attack", bonus=1),)),
    },
    feats={
        "assassin_venom": HomebrewFeat(
            summary="For a dose, an armed Basic Attack that hits gives Envenomed at rank 2.",
            effects=(on("result", "weapon:item", "action:basic_attack", "result:success",
                        "has:venom_doses", none_of("target:envenomed", "target:unconscious"),
                        do=(operation(gain={"venom_doses": -1}),
                            operation(inflict="envenomed", rank=2, to="target"))),)),
        "ogre_might": HomebrewFeat(summary="It can use Ogre Sweep."),
        "knight_banner": HomebrewFeat(
            summary="Allies within 2 hexes are Emboldened. It can use Healing Draught.",
            aura=Aura(within=2, gives="emboldened")),
        "troll_regeneration": HomebrewFeat(
            summary="Regains 2 VP as each turn starts, unless it is down or was burnt by fire or "
                    "acid since its last turn. It takes 1 more from fire.",
            effects=(
                on("turn_start", none_of("self:cauterized"), heal={"vp": 2}, while_down=False),
                on("turn_start", clear="cauterized"),
                on("damaged", any_of("damage:fire", "damage:acid"), inflict="cauterized"),
                on("always", weak="fire", by=1),
            )),
        "dragon_blood": HomebrewFeat(
            summary="Immune to fire. Its Dragon Breath comes back on a 5 or 6 as its turn starts.",
            effects=(
                on("always", immune="fire"),
                on("turn_start", none_of("has:dragon_fire"), chance=Chance(dice="1d6", at_least=5),
                   gain={"dragon_fire": 1}, while_down=False),
            )),
        "dragon_tail": HomebrewFeat(
            summary="Once a round, it can use Tail Swipe on a foe whose turn has just ended.",
            effects=(on("other_turn_end", "target_is:foe", none_of("target:unconscious"),
                        pay={"tail_swipes": 1}, act="tail_swipe"),)),
    },
    actions={
        "ogre_sweep": HomebrewAction(
            summary="A Strike at -3 on every foe next to it, which pushes those it hits a hex.",
            like="strike", when=("feat:ogre_might",), cost={"ap": 3}, bonus=-3,
            area=Area(shape="burst", size=1, on="foes"),
            effects=(on("result", "result:success", push=1, to="target"),)),
        "healing_draught": HomebrewAction(
            summary="Restores 1d4+1 VP.", when=("feat:knight_banner",),
            cost={"ap": 1, "healing_draughts": 1}, effects=(on("result", heal={"vp": "1d4+1"}),)),
        "dragon_breath": HomebrewAction(
            summary="A cone of 5 hexes, for 1d4+2 VP of fire. Evasiveness at DC 18 halves it.",
            when=("feat:dragon_blood",), cost={"ap": 3, "dragon_fire": 1},
            area=Area(shape="cone", size=5),
            effects=(on("result", save=Save(stat="evasiveness", dc=18, halves=True),
                        damage={"vp": "1d4+2"}, damage_type="fire", to="target"),)),
        "tail_swipe": HomebrewAction(
            summary="STR against Body, within 2 hexes. A hit also pushes the target a hex.",
            like="strike", when=("feat:dragon_tail",), stat="str", range=2,
            effects=(on("result", "result:success", push=1, to="target"),)),
    },
)
# fmt: on
