"""Every operation of the API as a function from JSON to JSON, with no web server involved."""

from rulekeeper_schemas.operations.registry import (
    OPERATIONS,
    call,
    describe,
    load_request,
    operations_of,
    systems,
)

__all__ = ["OPERATIONS", "call", "describe", "load_request", "operations_of", "systems"]
