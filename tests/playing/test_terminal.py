import io
import json
import os
import select
import subprocess
import sys
import time
from pathlib import Path

import pytest

from rulekeeper_bridge import Table
from rulekeeper_cli.in_process import InProcessClient
from rulekeeper_service.cli import main
from tests.analysis_cli.conftest import Ran
from tests.hosting.programs import ON_LINUX, after
from tests.tactics.table import WILDS, fight, foe, hero, soldier

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
HERO = hero(player=True, reactions={"defense": "ask"}, max_vp=30)
DUEL = fight(HERO, foe(tactic="basic"))
SAVED = Path("duel.table.json")


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Runs `rulekeeper play` on piped input, in a folder that has duel.json."""
    monkeypatch.chdir(tmp_path)
    write(DUEL)

    def run(typed, *arguments):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return Ran(main(["play", *map(str, arguments or ["duel.json"])]), *capsys.readouterr())

    return run


def write(state, system=WILDS):
    Path("duel.json").write_text(json.dumps({"system": system, "state": state}))


def opened(path=SAVED):
    return Table.open(path, InProcessClient())


def played(path=SAVED):
    return [(entry["command"]["type"], "why" in entry) for entry in opened(path).log]


def test_monsters_play_up_to_a_question_which_is_asked_again_after_a_restart(play):
    written = Path("duel.json").read_bytes()
    first = play("end turn\n")
    question = opened().ask()["prompt"]["text"]
    assert (first.status, first.err) == (0, "")
    assert question in first.out

    second = play("sidestep it\nstatus\nnone\nnone\nquit\nend turn\n")
    assert second.out.index(question) < second.out.index("> sidestep it")
    assert second.status == 1
    assert second.err.startswith("! Answer with one of: ")
    # Four AP buy two Strikes.
    assert played() == [("end_turn", False), *[("strike", True)] * 2, ("end_turn", True)]
    assert Path("duel.json").read_bytes() == written


def test_undo_goes_back_through_a_monsters_turn_which_then_waits(play):
    ran = play("end turn\nnone\nundo 4\nUNDO 2\n")
    assert ran.err == "! Only 3 can be undone.\n"
    assert played() == [("end_turn", False)]
    assert (opened().is_waiting, opened().view()["turn"]) == (False, "foe")
    assert play("undo\nundo\n").err == "! There is nothing to undo.\n"


def test_with_manual_or_no_player_a_monster_waits_for_auto(play):
    play("end turn\n", "duel.json", "--manual", "--save", "manual.json")
    assert played("manual.json") == [("end_turn", False)]
    assert not opened("manual.json").is_waiting
    write(fight(hero(max_vp=30), foe(tactic="basic")))
    play("end turn\nauto\n")
    assert played() == [("end_turn", False), *[("strike", True)] * 2, ("end_turn", True)]


def test_monsters_stop_once_the_other_side_has_withdrawn(play):
    leaving = soldier("thug", "foes", conditions=["withdrawing"])
    write(fight(soldier("ada", "party", player=True), leaving), "3d6")
    assert "No two sides are still fighting" in play("end turn\n").out
    assert played() == [("end_turn", False)]


def test_an_example_with_a_map_opens_and_is_not_written_to(play):
    example = EXAMPLES / "shattered-wilds-map.yaml"
    ran = play("", example, "--save", "mill.json")
    assert opened("mill.json").view()["text"] in ran.out
    assert opened("mill.json").game.rules == {"edition": "2026-02"}
    assert play("", example, "--save", example).status == 2


def test_a_new_name_starts_an_empty_fight_and_takes_it_up_again(play):
    assert play("join goblin\n", "inn", "--system", "3D6").status == 0
    assert "Goblin" in play("", "inn").out
    assert opened("inn.table.json").game.system == "3d6"


def test_piped_lines_read_alike_however_an_editor_saved_them(play):
    clean = play("strike foe\nlog\n", "duel.json", "--seed", "a")
    saved = SAVED.read_bytes()
    SAVED.unlink()
    assert play("\ufeffstrike foe \r\n\r\nlog", "duel.json", "--seed", "a") == clean
    assert SAVED.read_bytes() == saved
    assert play(b"\xff\xfe\n").status == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dual.yaml"], "no fight file dual.yaml"),
        (["."], "not a file"),
        (["nowhere/inn"], "Cannot save"),
        (["inn", "--system", "chess"], "chess"),
        (["inn", "--save", "x.json"], "--save goes with a fight file"),
        (["duel.json", "--system", "3d6"], "not of 3d6"),
        (["duel.json", "--seed", "a"], "Leave out --seed"),
        (["duel.json", "--save", "duel.json"], "not a Table's file"),
        (["cut.table.json"], "not JSON"),
    ],
)
def test_a_slip_is_named_and_changes_no_file(play, arguments, cause):
    play("")
    Path("cut.table.json").write_bytes(SAVED.read_bytes()[:50])
    before = {path: path.read_bytes() for path in Path().iterdir()}
    ran = play("end turn\n", *arguments)
    assert ran.status == 2
    assert cause in ran.err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@ON_LINUX
@pytest.mark.slow
@pytest.mark.parametrize(("key", "status"), [(b"\x03", 130), (b"\x04", 0)])
def test_on_a_terminal_a_name_drives_nothing_and_leaving_keeps_the_question(play, key, status):
    write(fight(HERO | {"name": "\x1b]0;owned\x07\x9b2J\u202e"}, foe(tactic="basic")))
    ours, theirs = os.openpty()
    own_terminal = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY)"
    # A shell's background job inherits Ctrl-C as ignored.
    ctrl_c = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    command = [*after(own_terminal, ctrl_c), "play", "duel.json"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    environment = os.environ | {"TERM": "dumb"}
    with subprocess.Popen(command, **streams, env=environment, start_new_session=True) as child:
        os.close(theirs)
        with open(ours, "r+b", buffering=0) as terminal:
            shown = b""
            for prompt, typed in ((b"202e> ", b"end turn\n"), (b"answer> ", key)):
                while prompt not in shown:
                    assert select.select([terminal], [], [], 60)[0], shown
                    shown += terminal.read(4096)
                # Python's readline misses a signal that comes before it has begun to wait.
                while ") R " in Path(f"/proc/{child.pid}/stat").read_text():
                    time.sleep(0.01)
                terminal.write(typed)
            assert child.wait(60) == status
    assert all(line.isprintable() for line in shown.decode().split("\r\n"))
    assert opened().is_waiting
