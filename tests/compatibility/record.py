"""Adds what is new to the record of released behaviour. It changes nothing that is there.

The record shows that behaviour has not moved. That it is right is the job of scenarios/.
"""

import json
from pathlib import Path

from rulekeeper_service.app import create_app
from rulekeeper_service.settings import Settings
from tests.compatibility.comparing import promised
from tests.compatibility.exchanges import every_request
from tests.compatibility.surface import surface

HERE = Path(__file__).parent
EXCHANGES, SURFACE = HERE / "exchanges.jsonl", HERE / "surface.jsonl"


def read(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def send(client, path, body):
    return client.get(path) if body is None else client.post(path, json=body)


def unrecorded_requests():
    recorded = {exchange["name"] for exchange in read(EXCHANGES)}
    return [request for request in every_request() if request[0] not in recorded]


def unrecorded_names():
    recorded = {(place, name) for place, names in read(SURFACE) for name in names}
    new = {p: [n for n in names if (p, n) not in recorded] for p, names in surface().items()}
    return [(place, names) for place, names in new.items() if names]


def append(path, entries):
    with path.open("a", encoding="utf-8") as file:
        file.writelines(json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries)


def main():
    client = create_app(Settings()).test_client()
    for name, path, body in unrecorded_requests():
        reply = send(client, path, body)
        answer = {"status": reply.status_code, "reply": promised(reply.json)}
        append(EXCHANGES, [{"name": name, "path": path, "body": body, **answer}])
    append(SURFACE, unrecorded_names())


if __name__ == "__main__":
    main()
