"""Recorded replies that were wrong, each with the reason and what it is now.

With no arguments, shows how today's replies differ from the record. Once every difference shown is
a wrong result put right, `--accept REASON` writes them to a new file in corrections/.
"""

import argparse
import json
import re
import sys
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from rulekeeper_service.app import create_app
from rulekeeper_service.settings import Settings
from tests.compatibility import fights, record
from tests.compatibility.comparing import ABSENT, differences, promised

FOLDER = Path(__file__).parent / "corrections"
HINT = "If a wrong result was corrected, run: .venv/bin/python -m tests.compatibility.corrections"


@cache
def accepted():
    """Every correction, oldest first. A file's first line is its reason."""
    return [line for path in sorted(FOLDER.glob("*.jsonl")) for line in record.read(path)[1:]]


def corrected(name, reply):
    reply = json.loads(json.dumps(reply))
    for correction in accepted():
        if correction["record"] == name:
            reply = _replaced(reply, correction["path"], correction["now"])
    return reply


def _replaced(value, path, new):
    if not path:
        return new
    value[path[0]] = _replaced(value[path[0]] if path[1:] else None, path[1:], new)
    if value[path[0]] == ABSENT:
        del value[path[0]]
    return value


def corrections_for(name, then, now):
    """The smallest replacements that make `then` agree with `now`."""
    now = promised(now)
    if ("code" in then) != ("code" in now):
        return [{"record": name, "path": [], "now": now}]
    paths = []
    for difference in differences(then, now):
        path = difference.path
        # An entry of a growing list has no fixed index, so the list is replaced whole.
        paths.append(path[:1] if any(isinstance(key, tuple) for key in path) else path)
    return [{"record": name, "path": p, "now": _at(now, p)} for p in dict.fromkeys(paths)]


def _at(value, path):
    for key in path:
        value = value.get(key, ABSENT) if isinstance(value, dict) else value[key]
    return value


def report(name, request, then, now):
    """Nothing if the promise is kept."""
    found = differences(then, now)
    if found and ("code" in then) != ("code" in now):
        found = [f"was {then.get('code', 'accepted')}, now {now.get('detail', 'accepted')}"]
    asked = {key: value for key, value in (request or {}).items() if key != "state"}
    lines = [f"{name} {json.dumps(asked)}", *(f"  {difference}" for difference in found)]
    return "\n".join(lines) if found else ""


def _replayed(wanted):
    client = create_app(Settings()).test_client()
    for exchange in record.read(record.EXCHANGES):
        if wanted(exchange["name"]):
            now = record.send(client, exchange["path"], exchange["body"]).json
            yield exchange["name"], exchange["body"], exchange["reply"], now
    for fight in fights.fight_names():
        for name, system, operation, body, reply in fights.steps_of(fight):
            if wanted(name):
                yield name, body, reply, fights.answer(system, operation, body)


def _write(reason, corrections):
    FOLDER.mkdir(exist_ok=True)
    number = 1 + max((int(path.name[:3]) for path in FOLDER.glob("*.jsonl")), default=0)
    words = re.findall(r"[a-z0-9]+", reason.lower())[:6]
    path = FOLDER / f"{number:03}-{'-'.join(words)}.jsonl"
    record.append(path, [{"reason": reason}, *corrections])
    print(f"Wrote {path}")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", nargs="*", default=["*"], help="such as 3d6-1:17 or '3d6-*'")
    parser.add_argument("--accept", metavar="REASON", help="why the recorded result was wrong")
    parser.add_argument("--requests", action="store_true", help="print each whole request too")
    options = parser.parse_args(arguments)
    corrections = []
    for name, body, reply, now in _replayed(lambda n: any(fnmatch(n, p) for p in options.records)):
        then = corrected(name, reply)
        if text := report(name, body, then, now):
            print(text, *([json.dumps(body)] if options.requests else []), sep="\n")
            corrections += corrections_for(name, then, now)
    print(f"Records that differ: {len({correction['record'] for correction in corrections})}")
    if corrections and options.accept:
        _write(options.accept, corrections)
    return int(bool(corrections) and not options.accept)


if __name__ == "__main__":
    sys.exit(main())
