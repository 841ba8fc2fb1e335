"""The words that the OpenAPI document gives to forms."""

from pathlib import Path

import pytest
import yaml

from rulekeeper import GAMES
from rulekeeper_schemas.form_words import KEYWORDS
from rulekeeper_schemas.operations import describe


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


@pytest.mark.parametrize("system", GAMES)
def test_the_catalogue_has_every_list_of_names_that_a_form_asks_for(system):
    asked = {*KEYWORDS["x-names"].values(), *KEYWORDS["x-value-names"].values()} - {"figures"}
    assert asked == set(describe(system)["vocabulary"]["names"])
