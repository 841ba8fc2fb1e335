"""On a map, whoever could get nearer to a foe moves, and so fights end."""

import json
import random
from functools import cache

import pytest

from rulekeeper.core.model.commands import EndTurn
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.policy import standing
from rulekeeper.simulate import Simulation
from rulekeeper_schemas.operations import load_request
from tests.map.slow_model import DIRECTIONS, add
from tests.tactics.table import WILDS, choice, fight, foe, hero, whole_turn

TACTICS = ["basic", "tactician", "brute", "guard", "fodder"]
MAPS = 30
ROUNDS = 30
SHAPES = {"medium": [(0, 0)], "huge": [(0, 0), (1, 0), (0, 1)]}
BODY = {"side": "foes", "vp": 0}


def neighbours(cell):
    return [add(cell, direction) for direction in DIRECTIONS["hex"]]


def column(cell):
    return cell[0] + cell[1] // 2


def covered(size, at):
    return [add(at, offset) for offset in SHAPES[size]]


def breadth_first(starts, onward):
    """The number of steps to everything that can be reached."""
    steps = dict.fromkeys(starts, 0)
    queue = list(steps)
    for here in queue:
        for there in onward(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


class Rooms:
    """Two rooms of hexes with doorways, and an oracle that shares nothing with the engine."""

    def __init__(self, seed):
        self.random = dice = random.Random(seed)
        cells = [(q - r // 2, r) for q in range(-5, 6) for r in range(-3, 4)]
        doors = dice.sample(range(-3, 4), dice.choice([1, 1, 2, 4]))
        self.solid = {c for c in cells if column(c) == 0 and c[1] not in doors}
        self.solid |= set(dice.sample([c for c in cells if abs(column(c)) > 1], 5))
        self.open = [cell for cell in cells if cell not in self.solid]
        self.difficult = set(dice.sample(self.open, 12))
        self.walls = {frozenset((c, dice.choice(neighbours(c)))) for c in dice.sample(cells, 6)}
        self.steps = cache(self.steps)
        self.pass_allies = dice.random() < 0.7

    def request(self):
        dice, combatants, taken = self.random, [], set()

        def place(columns, size="medium", **fields):
            room = [c for c in self.open if column(c) in columns and self.fits(size, c)]
            at = dice.choice([c for c in room if taken.isdisjoint(covered(size, c))] or [None])
            if at:
                taken.update(covered(size, at))
                combatants.append({"id": f"c{len(combatants)}", "at": at, "size": size, **fields})

        sheet = {"equipment": ["mace"], "stats": {"str": 3}, "max_vp": 2, "heroism": 0}
        for side, columns in (("west", range(-5, -2)), ("east", range(3, 6))) * 3:
            size = dice.choice(["medium"] * 5 + ["huge"])
            place(columns, size, side=side, movement=dice.randint(1, 5), **sheet)
        for _ in range(dice.randint(0, 8)):
            place(range(-1, 2), side=dice.choice(["west", "east"]), vp=0, heroism=0)
        ground = {
            "bounds": {"columns": [-5, 5], "rows": [-3, 3]},
            "terrain": {"solid": sorted(self.solid), "difficult": sorted(self.difficult)},
            "walls": sorted(map(sorted, self.walls)),
        }
        edition = dice.choice(["2025-07", "2026-02"])
        rules = {"edition": edition, "pass_allies": self.pass_allies}
        return rules, {"map": ground, "combatants": combatants}

    def touches(self, one, other):
        return other in neighbours(one) and frozenset((one, other)) not in self.walls

    def fits(self, size, at):
        body = covered(size, at)
        is_whole = not any(wall.issubset(body) for wall in self.walls)
        return is_whole and all(cell in self.open for cell in body)

    def steps(self, size, at):
        return [
            end
            for end in neighbours(at)
            if self.fits(size, end)
            and all(map(self.touches, covered(size, at), covered(size, end)))
        ]

    def strides(self, me, others, start):
        """Where one Stride from there can end."""
        taken = {cell for who in others for cell in covered(who.size, who.at)}
        upright = [who for who in others if "incapacitated" not in who.status]
        barring = [who for who in upright if who.side != me.side or not self.pass_allies]
        closed = {cell for who in barring for cell in covered(who.size, who.at)}

        def onward(state):
            here, spent = state
            for there in self.steps(me.size, here):
                entered = set(covered(me.size, there)) - set(covered(me.size, here))
                cost = spent + (2 if entered & self.difficult else 1)
                if (cost <= me.movement or not spent) and not entered & closed:
                    yield there, cost

        ends = {at for at, _ in breadth_first([(start, 0)], onward)}
        return [at for at in ends if taken.isdisjoint(covered(me.size, at))]

    def steps_to_a_foe(self, me, battle):
        """From where it is, and from the best place that it could Stride to; None with no way."""
        fighting = standing(battle)
        others = [who for who in battle.combatants.values() if who.id != me.id and not who.dead]
        foes = [who for who in fighting if who.side != me.side]
        filled = [cell for who in foes for cell in covered(who.size, who.at)]
        beside = [
            at
            for at in self.open
            if self.fits(me.size, at)
            and any(self.touches(mine, cell) for mine in covered(me.size, at) for cell in filled)
        ]
        steps = breadth_first(beside, lambda at: self.steps(me.size, at))
        if me.at not in steps:
            return None, None
        places = breadth_first([me.at], lambda at: self.strides(me, others, at))
        return steps[me.at], min(steps[at] for at in places)


def begin(rules, state, tactic, seed):
    combatants = [{**each, "tactic": tactic} for each in state["combatants"]]
    state = {**state, "combatants": combatants}
    body = {"rules": rules, "state": state, "commands": [{"type": "start_encounter"}]}
    game, request = load_request(WILDS, "resolve", json.loads(json.dumps(body)))
    state, seed = Simulation(game, request.state, str(seed), ROUNDS).setup(0)
    battle = Fight(game, state, Seeded(seed), interactive=False)
    battle.perform(request.commands[0])
    return battle


def play_turn(battle, who):
    """The commands that it plays."""
    policy, played = battle.game.policy_for(battle.combatants[who]), []
    while command := policy.next_command(battle, battle.combatants[who]):
        battle.perform(command)
        played.append(command)
    return played


@pytest.mark.parametrize("tactic", TACTICS)
@pytest.mark.parametrize("seed", range(MAPS))
def test_whoever_could_get_nearer_moves_and_the_fight_ends(tactic, seed):
    rooms = Rooms(seed)
    battle = begin(*rooms.request(), tactic, seed)
    last_action = 1
    # Two rounds in which nobody does anything show how the rest would go.
    while battle.encounter.round <= min(ROUNDS, last_action + 2):
        who = battle.encounter.turn
        start = battle.combatants[who].at
        if played := play_turn(battle, who):
            last_action = battle.encounter.round
        if len({each.side for each in standing(battle)}) < 2:
            return
        me = battle.combatants[who]
        # The tactician may spend its turn on something else, such as a shout or a breather.
        is_busy = tactic != "basic" and not all(hasattr(each, "path") for each in played)
        if me.at == start and me.ap and me in standing(battle) and not is_busy:
            now, best = rooms.steps_to_a_foe(me, battle)
            assert now == best, f"{who} waits at {start} in round {battle.encounter.round}"
        battle.perform(EndTurn(type="end_turn"))
    for me in standing(battle):
        _, best = rooms.steps_to_a_foe(me, battle)
        assert best != 0, f"{me.id} can reach a foe, and the fight has not ended"


def corridor(*combatants, rows=(0, 0)):
    """A row of squares. It is the first one's turn."""
    ground = {"grid": "square", "bounds": {"columns": [0, 12], "rows": list(rows)}}
    return fight(*[{**each, "tactic": "basic"} for each in combatants], map=ground)


def bodies(*cells):
    return [{"id": f"body{n}", "at": list(at), **BODY} for n, at in enumerate(cells)]


def test_it_goes_round_more_bodies_than_a_stride_crosses():
    heap = bodies((1, 0), (1, 1))
    state = corridor(hero(at=[0, 0], movement=1), foe(at=[3, 0]), *heap, rows=(0, 2))
    commands, _ = whole_turn(state)
    assert [command["path"] for command in commands[:3]] == [[[0, 1]], [[1, 2]], [[2, 1]]]


def test_it_runs_no_farther_than_it_must_over_bodies_with_no_way_round():
    heap = bodies((1, 0), (2, 0), (3, 0))
    command = choice(corridor(hero(at=[0, 0], movement=3), foe(at=[9, 0]), *heap))
    assert (command["type"], command["path"][-1]) == ("run", [4, 0])


def test_it_queues_behind_the_ally_who_holds_the_way():
    state = corridor(hero(at=[0, 0]), hero(id="ally", at=[5, 0]), foe(at=[6, 0]))
    _, after = whole_turn(state)
    assert after["combatants"][0]["at"] == [4, 0]


def test_it_heads_for_a_foe_beyond_the_range_of_its_search():
    pair = hero(at=[0, 0], movement=3, tactic="basic"), foe(at=[300, 300])
    q, r = choice(fight(*pair, map={}))["path"][-1]
    assert q + r == 3
