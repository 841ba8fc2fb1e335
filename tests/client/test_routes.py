import copy
from pathlib import Path
from types import MappingProxyType

import pytest
import requests

from rulekeeper_bridge import (
    Client,
    ForbiddenError,
    InvalidError,
    OverBudgetError,
    RefusedError,
    ServiceError,
    UnauthorizedError,
    keywords,
    replies,
)
from rulekeeper_schemas.openapi import document
from rulekeeper_schemas.openapi.examples import EXAMPLES
from tests.servers import running_server

ROOT = Path(__file__).resolve().parents[2]
STRIKE = {"type": "strike", "actor": "revia", "target": "bandit"}
DUEL = {
    "combatants": [
        {"id": "revia", "side": "party", "stats": {"dex": 3}, "equipment": ["rapier"]},
        {"id": "bandit", "side": "raiders", "stats": {"body": 2}, "reactions": "ask"},
    ]
}


@pytest.fixture
def service(server_url):
    with Client(server_url) as connected:
        yield connected


@pytest.mark.parametrize(("system", "name"), [(s, name) for s in EXAMPLES for name in EXAMPLES[s]])
def test_each_method_gets_what_its_route_answers(service, server_url, system, name):
    body = EXAMPLES[system][name]
    game = (service.three_d6 if system == "3d6" else service.shattered_wilds)(body.get("rules"))
    methods = {"import": "import_character", "rules": "house_catalogue", "undo": "undo_entries"}
    method = getattr(game, methods.get(name, name.replace("-", "_")))
    reply = method(**{key: value for key, value in body.items() if key != "rules"})
    seeded = body | ({"seed": reply["seed"]} if "seed" in reply else {})
    assert reply == requests.post(f"{server_url}/v1/{system}/{name}", json=seeded).json()


def test_the_routes_that_describe_the_service(service):
    assert service.health()["status"] == "ok"
    assert {entry["id"] for entry in service.systems()["systems"]} == {"shattered-wilds", "3d6"}
    assert service.openapi()["openapi"] == "3.1.0"
    assert service.three_d6().catalogue()["die_sides"] == 6
    own = service.three_d6({"homebrew": {"feats": {"Sea Legs": {}}}}).house_catalogue()
    assert [feat["name"] for feat in own["feats"] if feat["origin"] == "house"] == ["sea_legs"]
    assert service.shattered_wilds().catalogue()["edition"] == "2025-07"
    assert service.shattered_wilds({"edition": "2026-02"}).catalogue()["edition"] == "2026-02"


def test_take_hit_takes_a_dodge(service):
    bron = {"id": "Bron", "max_stamina": 20, "max_body": 10}
    reply = service.three_d6().damage(bron, amount={"stamina": 9}, hit_score=2, dodge_score=2)
    assert reply["combatant"]["stamina"] == 16


def test_any_mapping_can_be_sent(service):
    odds = service.game("shattered-wilds").odds(
        MappingProxyType(DUEL), {"type": "check", "actor": "revia", "stat": "dex", "dc": 20}
    )
    assert odds["success"]["exact"] == "41/144"


def test_resuming_keeps_the_dice_shown_and_leaves_the_pending_reply_alone(service):
    game = service.shattered_wilds()
    state = copy.deepcopy(DUEL)
    state["combatants"][1]["rolls"] = "ask"
    rest = {"type": "end_turn", "actor": "bandit"}
    asked = game.resolve(state, [rest, STRIKE | {"dice": {"revia": {"attack": [10, 7]}}}])
    before = copy.deepcopy(asked)
    rolling = game.resume(asked, "dodge")
    assert asked == before
    assert (rolling["prompt"]["kind"], rolling["prompt"]["command"]) == ("roll", 1)
    done = game.resume(game.resume(rolling, [5, 4]), False)
    # 17 + 3 DEX + 4 Rapier, against 9 + 2 Evasiveness + 3 Dodge.
    assert done["results"][1]["outcome"].items() >= {"total": 24, "against": 14}.items()
    assert (done["status"], done["seed"]) == ("resolved", asked["seed"])
    with pytest.raises(ValueError, match="Only a pending reply"):
        game.resume(done, True)


def test_resuming_on_a_state_that_has_moved_on(service):
    game = service.shattered_wilds()
    asked = game.resolve(DUEL, [STRIKE])
    spent = game.resolve(DUEL, [{"type": "adjust", "target": "revia", "set": {"ap": 1}}])
    with pytest.raises(RefusedError) as raised:
        game.resume(asked, "none", state=spent["state"])
    error = raised.value
    assert (error.status, error.code, error.command) == (409, "cannot_pay", 0)
    assert error.rule
    assert error.request_id


def test_house_rules_go_with_every_call(service):
    calm = {"type": "calm", "actor": "revia", "target": "bandit"}
    assert "calm" in service.shattered_wilds({"edition": "2026-02"}).catalogue()["commands"]
    with pytest.raises(InvalidError, match="/rules/editoin"):
        service.shattered_wilds({"editoin": "2026-02"}).resolve(DUEL, [calm])


def test_errors_carry_the_problem(service):
    with pytest.raises(InvalidError) as invalid:
        service.three_d6().check(target="11")
    assert [fault["pointer"] for fault in invalid.value.errors] == ["/target"]
    with pytest.raises(OverBudgetError, match=r"^over_budget: "):
        service.shattered_wilds().simulate(DUEL, fights=10**7)
    with pytest.raises(ServiceError, match=r"^not_found: "):
        service.game("chess").resolve(DUEL)


def test_a_player_is_held_to_their_own(service):
    game, player = service.shattered_wilds(), {"controls": ["bandit"]}
    with pytest.raises(ForbiddenError) as raised:
        game.options(DUEL, "revia", player=player)
    assert (raised.value.status, raised.value.errors[0]["pointer"]) == (403, "/actor")
    with pytest.raises(ForbiddenError):
        game.odds(DUEL, STRIKE, player=player)
    with pytest.raises(ForbiddenError):
        game.parse(DUEL, "revia strike bandit", player=player)


@pytest.mark.slow
def test_the_key():
    with running_server(env={"RULEKEEPER_API_KEY": "sesame"}) as server:
        with Client(server.url, api_key="sesame") as client:
            assert client.three_d6().check(target=11, dice=[3, 4, 4])["outcome"]["success"]
        with Client(server.url, api_key="other") as client, pytest.raises(UnauthorizedError):
            client.systems()


def _properties(name):
    """Of that schema in the OpenAPI document, in either game."""
    schemas = document()["components"]["schemas"]
    return set((schemas.get(name) or schemas[f"ShatteredWilds{name}"])["properties"])


def _public_shapes(module):
    return [name for name, v in vars(module).items() if hasattr(v, "__total__") and name[0] != "_"]


@pytest.mark.parametrize("name", _public_shapes(replies))
def test_reply_types_have_the_documented_keys(name):
    documented = _properties(getattr(replies, name).__name__)
    assert set(getattr(replies, name).__annotations__) == documented


@pytest.mark.parametrize("name", _public_shapes(keywords))
def test_keywords_are_the_documented_fields(name):
    documented = _properties(f"{name}Request") - {"rules", "state", "combatant"}
    assert set(getattr(keywords, name).__annotations__) == documented


def test_the_example_in_the_manual(server_url, capsys):
    manual = (ROOT / "docs" / "python-client.md").read_text("utf-8")
    example = manual.split("```python\n")[1].split("```")[0]
    exec(example.replace("http://127.0.0.1:8000", server_url), {})
    assert "revia uses Strike on bandit" in capsys.readouterr().out
