"""Outcomes computed by the Shattered Wilds author's own engine, release 0.2.15."""

import json

RULES = {"edition": "2026-02"}


def test_every_check_matches(client, shared):
    lines = (shared / "vectors" / "checks-2026-02.jsonl").read_text("utf-8").splitlines()
    assert len(lines) == 300
    for vector in map(json.loads, lines):
        request = {**vector["request"], "rules": RULES}
        outcome = client.post("/v1/shattered-wilds/check", json=request).json["outcome"]
        assert {key: outcome[key] for key in vector["outcome"]} == vector["outcome"], request


def test_every_character_matches(client, reference_characters):
    assert len(reference_characters) == 25
    for vector in reference_characters:
        request = {"share_string": vector["share_string"], "rules": RULES}
        reply = client.post("/v1/shattered-wilds/import", json=request).json
        figures = reply["combatant"] | reply["derived"]
        assert {key: figures[key] for key in vector["expect"]} == vector["expect"]
