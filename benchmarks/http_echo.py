"""A bare Flask echo of a JSON body, run exactly as `rulekeeper serve` runs the service."""

import argparse
from typing import Any

from flask import Flask, request

from rulekeeper_service.server.start import listen, run
from rulekeeper_service.settings import Settings

app = Flask(__name__)


@app.post("/")
def echo() -> Any:
    return request.get_json()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["serve"])
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--workers", type=int, required=True)
    options = parser.parse_args()
    run(app, listen("127.0.0.1", options.port), options.workers, Settings.max_body_bytes)
