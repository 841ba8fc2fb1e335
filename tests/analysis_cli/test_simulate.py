import json
import os
import signal
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import pytest

from rulekeeper_schemas.files.documents import read_document
from tests.analysis_cli.fights import BASIC, THREE_D6, WILDS, body_of, duel
from tests.servers import RULEKEEPER


@pytest.mark.parametrize("path", [WILDS, THREE_D6])
@pytest.mark.slow
def test_several_processes_give_the_reply_of_one_request(client, path):
    flags = ["--fights", "120", "--seed", "s", "--jobs", "2", "--json", *BASIC]
    ran = subprocess.run([*RULEKEEPER, "simulate", path, *flags], capture_output=True, check=True)
    fight = read_document(path).value
    body = body_of(fight) | {"fights": 120, "seed": "s"}
    assert json.loads(ran.stdout) == client.post(f"/v1/{fight['system']}/simulate", json=body).json
    assert ran.stderr.decode().splitlines()[-1] == "basic: 120 of 120 fights (100%)"


def test_ranges_add_up_exactly(cli, saved):
    def counts(first, fights):
        reply = cli(
            "simulate",
            saved(duel(tactic="basic")),
            "--first-fight",
            first,
            "--fights",
            fights,
            "--json",
        )
        return Counter(reply.json["wins"] | {"rounds": reply.json["total_rounds"]})

    assert counts(0, 17) + counts(17, 23) == counts(0, 40)


def test_a_walkover_reads_as_a_table_with_wilsons_interval(cli, saved):
    fight = duel(ann={"stats": {"body": 100}}, fights=20, tactic="basic")
    ran = cli("simulate", saved(fight), "--quiet")
    # Wilson's lower end for n wins of n is n / (n + 1.96²).
    assert ["red", "20", "100.0%", "83.9%", "to", "100.0%"] in ran.rows
    assert ["1", "20", "100.0%", "#" * 30] in ran.rows
    assert ["Bob", "20", "100.0%", "#" * 30] in ran.rows
    assert "There is no map" in ran.out
    assert ran.err == ""


def test_a_flag_beats_the_file_and_unfinished_fights_count_apart(cli, saved):
    tough = {"max_vp": 1000, "max_fp": 1000}
    path = saved(duel(tough, tough, fights=500, max_rounds=40, seed="file"))
    reply = cli("simulate", path, "--fights", 3, "--max-rounds", 2, "--json", *BASIC).json
    assert (reply["unfinished"], reply["total_rounds"], reply["seed"]) == (3, 6, "file")


def test_one_fight_can_be_retold(cli, saved):
    path = saved(duel(tactic="basic"))
    counted = cli("simulate", path, "--first-fight", 7, "--fights", 1, "--json").json
    winner = max(counted["wins"], key=counted["wins"].get)
    told = cli("simulate", path, "--replay", 7).out
    assert told.startswith("Fight 7 of ")
    assert "Initiative" in told
    assert f"Won by {winner} in round {counted['total_rounds']}." in told


def test_a_fault_found_in_another_process_names_its_line(saved):
    text = THREE_D6.read_text().replace("{strength: 16, agility: 7,", "{strength: 16,")
    path = saved(text)
    ran = subprocess.run(
        [*RULEKEEPER, "simulate", path, "-j", "2", *BASIC], capture_output=True, text=True
    )
    assert (ran.returncode, ran.stdout) == (2, "")
    assert f"{path}:22: state.combatants[1].stats.agility: This needs Corin's" in ran.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(("stop", "status"), [("ctrl-c", 130), ("kill", -9)])
@pytest.mark.usefixtures("interruptible")
@pytest.mark.slow
def test_stopping_it_leaves_no_worker_behind(stop, status):
    command = [*RULEKEEPER, "simulate", THREE_D6, "--fights", "3000", "--jobs", "2", *BASIC]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        try:
            process.stderr.readline()
            if stop == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)
            else:
                process.kill()
            # The pipe closes only when every worker has gone too.
            rest = process.communicate(timeout=60)[1]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == status
    assert b"Traceback" not in rest
