"""The words that the OpenAPI document gives to forms."""

from pathlib import Path

import pytest
import yaml

from rulekeeper_schemas.openapi.form_words import KEYWORDS


@pytest.fixture(scope="module")
def fields():
    text = (Path(__file__).parents[2] / "openapi.yaml").read_text(encoding="utf-8")
    schemas = yaml.load(text, yaml.CSafeLoader)["components"]["schemas"].values()
    return [field for schema in schemas for field in schema.get("properties", {}).items()]


@pytest.mark.parametrize("keyword", KEYWORDS)
def test_no_wording_outlives_its_field(fields, keyword):
    given = [(name, schema.get(keyword)) for name, schema in fields]
    written = [(key.rpartition(".")[2], words) for key, words in KEYWORDS[keyword].items()]
    assert [each for each in written if each not in given] == []
