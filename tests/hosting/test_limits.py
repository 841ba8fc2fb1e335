"""The limits in docs/reference/limits.md, tried on a server whose memory and time are capped."""

import base64
import json

import pytest

from rulekeeper_schemas.operations.analysis import MAX_COMBATANT_FIGHTS
from tests.docs.limit_tables import REQUESTS
from tests.hosting.battles import SYSTEMS, army, attack
from tests.hosting.processes import processor_seconds, workers_of
from tests.hosting.programs import ON_LINUX, after
from tests.hosting.wire import CHECK, RESOLVE, answer, post, problem
from tests.servers import running_server

pytestmark = ON_LINUX

WILDS = "shattered-wilds"
MEMORY_CAP = 300 * 1024 * 1024
PROCESSOR_SECONDS_TO_REFUSE = 5
LIMITS = {what: (limit, reply) for what, limit, reply in REQUESTS}


@pytest.fixture(scope="module")
def capped():
    program = after(
        "import resource",
        f"resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY_CAP}, {MEMORY_CAP}))",
        "resource.setrlimit(resource.RLIMIT_CPU, (120, 120))",
    )
    with running_server(program=program) as running:
        yield running


def assert_refused_quickly(server, what, path, body):
    status, code = LIMITS[what][1].replace("`", "").split()
    (worker,) = workers_of(server.process.pid)
    before = processor_seconds(worker)
    reply = post(server, path, body)
    assert processor_seconds(worker) - before < PROCESSOR_SECONDS_TO_REFUSE
    assert len(reply.content) < 1000
    return problem(reply, int(status), code)["detail"]


def resolving(size=2, commands=(), system=WILDS, **fields):
    body = {"state": army(system, size, **fields), "commands": commands, "seed": "s"}
    return f"/v1/{system}/resolve", body


def nested(levels):
    return json.loads("[" * levels + "]" * levels)


def rolling(dice):
    hurt = {"type": "damage", "target": "c0", "damage_class": 100, "damage_type": "impact"}
    return resolving(commands=[{**hurt, "dice": {"c0": {"damage": [1] * dice}}}], system="3d6")


def undoing(changes):
    change = {"combatant": "c0", "field": "ap", "before": 4, "after": 4}
    return resolving(commands=[{"type": "undo", "changes": [change] * changes}])


def importing(characters):
    share_string = base64.b64encode(b"name: Wren").decode().ljust(characters)
    return f"/v1/{WILDS}/import", {"share_string": share_string}


def conditions(count):
    return [{"name": f"hex {n}", "custom": True} for n in range(count)]


SIZED = {
    "Bytes in a body": lambda n: (CHECK, b"{}".ljust(n)),
    "Levels of nesting in `meta`": lambda n: resolving(meta=nested(n)),
    "Combatants in a state": resolving,
    "Commands in a request": lambda n: resolving(
        commands=[{"type": "end_turn", "actor": "c0"}] * n
    ),
    "Conditions on a combatant": lambda n: resolving(conditions=conditions(n)),
    "Items on a combatant": lambda n: resolving(equipment=[{"name": str(k)} for k in range(n)]),
    "Dice in a roll": rolling,
    "Changes in an `undo`": undoing,
    "Characters in an id or a name": lambda n: resolving(1, id="🎲" * n, name="é" * n),
    "Characters in a seed": lambda n: (CHECK, {"seed": "s" * n}),
    "Characters in a share string": importing,
}


@pytest.mark.parametrize("what", SIZED)
def test_a_size_is_taken_up_to_its_limit_and_no_further(capped, what):
    limit = LIMITS[what][0]
    assert answer(post(capped, *SIZED[what](limit)))
    for size in (limit + 1, limit * 4):
        assert str(limit) in assert_refused_quickly(capped, what, *SIZED[what](size)).replace(
            ",", ""
        )


RESTARTS = [{"type": "start_encounter"}, {"type": "end_encounter"}] * 500
HUNDRED_DICE = {"type": "damage", "target": "c0", "damage_class": 100, "damage_type": "piercing"}
UNKILLABLE = army("3d6", 2, max_stamina=1_000_000, max_body=1_000_000)
TIMED = [condition | {"turns": 1000} for condition in conditions(49)]
STALLED = army("3d6", 2, conditions=TIMED, max_stamina=1_000_000, max_body=1_000_000)
WORK = {
    "Units of work in any request": (
        "more work than one request may do",
        "/v1/3d6/simulate",
        {"state": STALLED, "fights": 1000, "max_rounds": 25, "seed": "s"},
    ),
    "Work in one `resolve`: its events and changes": (
        "events and changes",
        *resolving(200, RESTARTS),
    ),
    "Ways for a command to go, in `odds`": (
        "ways for a command to go",
        "/v1/3d6/odds",
        {"state": army("3d6", 2), "command": HUNDRED_DICE},
    ),
    "Fights times combatants, in `simulate`": (
        "fights of this size",
        "/v1/3d6/simulate",
        {"state": army("3d6", 2), "fights": MAX_COMBATANT_FIGHTS // 2 + 1},
    ),
    "Commands played, in `simulate`": (
        "more commands than one request may play",
        "/v1/3d6/simulate",
        {"state": UNKILLABLE, "fights": 5000, "max_rounds": 1000, "seed": "s"},
    ),
}


@pytest.mark.parametrize("what", WORK)
def test_too_much_work_is_refused(capped, what):
    cause, path, body = WORK[what]
    assert cause in assert_refused_quickly(capped, what, path, body)


def test_the_largest_body_of_the_smallest_values_fits_in_memory(capped):
    body = b'{"state": {"combatants": [' + b"{}," * 699_000 + b"{}]}}"
    assert_refused_quickly(capped, "Combatants in a state", RESOLVE, body)


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_battle_of_a_hundred_fits(capped, system):
    def call(operation, **body):
        return answer(post(capped, f"/v1/{system}/{operation}", body))

    opening = army(system, 100, reactions="auto")
    state = call("resolve", state=opening, commands=[{"type": "start_encounter"}], seed="s")[
        "state"
    ]
    assert len(state["encounter"]["order"]) == 100
    first = int(state["encounter"]["turn"][1:])
    assert call("options", state=state, actor=f"c{first}")["options"]
    assert call("odds", state=state, command=attack(system, first, first ^ 1))["success"]

    whole_round = call("resolve", state=state, commands=[{"type": "end_turn"}] * 100, seed="s")
    assert whole_round["state"]["encounter"]["round"] == 2
    undo = {"type": "undo", "changes": whole_round["changes"]}
    undone = call("resolve", state=whole_round["state"], commands=[undo])["state"]
    assert undone["encounter"] == state["encounter"]

    fought = call("simulate", state=opening, fights=1, replay=True, seed="s")
    assert sum(fought["downs"].values()) >= 50


def test_every_limit_on_the_page_is_tried():
    assert LIMITS.keys() == SIZED.keys() | WORK.keys()
