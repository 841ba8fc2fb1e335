"""What the bestiary's elites and bosses can do, written as a table writes its homebrew."""

from typing import Final

from rulekeeper.core.model.effects import Aura, Chance, any_of, none_of
from rulekeeper.core.model.homebrew import Area, Counter, HomebrewCondition, HomebrewFeat
from rulekeeper.core.operations import on, operation
from rulekeeper.three_d6.model.homebrew import Homebrew, HomebrewAction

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
            summary="Loses 1 Body to poison as each turn ends. It fades each turn.", fades=True,
            lasts="short_rest",
            effects=(on("turn_end", damage={"body": 1}, damage_type="poison"),)),
        "cauterized": HomebrewCondition(
            helpful=False,
            summary="Fire or acid keeps its wounds from closing.", lasts="short_rest"),
        "emboldened": HomebrewCondition(
            summary="+1 to attacks, near a knight.", effects=(on("roll", "roll:attack", bonus=1),)),
    },
    feats={
        "assassin_venom": HomebrewFeat(
            summary="For a dose, a weapon's blow that lands leaves the target Envenomed at rank 2.",
            effects=(on("result", "with:armed", "result:success", "has:venom_doses",
                        none_of("target:envenomed", "target:unconscious"),
                        do=(operation(gain={"venom_doses": -1}),
                            operation(inflict="envenomed", rank=2, to="target"))),)),
        "ogre_might": HomebrewFeat(summary="It can use Ogre Sweep."),
        "knight_banner": HomebrewFeat(
            summary="Allies within 2 cells are Emboldened. It can use Healing Draught.",
            aura=Aura(within=2, gives="emboldened")),
        "troll_regeneration": HomebrewFeat(
            summary="Regains 2 Body as each turn starts, unless it was burnt by fire or acid since "
                    "its last turn. It takes half as much again from fire.",
            effects=(
                on("turn_start", none_of("self:cauterized"), heal={"body": 2}, while_down=False),
                on("turn_start", clear="cauterized"),
                on("damaged", any_of("damage:fire", "damage:acid"), inflict="cauterized"),
                on("always", weak="fire"),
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
            summary="A Hit at -2 on every foe next to it.", like="hit", when=("feat:ogre_might",),
            bonus=-2, area=Area(shape="burst", size=1, on="foes")),
        "healing_draught": HomebrewAction(
            summary="Restores 1d6+2 Body, and takes no action.", when=("feat:knight_banner",),
            cost={"healing_draughts": 1}, effects=(on("result", heal={"body": "1d6+2"}),)),
        "dragon_breath": HomebrewAction(
            summary="A Hit on all in a cone of 5 cells, with 7 dice of fire.", like="hit",
            when=("feat:dragon_blood",), cost={"actions": 1, "dragon_fire": 1}, bonus=5,
            damage_class=7, damage_type="fire", area=Area(shape="cone", size=5)),
        "tail_swipe": HomebrewAction(
            summary="A Hit within 2 cells, with 4 dice of impact.", like="hit",
            when=("feat:dragon_tail",), cost={"actions": 1}, bonus=3, damage_class=4, range=2),
    },
)
# fmt: on
