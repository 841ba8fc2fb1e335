"""The OpenAPI 3.1 document, generated from the schemas that validate requests."""

from rulekeeper_schemas.openapi.specification import document, document_yaml

__all__ = ["document", "document_yaml"]
