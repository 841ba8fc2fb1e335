"""Maps from the author's simulator."""

import base64
import json

import pytest

from rulekeeper.core.errors import InvalidError
from rulekeeper.core.space.grids import HEX, plus
from rulekeeper.shattered_wilds.importing import drawn_lines
from rulekeeper_schemas import operations

# From the top corner of hex (0, 0), clockwise along two of its edges.
LINE = {"type": "line", "start": {"x": 0, "y": -5.7735}, "end": {"x": 5, "y": 2.8868}}
FORD = [
    {**LINE, "color": "#ffb300"},
    {"type": "area", "hexes": [{"q": 1, "r": 2}], "color": "#4a9eff"},
    {"type": "stamp", "hex": {"q": 2, "r": 0}, "icon": "FaTree", "color": "#4a9eff"},
]


def shared_as(drawings, **changes):
    drawn = {"size": {"width": 4, "height": 3}, "drawings": drawings}
    document = {"version": 1, "name": "Ford", "map": drawn} | changes
    return base64.b64encode(json.dumps(document).encode()).decode()


def imported(share_string, legend):
    body = {"share_string": share_string, "legend": legend}
    return operations.call("shattered-wilds", "import-map", body)


def test_the_legend_gives_drawings_their_meaning_and_an_icon_goes_before_its_colour():
    reply = imported(shared_as(FORD), {"#FFB300": "wall", "#4a9eff": "water", "fatree": "solid"})
    assert reply == {
        "name": "Ford",
        "map": {
            "grid": "hex",
            "bounds": {"columns": [-4, 4], "rows": [-3, 3]},
            "terrain": {"water": [[1, 2]], "solid": [[2, 0]]},
            "walls": [[[0, 0], [1, -1]], [[0, 0], [1, 0]]],
        },
        "places": {},
        "warnings": [],
    }


def test_what_the_legend_leaves_out_or_gets_wrong_is_warned_of():
    reply = imported(shared_as(FORD), {"FaTre": "solid", "#ffb300": "water"})
    assert reply["map"].keys() == {"grid", "bounds"}
    for word in ("FaTre", "only be a wall", "1 area", "FaTree"):
        assert any(word in warning for warning in reply["warnings"]), word


def test_a_wrapped_paste_without_its_padding_reads_the_same():
    clean = shared_as(FORD)
    wrapped = "\ufeff" + "\r\n".join(clean[n : n + 60] for n in range(0, len(clean), 60))
    legend = {"#ffb300": "wall"}
    assert imported(wrapped.rstrip("=") + "\n", legend) == imported(clean, legend)


@pytest.mark.parametrize(
    ("share_string", "cause"),
    [
        (shared_as(FORD)[:120], "incomplete"),
        (base64.b64encode(b"name: Wren\nLevel: 2").decode(), "a character's"),
        (shared_as(FORD, version=2), "version 2"),
        (shared_as(FORD, map=[]), "map"),
        (shared_as([7]), "type"),
        (shared_as([{**FORD[2], "hex": {"q": 1.5, "r": 0}}]), "q"),
        (shared_as([{**FORD[0], "end": {"x": float("nan"), "y": 0}}]), "x"),
        (shared_as([{**FORD[0], "end": {"x": 40_000, "y": 0}}]), "Walls may run"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_string_is_refused_with_its_cause(share_string, cause):
    with pytest.raises(InvalidError, match=cause) as caught:
        imported(share_string, {"#ffb300": "wall", "FaTree": "solid"})
    assert caught.value.faults[0].pointer == "/share_string"


def test_pixels_are_the_authors(vectors):
    for vector in vectors("pixel"):
        centre = tuple(HEX.scale * value for value in vector["hex"])
        assert drawn_lines.pixel_of(centre) == pytest.approx(vector["expect"]["centre"])
        corners = {drawn_lines.nearest_corner(*pixel) for pixel in vector["expect"]["corners"]}
        assert corners == {plus(centre, corner) for corner in HEX.corners}


def test_the_published_map_has_the_edges_that_the_simulator_draws(vectors):
    (woods,), edges = vectors("encounter"), []
    for line in vectors("drawn_line"):
        start, end = (drawn_lines.nearest_corner(*line[key]) for key in ("start", "end"))
        drawn = json.loads(json.dumps(drawn_lines.edges_along(start, end)))
        assert drawn == line["expect"]["edges"]
        edges += [edge for edge in drawn if edge not in edges]
    reply = imported(woods["share_string"], {"#ffb300": "wall", "FaTree": "solid"})
    trees = [stamp["hex"] for stamp in woods["expect"]["stamps"] if stamp["icon"] == "FaTree"]
    assert (reply["name"], reply["map"]["walls"]) == (woods["expect"]["name"], edges)
    assert reply["map"]["terrain"] == {"solid": trees}
    assert ["FaKiwiBird" in warning for warning in reply["warnings"]] == [True]
