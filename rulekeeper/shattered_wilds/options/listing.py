"""What the catalogue tells a form about an action or a spell."""

from rulekeeper.shattered_wilds.actions import hits
from rulekeeper.shattered_wilds.actions.attack_kinds import VerbalAttack
from rulekeeper.shattered_wilds.actions.attacks import Attack
from rulekeeper.shattered_wilds.actions.support import InspirePoints
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.spells import SpellRow


def _is_run_by(row: ActionRow, handler: type) -> bool:
    return row.handler is not None and issubclass(row.handler, handler)


def is_harmful(row: ActionRow) -> bool:
    return _is_run_by(row, Attack) or (row.by_use and bool(row.against) and not row.helpful)


def is_harmful_spell(spell: SpellRow) -> bool:
    return bool(spell.against or spell.zone == "noxious_gas") and not spell.is_welcome


def unused_by_action(row: ActionRow) -> list[str]:
    if not _is_run_by(row, Attack):
        return ["targets"] if _is_run_by(row, InspirePoints) else []
    is_verbal, is_melee = _is_run_by(row, VerbalAttack), "melee" in row.traits or bool(row.attacks)
    unused = {
        ("stat", "against", "traits", "range"): is_verbal or bool(row.against),
        ("weapon", "mode"): is_verbal,
        ("thrown", "ranged"): is_verbal or is_melee,
        ("cover",): is_melee,
        # An action that lets the actor choose its attack leaves these two to that one.
        ("item",): not row.attacks and row.after_hit is not hits.disarm,
        ("knock_prone",): not (row.attacks or row.shift_buys),
    }
    return [field for fields, is_unused in unused.items() if is_unused for field in fields]


def unused_by_spell(spell: SpellRow) -> list[str]:
    unused = {
        ("against",): spell.name != "fundamental",
        ("warned",): not spell.radius,
        ("knock_prone", "push_hexes"): spell.name != "magic_shove",
    }
    return [field for fields, is_unused in unused.items() if is_unused for field in fields]
