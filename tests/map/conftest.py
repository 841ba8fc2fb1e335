import json

import pytest


@pytest.fixture
def vectors(shared):
    """The lines of one kind among the figures from the author's own code."""
    lines = (shared / "vectors" / "hexes.jsonl").read_text("utf-8").splitlines()

    def of_kind(kind):
        found = [vector for vector in map(json.loads, lines) if vector["kind"] == kind]
        assert found
        return found

    return of_kind
