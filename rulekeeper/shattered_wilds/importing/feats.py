"""The feats of a sheet: those that were chosen, and those that race, upbringing and class give."""

from collections.abc import Collection, Iterable, Iterator
from typing import Final

from rulekeeper.core.model.rules import feat_key, feat_names_of
from rulekeeper.core.model.state import Feat
from rulekeeper.core.names import match, match_key, quote, title
from rulekeeper.shattered_wilds.content.feats import FEATS
from rulekeeper.shattered_wilds.importing.origins import CLASSES, UPBRINGING_FEATS
from rulekeeper.shattered_wilds.importing.props import Props
from rulekeeper.shattered_wilds.model.feats import FeatRow
from rulekeeper.shattered_wilds.model.stats import LABEL, SKILLS

_NAMES: Final = feat_names_of(FEATS.values())
_URBAN_SLOTS: Final = ("1.minor.1", "1.minor.2")
_LONGEST_PARAMETER: Final = 200


def read_feats(props: Props, level: int) -> list[Feat]:
    """The sheet's feats without repeats: first those of race, upbringing and class."""
    held: dict[tuple[str, str], Feat] = {}
    for feat in (*_implied(props), *_chosen(props, level)):
        key = feat.name, match_key(feat.parameter or "")
        if key in held:
            props.warn(f"The feat {FEATS[feat.name].label} is there twice, and counts once.")
        held.setdefault(key, feat)
    return list(held.values())


def specialized_skill(feat: Feat) -> str | None:
    return match(feat.parameter or "", SKILLS) if feat.name == "skill_specialization" else None


def warn_of_signature_spell(props: Props, feats: Iterable[Feat], spells: Collection[str]) -> None:
    for feat in feats:
        if feat.name == "signature_spell" and not match(feat.parameter or "", spells):
            named = f"{quote(feat.parameter)}, which is no listed" if feat.parameter else "no"
            props.warn(
                f"Signature Spell names {named} spell, so its bonus never applies. "
                "Give the feat a spell's name as its parameter."
            )


def _feat(name: str, parameter: str = "") -> Feat:
    return Feat(name=name, parameter=parameter.strip()[:_LONGEST_PARAMETER] or None)


def _upbringing(props: Props) -> str | None:
    return match(props.text("upbringing", "Urban"), UPBRINGING_FEATS)


def _implied(props: Props) -> Iterator[Feat]:
    yield _feat("racial_modifier", title(props.name("race", "human")))
    yield _feat("upbringing_favored_modifier", LABEL[props.name("upbringing.plus", "int")])
    yield _feat("upbringing_disfavored_modifier", LABEL[props.name("upbringing.minus", "wis")])
    upbringing, written = _upbringing(props), props.text("upbringing")
    yield _feat("specialized_knowledge", title(upbringing) if upbringing else written)
    if upbringing:
        yield _feat(UPBRINGING_FEATS[upbringing])
    else:
        props.warn(f"The upbringing {quote(written)} is unknown, and gives no feat.")
    chosen = CLASSES[props.name("class", "fighter")]
    yield _feat("class_specialization", title(chosen.role))
    parameters = {
        "arcane_casting": LABEL[chosen.primary],
        "signature_spell": props.text("core.SignatureSpell"),
    }
    yield from (_feat(name, parameters.get(name, "")) for name in chosen.feats)


def _chosen(props: Props, level: int) -> Iterator[Feat]:
    chosen = CLASSES[props.name("class", "fighter")]
    for key, value in props.values.items():
        if not key.startswith("feat."):
            continue
        written, _, parameter = value.partition("#")
        if (name := _NAMES.get(feat_key(written))) is None:
            props.warn(f"The feat {quote(written)} is unknown, and is left out.")
            continue
        feat, row = _feat(name, parameter), FEATS[name]
        if name == "skill_specialization" and not specialized_skill(feat):
            props.warn(f"{row.label} changes nothing, as {quote(parameter)} is not a skill.")
        if not _fits(props, row, key.removeprefix("feat."), level):
            props.warn(f"{row.label} does not fit the slot {quote(key)}. It applies all the same.")
        elif row.open_to.isdisjoint(("anyone", chosen.role, chosen.flavor)):
            props.warn(f"{row.label} is not a feat of this class. It applies all the same.")
        yield feat


def _fits(props: Props, row: FeatRow, slot: str, level: int) -> bool:
    """Whether the character has this slot, and the slot takes a feat of this tier and level."""
    slots = {f"{n}.{'minor' if n % 2 else 'major'}.0": n for n in range(1, level + 1)}
    if level and _upbringing(props) == "urban":
        slots |= dict.fromkeys(_URBAN_SLOTS, 1)
    takes_tier = row.tier == "minor" or (row.tier == "major" and "major" in slot)
    return slot in slots and row.level <= slots[slot] and takes_tier
