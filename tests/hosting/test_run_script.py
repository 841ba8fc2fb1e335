"""`./run` repairs an environment that it left half made, or that has moved."""

import os
import runpy
import shutil
import subprocess
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "rulekeeper"
    folder.mkdir()
    for name in ("run", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def start(monkeypatch):
    """Runs the script with real environments. Gives its status and how often pip installed."""
    real_run = subprocess.run

    def run_script(folder, interrupt=False):
        installs = []

        def run(command, **options):
            if "--editable" not in command:
                return real_run(command, **options)
            if interrupt:
                raise KeyboardInterrupt
            installs.append(command)
            return real_run([*command[:3], "--version"], **options | {"stdout": subprocess.PIPE})

        monkeypatch.setattr(subprocess, "run", run)
        monkeypatch.setattr(os, "execv", lambda *_: None)
        return runpy.run_path(str(folder / "run"))["main"](["--version"]), len(installs)

    return run_script


def test_it_recovers_from_ctrl_c_and_from_a_rename(checkout, start):
    venv.create(checkout / ".venv", symlinks=True)  # As Ctrl+C leaves it before pip is there.
    assert start(checkout, interrupt=True) == (130, 0)
    (checkout / ".venv" / "half-installed").touch()
    assert start(checkout) == (None, 1)
    assert not (checkout / ".venv" / "half-installed").exists()
    assert start(checkout) == (None, 0)

    renamed = checkout.rename(checkout.with_name("campaign"))
    assert start(renamed) == (None, 1)
    assert str(renamed) in (renamed / ".venv" / "bin" / "pip").read_text()
