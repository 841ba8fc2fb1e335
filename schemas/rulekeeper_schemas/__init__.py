"""The JSON face of the engine: validation, replies and the OpenAPI document."""
