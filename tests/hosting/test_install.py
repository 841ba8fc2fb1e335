"""The package as a user gets it: installed elsewhere, and started in a folder of their own."""

import base64
import json
import re
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from tests.browsers import need_program
from tests.foundry.host import hosted_foundry
from tests.foundry.table import Table
from tests.hosting.wire import RESOLVE, answer, get, post
from tests.panel.conftest import Profile
from tests.roll20.host import hosted_roll20
from tests.roll20.table import PLAYER, Tab, told
from tests.servers import running_server

ROOT = Path(__file__).resolve().parents[2]
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


def run(*command, cwd):
    ended = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600)
    assert ended.returncode == 0, ended.stdout + ended.stderr


def copy_what_docker_gets(source):
    """Of the working tree, so that what is tested is today's code."""
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    for name in [".gitignore", *(line[1:] for line in lines if line.startswith("!"))]:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("*.pyc"))
        else:
            shutil.copy(ROOT / name, source / name)


def as_wheel(source):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", source.parent, source, cwd=source)
    return next(source.parent.glob("*.whl"))


def as_git_url(source):
    git = (need_program("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Copy"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


def install(packaged, folder):
    source, environment = folder / "source", folder / "environment"
    source.mkdir()
    copy_what_docker_gets(source)
    venv.create(environment, symlinks=SCRIPTS == "bin")
    run(*PIP, "--python", environment, "install", "--no-compile", packaged(source), cwd=folder)
    source.rename(folder / "gone")
    return environment / SCRIPTS / "rulekeeper"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    with ThreadPoolExecutor() as pool:
        return {
            way: pool.submit(install, way, tmp_path_factory.mktemp(way.__name__))
            for way in (as_wheel, as_git_url)
        }


@pytest.fixture(scope="module", params=[as_wheel, as_git_url])
def installed(request, programs, tmp_path_factory):
    home = tmp_path_factory.mktemp("campaign")
    for name in ("service", "schemas", "foundry_bridge", "app"):
        (home / f"{name}.py").write_text(f"raise SystemExit('the user has their own {name}.py')")
    # `python -m` and many editors put the current folder first on the path.
    program, env = [programs[request.param].result()], {"PYTHONPATH": str(home)}
    with running_server(program=program, cwd=home, env=env) as running:
        yield running


def strike_between(server, *share_strings):
    """The first Strikes the second, on dice of 10 and 7 against 3 and 4."""
    actor, target = (
        answer(post(server, "/v1/shattered-wilds/import", {"share_string": text}))["combatant"]
        for text in share_strings
    )
    dice = {actor["id"]: {"attack": [10, 7]}, target["id"]: {"defense": [3, 4]}}
    strike = {"type": "strike", "actor": actor["id"], "target": target["id"], "dice": dice}
    body = {"state": {"combatants": [actor, target]}, "commands": [strike]}
    return answer(post(server, RESOLVE, body))


def rolls(reply):
    """Each roll's faces, and its modifiers by their source."""
    facts = [event["facts"] for event in reply["results"][0]["events"] if event["type"] == "roll"]
    return [(f["faces"], {m["source"]: m["value"] for m in f.get("modifiers", ())}) for f in facts]


def test_one_published_character_strikes_another(installed, reference_characters):
    by_name = {c["expect"]["name"]: c["share_string"] for c in reversed(reference_characters)}
    reply = strike_between(installed, by_name["Zigog Il-kat"], by_name["Revia Moonlarn"])
    assert rolls(reply) == [
        ([10, 7], {"STR": 5, "Longsword": 6}),
        ([3, 4], {"Body": 2, "Leather Armor": 1}),
    ]
    # 28 against 10 is 18 over: three Shifts, so 4 of her 6 VP.
    assert {"combatant": "Revia Moonlarn", "field": "vp", "before": 6, "after": 2} in reply[
        "changes"
    ]


def test_one_character_of_our_own_strikes_another(installed):
    club = {"__type": "WeaponMode", "type": "Heavy Melee", "bonus": {"value": 3}}
    items = json.dumps([{"name": "Club", "isEquipped": True, "modes": [club]}])
    sheets = (f"name: Osk\nclass: Fighter\nequipment: {items}", "name: Wren\nclass: Rogue")
    reply = strike_between(installed, *(base64.b64encode(s.encode()).decode() for s in sheets))
    # At level 0 every stat is 0, but for the Fighter's 1 STR.
    assert rolls(reply)[0] == ([10, 7], {"STR": 1, "Club": 3})
    # 21 against 7 is 14 over: two Shifts, so 3 of her 4 VP.
    assert {"combatant": "Wren", "field": "vp", "before": 4, "after": 1} in reply["changes"]


def test_a_3d6_hit_is_parried_and_absorbed(installed):
    sword = {"name": "Sword", "skill": "sword", "required_strength": 10, "damage_class": 3}
    ada = {
        "id": "ada",
        "stats": {"strength": 12, "agility": 8},
        "skills": {"sword": 4},
        "max_stamina": 24,
        "max_body": 10,
        "weapon": {**sword, "damage_type": "impact"},
    }
    bron = {**ada, "id": "bron", "armor": 2, "shield": {"resilience": 3}}
    hit = {
        "type": "hit",
        "actor": "ada",
        "target": "bron",
        "choices": {"bron": {"defense": "parry"}},
        "dice": {"ada": {"attack": [2, 3, 3], "damage": [6, 5, 4]}, "bron": {"defense": [3, 3, 4]}},
    }
    body = {"state": {"combatants": [ada, bron]}, "commands": [hit]}
    reply = answer(post(installed, "/v1/3d6/resolve", body))
    skilled = {"Agility": 8, "sword skill": 4}
    assert rolls(reply) == [([2, 3, 3], skilled), ([3, 3, 4], skilled), ([6, 5, 4], {})]
    # The hit scores 4 and the parry 2, which is near enough for the shield to count. The dice read
    # 15 Stamina and 4 Body, and 5 Resilience takes from each in turn: 3 Stamina and 2 Body.
    outcome = reply["results"][0]["outcome"]
    assert (outcome["score"], outcome["defense_score"], outcome["shield_used"]) == (4, 2, True)
    assert (outcome["raw"], outcome["damage"]) == (
        {"stamina": 15, "body": 4},
        {"stamina": 12, "body": 2},
    )
    assert [(c["stamina"], c["body"]) for c in reply["state"]["combatants"]] == [(22, 10), (12, 8)]


@pytest.mark.parametrize("path", ["/docs", "/docs/swagger-ui-bundle.js", "/v1/3d6/rules"])
def test_its_pages_came_with_it(installed, path):
    assert get(installed, path).status_code == 200


def set_up_steps(page):
    """The set-up section of a bridge's page, and the macro in it."""
    steps = (ROOT / "docs" / page).read_text("utf-8").split("## Set up")[1].split("\n## ")[0]
    return steps, re.search(r"```\w+\n(.*)\n```", steps)[1]


def test_foundrys_strike_macro_works_after_the_steps_on_its_page(installed, browser):
    steps, macro = set_up_steps("foundry.md")
    assert "`http://127.0.0.1:8000/bridge/foundry/module.json`" in steps
    room = {"width": 1700, "height": 1200}
    with hosted_foundry(installed.url) as url, browser.new_page(viewport=room) as page:
        # The fake would wait for ever for a module that lacks a file.
        page.on("response", lambda reply: reply.ok or "/modules/" not in reply.url or page.close())
        page.goto(f"{url}/table.html")
        table = Table(page, 14, "worldbuilding", {"serviceSeconds": 60})
        gm, ann = table.gm, table.ann
        assert installed.url in gm.macro("Test Connection")()["summary"]
        table.add_actor("revia", owner="ann")
        table.add_actor("goblin")
        edited = gm.point(["revia"]).macro("Edit Combatant")
        gm.submit({"stats.dex": 3})
        assert edited()["status"] == "resolved"
        chosen = gm.point(["goblin"]).macro("Bestiary")
        gm.dialog.get_by_role("button", name="Goblin").first.click()
        assert chosen()["status"] == "resolved"

        assert gm.run("game.macros.find(({ name }) => name === 'Strike').source.command") == macro
        brief = ann.point(["revia"], ["goblin"]).macro("Strike")()["brief"]
        assert re.match(r"Revia: Strike on Goblin, \w+\. Revia: AP 4 to 2", brief)
        assert brief in ann.chat
        assert table.fields("revia")["ap"] == 2


def test_roll20s_strike_macro_works_after_the_steps_on_its_page(installed, browser):
    steps, macro = set_up_steps("roll20.md")
    path = re.search(r"<http://127.0.0.1:8000(.*?)>", steps)[1]
    script = requests.get(installed.url + path, timeout=60).text
    with hosted_roll20() as url, browser.new_page() as page:
        tab = Tab(page, script, trusting=False).open(f"{url}/editor/")
        tab.setting("Game", "shattered-wilds")
        tab.player("-ada", PLAYER)
        revia = tab.token("Revia", {"dex": 3, "equipment": "rapier"}, controlledby="-ada")
        tokens = {"selected": revia, "target": tab.token("Goblin", {"template": "goblin"})}
        cards = tab.answer_to(tab.js("([a, b]) => fake.expanded(a, b)", [macro, tokens]))
        assert re.search(r"Revia: Strike on Goblin, \w+\. Revia: AP 4 to 2", told(cards))
        # At level 1, each pool has 5 points.
        assert (tab.bars(revia), tab.errors) == (["5/5"] * 3, [])


def test_the_panel_loads_with_no_file_missing(installed, browser):
    profile, missing = Profile(browser, installed.url), []
    with profile.context:
        profile.page.on("response", lambda reply: reply.ok or missing.append(reply.url))
        profile.open().settle()
        assert profile.page.get_by_role("meter").count()
    assert (missing, profile.faults) == ([], [])
