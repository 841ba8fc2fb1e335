import json
from itertools import count
from typing import NamedTuple

import pytest

from rulekeeper_service.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def rows(self):
        return [line.split() for line in self.out.splitlines()]


@pytest.fixture
def cli(capsys):
    """Runs `rulekeeper` in this process. Do not let it fork: pass `-j 1`, or few fights."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def saved(tmp_path):
    """Saves text as a YAML file, or anything else as a JSON file."""
    numbers = count()

    def save(content):
        is_text = isinstance(content, str)
        path = tmp_path / f"file{next(numbers)}.{'yaml' if is_text else 'json'}"
        path.write_bytes((content if is_text else json.dumps(content)).encode())
        return path

    return save
