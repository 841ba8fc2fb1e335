"""How the events of magic read."""

from collections.abc import Mapping
from typing import Any, Final

from rulekeeper.core.text.phrases import Sentence, counted, without_numbers

Words = Mapping[str, Any]


def _casts(e: Words) -> str:
    return f"{e['who']} casts {'the fundamental spell' if e['school'] is None else e['label']}"


def _cast(e: Words) -> str:
    far = f" at {counted(e['distance'], 'hex')}" if e["distance"] else ""
    reach = f"with Influence Range {e['influence_range']}"
    return f"{_casts(e)}{far}, {reach}, and needs to beat {e['dc']}."


def _channeled(e: Words) -> str:
    return f"{e['who']} calls on their Protean{': ' + e['wish'] if e['wish'] else ''}."


def _free_dispel(e: Words) -> str:
    unrolled = f", which is not rolled: {e['hindrance']}" if e["hindrance"] else ""
    return f"The blessing gives {e['who']} a free Dispel{unrolled}."


MAGIC_SENTENCES: Final = {
    "cast": Sentence(_cast, lambda e: f"{_casts(e)}."),
    "unresisted": without_numbers("{who} does not resist."),
    "spell_failed": without_numbers("The spell fails."),
    "spell_resisted": without_numbers("{who} resists the spell."),
    "spell_worked": Sentence("{label} works: {effect}", "{label} works."),
    "nobody_affected": without_numbers("It is cast on no creature, and so affects none."),
    "free_dispel": Sentence(_free_dispel, "The blessing gives {who} a free Dispel."),
    "channeled": Sentence(_channeled, "{who} calls on their Protean."),
    "beyond_influence": Sentence(
        "The target is {distance} hexes away, past {who}'s Influence Range of {influence_range}: "
        "that takes a heroic roll.",
        "The target is past {who}'s Influence Range.",
    ),
    "left_to_gm": without_numbers("The GM says what comes of it."),
    "in_gas": without_numbers(
        lambda e: f"{e['who']} {'is in' if e['inside'] else 'has passed through'} Noxious Gas."
    ),
}
