"""Answers the snapshot's requests again, and writes the replies into it for `git diff` to show.

A line of a file in snapshot/ is one of:

    = {...}           What changes in the `rules` and `state` that later requests are sent with
    > PATH {...}      A POST with these further fields, or a GET if there are none
      indented text   The reply. Only these lines are ever rewritten

A request never takes its state from a reply, so one difference does not spread to the rest.
"""

import argparse
import hashlib
import json
from functools import cache
from pathlib import Path

from rulekeeper.core.errors import RulekeeperError
from rulekeeper_schemas.problems import problem_of
from rulekeeper_service.app import create_app
from rulekeeper_service.settings import Settings
from tests.compatibility.names import public_names
from tests.engine.fights import through_json
from tests.homebrew.fights import SettledTable

FOLDER = Path(__file__).parent / "snapshot"
ROUTES, NAMES = FOLDER / "routes.txt", FOLDER / "names.txt"
# By the last part of a route: prose, the version, and whatever the tactician's tuning moves.
LEFT_OUT = {
    "rules": {"summary", "description", "tactic", "tactics", "reaction_tactic", "turn_tactic"},
    "advise": {"assumptions", "value", "why"},
    "simulate": {"assumptions", "detail"},
    "odds": {"assumptions"},
    "difficulty": {"assumptions"},
    "health": {"version"},
}
LONGEST_LINE = 400


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def patched(before, patch):
    """An object patches an object by key, or a list by index. `-` lists the keys to remove."""
    if isinstance(patch, dict) and isinstance(before, list):
        return list(patched({str(n): member for n, member in enumerate(before)}, patch).values())
    if isinstance(patch, dict) and isinstance(before, dict):
        after = before | {key: patched(before.get(key), value) for key, value in patch.items()}
        return {key: value for key, value in after.items() if key not in ("-", *patch.get("-", ()))}
    return patch


def requests_in(file):
    """Yields each request's own lines, its path and its body."""
    shared, lines = {}, []
    for line in file.read_text("utf-8").splitlines():
        if line.startswith("= "):
            shared = patched(shared, json.loads(line[2:]))
            lines.append(line)
        elif line.startswith("> "):
            path, _, fields = line[2:].partition(" ")
            yield [*lines, line], path, shared | json.loads(fields) if fields else None
            lines = []


@cache
def _client():
    return create_app(Settings()).test_client()


def over_http(path, body):
    if body is None:
        return _client().get(path)
    return _client().post(path, data=json.dumps(body), content_type="application/json")


@cache
def _table(system, rules):
    return SettledTable(system, json.loads(rules), seed=None)


def reply_to(path, body):
    """For `resolve`, a fight's house rules are read once, which saves most of the time."""
    *_, system, operation = path.split("/")
    if operation != "resolve":
        return over_http(path, body).json
    fields = dict(body)
    try:
        return _table(system, compact(fields.pop("rules", None))).call(operation, **fields)
    except RulekeeperError as error:
        return through_json(problem_of(error))


def _without(keys, value):
    if isinstance(value, dict):
        return {key: _without(keys, member) for key, member in value.items() if key not in keys}
    return [_without(keys, member) for member in value] if isinstance(value, list) else value


def _in_full(value, place=""):
    """All of a value, with each long object or list of objects split into its members."""
    text = compact(value)
    if isinstance(value, dict) and (not place or len(text) > LONGEST_LINE):
        for key, member in value.items():
            yield from _in_full(member, f"{place}/{key}")
    elif isinstance(value, list) and len(text) > LONGEST_LINE and isinstance(value[0], dict):
        for member in value:
            yield from _in_full(member, f"{place}/")
    else:
        yield f"{place} {text}"


def _in_short(reply):
    """What a reader needs in order to judge a difference."""
    for result in reply.get("results", [reply]):
        for event in result.get("events") or ():
            yield f"{event['rule']}: {event['text']}"
    if prompt := reply.get("prompt"):
        answers = [option["value"] for option in prompt["options"] or ()]
        yield f"asks {prompt['who']} for {prompt['key']} {compact(answers)}"
    if "options" in reply:
        usable = (option["label"] for option in reply["options"] if option["available"])
        yield f"offers {', '.join(usable)}"
    for key in ("code", "rule", "detail", "success", "wins"):
        if reply.get(key) is not None:
            yield f"{key} {compact(reply[key])}"


def _digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:6]


def _digests(reply):
    """They hold every byte of a reply that is shown in short, and say which part has moved."""
    events = [result.get("events") for result in reply.get("results", ())]
    parts = {"events": events, "state": reply.get("state"), "all": reply}
    return " ".join(f"{name}={_digest(part)}" for name, part in parts.items() if part)


def answered(file, in_full=False):
    """What a file of the snapshot would hold if it were written now."""
    if file == NAMES:
        return list(public_names())
    lines = []
    for request, path, body in requests_in(file):
        if file == ROUTES:
            response = over_http(path, body)
            reply, shown = response.json, [f"{response.status_code} {response.mimetype}"]
        else:
            reply, shown = reply_to(path, body), []
        if left_out := LEFT_OUT.get(path.partition("?")[0].rpartition("/")[2]):
            reply = _without(left_out, reply)
        for tag in reply.get("vocabulary", {}).get("tags", ()):
            # Some of these come from sets, whose order differs from one process to the next.
            tag["values"] = tag["values"] and sorted(tag["values"])
        if in_full or file == ROUTES:
            shown += _in_full(reply)
        else:
            shown += [*_in_short(reply), _digests(reply)]
        lines += [*request, *(f"  {line}" for line in shown)]
    return lines


def write(file, lines):
    file.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", help="files of the snapshot, without .txt; default all")
    parser.add_argument("--full", action="store_true", help="print whole replies; write nothing")
    arguments = parser.parse_args()
    files = [FOLDER / f"{name}.txt" for name in arguments.names] or sorted(FOLDER.glob("*.txt"))
    for file in files:
        if arguments.full:
            print(*answered(file, in_full=True), sep="\n")
        else:
            write(file, answered(file))


if __name__ == "__main__":
    main()
