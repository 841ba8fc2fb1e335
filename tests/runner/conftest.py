import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest

from rulekeeper_service import cli

SAMPLE = (Path(__file__).parent / "sample.yaml").read_text("utf-8")
HEAD = SAMPLE[: SAMPLE.index("scenarios:")]
"""Six lines: the system and the state."""


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """`rulekeeper test`, in a folder that holds `sample.yaml`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("RULEKEEPER_API_KEY", raising=False)
    write("sample.yaml", SAMPLE)

    def run_test(*arguments):
        try:
            status = cli.main(["test", *map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run_test


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def scenarios(text):
    """A file `s.yaml` with the sample's state, whose first scenario is on line 8."""
    return write("s.yaml", f"{HEAD}scenarios:\n{textwrap.dedent(text).lstrip()}")


def one_step(step, expect):
    """The step is on line 10, and what it expects on line 11."""
    return scenarios(f"- name: it\n  steps:\n  - {step}\n    expect: {expect}\n")
