"""Lines as hurried players type them, each with what it means. The meanings are model-labelled."""

import pytest

from tests.text.evening import HANK, table, typed
from tests.text.tables import THREE_D6, WILDS

PARTY = ("hank", "revia", "will")
GOBLINS = ("goblin-1", "goblin-2", "goblin-12")


def by(actor, kind, target=None, /, **fields):
    return {"type": kind, "actor": actor, **({"target": target} if target else {}), **fields}


def hank(kind, target=None, **fields):
    return by("hank", kind, target, **fields)


def on(target, kind, **fields):
    return {"type": kind, "target": target, **fields}


def lines_of_both(attack, move):
    strike = hank(attack, "goblin-1")
    return {
        "pass": [hank("end_turn")],
        "end my turn": [hank("end_turn")],
        "end combat": [{"type": "end_encounter"}],
        "remove goblin 1": [by("goblin-1", "leave")],
        "remove the dead": [by("archer", "leave")],
        "remove goblins 1 and 12": [by("goblin-1", "leave"), by("goblin-12", "leave")],
        "ok I'll atk gob1!": [strike],
        "attack goblin 1 + 2": [strike | {"modifier": 2}],
        "attack goblin 1+2": [strike | {"modifier": 2}],
        "attack goblin 1 \u22122": [strike | {"modifier": -2}],
        "attack goblin #1 # for my father!": [strike],
        "attack the nearest goblin": [strike],
        "take a swing at goblin one": [strike],
        "move to c4 and move to c5": [hank(move, to=[2, 3]), hank(move, to=[2, 4])],
        "move to troll": [hank(move, toward="troll")],
        "go next to goblin 2 and hit it": [hank(move, toward="goblin-2"), hank(attack, "goblin-2")],
        "move away from goblin 1": [hank(move, away_from="goblin-1")],
        "move to c4, end turn": [hank(move, to=[2, 3]), hank("end_turn")],
        "move 2 south and 1 east": [hank(move, to=[2, 3])],
        "move 2 south then move 1 east": [hank(move, to=[1, 3]), hank(move, to=[2, 3])],
        "go to door 2": [hank(move, toward="door 2")],
        "put hank at C4": [hank("place", at=[2, 3])],
        "close the door": [hank("door", open=False)],
        "open door 2": [{"type": "door", "id": "door 2", "open": True}],
        "reveal imp": [on("imp", "adjust", set={"withheld": False})],
    }


IN_A_FIGHT = {
    WILDS: lines_of_both("strike", "stride")
    | {
        "heal goblin 1 2": [on("goblin-1", "adjust", by={"vp": 2})],
        "damage goblin 1 2 vp": [on("goblin-1", "damage", amount=2)],
        "goblins take 1 damage": [on(who, "damage", amount=1) for who in GOBLINS],
        "end fight and rest": [{"type": "end_encounter"}, *(by(who, "rest") for who in PARTY)],
        "I hide": [hank("hide")],
        "perception": [hank("check", stat="perception")],
        "party check perception dc 15": [by(w, "check", stat="perception", dc=15) for w in PARTY],
        "atk goblin 1 w/ hammer": [hank("strike", "goblin-1", weapon="hammer")],
        "rage and attack gob 1": [hank("use", action="rage"), hank("strike", "goblin-1")],
        "attack goblin 1 and attack again": [hank("strike", "goblin-1")] * 2,
        "shoot troll twice": [hank("strike", "troll", mode="ranged")] * 2,
        "throw javelin at troll": [hank("strike", "troll", weapon="javelin", thrown=True)],
        "pinning shot gob 2": [hank("stun", "goblin-2", mode="ranged")],
        "double shot troll": [hank("strike", "troll", mode="ranged", using={"double_shot": 1})],
        "shield bash goblin 1": [hank("strike", "goblin-1", weapon="shield_bash")],
        "draw dagger and stab goblin 1": [
            hank("unsheathe", item="dagger"),
            hank("strike", "goblin-1", weapon="dagger"),
        ],
        "exert authority revia stride to 2,2": [
            hank("use", "revia", action="exert_authority", command={"type": "stride", "to": [2, 2]})
        ],
        "give revia javelin": [hank("give", "revia", item="javelin")],
        "take archer bow": [hank("take", "archer", item="bow")],
        "pick up dagger": [hank("unsheathe", item="dagger")],
        "swap bow for dagger": [hank("sheathe", item="bow"), hank("unsheathe", item="dagger")],
        "revia isn't prone": [on("revia", "conditions", remove=["prone"])],
    },
    THREE_D6: lines_of_both("hit", "move")
    | {
        "heal goblin 1 2": [on("goblin-1", "adjust", by={"stamina": 2})],
        "charge goblin 1": [hank("hit", "goblin-1", moves={"charge": 1})],
        "hit goblin 1, charge": [hank("hit", "goblin-1", moves={"charge": 1})],
        "shield bash goblin 1": [hank("hit", "goblin-1", moves={"shield_bash": 1})],
        "punch goblin 1": [hank("hit", "goblin-1", **{"with": "unarmed"})],
        "shoot goblin 1 placed shot": [hank("hit", "goblin-1", moves={"placed_shot": 1})],
        "morale foes": [{"type": "morale", "side": "foes"}],
        "give the axe to revia": [hank("give", "revia", item="Axe")],
        "take the bow": [hank("take", "archer", item="Bow")],
    },
}
AT_PEACE = {
    WILDS: {
        "short rest": [by(who, "rest") for who in PARTY],
        "everyone long rest": [by(who, "rest", kind="long") for who in PARTY],
        "start combat, goblins surprised": [{"type": "start_encounter", "surprised": [*GOBLINS]}],
        "start encounter surprised party": [{"type": "start_encounter", "surprised": [*PARTY]}],
        "revia: rock smash gob1": [by("revia", "cast", "goblin-1", spell="rock_smash")],
        "revia casts light": [by("revia", "cast", spell="evoke_light")],
        "revia swaps to dagger": [
            by("revia", "sheathe", item="rapier"),
            by("revia", "unsheathe", item="dagger"),
        ],
    },
    THREE_D6: {
        "roll initiative": [{"type": "start_encounter"}],
        "everyone short rest": [by(who, "rest", days=0) for who in PARTY],
        "hank check initiative": [hank("check", stat="initiative")],
    },
}


@pytest.mark.parametrize(
    ("system", "turn", "text", "meant"),
    [
        (system, turn, *line)
        for turn, lines in (("hank", IN_A_FIGHT), (None, AT_PEACE))
        for system in lines
        for line in lines[system].items()
    ],
)
def test_a_line_is_played_as_it_was_meant(system, turn, text, meant):
    reply = typed(text, system, table(system, turn))
    assert reply.get("refused", reply) is None
    played = [entry["command"] for entry in reply["played"]]
    assert [{k: v for k, v in c.items() if k not in ("dice", "choices")} for c in played] == meant


@pytest.mark.parametrize(
    ("system", "text", "way_out"),
    [
        (WILDS, "move troll", "'move to Troll', or where Troll goes"),
        (WILDS, "move 3", "Say where"),
        (WILDS, "move east", "'2 east'"),
        (WILDS, "move 2 east of troll", "no place for 'troll'"),
        (WILDS, "move to Z9", "A1 to H6"),
        (WILDS, "move to troll and attack the nearest", "where the move ends"),
        (WILDS, "go to the door", "'door 1', 'door 2'"),
        (WILDS, "attack goblin 1 and goblin 2", "one target"),
        (WILDS, "attack goblin 1?", "not played"),
        (WILDS, "heal hank to 5", "say 'set'"),
        (WILDS, "attack g1", "Cannot read 'g1'"),
        (WILDS, "throw revia the javelin", "say 'give'"),
        (WILDS, "ready", "Name a weapon"),
        (WILDS, "heal 2", "needs a target"),
        (WILDS, "hank prone off", "Cannot read 'off'"),
        (WILDS, "damage everyone 2", "'party', or 'party and foes'"),
        (WILDS, "damage goblin 1 and 7", "who or what '7' is"),
        (WILDS, "start combat against goblins", "'surprised'"),
        (WILDS, "remove", "Say who"),
        (WILDS, "add goblins", "how many"),
        (WILDS, "add goblin archer", "Cannot read 'archer'"),
        (WILDS, "add a hidden goblin", "'withheld'"),
        (WILDS, "add a withheld goblin and a wolf", "a line of their own"),
        (WILDS, "shoot troll twice rolled 7 9", "one roll"),
        (WILDS, "take cover", "none is being asked"),
        (WILDS, "7 9", "none is being asked"),
        (WILDS, "revia pinning shot troll", "Revia does not have Pinning Shot"),
        (THREE_D6, "dodge goblin 1", "put the name first"),
        (THREE_D6, "hit goblin 1, dodge", "say 'then'"),
    ],
)
def test_a_line_with_no_one_reading_is_refused_with_what_would_work(system, text, way_out):
    problem = typed(text, system)
    assert (problem["status"], problem["errors"][0]["pointer"]) == (422, "/text")
    assert way_out in problem["detail"]


def test_a_number_is_not_taken_from_a_name_that_is_gone():
    state = table(**{"goblin-2": None, "goblin-12": None})
    assert "no 'goblin 2'" in typed("revia rock smash goblin 2", state=state)["detail"]
    assert typed("damage goblin 2", state=state)["say"][0].endswith("VP 3 to 1.")


def test_a_name_that_is_also_a_cell_is_asked_about():
    state = table(troll={"name": "C4"})
    assert "'cell c4'" in typed("move to c4", state=state)["detail"]
    assert typed("move to cell c4", state=state)["played"][0]["command"]["to"] == [2, 3]


def test_a_hex_has_no_neighbour_due_north():
    state = table() | {"map": {"grid": "hex"}}
    assert "northeast or northwest" in typed("move 1 north", state=state)["detail"]
    assert typed("move 1 nw", state=state)["played"][0]["command"]["to"] == [1, 0]


@pytest.mark.parametrize(("system", "cure"), [(WILDS, "Channel"), (THREE_D6, "Recovery")])
def test_a_player_who_heals_is_told_how(system, cure):
    problem = typed("heal hank 2", system, player=HANK)
    assert problem["status"] == 403
    assert cure in problem["detail"]


@pytest.mark.parametrize(
    "text", ["add 3 goblins", "remove the dead", "take archer bow", "party perception", "rest"]
)
def test_what_runs_the_table_is_not_a_players(text):
    assert typed(text, player=HANK)["status"] == 403


@pytest.mark.parametrize("system", [WILDS, THREE_D6])
@pytest.mark.parametrize(
    "text",
    [
        *("attack the nearest", "attack imp", "attack foes", "attack goblins", "move to imp"),
        *("give imp", "take goblin 1 dagger", "take knife", "add goblin", "foes check"),
        *("status", "status foes", "status imp", "stats goblin 1", "map", "whose turn?"),
        *("how far is the imp", "how far are the enemies?", "help"),
    ],
)
def test_a_players_line_comes_to_the_same_whatever_is_kept_from_them(system, text):
    def told(**secrets):
        reply = typed(text, system, table(system, **secrets), player=HANK)
        return reply.get("public", reply)

    spare = {"equipment": ["spear"]} if system == WILDS else {"weapon": None}
    near = {"at": [2, 2], "name": "Goblin 3"}
    assert told() == told(imp=None) == told(imp=near, **{"goblin-1": spare, "archer": spare})


def test_a_bridge_with_only_names_is_asked_for_every_sheet_of_a_group():
    reply = typed("party rest", route="parse", state=table(turn=None), names_only=True)
    assert (reply["commands"], len(reply["named"])) == ([], len(table()["combatants"]))
