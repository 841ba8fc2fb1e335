"""The committed OpenAPI document, as validators."""

from functools import cache
from pathlib import Path

import jsonschema_rs
import yaml

OPENAPI = Path(__file__).resolve().parents[2] / "openapi.yaml"


@cache
def document():
    return yaml.load(OPENAPI.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def validator(schema):
    # Replies are open in the document; in these tests an undocumented key is a fault.
    closed = {
        name: {**named, "additionalProperties": False} if "properties" in named else named
        for name, named in document()["components"]["schemas"].items()
    }
    return jsonschema_rs.Draft202012Validator({**schema, "components": {"schemas": closed}})


@cache
def reply_validator(system, operation):
    described = document()["paths"][f"/v1/{system}/{operation}"]["post"]
    return validator(described["responses"]["200"]["content"]["application/json"]["schema"])
