"""The engine's JSON interface: validation, replies and the OpenAPI document."""
